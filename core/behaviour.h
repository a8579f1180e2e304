// Ready behaviours for the table of core/entity.h. Most set an entity's speed, and one of the
// movers, later in the list, then applies it. A frog, and a bee:
//
//     {{behaviour_face, 200}, {behaviour_hop, 4}, {behaviour_jump, 12}, {behaviour_fall, 1}}
//     {{behaviour_turn, 40}, {behaviour_walk, 2}, {behaviour_bob, 3}, {behaviour_fly}}
//
// Speeds are in units a tick, and less than a cell. A game's own behaviours mix freely with these.
#ifndef CORE_BEHAVIOUR_H
#define CORE_BEHAVIOUR_H

#include "core/entity.h"

// Ticks from one jump to the next.
#ifndef BEHAVIOUR_JUMP_PERIOD
#define BEHAVIOUR_JUMP_PERIOD 40
#endif

// How near the target must be, on both axes, to be chased.
#ifndef BEHAVIOUR_SIGHT
#define BEHAVIOUR_SIGHT (7 * COLLISION_CELL)
#endif

// What is faced and chased, as a rule the hero. Set it before the first update.
extern const Body *behaviour_target;

// True when the target is nearer than `range` on both axes.
bool behaviour_sees(const Entity *entity, int range);

// ---- Steering ----

// Goes the way it faces, and turns at a wall.
void behaviour_walk(Entity *entity, int speed);

// The same while it is off the floor; on the floor it rests.
void behaviour_hop(Entity *entity, int speed);

// Turns before it would walk off the floor, or onto a tile with any of the `shunned` bits.
void behaviour_mind_ledges(Entity *entity, int shunned);

// Turns once in `period` ticks.
void behaviour_turn(Entity *entity, int period);

// Faces the target when that is within `range`.
void behaviour_face(Entity *entity, int range);

// Gathers speed towards the target, on both axes, while it is in sight; otherwise comes to rest.
void behaviour_chase(Entity *entity, int speed);

// Leaps from the floor, once in BEHAVIOUR_JUMP_PERIOD.
void behaviour_jump(Entity *entity, int speed);

// Floats up and down, once in 32 ticks, over eight times its greatest `speed`.
void behaviour_bob(Entity *entity, int speed);

// ---- Moving ----

// Moves through the map under gravity. One that falls out of the map is removed.
void behaviour_fall(Entity *entity, int gravity);

// Moves through walls and all.
void behaviour_fly(Entity *entity, int unused);

// Moves only within tiles that have any of the `water` bits, and turns where they end.
void behaviour_swim(Entity *entity, int water);

// ---- Ending ----

// Is removed at that age.
void behaviour_expire(Entity *entity, int ticks);

#endif
