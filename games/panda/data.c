#include "data.h"

#include "core/behaviour.h"
#include "things.h"

const int8_t data_steps[STEP_LAST + 1] = {30, 30, 28, 26, // a spring: 7 cells in all
                                          24, 22, 19, 16,  13,  10,  7,   4,
                                          2,  0, // a jump: over 3 cells
                                          -2, -5, -8, -11, -14, -17, -20, -22};

// The behaviours, as short words for the table.
// clang-format off
#define WALK(speed)    {behaviour_walk, speed}
#define HOP(speed)     {behaviour_hop, speed}
#define MIND_LEDGES    {behaviour_mind_ledges, IS_SHARP | IS_WATER}
#define TURN(period)   {behaviour_turn, period}
#define FACE(cells)    {behaviour_face, (cells) * CELL}
#define CHASE(speed)   {behaviour_chase, speed}
#define JUMP(speed)    {behaviour_jump, speed}
#define BOB(speed)     {behaviour_bob, speed}
#define FALL(gravity)  {behaviour_fall, gravity}
#define FLY            {behaviour_fly, 0}
#define SWIM           {behaviour_swim, IS_WATER}
#define EXPIRE(ticks)  {behaviour_expire, ticks}
#define SHOOT(kind)    {thing_shoot, KIND_##kind}
#define AIM(kind)      {thing_aim, KIND_##kind}
#define LOOT(kind)     {thing_drop_loot, KIND_##kind}
#define BE_HURT(score) {thing_be_hurt, score}
#define HURT           {thing_hurt, true}  // unless it is jumped on
#define STING          {thing_hurt, false} // from every side
#define SHATTER        {thing_shatter, 0}

#define ROW(kind, half_width, height, health, shape, ...)                                          \
    [KIND_##kind] = {half_width, height, KIND_##kind, health, shape, {__VA_ARGS__}}
#define FOE(kind, half_width, height, health, ...) ROW(kind, half_width, height, health, 0, __VA_ARGS__)
#define THING(kind, half_width, height, ...) ROW(kind, half_width, height, 0, 0, __VA_ARGS__)
#define ITEM(kind, score) THING(kind, 18, 32, {thing_pick_up, score})

const EntityKind data_kinds[KIND_COUNT] = {
    FOE(BEETLE,    16, 30, 1, MIND_LEDGES, WALK(2), FALL(3), BE_HURT(100), HURT),
    FOE(HEDGEHOG,  16, 30, 1, MIND_LEDGES, WALK(3), FALL(3), BE_HURT(150), STING),
    FOE(FROG,      16, 30, 1, FACE(6), HOP(4), JUMP(20), FALL(2), BE_HURT(150), HURT),
    FOE(BEE,       16, 28, 1, TURN(48), WALK(3), BOB(3), FLY, BE_HURT(150), HURT),
    FOE(CRAB,      16, 32, 2, MIND_LEDGES, TURN(36), WALK(4), FALL(3), LOOT(GEM), BE_HURT(200), HURT),
    FOE(FISH,      16, 26, 1, TURN(64), WALK(4), SWIM, BE_HURT(150), STING),
    FOE(JELLYFISH, 14, 36, 1, BOB(8), SWIM, BE_HURT(200), STING),
    FOE(BAT,       16, 26, 1, CHASE(4), FLY, BE_HURT(200), HURT),
    FOE(SPITTER,   14, 40, 1, FACE(9), SHOOT(SEED), BE_HURT(200), STING),
    FOE(SNOWMAN,   16, 48, 2, FACE(9), AIM(SNOWBALL), LOOT(HEART), BE_HURT(300), HURT),
    FOE(PENGUIN,   14, 40, 1, MIND_LEDGES, WALK(6), FALL(3), BE_HURT(200), HURT),
    FOE(CROW,      18, 26, 1, WALK(4), BOB(4), FLY, BE_HURT(150), HURT),
    FOE(STORM,     20, 36, 2, TURN(48), WALK(3), FLY, SHOOT(BOLT), BE_HURT(300), STING),
    FOE(FLAME,     12, 34, 0, {thing_leap, 24}, FLY, STING),
    FOE(DRAGON,    36, 104, 12, TURN(64), WALK(4), BOB(8), FLY, AIM(BREATH), {thing_rage, 6},
                                LOOT(KEY), BE_HURT(5000), STING),

    THING(ICICLE, 8, 30, {thing_hang, 48}, SHATTER, STING),
    ROW(CHEST,   18, 32, 1, COLLISION_SOLID, {thing_chest, 50}),
    THING(SPRING, 16, 24, {thing_spring, STEP_SPRING}),
    ROW(LIFT,    32, 32, 0, COLLISION_LEDGE, {thing_lift, 4}),
    ROW(BLINKER, 32, 32, 0, COLLISION_LEDGE, {thing_blink, BLINK_SOLID_TICKS}),
    THING(LANTERN, 16, 128, {thing_lantern, 0}),
    THING(PORTAL, 8, 56, {thing_portal, 0}),
    THING(GATE, 4, 120, {thing_gate, 0}),
    THING(PLANE, 24, 44, {thing_plane, 0}),
    THING(RUNWAY, 0, 0, {thing_runway, 0}),

    ITEM(KEY, 100), ITEM(HEART, 50), ITEM(GEM, 500), ITEM(LIFE, 1000),
    ITEM(HAT, 200), ITEM(CHILLI, 200), ITEM(FEATHER, 200),

    THING(SEED,     8, 20, WALK(7), FLY, EXPIRE(36), SHATTER, STING),
    THING(SNOWBALL, 8, 20, FLY, EXPIRE(44), SHATTER, STING),
    THING(BREATH,  10, 24, FLY, EXPIRE(56), SHATTER, STING),
    THING(BOLT,     8, 24, FALL(1), SHATTER, STING),
    THING(FIREBALL, 14, 32, WALK(22), FLY, EXPIRE(11), {thing_burn, 0}, SHATTER),
    THING(RUBBLE,  16, 32, {thing_crumble, 70}),
};
// clang-format on

int data_password(int number) {
    return ((number * 537 + 1571) * number + 2468) % 9000 + 1000;
}

void data_set_tiles(void) {
    // The first and last tile of each range, and what they are. Later rows override earlier ones.
    static const int16_t ranges[][3] = {
        {TILE_GROUND, TILE_BLOCK, COLLISION_SOLID},
        {TILE_RISING, TILE_RISING, COLLISION_RISING},
        {TILE_FALLING, TILE_FALLING, COLLISION_FALLING},
        {TILE_LEDGE, TILE_LEDGE, COLLISION_LEDGE},
        {TILE_WATER_TOP, TILE_BUBBLES, IS_WATER},
        {TILE_LAVA_TOP, TILE_LAVA_TOP, IS_LAVA},
        {TILE_LAVA, TILE_LAVA, IS_LAVA},
        {TILE_WIND, TILE_WIND, IS_WIND},
        {TILE_SPIKES, TILE_HANGING_SPIKES, IS_SHARP},
        {TILE_CRATE, TILE_CRUMBLING, COLLISION_SOLID},
        {TILE_ICE, TILE_ICE, COLLISION_SOLID | IS_ICE},
        {TILE_SHAKING, TILE_SHAKING, COLLISION_SOLID},
    };
    for (int range = 0; range < (int)(sizeof ranges / sizeof ranges[0]); range++) {
        collision_set_tiles(ranges[range][0], ranges[range][1], ranges[range][2]);
    }
}
