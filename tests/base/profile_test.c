#include "base/profile.h"
#include "tests/support/test.h"

#include <stdlib.h>
#include <string.h>

static Profile *load(const char *name) {
    Diagnostics *diagnostics = diagnostics_new();
    Profile *profile = profile_load(name, ".", diagnostics);
    ck_assert_str_eq(diagnostics_text(diagnostics), "");
    return profile;
}

static const char *refusal(const char *name) {
    Diagnostics *diagnostics = diagnostics_new();
    ck_assert_ptr_null(profile_load(name, ".", diagnostics));
    return diagnostics_text(diagnostics);
}

TEST(every_profile_loads_and_names_its_source) {
    GStrv ids = profile_list(NULL);
    ck_assert_int_eq(g_strv_length(ids), 34);
    for (; *ids != NULL; ids++) {
        test_contains(test_read_text(test_source(g_strdup_printf("devices/handsets/%s.ini", *ids))),
                      "\nsource = ");
        ck_assert_str_eq(load(*ids)->id, *ids);
    }
}

// Checks a value against the table's cell. Where that is empty, the value must be marked.
static void compare(const Profile *profile, const char *key, int value, const char *cell,
                    int unit) {
    if (cell[0] != '\0') {
        ck_assert_msg(value == (int)(g_ascii_strtod(cell, NULL) * unit + 0.5),
                      "%s: %s is %d, not %s", profile->id, key, value, cell);
    } else {
        const char *assumed = profile_text(profile, "handset", "assumed", "");
        ck_assert_msg(strstr(assumed, key), "%s: %s is not marked as assumed", profile->id, key);
    }
}

TEST(profiles_agree_with_the_table_of_facts) {
    enum {
        WIDTH = 3,
        HEIGHT,
        BITS = 9,
        CLDC,
        MIDP,
        JAR,
        HEAP,
        KEYS = 17,
        SPEED = 25,
        BLOCK,
        BUGS,
        SOURCE
    };
    static const ProfileKey keys[] = {
        PROFILE_KEY_SOFT_LEFT, PROFILE_KEY_SOFT_RIGHT, PROFILE_KEY_CLEAR, PROFILE_KEY_FIRE,
        PROFILE_KEY_UP,        PROFILE_KEY_DOWN,       PROFILE_KEY_LEFT,  PROFILE_KEY_RIGHT};
    const char *path = test_sample("../facts/handsets.tsv");
    GStrv rows = g_strsplit(path != NULL ? test_read_text(path) : "\n", "\n", -1);
    for (rows++; *rows != NULL && **rows != '\0'; rows++) {
        GStrv cells = g_strsplit(*rows, "\t", -1);
        const Profile *profile = load(cells[0]);
        compare(profile, "display", profile->display_width, cells[WIDTH], 1);
        compare(profile, "display", profile->display_height, cells[HEIGHT], 1);
        compare(profile, "bits_per_pixel", profile->bits_per_pixel, cells[BITS], 1);
        compare(profile, "cldc", profile->cldc, cells[CLDC], 10);
        compare(profile, "midp", profile->midp, cells[MIDP], 10);
        bool unlimited = strstr(cells[SOURCE], "max_jar is \"\"dynamic") != NULL;
        compare(profile, "max_jar", profile->max_jar, unlimited ? "0" : cells[JAR], 1);
        compare(profile, "heap", profile->heap, cells[HEAP], 1);
        compare(profile, "speed", profile->speed, cells[SPEED], 1000);
        compare(profile, "max_block", profile->max_block, cells[BLOCK], 1024);
        for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
            if (cells[KEYS + i][0] != '\0') {
                ck_assert_int_eq(profile->key_codes[keys[i]], strtol(cells[KEYS + i], NULL, 10));
            }
        }
        for (GStrv bug = g_strsplit(cells[BUGS], ",", -1); *bug != NULL; bug++) {
            ck_assert_msg(profile_has_quirk(profile, *bug), "%s lacks %s", profile->id, *bug);
        }
    }
}

TEST(a_profile_of_ones_own_inherits_the_rest) {
    test_write("handsets/mine.ini",
               "[handset]\nlike = nokia-6100\nscreen = 160x128\nmax_jar = 30000\n");
    const Profile *profile = load("mine");
    ck_assert_int_eq(profile->width, 160);
    ck_assert_int_eq(profile->display_width, 160);
    ck_assert_int_eq(profile->max_jar, 30000);
    ck_assert_int_eq(profile->heap, 204800);
    ck_assert(profile_has_api(profile, "nokia-ui"));
    ck_assert(g_strv_contains((const char *const *)profile_list("."), "mine"));
    ck_assert_str_eq(load("handsets/mine.ini")->id, "mine");
}

TEST(a_profile_may_be_like_the_one_that_it_hides) {
    test_write("handsets/nokia-6100.ini", "[handset]\nlike = nokia-6100\nheap = 100000\n");
    ck_assert_int_eq(load("nokia-6100")->heap, 100000);
    ck_assert_int_eq(load("nokia-6100")->width, 128);
}

TEST(mistakes_get_the_nearest_name) {
    test_contains(refusal("nokia6100"), "did you mean 'nokia-6100'");
    test_write("a.ini", "[handset]\nlike = nokia-6100\nmaxjar = 1\n");
    test_contains(refusal("a.ini"), "a.ini:3: error:");
    test_contains(refusal("a.ini"), "'max_jar'");
    test_write("a.ini", "[handset]\nlike = nokia-6100\nquirks = singleSund\n");
    test_contains(refusal("a.ini"), "'singleSound'");
}

TEST(a_circle_of_likes_is_refused) {
    test_write("a.ini", "[handset]\nlike = b\n");
    test_write("b.ini", "[handset]\nlike = a\n");
    test_contains(refusal("a.ini"), "goes in a circle");
}

static const char *const bad_devices[][2] = {
    {"like = nokia-6100\n[device]\nsond = none\n", "a.ini:4: error: [device] has no key 'sond'"},
    {"like = nokia-6100\n[device]\nsound =\n", "a.ini:4: error: 'sound' must be one of none,"},
    {"like = nokia-6100\n[device]\nclip = narrow, region\n", "a.ini:4: error: 'clip' must be"},
    {"like = nokia-6100\n[device]\nsoft_keys = command\n", "a.ini:4: error: 'soft_keys' must"},
    {"like = nokia-6100\nsound_formats = midi\n", "'sound = nokia' of [device] plays only ota"},
    {"screen = 96x64\nbits_per_pixel = 8\nheap = 9\nspeed = 9\n", "a.ini:1: error: the profile "
                                                                  "needs 'screen' in [device]"},
};

TEST_LOOP(a_mistake_in_the_device_section_is_refused, G_N_ELEMENTS(bad_devices)) {
    test_write("a.ini", g_strconcat("[handset]\n", bad_devices[iteration][0], NULL));
    test_contains(refusal("a.ini"), bad_devices[iteration][1]);
}

TEST(a_profile_that_chooses_silence_plays_no_format) {
    test_write("a.ini", "[handset]\nlike = nokia-6230\n[device]\nSound = None\n");
    ck_assert_ptr_null(load("a.ini")->sound_formats[0]);
    ck_assert(g_strv_contains((const char **)load("a.ini")->back_ends, "devices/sound/none.c"));
}

TEST(a_word_that_is_like_none_gets_the_whole_list) {
    test_write("a.ini", "[handset]\nlike = nokia-6230\nsound_formats = wav\n");
    test_contains(refusal("a.ini"), "the choices are midi, amr, ota, melody, tones, mmf");
}
