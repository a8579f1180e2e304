// The rules that the replays, which are never hurt and take no power, do not show.
#include "tests/panda/search/rules.h"
#include "tests/support/test.h"

enum { WIDTH = 20, HEIGHT = 12, FLOOR = 11 };

// Starts a level with a floor, the hero in column 2, and nothing else.
static void start_room(void) {
    g_autoptr(GString) text = g_string_new("");
    g_string_printf(text,
                    "<map orientation='orthogonal' width='%d' height='%d' tilewidth='8' "
                    "tileheight='8'><tileset firstgid='1' name='all' tilewidth='8' tileheight='8' "
                    "tilecount='112' columns='8'><image source='all.png' width='64' height='112'/>"
                    "</tileset>",
                    WIDTH, HEIGHT);
    for (int layer = 0; layer < 2; layer++) {
        g_string_append(text, "<layer><data>");
        for (int at = 0; at < WIDTH * HEIGHT; at++) {
            int land = at / WIDTH == FLOOR ? TILE_GROUND : 0;
            int mark = at == (FLOOR - 1) * WIDTH + 2 ? MARK_START : 0;
            g_string_append_printf(text, "<tile gid='%d'/>", layer == LAYER_LAND ? land : mark);
        }
        g_string_append(text, "</data></layer>");
    }
    test_write("room.tmx", g_string_append(text, "</map>")->str);
    g_autoptr(Diagnostics) diagnostics = diagnostics_new();
    ck_assert_msg(rules_start("room.tmx", diagnostics), "%s", diagnostics_text(diagnostics));
    level_tick(0);
}

static Entity *place(Kind kind, int column) {
    return entity_spawn(&data_kinds[kind], column * CELL + CELL / 2, FLOOR * CELL);
}

// Returns how high above the floor the hero got.
static int hold(int input, int ticks) {
    int top = hero.body.y;
    for (int tick = 0; tick < ticks; tick++) {
        level_tick(tick == 0 ? input : input & ~(INPUT_JUMP | INPUT_STRIKE));
        top = MIN(top, hero.body.y);
    }
    return FLOOR * CELL - top;
}

TEST(a_jump_clears_three_cells_a_spring_seven_and_a_feather_adds_a_jump) {
    start_room();
    ck_assert_int_eq(hold(INPUT_JUMP, 10) / CELL, 3);
    ck_assert_int_eq(hold(INPUT_JUMP, 20) / CELL, 3);
    place(KIND_FEATHER, 2);
    hold(0, 10);
    hold(INPUT_JUMP, 10);
    ck_assert_int_eq(hold(INPUT_JUMP, 40) / CELL, 6);
    place(KIND_SPRING, 2);
    ck_assert_int_eq(hold(0, 20) / CELL, 7);
}

TEST(a_leap_keeps_its_direction_with_no_key_held) {
    start_room();
    hold(INPUT_JUMP | INPUT_LEAP | INPUT_RIGHT, 1);
    hold(0, 40);
    ck_assert_int_eq(hero.body.x / CELL, 7);
}

TEST(harm_takes_the_hat_then_hearts_then_a_life_and_the_lantern_is_the_restart) {
    start_room();
    purse.powers = POWER_HAT | POWER_CHILLI;
    place(KIND_LANTERN, 4);
    for (int column = 7; column < WIDTH; column++) {
        map_set_tile(LAYER_LAND, column, FLOOR - 1, TILE_SPIKES);
    }
    for (int hearts = FULL_HEARTS; hearts >= 0; hearts--) {
        do {
            level_tick(INPUT_RIGHT);
        } while (hero.safe != HERO_SAFE_TICKS && level.phase == PHASE_PLAYING);
        ck_assert_int_eq(level.hearts, hearts);
        ck_assert_int_eq(purse.powers, POWER_CHILLI);
    }
    hold(0, level.wait);
    ck_assert(purse.lives == FIRST_LIVES - 1 && purse.powers == 0 && level.hearts == FULL_HEARTS);
    ck_assert_int_eq(hero.body.x / CELL, 4);
}

TEST_LOOP(a_beetle_can_be_jumped_on_and_a_hedgehog_cannot, 2) {
    start_room();
    hold(INPUT_JUMP, 14);
    place(iteration == 0 ? KIND_BEETLE : KIND_HEDGEHOG, 2);
    hold(0, 8);
    ck_assert_int_eq(entity_count, iteration);
    ck_assert_int_eq(level.hearts, FULL_HEARTS - iteration);
}

TEST_LOOP(only_with_a_chilli_does_the_staff_reach_far, 2) {
    start_room();
    purse.powers = iteration * POWER_CHILLI;
    place(KIND_SPITTER, 8);
    hold(INPUT_STRIKE, 20);
    ck_assert_int_eq(purse.score, iteration * 200);
}

TEST(a_chest_holds_the_key_to_a_column_of_locks) {
    start_room();
    for (int row = 0; row < FLOOR; row++) {
        map_set_tile(LAYER_LAND, 1, row, TILE_LOCK);
    }
    place(KIND_CHEST, 4)->value = KIND_KEY;
    hold(INPUT_LEFT, 10);
    ck_assert_int_eq(map_tile(LAYER_LAND, 1, FLOOR - 1), TILE_LOCK);
    hold(INPUT_RIGHT, 20);
    ck_assert_int_eq(hero.body.x / CELL, 3);
    hold(INPUT_STRIKE, 30);
    hold(INPUT_JUMP | INPUT_RIGHT, 5);
    hold(0, 20);
    ck_assert_int_eq(level.keys, 1);
    hold(INPUT_LEFT, 30);
    ck_assert(level.keys == 0 && hero.body.x < CELL && map_tile(LAYER_LAND, 1, 0) == 0);
}

TEST(a_crumbling_block_gives_way_and_grows_back) {
    start_room();
    map_set_tile(LAYER_LAND, 2, FLOOR - 5, TILE_CRUMBLING);
    hero.body.y = (FLOOR - 5) * CELL;
    hold(0, 10);
    ck_assert_int_eq(hero.body.y, (FLOOR - 5) * CELL);
    hold(0, 30);
    ck_assert(hero.body.y == FLOOR * CELL && map_tile(LAYER_LAND, 2, FLOOR - 5) == 0);
    hold(0, 40);
    ck_assert(map_tile(LAYER_LAND, 2, FLOOR - 5) == TILE_CRUMBLING && entity_count == 0);
}

TEST(a_hundred_coins_give_a_life) {
    start_room();
    purse.coins = COINS_FOR_A_LIFE - 1;
    map_set_tile(LAYER_THINGS, 2, FLOOR - 2, TILE_COIN);
    hold(0, 3);
    ck_assert(purse.coins == 0 && purse.lives == FIRST_LIVES + 1);
}

TEST(no_two_levels_share_a_password) {
    for (int one = 0; one < LEVEL_COUNT; one++) {
        for (int other = 0; other < one; other++) {
            ck_assert_int_ne(data_password(one), data_password(other));
        }
    }
}
