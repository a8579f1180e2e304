// A player of the dungeon. It sees the whole level, but acts only by keys.
#include "games/dungeon/game.h"
#include "tests/dungeon/rig/rig.h"

int player_missed;

// Returns the first live trigger of that class on a cell, or -1.
static int player_trigger(int cell, int kind) {
    for (int object = 0; object < map_object_count; object++) {
        if (map_objects[object].kind == kind && trigger_cell(object) == cell) {
            return object;
        }
    }
    return -1;
}

static bool player_has(int cell, int kind) {
    return player_trigger(cell, kind) >= 0;
}

static int player_things_at(int cell) {
    int count = 0;
    for (int i = 0; i < thing_count; i++) {
        count +=
            things[i].cell == cell && things[i].kind != THING_NONE && things[i].kind < THING_SPIKES;
    }
    return count;
}

static bool player_wants(int cell, bool leaving) {
    if (player_has(cell, MAP_CLASS_STAIRS)) {
        return leaving;
    }
    if (player_has(cell, MAP_CLASS_LOCK)) {
        return stats[map_cells[cell] == TILE_GOLD_DOOR ? GOLD_KEYS : IRON_KEYS] > 0;
    }
    if (player_has(cell, MAP_CLASS_FOUNTAIN)) {
        return stats[HEALTH] * 2 < most_health();
    }
    return player_has(cell, MAP_CLASS_DOOR) || player_has(cell, MAP_CLASS_CHANGE) ||
           player_things_at(cell) > 0;
}

// Returns the direction of the first step to the nearest cell that it wants, or -1.
static int player_search(bool leaving) {
    int first_step[CELLS] = {0}; // 1 more than the direction
    int queue[CELLS] = {hero.cell};
    first_step[hero.cell] = 1;
    for (int head = 0, tail = 1; head < tail; head++) {
        for (int turn = 0; turn < 4; turn++) {
            int facing = (hero.facing + turn) & 3;
            int cell = queue[head] + step_of(facing);
            int first = head == 0 ? facing + 1 : first_step[queue[head]];
            if (player_wants(cell, leaving)) {
                return first - 1;
            }
            int portal = player_trigger(cell, MAP_CLASS_TELEPORT);
            if (portal >= 0) {
                cell = trigger_cell(map_property(portal, MAP_PROPERTY_TO, portal));
            }
            if (map_cells[cell] == 0 && first_step[cell] == 0) {
                first_step[cell] = first;
                queue[tail++] = cell;
            }
        }
    }
    return -1;
}

static bool player_is_threatened(int cell) {
    for (int facing = 0; facing < 4; facing++) {
        int step = step_of(facing);
        for (int at = cell + step; map_cells[at] == 0; at += step) {
            const Thing *foe = monster_at(at);
            if (foe && foe->mood == MOOD_WINDING_UP &&
                (at == cell + step || (monsters[foe->kind].habits & CASTS))) {
                return true;
            }
        }
    }
    return false;
}

static int player_dodge(void) {
    const int keys[] = {DEVICE_KEY_UP, DEVICE_KEY_3, DEVICE_KEY_DOWN, DEVICE_KEY_1};
    for (int turn = 3; turn >= 0; turn--) {
        int cell = hero.cell + step_of(hero.facing + turn);
        if (map_cells[cell] == 0 && !monster_at(cell) && !player_is_threatened(cell) &&
            !player_has(cell, MAP_CLASS_TELEPORT)) {
            return keys[turn];
        }
    }
    return 0;
}

// Returns the direction of a monster next to the hero, or -1.
static int player_foe(void) {
    for (int turn = 0; turn < 4; turn++) {
        if (monster_at(hero.cell + step_of(hero.facing + turn))) {
            return (hero.facing + turn) & 3;
        }
    }
    return -1;
}

int player_choose(bool careful) {
    if (careful && player_is_threatened(hero.cell) && player_dodge() != 0) {
        return player_dodge();
    }
    if (stats[HEALTH] * 5 <= most_health() * 2 && stats[POTIONS] > 0) {
        return DEVICE_KEY_0;
    }
    int facing = player_foe();
    facing = facing >= 0 ? facing : player_search(false);
    facing = facing >= 0 ? facing : player_search(true);
    if (facing != hero.facing) {
        return facing < 0                          ? 0
               : ((facing - hero.facing) & 3) == 3 ? DEVICE_KEY_LEFT
                                                   : DEVICE_KEY_RIGHT;
    }
    int ahead = hero.cell + step_of(facing);
    for (int cell = 0; map_cells[ahead] == TILE_STAIRS && cell < CELLS; cell++) {
        player_missed += player_things_at(cell);
    }
    return map_cells[ahead] != 0 || monster_at(ahead) ? DEVICE_KEY_FIRE : DEVICE_KEY_UP;
}
