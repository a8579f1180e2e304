// The scroll buffer against plain drawing, frame for frame, on emulated handsets with their faults.
#include "tests/support/test.h"

#include <string.h>

// Both kinds of clip, each fault of the clip, video memory, a split buffer and a measured screen.
static const char *const handsets[] = {"nokia-6100",        "siemens-m55",  "sonyericsson-t610",
                                       "sonyericsson-k700", "samsung-e700", "motorola-v300",
                                       "generic-midp1"};

// Returns the trace, which has a line with a hash of each frame.
static const char *walk(const char *handset, int seed, int way) {
    g_autofree char *seed_property = g_strdup_printf("seed=%d", seed);
    g_autofree char *way_property = g_strdup_printf("way=%d", way);
    test_expect(test_softkey("run", test_source("tests/core/walk"), "--handset", handset,
                             "--headless", "--ticks", "480", "--property", seed_property,
                             "--property", way_property, "--trace", "trace"),
                0);
    return test_read_text("trace");
}

static void expect_same_frames(const char *found, const char *wanted, const char *what) {
    g_auto(GStrv) found_lines = g_strsplit(found, "\n", -1);
    g_auto(GStrv) wanted_lines = g_strsplit(wanted, "\n", -1);
    ck_assert_uint_gt(g_strv_length(wanted_lines), 300);
    ck_assert_uint_eq(g_strv_length(found_lines), g_strv_length(wanted_lines));
    for (int line = 0; wanted_lines[line] != NULL; line++) {
        ck_assert_msg(strcmp(found_lines[line], wanted_lines[line]) == 0, "%s: '%s', not '%s'",
                      what, found_lines[line], wanted_lines[line]);
    }
}

TEST_LOOP(the_buffer_shows_what_plain_drawing_does, G_N_ELEMENTS(handsets)) {
    const char *handset = handsets[iteration];
    const char *plain = walk(handset, iteration, 0);
    expect_same_frames(walk(handset, iteration, 1), plain, handset);
    expect_same_frames(walk(handset, iteration, 2), plain, handset);
}

TEST(another_walk_has_other_frames) {
    ck_assert_str_ne(walk(handsets[0], 1, 1), walk(handsets[0], 2, 1));
}
