// This game's own behaviours, which data.c combines with those of core/behaviour.h.
#ifndef PANDA_THINGS_H
#define PANDA_THINGS_H

#include "core/entity.h"

enum {
    SHOOT_PERIOD = 48, // a shooter winds up from one tick of its period, and fires at another
    SHOOT_WIND_UP = 34,
    SHOOT_TICK = 44,
    BLINK_PERIOD = 64,
    BLINK_SOLID_TICKS = 44,
    CRUMBLE_TICKS = 11
};

// ---- Foes. Their `timer` counts down the flash after a hit ----

// Hurts the hero on touch. If `soft`, a hero who lands on it hurts it instead.
void thing_hurt(Entity *thing, int soft);

// Loses health to the staff. With none left it is gone, for that score.
void thing_be_hurt(Entity *thing, int score);

// Leaves an item behind. List it before thing_be_hurt.
void thing_drop_loot(Entity *thing, int kind);

// Fire a shot of that kind while the hero is near: the way they face, or at him.
void thing_shoot(Entity *thing, int kind);
void thing_aim(Entity *thing, int kind);

// With that much health or less, breathes fire between its other shots.
void thing_rage(Entity *thing, int health);

// Leaps from its home and falls back. Its digit is its phase.
void thing_leap(Entity *thing, int speed);

// Hangs until the hero passes within `range` beneath; then shivers, and falls.
void thing_hang(Entity *thing, int range);

// Is gone when it meets the land.
void thing_shatter(Entity *thing, int unused);

// Hurts the first foe that it touches, and breaks crates.
void thing_burn(Entity *thing, int unused);

// ---- Furniture ----

// Opens to the staff. Its `value` is the kind inside.
void thing_chest(Entity *thing, int score);

void thing_spring(Entity *thing, int step);

// Goes `value` units along (dx, dy) and back, with a rest at each end. At home it waits to be
// boarded, unless the hero is at the other end.
void thing_lift(Entity *thing, int speed);

// Bears weight for that many ticks of BLINK_PERIOD. Its digit is its phase, and its `timer` the
// ticks until it fades.
void thing_blink(Entity *thing, int ticks);

// Gives way after CRUMBLE_TICKS, and grows back at that age.
void thing_crumble(Entity *thing, int age);

// Once touched, is where the hero restarts.
void thing_lantern(Entity *thing, int unused);

// Sends the hero to the other portal with the same digit.
void thing_portal(Entity *thing, int unused);

// The hero boards a plane by touching it, and leaves it as he passes over a runway.
void thing_plane(Entity *thing, int unused);
void thing_runway(Entity *thing, int unused);

// Ends the level.
void thing_gate(Entity *thing, int unused);

// An item. One with a `value` came out of something, and falls.
void thing_pick_up(Entity *thing, int score);

#endif
