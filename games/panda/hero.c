// The hero: walking, jumping, swimming, flying, the staff, and what the tiles do to him.
#include "core/fixed.h"
#include "play.h"

enum {
    HERO_HALF_WIDTH = 14,
    HERO_HEIGHT = 52,
    HERO_WAIST = 24, // heights above his feet
    HERO_CHIN = 40,
    HERO_REACH = 32,
    HERO_SPEED = 8,
    HERO_STROKE = 6,
    HERO_GRACE_TICKS = 3,
    HERO_DYING_TICKS = 36
};

Hero hero;

void hero_restart(void) {
    hero = (Hero){.body = {.x = level.restart_x,
                           .y = level.restart_y,
                           .half_width = HERO_HALF_WIDTH,
                           .height = HERO_HEIGHT},
                  .staff = {.half_width = HERO_REACH - 4, .height = HERO_HEIGHT + 8},
                  .facing = 1,
                  .step = STEP_FALL,
                  .safe = level.ticks > 0 ? HERO_SAFE_TICKS : 0,
                  .flying = level.restart_flying};
    level.hearts = FULL_HEARTS;
    level.phase = PHASE_PLAYING;
    effect_show(EFFECT_ARRIVE, hero.body.x, hero.body.y - HERO_WAIST);
}

void hero_launch(int step) {
    hero.step = step;
    hero.grace = hero.eager = 0;
    hero.spare_jump = true;
}

static void hero_show(Effect effect) {
    effect_show(effect, hero.body.x, hero.body.y - HERO_WAIST);
}

static void hero_die(void) {
    level.hearts = 0;
    level.phase = PHASE_DYING;
    level.wait = HERO_DYING_TICKS;
    hero.step = STEP_JUMP;
    hero.safe = hero.strike = 0;
    hero.flying = false;
    hero_show(EFFECT_DEATH);
}

void hero_hurt(void) {
    if (hero.safe > 0 || level.phase != PHASE_PLAYING) {
        return;
    }
    if (purse.powers & POWER_HAT) {
        purse.powers -= POWER_HAT;
    } else if (--level.hearts == 0) {
        hero_die();
        return;
    }
    hero.safe = HERO_SAFE_TICKS;
    hero.dx = -hero.facing * HERO_SPEED;
    hero_launch(STEP_WIND);
    hero_show(EFFECT_HURT);
}

bool hero_strikes(const Body *body) {
    return hero.strike > STRIKE_BACK && !hero.flying && collision_overlap(&hero.staff, body);
}

// ---- Moving. Each of the three sets the speed for this tick ----

// The plane goes on by itself: right hurries it, and left holds it back.
static void hero_fly(int ahead, int down) {
    hero.facing = 1;
    hero.dx = fixed_approach(hero.dx, ahead < 0 ? -2 : 7 + 4 * ahead, 2);
    hero.dy = fixed_approach(hero.dy, down * HERO_SPEED, 3);
    hero.dy =
        fixed_clamp(hero.dy, HERO_HEIGHT - hero.body.y, (map_height - 1) * CELL - hero.body.y);
    hero.step = STEP_FALL;
}

static void hero_swim(int ahead, int down) {
    hero.dx = fixed_approach(hero.dx, ahead * HERO_STROKE, 2);
    hero.dy = fixed_approach(fixed_min(hero.dy, 12), down * HERO_STROKE + 1, 2);
    hero.step = STEP_TOP;
    if (down < 0 && !(collision_at(hero.body.x, hero.body.y - HERO_CHIN) & IS_WATER)) {
        hero_launch(STEP_JUMP);
    }
}

static void hero_try_jump(void) {
    if (hero.grace > 0) {
        hero_launch(STEP_JUMP);
    } else if (hero.spare_jump && purse.powers & POWER_FEATHER) {
        hero_launch(STEP_JUMP + 1);
        hero.spare_jump = false;
    } else {
        return;
    }
    effect_show(EFFECT_DUST, hero.body.x, hero.body.y);
}

static void hero_walk(int ahead, int around) {
    bool icy = collision_at(hero.body.x, hero.body.y) & IS_ICE;
    hero.dx = fixed_approach(hero.dx, ahead * HERO_SPEED, icy ? 1 : 4);
    if (hero.eager > 0) {
        hero_try_jump();
    }
    if (around & IS_WIND && hero.step > STEP_WIND) {
        hero.step = fixed_max(hero.step - 3, STEP_WIND);
    }
    hero.dy = -data_steps[hero.step];
    hero.step = fixed_min(hero.step + 1, STEP_LAST);
}

