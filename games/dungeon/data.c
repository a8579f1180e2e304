// The state of play, and the tables that make the things what they are.
#include "game.h"

Hero hero;
int stats[STAT_COUNT];
Thing things[MAX_THINGS];
int thing_count;
bool seen[CELLS];

// The tiles of fragments.png. Most are the left half of something.
enum {
    RAT = 1,
    SLIME,
    BAT,
    SHADOW,
    SPIDER,
    GOBLIN,
    SKULL,
    HOOD,
    HELMET,
    CROWN,
    TUNIC,
    CLUB,
    RIBS,
    ROBE,
    MAIL,
    WISP,
    FLASK,
    KEY_RING,
    KEY_BIT,
    HILT,
    SHIELD,
    COINS,
    SPIKES,
    UPPER_RING,
    LOWER_RING,
    FLAME,
    BOWL,
    BLADE
};

#define TALL(top, top_colour, bottom, bottom_colour)                                               \
    {                                                                                              \
        {top, -(top), bottom, -(bottom)}, {                                                        \
            top_colour, top_colour, bottom_colour, bottom_colour                                   \
        }                                                                                          \
    }
#define LOW(fragment, colour) TALL(0, 0, fragment, colour)
#define LYING(left, right, colour)                                                                 \
    {                                                                                              \
        {0, 0, left, right}, {                                                                     \
            0, 0, colour, colour                                                                   \
        }                                                                                          \
    }

const Figure figures[THING_KIND_COUNT] = {
    [THING_RAT] = LOW(RAT, 0x997766),
    [THING_SLIME] = LOW(SLIME, 0x66DD44),
    [THING_GOBLIN] = {{GOBLIN, -GOBLIN, CLUB, -TUNIC}, {0x66BB44, 0x66BB44, 0xAA5533, 0xAA5533}},
    [THING_BAT] = TALL(BAT, 0x9966BB, SHADOW, 0),
    [THING_SKELETON] = TALL(SKULL, 0xFF3333, RIBS, 0x886644),
    [THING_SPIDER] = LOW(SPIDER, 0xCC4433),
    [THING_WRAITH] = TALL(HOOD, 0x88DDEE, WISP, 0x88DDEE),
    [THING_CULTIST] = TALL(HOOD, 0xDD3333, ROBE, 0xDD3333),
    [THING_KNIGHT] = TALL(HELMET, 0x8899BB, MAIL, 0x8899BB),
    [THING_LICH] = TALL(CROWN, 0xFFCC22, ROBE, 0x8833CC),
    [THING_POTION] = LOW(FLASK, 0xFF3355),
    [THING_IRON_KEY] = LYING(KEY_RING, KEY_BIT, 0x99BBDD),
    [THING_GOLD_KEY] = LYING(KEY_RING, KEY_BIT, 0xFFCC22),
    [THING_SWORD] = LYING(HILT, BLADE, 0xDDAA33),
    [THING_SHIELD] = LOW(SHIELD, 0x3377DD),
    [THING_GOLD] = LOW(COINS, 0xFFCC22),
    [THING_EMBER] = TALL(FLAME, 0xFF7711, BOWL, 0xDDAA33),
    [THING_SPIKES] = LOW(SPIKES, 0x99AABB),
    [THING_PORTAL] = TALL(UPPER_RING, 0x44CCFF, LOWER_RING, 0x44CCFF),
};

const Monster monsters[THING_POTION] = {
    [THING_RAT] = {6, 3, 0},
    [THING_SLIME] = {14, 4, IS_SLOW},
    [THING_GOBLIN] = {13, 4, HITS_HEAVILY},
    [THING_BAT] = {9, 5, 0},
    [THING_SKELETON] = {18, 6, HITS_HEAVILY},
    [THING_SPIDER] = {20, 8, 0},
    [THING_WRAITH] = {28, 8, CASTS},
    [THING_CULTIST] = {32, 10, CASTS},
    [THING_KNIGHT] = {50, 12, HITS_HEAVILY | IS_SLOW},
    [THING_LICH] = {170, 14, HITS_HEAVILY | CASTS},
};

void data_reset(void) {
    hero.depth = hero.experience = hero.turns = 0;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        stats[stat] = 0;
    }
    stats[POTIONS] = 2;
    stats[RANK] = 1;
    stats[ATTACK] = 5;
    stats[HEALTH] = most_health();
}

int most_health(void) {
    return 28 + 8 * stats[RANK];
}

int step_of(int facing) {
    int step = facing & 1 ? SIDE : 1;
    return facing & 2 ? -step : step;
}

Thing *monster_at(int cell) {
    for (int i = 0; i < thing_count; i++) {
        if (things[i].cell == cell && IS_MONSTER(things[i].kind)) {
            return &things[i];
        }
    }
    return NULL;
}
