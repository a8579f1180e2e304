// A level: reading its marks, and the course of play from the start to the gate.
#include "core/behaviour.h"
#include "core/fixed.h"
#include "play.h"

// Things act within this distance of the hero, whatever the screen shows.
enum { LEVEL_AWAKE_ACROSS = 15 * CELL, LEVEL_AWAKE_UP_AND_DOWN = 11 * CELL };

Purse purse;
Level level;

// True where ground needs no edge drawn: beside more of it, under a slope, at the map's border.
static bool level_joins_ground(int column, int row) {
    if (column < 0 || column >= map_width || row < 0 || row >= map_height) {
        return true;
    }
    int tile = map_cells[row * map_width + column];
    return (tile != 0 && tile <= TILE_FALLING && tile != TILE_BLOCK) || tile == TILE_ICE;
}

// Maps hold plain ground, which is quicker to draw in an editor and packs smaller.
static int level_ground_tile(int column, int row) {
    int above = map_tile(LAYER_LAND, column, row - 1);
    if (above == TILE_RISING || above == TILE_FALLING) {
        return above - TILE_RISING + TILE_ORE + 1;
    }
    int edges = !level_joins_ground(column, row - 1) + 2 * !level_joins_ground(column - 1, row) +
                4 * !level_joins_ground(column + 1, row) + 8 * !level_joins_ground(column, row + 1);
    bool ore = edges == 0 && row > 0 && (column * column + row * 7) % 23 == 0;
    return ore ? TILE_ORE : TILE_GROUND + edges;
}

// Points a lift at the nearest end mark in its row or column.
static void level_aim_lift(Entity *lift, int column, int row) {
    for (int tried = 4; tried < 4 * (map_width + map_height); tried++) {
        int cells = tried / 4;
        int sign = (tried & 2) - 1;
        lift->dx = tried & 1 ? sign : 0;
        lift->dy = sign - lift->dx;
        if (map_tile(LAYER_THINGS, column + lift->dx * cells, row + lift->dy * cells) == MARK_END) {
            lift->value = cells * CELL;
            return;
        }
    }
}

static void level_place_thing(int kind, int column, int row) {
    Entity *thing = entity_spawn(&data_kinds[kind], column * CELL + CELL / 2, (row + 1) * CELL);
    int above = map_tile(LAYER_THINGS, column, row - 1);
    if (!thing) {
        return;
    }
    if (kind == KIND_LIFT) {
        level_aim_lift(thing, column, row);
    } else if (kind == KIND_CHEST && above >= MARK_KIND) {
        thing->value = above - MARK_KIND;
        map_set_tile(LAYER_THINGS, column, row - 1, 0);
    } else if (above >= MARK_DIGIT && above < MARK_KIND) {
        thing->value = above - MARK_DIGIT + 1;
    }
}

void level_start(void) {
    level = (Level){.phase = PHASE_PLAYING};
    behaviour_target = &hero.body;
    entity_clear();
    // From the bottom up, so that a chest takes its contents before they are placed.
    for (int at = map_width * map_height - 1; at >= 0; at--) {
        int column = at % map_width;
        int row = at / map_width;
        if (map_cells[at] == TILE_GROUND) {
            map_cells[at] = (MapCell)level_ground_tile(column, row);
        }
        int mark = map_cells[at + map_width * map_height];
        if (mark == TILE_COIN) {
            level.coins_placed++;
        } else if (mark == MARK_START) {
            level.restart_x = column * CELL + CELL / 2;
            level.restart_y = (row + 1) * CELL;
        } else if (mark >= MARK_KIND) {
            level_place_thing(mark - MARK_KIND, column, row);
        }
    }
    entity_sort();
}

void level_set_restart(int x, int y) {
    level.restart_x = x;
    level.restart_y = y;
    level.restart_flying = hero.flying;
}

void level_reward(int score, const Body *where) {
    purse.score += score;
    effect_show_score(score, where->x, where->y - where->height);
}

void level_add_life(void) {
    purse.lives = fixed_min(purse.lives + 1, MOST_LIVES);
    effect_show(EFFECT_POWER, hero.body.x, hero.body.y - CELL);
}

int level_tile_at(int x, int y) {
    return map_tile(LAYER_LAND, COLLISION_CELL_OF(x), COLLISION_CELL_OF(y));
}

void level_set_tile_at(int x, int y, int tile) {
    map_set_tile(LAYER_LAND, COLLISION_CELL_OF(x), COLLISION_CELL_OF(y), tile);
    effect_touch_cell(COLLISION_CELL_OF(x), COLLISION_CELL_OF(y));
}

void level_break_crate(int x, int y) {
    if (level_tile_at(x, y) == TILE_CRATE) {
        level_set_tile_at(x, y, 0);
        purse.score += 10;
        effect_show(EFFECT_BREAK, x, y);
    }
}

// The level stays as the hero left it: what was found or beaten is not to be done again.
static void level_lose_life(void) {
    purse.powers = 0;
    if (--purse.lives == 0) {
        level.phase = PHASE_OVER;
    } else {
        hero_restart();
    }
}

void level_tick(int input) {
    level.ticks++;
    if (level.phase == PHASE_DYING) {
        hero.step = fixed_min(hero.step + 1, STEP_LAST);
        hero.body.y -= data_steps[hero.step];
        if (--level.wait == 0) {
            level_lose_life();
        }
        return;
    }
    if (level.phase == PHASE_CHEERING) {
        input = 0;
        if (--level.wait == 0) {
            level.phase = PHASE_CLEARED;
        }
    }
    hero_tick(input);
    entity_update(hero.body.x, hero.body.y, LEVEL_AWAKE_ACROSS, LEVEL_AWAKE_UP_AND_DOWN);
}
