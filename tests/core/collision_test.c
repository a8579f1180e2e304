#include "tests/core/world.h"

static Body body_at(int x, int y) {
    return (Body){.x = x, .y = y, .half_width = 6, .height = 24};
}

TEST(a_body_stops_flush_with_walls_floor_and_ceiling) {
    world_load("####\n#..#\n#..#\n####\n");
    Body body = body_at(2 * CELL, 3 * CELL - 3);
    ck_assert_int_eq(collision_move(&body, 15, 9), COLLISION_WALL | COLLISION_FLOOR);
    ck_assert_int_eq(body.x, 3 * CELL - 6);
    ck_assert_int_eq(body.y, 3 * CELL);
    ck_assert_int_eq(collision_move(&body, -15, -15), COLLISION_CEILING);
    ck_assert_int_eq(body.y, CELL + 24);
    ck_assert_int_eq(collision_move(&body, -15, 0), COLLISION_WALL);
    ck_assert_int_eq(body.x, CELL + 6);
}

TEST(the_map_has_solid_sides_an_endless_top_row_and_no_bottom) {
    world_load(".#\n##\n");
    ck_assert_int_eq(collision_at(-1, 0), COLLISION_SOLID);
    ck_assert_int_eq(collision_at(2 * CELL, -500), COLLISION_SOLID);
    ck_assert_int_eq(collision_at(0, -500), 0);
    ck_assert_int_eq(collision_at(CELL, -500), COLLISION_SOLID);
    ck_assert_int_eq(collision_at(0, 2 * CELL), 0);
}

TEST(a_ledge_bears_only_from_above) {
    world_load("..\n..\n==\n..\n..\n##\n");
    Body body = body_at(CELL, 5 * CELL);
    while (body.y > CELL) {
        ck_assert_int_eq(collision_move(&body, 0, -5), 0);
    }
    for (int tick = 0; tick < 9; tick++) {
        collision_move(&body, 0, 7);
    }
    ck_assert_int_eq(body.y, 2 * CELL);
}

static const char hills[] = "..............\n"
                            "..............\n"
                            "...../\\.......\n"
                            "..../##\\../#\\.\n"
                            "../#####\\/####\n"
                            "##############\n";

// The height of those hills' surface, worked out apart from the core.
static int surface_at(int x) {
    int row = 0;
    while (hills[row * 15 + x / CELL] == '.') {
        row++;
    }
    char tile = hills[row * 15 + x / CELL];
    return row * CELL + (tile == '/' ? CELL - x % CELL : tile == '\\' ? x % CELL + 1 : 0);
}

TEST_LOOP(a_walker_keeps_to_the_hills_at_any_speed, 9) {
    world_load(hills);
    Body body = body_at(8, 5 * CELL);
    collision_move(&body, 0, 1);
    for (int way = 1; way >= -1; way -= 2) {
        while (!(collision_move(&body, way * (iteration + 1), 1) & COLLISION_WALL)) {
            ck_assert_int_eq(body.contacts, COLLISION_FLOOR);
            ck_assert_int_eq(body.y, surface_at(body.x));
        }
        ck_assert_int_eq(body.x, way > 0 ? 14 * CELL - 6 : 6);
    }
}

TEST_LOOP(a_jumper_never_sinks_into_the_hills, 20) {
    world_load(hills);
    g_autoptr(GRand) random = g_rand_new_with_seed(iteration);
    Body body = body_at(8, 5 * CELL);
    int dx = 0;
    int dy = 0;
    for (int tick = 0; tick < 5000; tick++) {
        dx = g_rand_int_range(random, 0, 9) == 0 ? g_rand_int_range(random, -9, 10) : dx;
        dy = MIN(dy + 1, CELL - 1);
        if (collision_move(&body, dx, dy) & COLLISION_FLOOR) {
            dy = g_rand_boolean(random) ? -g_rand_int_range(random, 0, 10) : 0;
        }
        if (body.y > surface_at(body.x)) {
            ck_abort_msg("tick %d: sunk at %d, %d", tick, body.x, body.y);
        }
    }
}

TEST_LOOP(a_body_never_overlaps_a_solid_tile_or_body, 20) {
    g_autoptr(GRand) random = g_rand_new_with_seed(iteration);
    g_autoptr(GString) rows = g_string_new("");
    for (int at = 0; at < 16 * 16; at++) {
        bool border = at < 16 || at >= 15 * 16;
        bool clear = at % 16 < 5 && at / 16 < 5;
        bool solid = border || (!clear && g_rand_int_range(random, 0, 9) == 0);
        g_string_append_printf(rows, "%c%s", solid ? '#' : '.', at % 16 == 15 ? "\n" : "");
    }
    world_load(rows->str);
    Body box = {3 * CELL, 5 * CELL, 9, 13, COLLISION_SOLID, 0, NULL};
    collision_add_solid(&box);
    Body body = body_at(CELL, 3 * CELL);
    for (int tick = 0; tick < 3000; tick++) {
        int dx = g_rand_int_range(random, 1 - CELL, CELL);
        collision_move(&body, dx, g_rand_int_range(random, 1 - CELL, CELL));
        bool stuck = collision_overlap(&body, &box);
        for (int dot = 0; dot < 12 * 24; dot++) {
            int x = body.x - 6 + dot % 12;
            stuck |= x < 0 || x >= 16 * CELL ||
                     rows->str[(body.y - 1 - dot / 12) / CELL * 17 + x / CELL] == '#';
        }
        if (stuck) {
            ck_abort_msg("tick %d: stuck at %d, %d", tick, body.x, body.y);
        }
    }
}

TEST(a_lift_carries_its_rider_until_a_wall_sweeps_him_off) {
    world_load("......\n......\n....#.\n......\n......\n......\n");
    Body lift = {CELL, 5 * CELL, 12, 4, COLLISION_LEDGE, 0, NULL};
    collision_add_solid(&lift);
    Body rider = body_at(CELL, 4 * CELL + 8);
    collision_move(&rider, 0, 9);
    ck_assert_ptr_eq(rider.carrier, &lift);
    for (int tick = 0; tick < 14; tick++) {
        collision_carry(&lift, 2, tick < 10 ? -3 : 2, &rider);
        ck_assert_int_eq(rider.x, lift.x);
        ck_assert_int_eq(rider.y, lift.y - 4);
    }
    for (int tick = 0; tick < 20; tick++) {
        collision_carry(&lift, 2, 0, &rider);
    }
    ck_assert_int_eq(rider.x, 4 * CELL - 6);
    ck_assert_ptr_null(rider.carrier);
}

TEST(solids_beyond_the_capacity_are_passed_through) {
    world_load("..\n");
    Body box = {0};
    for (int count = 0; count < COLLISION_MAX_SOLIDS + 3; count++) {
        collision_add_solid(&box);
    }
    ck_assert_int_eq(collision_solid_count, COLLISION_MAX_SOLIDS);
}
