#include "things.h"

#include "core/behaviour.h"
#include "core/fixed.h"
#include "play.h"

#include <stddef.h>

enum {
    THING_FLASH_TICKS = 6, // and one more for each hit that its kind can take
    THING_SHOOTING_RANGE = 9 * CELL,
    THING_AIMED_SPEED = 7,
    THING_PHASE_TICKS = 8, // for each step of a digit
    THING_LIFT_REST = 14,
    THING_SHIVER_TICKS = 5,
    THING_CHEER_TICKS = 44
};

static bool thing_touched(const Entity *thing) {
    return collision_overlap(&thing->body, &hero.body);
}

static void thing_show(const Entity *thing, Effect effect) {
    effect_show(effect, thing->body.x, thing->body.y - thing->body.height / 2);
}

static void thing_vanish(Entity *thing, Effect effect) {
    thing_show(thing, effect);
    entity_remove(thing);
}

static int thing_phase(const Entity *thing) {
    return (level.ticks + thing->value * THING_PHASE_TICKS) % BLINK_PERIOD;
}

// ---- Foes ----

static void thing_damage(Entity *thing) {
    if (thing->timer == 0 && thing->health > 0) {
        thing->health--;
        thing->timer = THING_FLASH_TICKS + thing->kind->health;
        thing_show(thing, EFFECT_HIT);
    }
}

void thing_hurt(Entity *thing, int soft) {
    if (!thing_touched(thing)) {
        return;
    }
    if (soft && hero.dy > 0 && !hero.flying && hero.body.y - hero.dy < thing->body.y - CELL / 3) {
        thing_damage(thing);
        hero_launch(STEP_BOUNCE);
    } else if (thing->timer == 0 || (!soft && thing->health > 0)) {
        hero_hurt();
    }
}

void thing_be_hurt(Entity *thing, int score) {
    if (thing->health == 0) {
        level_reward(score, &thing->body);
        thing_vanish(thing, EFFECT_DEFEAT);
    } else if (thing->timer > 0) {
        thing->timer--;
    } else if (hero_strikes(&thing->body)) {
        thing_damage(thing);
    }
}

// Returns a new thing that comes out of the middle of another, or NULL.
static Entity *thing_emit(const Entity *thing, int kind) {
    Entity *made =
        entity_spawn(&data_kinds[kind], thing->body.x, thing->body.y - thing->body.height / 3);
    if (made) {
        made->facing = thing->facing;
    }
    return made;
}

void thing_drop_loot(Entity *thing, int kind) {
    Entity *loot = thing->health == 0 ? thing_emit(thing, kind) : NULL;
    if (loot) {
        loot->value = 1;
        loot->dy = -18;
    }
}

static bool thing_fires(const Entity *thing, int tick) {
    return thing->age % SHOOT_PERIOD == tick && behaviour_sees(thing, THING_SHOOTING_RANGE);
}

void thing_shoot(Entity *thing, int kind) {
    if (thing_fires(thing, SHOOT_TICK)) {
        thing_emit(thing, kind);
    }
}

static void thing_throw(const Entity *thing, int kind) {
    Entity *shot = thing_emit(thing, kind);
    if (shot) {
        int x = hero.body.x - shot->body.x;
        int y = hero.body.y - CELL / 2 - shot->body.y;
        // Near enough the length, for far less than a square root.
        int length = (fixed_abs(x) + fixed_abs(y) + fixed_max(fixed_abs(x), fixed_abs(y))) / 2 + 1;
        shot->dx = x * THING_AIMED_SPEED / length;
        shot->dy = y * THING_AIMED_SPEED / length;
        shot->facing = x < 0 ? -1 : 1;
    }
}

void thing_aim(Entity *thing, int kind) {
    if (thing_fires(thing, SHOOT_TICK)) {
        thing_throw(thing, kind);
    }
}

void thing_rage(Entity *thing, int health) {
    if (thing->health <= health && thing_fires(thing, SHOOT_TICK - SHOOT_PERIOD / 2)) {
        thing_throw(thing, KIND_BREATH);
    }
}

void thing_leap(Entity *thing, int speed) {
    thing->dy = fixed_min(thing->dy + 2, thing->home_y - thing->body.y);
    if (thing_phase(thing) == 0) {
        thing->dy = -speed;
    }
}

void thing_hang(Entity *thing, int range) {
    if (thing->value > THING_SHIVER_TICKS) {
        behaviour_fall(thing, 2);
    } else if (thing->value > 0 ||
               (fixed_abs(hero.body.x - thing->body.x) < range && hero.body.y > thing->body.y &&
                hero.body.y < thing->body.y + 8 * CELL)) {
        thing->value++;
    }
}

void thing_shatter(Entity *thing, int unused) {
    (void)unused;
    if (thing->body.contacts ||
        collision_at(thing->body.x, thing->body.y - CELL / 3) & COLLISION_SOLID) {
        thing_vanish(thing, EFFECT_PUFF);
    }
}

