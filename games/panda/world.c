// The world map. Its second layer has one path, which starts at the leftmost restart mark. The
// level marks along it are the levels in order, and the restart marks are the islands'.
#include "core/camera.h"
#include "core/fixed.h"
#include "core/menu.h"
#include "core/pack.h"
#include "core/sound.h"
#include "game.h"
#include "play.h"
#include "skin.h"

enum { WORLD_PATH = 4, WORLD_LEVEL = 7, WORLD_LEVEL_CLEARED, WORLD_RESTART };

// Cells of the path. Any more are not reached.
enum { WORLD_MAX_ROUTE = 160 };
enum { WORLD_STEP_TICKS = 3 };

static int16_t world_route[WORLD_MAX_ROUTE]; // places in map_cells
static int8_t world_levels[WORLD_MAX_ROUTE]; // the level at each, or -1
static int world_end;                        // the furthest step that is open
static int world_place;                      // along the route, in ticks of walking
static int world_heading;                    // 1, -1, or 0 at rest
static int world_x, world_y;

static bool world_is_path(int cell) {
    return map_cells[cell] >= WORLD_PATH && map_cells[cell] <= WORLD_RESTART;
}

static int world_find_start(void) {
    int at = 0;
    while (MAP_CELL(1, at / map_height, at % map_height) != WORLD_RESTART) {
        at++;
    }
    return (map_height + at % map_height) * map_width + at / map_height;
}

// Returns the path's cell beside `cell` other than `previous`, or 0 at its end.
static int world_next_cell(int cell, int previous) {
    for (int side = 0; side < 4; side++) {
        int next = cell + ((side & 2) - 1) * (side & 1 ? map_width : 1);
        if (next != previous && world_is_path(next)) {
            return next;
        }
    }
    return 0;
}

static void world_trace(bool at_restart) {
    int levels = 0;
    int previous = 0;
    int cell = world_find_start();
    for (int step = 0; cell != 0 && step < WORLD_MAX_ROUTE - 1; step++) {
        int tile = map_cells[cell];
        world_route[step] = (int16_t)cell;
        world_levels[step] = (int8_t)(tile == WORLD_LEVEL ? levels : -1);
        if (levels == game_level && tile == (at_restart ? WORLD_RESTART : WORLD_LEVEL)) {
            world_place = step * WORLD_STEP_TICKS;
        }
        if (MAP_TRIAL_ID == MAP_WORLD &&
            cell == (map_height + MAP_TRIAL_Y) * map_width + MAP_TRIAL_X) {
            world_place = step * WORLD_STEP_TICKS;
            game_level = -1;
        }
        if (tile == WORLD_LEVEL) {
            map_cells[cell] += levels < game_cleared;
            if (levels++ <= game_cleared) {
                world_end = step;
            }
        }
        int next = world_next_cell(cell, previous);
        previous = cell;
        cell = next;
    }
}

static void world_locate(void) {
    int step = world_place / WORLD_STEP_TICKS;
    int part = world_place % WORLD_STEP_TICKS * CELL / WORLD_STEP_TICKS;
    int cell = world_route[step];
    int way = world_route[step + 1] - cell;
    world_x = cell % map_width * CELL + CELL / 2 + way % map_width * part;
    world_y = (cell / map_width - map_height) * CELL + CELL * 2 / 3 + way / map_width * part;
}

void world_open(bool at_restart) {
    skin_load_island(ISLAND_WORLD);
    map_load(MAP_WORLD);
    world_trace(at_restart);
    world_locate();
    world_heading = 0;
    hero = (Hero){.body.contacts = COLLISION_FLOOR, .facing = 1};
    skin_enter_map();
    camera_jump(SKIN_PIXELS(world_x), SKIN_PIXELS(world_y));
    sound_play_music(SOUND_TITLE);
    pack_release();
    mode_set(&world_mode);
}

// True when a key is held that points along the route, at its next step or round a corner.
static bool world_asked(int step, int heading) {
    int keys = 0;
    for (int ahead = 0; ahead < 2 && step + heading >= 0; ahead++, step += heading) {
        int way = world_route[step + heading] - world_route[step];
        keys |= way == 1    ? DEVICE_KEY_RIGHT
                : way == -1 ? DEVICE_KEY_LEFT
                : way > 0   ? DEVICE_KEY_DOWN
                            : DEVICE_KEY_UP;
    }
    return device_held(keys);
}

// Returns the level on which the hero stands, or -1.
static int world_level_here(void) {
    return world_heading == 0 ? world_levels[world_place / WORLD_STEP_TICKS] : -1;
}

static void world_walk(void) {
    int step = world_place / WORLD_STEP_TICKS;
    if (world_heading == 0) {
        world_heading = step < world_end && world_asked(step, 1) ? 1
                        : step > 0 && world_asked(step, -1)      ? -1
                                                                 : 0;
    }
    world_place += world_heading;
    step = world_place / WORLD_STEP_TICKS;
    if (world_place % WORLD_STEP_TICKS == 0 && (step == 0 || world_levels[step] >= 0)) {
        world_heading = 0;
    }
    int before = world_x;
    world_locate();
    if (world_x != before) {
        hero.facing = world_x - before;
    }
}

static void world_update(void) {
    world_walk();
    skin_follow(world_x, world_y - CELL / 2);
    if (world_level_here() >= 0) {
        game_level = world_level_here();
        if (device_pressed(DEVICE_KEY_FIRE | DEVICE_KEY_SOFT_LEFT)) {
            game_start_level();
        }
    }
    if (device_pressed(DEVICE_KEY_SOFT_RIGHT)) {
        pages_open(STRING_NAME);
    }
}

static void world_draw(void) {
    skin_draw_map();
    int animation = world_heading != 0 ? SPRITE_HERO_WALK : SPRITE_HERO_STAND;
    skin_draw_panda(sprite_frame(SPRITE_HERO, animation, mode_ticks), world_x, world_y,
                    hero.facing < 0);
    device_reset_clip();
    bool on_level = world_level_here() >= 0;
    skin_draw_banner(on_level ? skin_level_name(game_level) : STRING_NAME, 0);
    skin_draw_banner(STRING_NONE, DEVICE_HEIGHT - SKIN_LINE);
    menu_draw_soft_keys(on_level ? STRING_PLAY : STRING_NONE, STRING_MENU);
    skin_draw_blinds(mode_ticks);
}

const Mode world_mode = {scroll_invalidate, world_update, world_draw};