static void hero_land(void) {
    if (hero.dy > 16) {
        effect_show(EFFECT_DUST, hero.body.x, hero.body.y);
    }
    hero.step = STEP_FALL;
    hero.grace = HERO_GRACE_TICKS;
    hero.spare_jump = true;
    hero.leap = 0;
    for (int side = 1 - HERO_HALF_WIDTH; side < HERO_HALF_WIDTH; side += 2 * HERO_HALF_WIDTH - 2) {
        int x = (hero.body.x + side) & -CELL;
        if (level_tile_at(x, hero.body.y) == TILE_CRUMBLING &&
            entity_spawn(&data_kinds[KIND_RUBBLE], x + CELL / 2, (hero.body.y & -CELL) + CELL)) {
            level_set_tile_at(x, hero.body.y, TILE_SHAKING);
        }
    }
}

// A key opens a whole column of locks.
static void hero_try_key(void) {
    int x = hero.body.x + hero.facing * (HERO_HALF_WIDTH + 1);
    int y = hero.body.y - 1;
    if (level.keys == 0 || level_tile_at(x, y) != TILE_LOCK) {
        return;
    }
    level.keys--;
    while (level_tile_at(x, y + CELL) == TILE_LOCK) {
        y += CELL;
    }
    for (; level_tile_at(x, y) == TILE_LOCK; y -= CELL) {
        level_set_tile_at(x, y, 0);
        effect_show(EFFECT_ITEM, x, y);
    }
}

static void hero_move(int input) {
    int ahead = !!(input & INPUT_RIGHT) - !!(input & INPUT_LEFT);
    int down = !!(input & INPUT_DOWN) - !!(input & INPUT_UP);
    if (input & INPUT_LEAP) {
        hero.leap = ahead;
    } else if (ahead != 0 || hero.swimming || hero.flying) {
        hero.leap = 0;
    } else {
        ahead = hero.leap;
    }
    if (ahead != 0) {
        hero.facing = ahead;
    }
    int around = collision_at(hero.body.x, hero.body.y - HERO_WAIST);
    bool swimming = around & IS_WATER && hero.step >= STEP_WIND;
    if (swimming != hero.swimming) {
        hero.swimming = swimming;
        hero_show(EFFECT_SPLASH);
    }
    if (hero.flying) {
        hero_fly(ahead, down);
    } else if (swimming) {
        hero_swim(ahead, down);
    } else {
        hero_walk(ahead, around);
    }

    int contacts = collision_move(&hero.body, hero.dx, hero.dy);
    if (contacts & COLLISION_FLOOR) {
        hero_land();
    }
    if (contacts & COLLISION_CEILING) {
        hero.step = STEP_TOP;
    }
    if (contacts & COLLISION_WALL) {
        hero.dx = 0;
        hero_try_key();
    }
}

// ---- The staff, coins and harm ----

static void hero_swing(void) {
    hero.staff.x = hero.body.x + hero.facing * HERO_REACH;
    hero.staff.y = hero.body.y + 4;
    if (hero.strike != STRIKE_OUT) {
        return;
    }
    level_break_crate(hero.staff.x + hero.facing * 8, hero.body.y - CELL / 2);
    level_break_crate(hero.staff.x + hero.facing * 8, hero.body.y - CELL * 3 / 2);
    if (hero.flying || purse.powers & POWER_CHILLI) {
        Entity *fire = entity_spawn(&data_kinds[KIND_FIREBALL], hero.body.x, hero.body.y - 6);
        if (fire) {
            fire->facing = hero.facing;
        }
    }
}

static void hero_take_coin(int column, int row) {
    map_set_tile(LAYER_THINGS, column, row, 0);
    effect_touch_cell(column, row);
    effect_show(EFFECT_COIN, column * CELL + CELL / 2, row * CELL + CELL / 2);
    level.coins_found++;
    purse.score += 10;
    if (++purse.coins == COINS_FOR_A_LIFE) {
        purse.coins = 0;
        level_add_life();
    }
}

static void hero_feel_tiles(void) {
    int x = hero.body.x;
    int y = hero.body.y;
    for (int row = COLLISION_CELL_OF(y - HERO_HEIGHT); row * CELL < y; row++) {
        for (int column = COLLISION_CELL_OF(x - HERO_HALF_WIDTH);
             column * CELL < x + HERO_HALF_WIDTH; column++) {
            if (map_tile(LAYER_THINGS, column, row) == TILE_COIN) {
                hero_take_coin(column, row);
            }
        }
    }
    // Less than his whole body, so that a near miss is a miss.
    int bits = collision_within(x - 4, y - HERO_CHIN, x + 4, y - 12);
    if (bits & IS_LAVA || y > map_height * CELL + HERO_HEIGHT) {
        hero_die();
    } else if (bits & IS_SHARP) {
        hero_hurt();
    }
}

void hero_tick(int input) {
    hero.strike -= hero.strike > 0;
    hero.safe -= hero.safe > 0;
    hero.grace -= hero.grace > 0;
    hero.eager = input & INPUT_JUMP ? HERO_GRACE_TICKS : hero.eager - (hero.eager > 0);
    if (input & INPUT_STRIKE && hero.strike <= STRIKE_BACK) {
        hero.strike = STRIKE_TICKS;
    }
    hero_move(input);
    hero_swing();
    hero_feel_tiles();
}