void thing_burn(Entity *thing, int unused) {
    (void)unused;
    level_break_crate(thing->body.x, thing->body.y - CELL / 3);
    for (int at = entity_first_awake; at < entity_end_awake; at++) {
        Entity *other = entity_order[at];
        if (other->health > 0 && collision_overlap(&thing->body, &other->body)) {
            thing_damage(other);
            entity_remove(thing);
            return;
        }
    }
}

// ---- Furniture ----

void thing_chest(Entity *thing, int score) {
    if (hero_strikes(&thing->body)) {
        thing_damage(thing);
    }
    if (thing->health == 0 && thing->value != 0) {
        thing_drop_loot(thing, thing->value);
        thing->value = thing->timer = 0;
        level_reward(score, &thing->body);
    }
}

void thing_spring(Entity *thing, int step) {
    if (thing->value > 0) {
        thing->value--;
    } else if (hero.dy >= 0 && thing_touched(thing)) {
        thing->value = 6;
        hero_launch(step);
        thing_show(thing, EFFECT_SPRING);
    }
}

void thing_lift(Entity *thing, int speed) {
    int leg = thing->value / speed + THING_LIFT_REST;
    int along =
        (hero.body.x - thing->home_x) * thing->dx + (hero.body.y - thing->home_y) * thing->dy;
    if (thing->age % (2 * leg) < THING_LIFT_REST && hero.body.carrier != &thing->body &&
        along < thing->value * 3 / 4) {
        thing->age = THING_LIFT_REST / 2;
    }
    if (thing->age % leg < THING_LIFT_REST) {
        return;
    }
    if (thing->age / leg % 2 != 0) {
        speed = -speed;
    }
    collision_carry(&thing->body, thing->dx * speed, thing->dy * speed, &hero.body);
}

void thing_blink(Entity *thing, int ticks) {
    thing->timer = fixed_max(ticks - thing_phase(thing), 0);
    thing->body.shape = thing->timer > 0 ? COLLISION_LEDGE : 0;
}

void thing_crumble(Entity *thing, int age) {
    if (thing->age == CRUMBLE_TICKS) {
        level_set_tile_at(thing->body.x, thing->body.y - 1, 0);
        thing_show(thing, EFFECT_BREAK);
    } else if (thing->age >= age && !thing_touched(thing)) {
        level_set_tile_at(thing->body.x, thing->body.y - 1, TILE_CRUMBLING);
        thing_vanish(thing, EFFECT_PUFF);
    }
}

void thing_lantern(Entity *thing, int unused) {
    (void)unused;
    if (thing->value == 0 && thing_touched(thing)) {
        thing->value = 1;
        level_set_restart(thing->body.x, thing->body.y);
        effect_show(EFFECT_POWER, thing->body.x, thing->body.y - CELL);
    }
}

// Its `timer` is set while the hero, having come out of it, has not yet stepped away.
void thing_portal(Entity *thing, int unused) {
    (void)unused;
    if (!thing_touched(thing)) {
        thing->timer = 0;
        return;
    }
    for (int at = 0; at < entity_count && thing->timer == 0; at++) {
        Entity *other = entity_order[at];
        if (other != thing && other->kind == thing->kind && other->value == thing->value) {
            other->timer = 1;
            hero.body.x = other->body.x;
            hero.body.y = other->body.y;
            thing_show(other, EFFECT_ARRIVE);
            return;
        }
    }
}

void thing_plane(Entity *thing, int unused) {
    (void)unused;
    if (thing_touched(thing)) {
        hero.flying = true;
        level_set_restart(thing->body.x, thing->body.y);
        thing_vanish(thing, EFFECT_POWER);
    }
}

void thing_runway(Entity *thing, int unused) {
    (void)unused;
    if (hero.flying && fixed_abs(hero.body.x - thing->body.x) < CELL / 2) {
        hero.flying = false;
        level_set_restart(thing->body.x, thing->body.y);
        effect_show(EFFECT_DEFEAT, hero.body.x, hero.body.y);
    }
}

void thing_gate(Entity *thing, int unused) {
    (void)unused;
    if (level.phase == PHASE_PLAYING && thing_touched(thing)) {
        level.phase = PHASE_CHEERING;
        level.wait = THING_CHEER_TICKS;
        level_reward(1000, &hero.body);
        thing_show(thing, EFFECT_CLEAR);
    }
}

void thing_pick_up(Entity *thing, int score) {
    if (thing->value != 0) {
        behaviour_fall(thing, 2);
    }
    // Loot is left alone for a moment, so that the player sees what it is.
    if (thing->age < 6 || !thing_touched(thing)) {
        return;
    }
    int kind = thing->kind->look;
    if (kind == KIND_KEY) {
        level.keys++;
    } else if (kind == KIND_HEART) {
        level.hearts = fixed_min(level.hearts + 1, FULL_HEARTS);
    } else if (kind == KIND_LIFE) {
        level_add_life();
    } else if (kind >= KIND_HAT) {
        purse.powers |= POWER_HAT << (kind - KIND_HAT);
    }
    level_reward(score, &thing->body);
    thing_vanish(thing, kind >= KIND_HAT ? EFFECT_POWER : EFFECT_ITEM);
}
