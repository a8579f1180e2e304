#include "core/behaviour.h"

#include "core/fixed.h"

#define BEHAVIOUR_FASTEST_FALL (COLLISION_CELL * 3 / 4)

const Body *behaviour_target;

bool behaviour_sees(const Entity *entity, int range) {
    return fixed_abs(behaviour_target->x - entity->body.x) < range &&
           fixed_abs(behaviour_target->y - entity->body.y) < range;
}

void behaviour_walk(Entity *entity, int speed) {
    // It may have been turned already, by another behaviour.
    if (entity->body.contacts & COLLISION_WALL && entity->dx * entity->facing > 0) {
        entity->facing = -entity->facing;
    }
    entity->dx = entity->facing * speed;
}

void behaviour_hop(Entity *entity, int speed) {
    behaviour_walk(entity, entity->body.contacts & COLLISION_FLOOR ? 0 : speed);
}

void behaviour_mind_ledges(Entity *entity, int shunned) {
    const Body *body = &entity->body;
    if (body->contacts & COLLISION_FLOOR && !body->carrier) {
        // On a slope the floor ahead is as far down as it is ahead.
        int x = body->x + entity->facing * body->half_width;
        int ahead = collision_within(x, body->y - 1, x, body->y + body->half_width);
        if (!(ahead & COLLISION_GROUND) || ahead & shunned) {
            entity->facing = -entity->facing;
        }
    }
}

void behaviour_turn(Entity *entity, int period) {
    if (entity->age % period == period - 1) {
        entity->facing = -entity->facing;
    }
}

void behaviour_face(Entity *entity, int range) {
    if (behaviour_sees(entity, range)) {
        entity->facing = behaviour_target->x < entity->body.x ? -1 : 1;
    }
}

void behaviour_chase(Entity *entity, int speed) {
    if (!behaviour_sees(entity, BEHAVIOUR_SIGHT)) {
        speed = 0;
    }
    behaviour_face(entity, BEHAVIOUR_SIGHT);
    int down = fixed_sign(behaviour_target->y - behaviour_target->height / 4 - entity->body.y);
    entity->dx = fixed_approach(entity->dx, entity->facing * speed, 1);
    entity->dy = fixed_approach(entity->dy, down * speed / 2, 1);
}

void behaviour_jump(Entity *entity, int speed) {
    if (entity->body.contacts & COLLISION_FLOOR && entity->age % BEHAVIOUR_JUMP_PERIOD == 0) {
        entity->dy = -speed;
    }
}

// The speed is a triangle wave. Division rounds both halves alike, so the entity does not drift.
void behaviour_bob(Entity *entity, int speed) {
    entity->dy = (fixed_abs(((entity->age + 8) & 31) - 16) - 8) * speed / 8;
}

void behaviour_fall(Entity *entity, int gravity) {
    entity->dy = fixed_min(entity->dy + gravity, BEHAVIOUR_FASTEST_FALL);
    if (collision_move(&entity->body, entity->dx, entity->dy) & ~COLLISION_WALL) {
        entity->dy = 0;
    } else if (COLLISION_CELL_OF(entity->body.y - entity->body.height) > map_height) {
        entity_remove(entity);
    }
}

void behaviour_fly(Entity *entity, int unused) {
    (void)unused;
    entity->body.x += entity->dx;
    entity->body.y += entity->dy;
}

void behaviour_swim(Entity *entity, int water) {
    Body *body = &entity->body;
    int nose = body->x + entity->dx + fixed_sign(entity->dx) * body->half_width;
    body->contacts = COLLISION_WALL;
    if (collision_at(nose, body->y - body->height / 2) & water) {
        body->contacts = 0;
        body->x += entity->dx;
    }
    if (collision_at(body->x, body->y + entity->dy - (entity->dy < 0 ? body->height : 1)) & water) {
        body->y += entity->dy;
    }
}

void behaviour_expire(Entity *entity, int ticks) {
    if (entity->age >= ticks) {
        entity_remove(entity);
    }
}
