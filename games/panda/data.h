// Data: what the tiles of a level mean, the kinds of thing in it, and the hero's jump.
#ifndef PANDA_DATA_H
#define PANDA_DATA_H

#include "core/entity.h"

#define CELL COLLISION_CELL

enum { LEVEL_COUNT = 17, LEVELS_PER_ISLAND = 3, ISLAND_COUNT = 6 };

// A level's layers. Only the first is solid; the second has coins, scenery and marks.
enum { LAYER_LAND, LAYER_THINGS };

// Tiled's numbers. A level has three tile sets: its island's, the common one, and the marks.
enum {
    TILE_GROUND = 1, // level_start adds 1, 2, 4 and 8 for an open top, left, right and bottom
    TILE_ORE = 17,
    TILE_BLOCK = 20,
    TILE_RISING,
    TILE_FALLING,
    TILE_LEDGE,

    TILE_COMMON = 41,
    TILE_COIN = TILE_COMMON, // from here on, pairs of frames
    TILE_WATER_TOP = 43,
    TILE_LAVA_TOP = 45,
    TILE_WIND = 47,
    TILE_WATER = 53, // the first that is not animated
    TILE_LAVA,
    TILE_SPIKES,
    TILE_HANGING_SPIKES,
    TILE_CRATE,
    TILE_LOCK,
    TILE_CRUMBLING,
    TILE_ICE,
    TILE_BUBBLES = 63,

    MARK_START = 65,
    MARK_END,         // in a lift's row or column: where it turns back
    MARK_DIGIT,       // 1 to 8, above a thing: its phase, or which portals are a pair
    MARK_KIND = 75,   // a thing of each kind; above a chest, its contents
    TILE_SHAKING = 66 // in the land, a crumbling block that its entity draws
};

// What tiles are, beyond the shapes of core/collision.h.
enum {
    IS_WATER = COLLISION_OWN,
    IS_LAVA = COLLISION_OWN << 1,
    IS_SHARP = COLLISION_OWN << 2,
    IS_WIND = COLLISION_OWN << 3,
    IS_ICE = COLLISION_OWN << 4
};

typedef enum {
    KIND_BEETLE,
    KIND_HEDGEHOG,
    KIND_FROG,
    KIND_BEE,
    KIND_CRAB,
    KIND_FISH,
    KIND_JELLYFISH,
    KIND_BAT,
    KIND_SPITTER,
    KIND_SNOWMAN,
    KIND_PENGUIN,
    KIND_CROW,
    KIND_STORM,
    KIND_FLAME,
    KIND_DRAGON,
    KIND_ICICLE,
    KIND_CHEST,
    KIND_SPRING,
    KIND_LIFT,
    KIND_BLINKER,
    KIND_LANTERN,
    KIND_PORTAL,
    KIND_GATE,
    KIND_PLANE,
    KIND_RUNWAY,
    KIND_KEY,
    KIND_HEART,
    KIND_GEM,
    KIND_LIFE,
    KIND_HAT,
    KIND_CHILLI,
    KIND_FEATHER,
    // The rest have no mark.
    KIND_SEED,
    KIND_SNOWBALL,
    KIND_BREATH,
    KIND_BOLT,
    KIND_FIREBALL,
    KIND_RUBBLE,
    KIND_COUNT
} Kind;

// Each row's `look` is its own Kind.
extern const EntityKind data_kinds[KIND_COUNT];

// How far the hero rises on each tick in the air, and places in that table.
enum {
    STEP_SPRING = 0,
    STEP_JUMP = 4,
    STEP_BOUNCE = 6,
    STEP_WIND = 8,
    STEP_TOP = 13,
    STEP_FALL = 14,
    STEP_LAST = 21
};
extern const int8_t data_steps[STEP_LAST + 1];

// Returns the four digits that open a level, counting levels from 0.
int data_password(int number);

// Tells the collision module what the tiles are.
void data_set_tiles(void);

#endif
