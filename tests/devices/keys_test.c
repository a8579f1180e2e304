// The probe logs "TICK: HELD PRESSED REPEATED" in hexadecimal whenever they change.
#include "formats/png.h"
#include "tests/devices/play.h"

static const char *keys_of(const char *handset, const char *events) {
    return play_lines_after(play_in_emulator((Play){handset, SCENE_KEYS, .events = events}).log,
                            "keys ");
}

static const char every_key[] = "1 up, 2 down, 3 left, 4 right, 5 fire, 6 soft-left, "
                                "7 soft-right, 8 star, 9 pound, 10 0, 11 end";
static const char every_bit[] =
    "1: 1000 1000 1000, 2: 2000 2000 2000, 3: 4000 4000 4000, 4: 8000 8000 8000, "
    "5: 10000 10000 10000, 6: 20000 20000 20000, 7: 40000 40000 40000, 8: 400 400 400, "
    "9: 800 800 800, 10: 1 1 1";

static const char *const handsets[] = {"nokia-6600",        "motorola-c380", "siemens-c65",
                                       "sonyericsson-t610", "samsung-d500",  "generic-midp1",
                                       "generic-midp2"};

TEST_LOOP(every_maker_gives_the_same_logical_keys, G_N_ELEMENTS(handsets)) {
    test_contains(keys_of(handsets[iteration], every_key), every_bit);
}

TEST(digits_double_as_directions) {
    test_contains(keys_of("nokia-6600", "1 2, 2 4, 3 6, 4 8, 5 5, 6 7, 7 end"),
                  "1: 1004 1004 1004, 2: 4010 4010 4010, 3: 8040 8040 8040, 4: 2100 2100 2100, "
                  "5: 10020 10020 10020, 6: 80 80 80");
}

TEST(a_held_key_repeats_by_ticks) {
    ck_assert_str_eq(keys_of("nokia-6600", "1 +up, 14 -up, 20 end"),
                     "1: 1000 1000 1000, 9: 1000 0 1000, 12: 1000 0 1000, 14: 0 0 0");
}

TEST(taps_between_two_ticks_all_arrive) {
    ck_assert_str_eq(keys_of("nokia-6600", "1 up, 1 up, 1 down, 1 up, 6 end"),
                     "1: 1000 1000 1000, 2: 3000 3000 3000, 3: 1000 1000 1000, 4: 0 0 0");
}

TEST(a_flood_of_events_leaves_no_key_stuck) {
    GString *events = g_string_new("1 +up, 2 -up");
    for (int i = 0; i < 20; i++) {
        g_string_append(events, ", 2 star");
    }
    const char *keys = keys_of("nokia-6600", g_string_append(events, ", 30 end")->str);
    test_contains(keys, "1: 1000 1000 1000, 2: 400 400 400");
    ck_assert(g_str_has_suffix(keys, "17: 400 400 400, 18: 0 0 0"));
}

TEST(a_direction_is_held_while_either_of_its_keys_is) {
    ck_assert_str_eq(keys_of("nokia-6600", "1 +up, 2 +2, 3 -up, 4 -2, 6 end"),
                     "1: 1000 1000 1000, 2: 1004 1004 1004, 4: 0 0 0");
}

TEST(a_call_lets_go_of_keys_and_swallows_the_one_that_resumes) {
    ck_assert_str_eq(keys_of("nokia-6600", "1 +up, 3 call, 9 +down, 12 -down, 13 left, 15 end"),
                     "1: 1000 1000 1000, 3: 0 0 0, 6: 4000 4000 4000, 7: 0 0 0");
}

// A JAR for one profile, on a host that sends the codes of another.
static const char *const strangers[][2] = {
    {"motorola-c380",
     "like = motorola-c380\nkey_up = 1\nkey_down = 6\nkey_left = 2\nkey_right = 5\n"
     "key_fire = 20\nkey_soft_left = 21\nkey_soft_right = 22\n"},
    {"generic-midp2", "like = motorola-c380\n"},
    {"generic-midp2", "like = siemens-c65\n"},
    {"generic-midp2", "like = samsung-d500\n"},
};

// The probe draws a hash of all keys so far, as bars.
static char *bars_after_every_key(const char *handset, const char *jar) {
    HostJob job = play_job((Play){handset, SCENE_KEYS, .events = every_key});
    job.jar = jar;
    job.width = job.height = 128;
    job.screenshot = "host.png";
    play_on_host(job, 0);
    const Picture *screen = png_file_read("host.png", diagnostics_new());
    GString *bars = g_string_new("");
    for (int y = 0; y < screen->height; y++) {
        for (int x = 0; x < screen->width; x++) {
            g_string_append_c(bars, play_pixel(screen, x, y) == 0x00FF00 ? '#' : ' ');
        }
    }
    return g_strstrip(bars->str);
}

TEST_LOOP(a_jar_knows_the_codes_of_handsets_that_it_may_meet, G_N_ELEMENTS(strangers)) {
    const char *built_for = strangers[iteration][0];
    test_expect(test_softkey("build", test_source("tests/devices/probe"), "--handset", built_for,
                             "--quick", "--out", "."),
                0);
    test_write("stranger.ini", g_strconcat("[handset]\n", strangers[iteration][1], NULL));
    char *jar = g_build_filename(built_for, "Probe.jar", NULL);
    char *bars = bars_after_every_key(built_for, jar);
    ck_assert_uint_gt(strlen(bars), 128);
    ck_assert_str_eq(bars_after_every_key("./stranger.ini", jar), bars);
}
