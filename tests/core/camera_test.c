#include "tests/core/world.h"

TEST(the_camera_ignores_small_moves_and_catches_up_with_large_ones) {
    camera_open(128, 100, 1000, 500);
    camera_jump(300, 200);
    camera_follow(300 + 128 / CAMERA_SLACK_X, 200 - 100 / CAMERA_SLACK_Y);
    ck_assert(camera_x == 236 && camera_y == 150);
    for (int tick = 0; tick < 30; tick++) {
        int before = camera_x;
        camera_follow(500, 200);
        ck_assert(camera_x >= before && camera_x - before < 200 / CAMERA_EASE + 1);
    }
    ck_assert_int_eq(camera_x, 500 - 64 - 128 / CAMERA_SLACK_X);
}

TEST(the_camera_stays_within_the_world) {
    camera_open(128, 100, 1000, 500);
    camera_jump(-50, -50);
    ck_assert(camera_x == 0 && camera_y == 0);
    camera_jump(5000, 5000);
    ck_assert(camera_x == 872 && camera_y == 400);
    camera_open(128, 100, 100, 60);
    camera_follow(5000, -5000);
    ck_assert(camera_x == -14 && camera_y == -40);
}

TEST(a_shake_alternates_and_dies_away) {
    camera_open(128, 100, 1000, 500);
    camera_jump(300, 200);
    camera_shake(3);
    static const int offsets[] = {3, -2, 1, 0, 0};
    for (size_t tick = 0; tick < G_N_ELEMENTS(offsets); tick++) {
        camera_follow(300, 200);
        ck_assert_int_eq(camera_y, 150 + offsets[tick]);
    }
}
