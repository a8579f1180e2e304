// Fixed point against the C library, and the random generator.
#include "core/fixed.h"
#include "core/random.h"
#include "tests/text/support.h"

#include <math.h>

static Phone *open_phone(void) {
    text_game_write(NULL, "[font main]\nfile = font.bdf\n");
    return phone_open("game", "nokia-6100", "#include <core/fixed.c>\n#include <core/random.c>\n");
}

TEST(sines_are_as_near_as_promised) {
    Phone *phone = open_phone();
    for (int angle = -FIXED_TURN; angle <= 2 * FIXED_TURN; angle++) {
        double radians = angle * 2 * G_PI / FIXED_TURN;
        double tolerance = angle % FIXED_QUARTER == 0 ? 1e-9 : 0.0002;
        ck_assert_double_eq_tol(PHONE(phone, fixed_sine)(angle) / 65536.0, sin(radians), tolerance);
        ck_assert_double_eq_tol(PHONE(phone, fixed_cosine)(angle) / 65536.0, cos(radians),
                                tolerance);
    }
}

TEST(angles_lengths_and_products_match_at_every_scale) {
    Phone *phone = open_phone();
    GRand *random = g_rand_new_with_seed(5);
    for (int round = 0; round < 20000; round++) {
        int most = 1 << (1 + round % 30);
        int x = g_rand_int_range(random, -most, most - 1);
        int y = g_rand_int_range(random, -most, most - 1);
        int angle = PHONE(phone, fixed_angle)(x, y);
        ck_assert(angle >= 0 && angle < FIXED_TURN);
        ck_assert_double_le(fabs(remainder(angle - atan2(y, x) * 512 / G_PI, FIXED_TURN)), 1);
        ck_assert_int_eq(PHONE(phone, fixed_length)(x, y), (int)floorl(hypotl(x, y)));
        if (most < 1 << 23 && ABS(y) > 256) {
            ck_assert_int_eq(PHONE(phone, fixed_multiply)(x, y), (int)floor(x / 65536.0 * y));
            ck_assert_int_eq(PHONE(phone, fixed_divide)(x, y), (int)(x * 65536.0 / y));
        }
    }
}

TEST(small_helpers_keep_their_edges) {
    Phone *phone = open_phone();
    ck_assert_int_eq(PHONE(phone, fixed_wrap)(-1, 5), 4);
    ck_assert_int_eq(PHONE(phone, fixed_wrap)(-5, 5), 0);
    ck_assert_int_eq(PHONE(phone, fixed_clamp)(7, 3, 2), 3);
    ck_assert_int_eq(PHONE(phone, fixed_approach)(10, 3, 4), 6);
    ck_assert_int_eq(PHONE(phone, fixed_approach)(10, 11, 4), 11);
    ck_assert_int_eq(PHONE(phone, fixed_sign)(G_MININT), -1);
}

// Chi-squared over 64 pairs of successive numbers: 63 is expected, and 110 is one in 4,000.
TEST(random_pairs_are_even_and_a_seed_repeats) {
    Phone *phone = open_phone();
    int (*below)(int) = &PHONE(phone, random_below);
    for (int seed = 0; seed < 5; seed++) {
        PHONE(phone, random_seed)(seed);
        int counts[64] = {0};
        for (int round = 0; round < 64000; round++) {
            int first = below(8);
            counts[first * 8 + below(8)]++;
        }
        double chi = 0;
        for (int i = 0; i < 64; i++) {
            chi += pow(counts[i] - 1000, 2) / 1000;
        }
        ck_assert_double_lt(chi, 110);
    }
    int state = PHONE(phone, random_state);
    int next = below(1000000);
    PHONE(phone, random_seed)(state);
    ck_assert_int_eq(below(1000000), next);
}
