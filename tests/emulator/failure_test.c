// Games that go wrong.
#include "tests/emulator/games.h"

#include <string.h>

static const struct {
    const char *tick, *message;
} MISTAKES[] = {
    {"cells[tick + 2] = 1;", "a subscript is out of range (in tick 2 on nokia-6100)"},
    {"int *p = tick == 2 ? NULL : cells; *p = 1;", "it used a null pointer"},
    {"cells[0] = 10 / (tick - 2);", "it divided by zero"},
    {"if (tick == 2) game_tick(), game_tick(); if (tick > 2) game_tick();",
     "the stack has overflowed"},
    {"device_assert(tick < 2);", "assertion failed: tick < 2"},
    {"java_bytes_get(java_bytes_new(2), tick);", "OutOfBoundsException: index 2 of an array of 2"},
    {"if (tick == 2) device_image_width(NULL);", "NullPointerException: NULL is used as an image"},
    {"while (tick == 2) cells[0]++;", "the game never returns"},
};

TEST_LOOP(a_mistake_names_its_line_and_the_files_are_still_written, G_N_ELEMENTS(MISTAKES)) {
    games_write((GameText){.top = "static int cells[4];",
                           .tick = MISTAKES[iteration].tick,
                           .draw = "device_log(\"drawn\");"});
    TestRun run = test_expect(
        games_run("nokia-6100", "--ticks", "9", "--log", "log", "--record", "replay", "--json"), 1);
    test_contains(run.err, "game/game.c:4: error: ");
    test_contains(run.err, MISTAKES[iteration].message);
    ck_assert_int_eq(games_figure(run, "ticks"), 3);
    ck_assert_str_eq(test_read_text("log"), "[0] drawn\n[1] drawn\n");
    ck_assert_str_eq(test_read_text("replay"), "2 end\n");
}

TEST(a_game_that_writes_over_all_memory_does_not_take_the_tool_with_it) {
    games_write((GameText){.top = "static int cells[4];",
                           .tick = "for (int *p = cells; tick == 1; p++) *p = 1;"});
    test_contains(test_expect(games_run("nokia-6100", "--ticks", "9"), 1).err, "the game crashed");
}

TEST(debug_finds_a_subscript_and_a_pointer_that_are_out_of_range) {
    games_write((GameText){.top = "static struct { int n, last[2]; } rows[2]; static int cells[4];",
                           .tick = "if (device_property(\"row\", 0)) (&rows[0])->last[tick] = 1;",
                           .draw = "int *p = cells; p[tick] = 1;"});
    TestRun run = games_run("nokia-6100", "--ticks", "5", "--debug", "--property", "row=1");
    test_contains(test_expect(run, 1).err, "index 2 out of bounds for type 'int [2]'");
    test_contains(run.err, "game/game.c:4: error: ");

    run = games_run("nokia-6100", "--ticks", "5", "--debug");
    test_contains(test_expect(run, 1).err, "global-buffer-overflow");
    test_contains(run.err, "game/game.c:5: error: ");

    test_expect(games_run("nokia-6100", "--ticks", "4", "--debug"), 0);
}

TEST(debug_plays_a_real_game_as_the_plain_build_does) {
    test_expect(test_softkey("new", "game"), 0);
    const char *replay = test_source("games/hello/replays/demo.replay");
    test_expect(games_run("nokia-6230", "--replay", replay, "--trace", "plain"), 0);
    test_expect(games_run("nokia-6230", "--replay", replay, "--trace", "debug", "--debug"), 0);
    test_contains(test_read_text("plain"), " frame ");
    ck_assert_str_eq(test_read_text("plain"), test_read_text("debug"));
}

TEST(a_call_that_the_handset_lacks_is_an_error_of_the_build) {
    games_write((GameText){.top = "\n#include \"devices/api/siemens.h\"",
                           .tick = "if (tick == 1000) siemens_vibrator_trigger(9);"});
    TestRun run = test_expect(games_run("nokia-6100", "--ticks", "1"), 1);
    test_contains(run.err, "Vibrator");
    test_contains(run.err, "game/game.c:5: ");
    ck_assert_str_eq(run.out, "");
    test_expect(games_run("siemens-c55", "--ticks", "1"), 0);

    games_write((GameText){.top = "\n#include \"devices/api/midp2.h\"",
                           .draw = "java_canvas_set_full_screen_mode(NULL, true);"});
    run = test_expect(games_run("nokia-6100", "--ticks", "1"), 1);
    test_contains(run.err, "needs MIDP 2.0");
    test_contains(run.err, "game/game.c:6: ");
}

TEST(a_binding_that_the_emulator_lacks_is_logged_once_and_fails) {
    games_write((GameText){
        .top =
            "JAVA_STATIC(\"java/lang/Math\", \"abs\", \"(I)I\") int magnitude(int);"
            "JAVA_STATIC(\"java/lang/System\", \"currentTimeMillis\", \"()J\") int64_t now(void);",
        .tick = "int result = magnitude(-5); device_log(\"%d at %d\", result, (int)now());"});
    TestRun run = test_expect(games_run("nokia-6100", "--ticks", "3"), 0);
    const char *warning = "game/game.c:4: warning: the emulator lacks java/lang/Math abs (I)I";
    test_contains(run.err, warning);
    ck_assert_ptr_eq(strstr(run.err, warning), g_strrstr(run.err, warning));
    test_contains(run.err, "[2] -1 at 100\n");
}

TEST(a_handset_may_stop_a_game_that_never_collects) {
    games_write((GameText){0});
    test_expect(games_run("sharp-gx10", "--ticks", "200"), 0);
    TestRun run = games_run("sharp-gx10", "--ticks", "200", "--no-workaround", "needsGCinPaint");
    test_contains(test_expect(run, 1).err, "without a garbage collection");
}
