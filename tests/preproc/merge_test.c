#include "tests/support/small_game.h"

#include <string.h>

static const char *merge(const char *handset) {
    return test_expect(test_softkey("merge", "game", "--handset", handset), 0).out;
}

static const char *build_errors(void) {
    return test_expect(test_softkey("build", "game", "--handset", "nokia-6100", "--quick"), 1).err;
}

TEST(the_most_specific_overlay_wins) {
    small_game_write("game", "");
    test_write("game/ports/w128/colour.h", "#define COLOUR 0x128\n");
    test_write("game/ports/w176/colour.h", "#define COLOUR 0x176\n");
    test_write("game/ports/nokia/colour.h", "#define COLOUR 0xAAA\n");
    test_write("game/ports/nokia-6100/colour.h", "#define COLOUR 0x6100\n");
    test_contains(merge("siemens-m55"), "(0x123456)");
    test_contains(merge("siemens-c65"), "(0x128)");
    test_contains(merge("sonyericsson-k800"), "(0x176)");
    test_contains(merge("nokia-n70"), "(0xAAA)");
    test_contains(merge("nokia-6100"), "(0x6100)");
    test_write("mine.ini", "[handset]\nlike = nokia-6100\n");
    test_contains(merge("mine.ini"), "(0x6100)");
}

TEST(an_overlay_adds_sources_and_settings) {
    small_game_write("game", "tick_rate = 10\n");
    test_write("game/rate.c", "int rate = GAME_TICK_RATE;\n");
    test_write("game/ports/nokia/game.ini", "[game]\ntick_rate = 20\n");
    test_write("game/ports/nokia/extra.c", "int only_here;\n");
    test_contains(merge("nokia-6100"), "rate = 20;");
    test_contains(merge("nokia-6100"), "only_here");
    test_contains(merge("siemens-m55"), "rate = 10;");
    ck_assert_ptr_null(strstr(merge("siemens-m55"), "only_here"));
}

static const char *const unused_overlays[][2] = {
    {"game/ports/nokai/colour.h", "did you mean 'nokia'"},
    {"game/ports/176x208/colour.h", "as in 'w176'"},
    {"game/ports/nokia/hero.png", "move it to game/ports/nokia/assets"},
};

TEST_LOOP(an_overlay_that_would_not_be_used_gets_a_warning, G_N_ELEMENTS(unused_overlays)) {
    small_game_write("game", "");
    test_write("game/assets/hero.png", "");
    test_write(unused_overlays[iteration][0], "");
    TestRun run = test_softkey("build", "game", "--handset", "nokia-6100", "--quick");
    test_contains(test_expect(run, 0).err, unused_overlays[iteration][1]);
    run = test_softkey("run", "game", "--handset", "nokia-6100", "--headless", "--ticks", "1");
    test_contains(test_expect(run, 0).err, unused_overlays[iteration][1]);
}

TEST(the_profile_chooses_back_ends_and_includes_choose_the_core) {
    small_game_write("game", "");
    test_contains(merge("nokia-6100"), "devices/screen/fullcanvas.c");
    ck_assert_ptr_null(strstr(merge("motorola-v3"), "devices/screen/fullcanvas.c"));
    ck_assert_ptr_null(strstr(merge("nokia-6100"), "core/random.c"));
    test_write("game/dice.c", "#include \"core/random.h\"\n");
    test_contains(merge("nokia-6100"), "core/random.c");
}

TEST(a_header_in_another_folder_chooses_core_modules_too) {
    small_game_write("game", "");
    test_write("game/dice.c", "#include \"../common/dice.h\"\n");
    test_write("common/dice.h", "#include \"core/random.h\"\n#warning once\n");
    TestRun run = test_expect(test_softkey("merge", "game", "--handset", "nokia-6100"), 0);
    test_contains(run.out, "core/random.c");
    ck_assert_int_eq(g_strv_length(g_strsplit(run.err, "warning: ", -1)), 2);
}

TEST(a_game_that_lacks_one_of_its_three_functions_is_told_which) {
    small_game_write("game", "");
    test_write("game/game.c", "void game_start(void) {}\nvoid game_draw (void)\n{}\n");
    test_contains(build_errors(), "must define 'void game_tick(void)'");
    ck_assert_int_eq(g_strv_length(g_strsplit(build_errors(), "must define", -1)), 2);
}

TEST(a_device_call_that_the_handset_lacks_says_what_to_test) {
    small_game_write("game", "");
    test_write("game/skin.c", "void draw(void) { device_draw_pixels(0, 0, 0, 0, 0, 0); }\n");
    test_contains(build_errors(), "game/skin.c:1: error:");
    test_contains(build_errors(), "#if DEVICE_CAN_DRAW_PIXELS");
}

TEST(sources_see_the_profile_as_macros) {
    small_game_write("game", "");
    test_write("game/see.c", "int seen[] = {HANDSET_WIDTH, HANDSET_HEAP, HANDSET_PLAYS_OTA};\n");
    test_contains(merge("nokia-3510i"), "{96, 204800, 1}");
}

TEST(the_games_name_stays_text) {
    small_game_write("game", "vendor = a\"); evil(\\ ?\?/ */\n");
    test_write("game/see.c", "_Static_assert(sizeof GAME_VENDOR == 19, \"\");\n");
    test_expect(test_softkey("build", "game", "--handset", "nokia-6100", "--quick"), 0);
}

TEST(errors_name_the_users_file_and_line) {
    small_game_write("game", "");
    test_write("game/menu.c", "\xEF\xBB\xBF// one\r\n\r\n#include \"lost.h\"\r\n");
    test_contains(build_errors(), "game/menu.c:3: error: lost.h");
    test_write("game/menu.c", "int fine;\n");
    test_write("game/ports/nokia/menu.c", "#define A 1\n\n\n\n\n\n\n\n\n\n\nint broken = lost;\n");
    test_contains(build_errors(), "game/ports/nokia/menu.c:12: error:");
}

static const char *const twice_defined[][2] = {
    {"static int score;\n", "\nstatic int score;\n"},
    {"static int score = 1;\n", "\nstatic int score;\n"},
    {"static int score;\n", "\nstatic char score[2];\n"},
    {"static void score(void) {}\n", "\nstatic void score(void) {}\n"},
};

TEST_LOOP(a_static_name_in_two_files_is_an_error_that_names_both, G_N_ELEMENTS(twice_defined)) {
    small_game_write("game", "");
    test_write("game/data.c", twice_defined[iteration][0]);
    test_write("game/skin.c", twice_defined[iteration][1]);
    const char *errors = build_errors();
    test_contains(errors, "game/data.c:1");
    test_contains(errors, "game/skin.c:2");
}
