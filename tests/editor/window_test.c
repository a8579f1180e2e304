// The real window, on an X server of the test's own.
#include "formats/tiled/tiled.h"
#include "tests/support/small_map.h"

// The map is 8x4 cells, so it opens at 96 pixels a cell with cell 0,0 around 136,265.
static const char script[] =
    "set -e\n"
    "\"$SOFTKEY\" edit a.tmx &\n"
    "editor=$!\n"
    "trap 'kill -KILL $editor 2>/dev/null || true' EXIT\n"
    "window=$(timeout 40 xdotool search --sync --onlyvisible --class softkey)\n"
    "title() { for _ in $(seq 400); do\n"
    "    [[ $(xdotool getwindowname $window) == \"$1 - \"* ]] && return; sleep 0.1\n"
    "done; false; }\n"
    "title a.tmx\n"
    "xdotool windowfocus --sync $window\n"
    "xdotool mousemove 1025 175 click 1\n"
    "xdotool mousemove 136 265 mousedown 1 mousemove 808 265 mouseup 1\n"
    "title '*a.tmx'\n"
    "xdotool key ctrl+z key o mousemove 232 361 click 1 key s Return\n"
    "xdotool type 'speed = 3'\n"
    "xdotool key Return ctrl+q s\n"
    "timeout 40 tail --pid=$editor -s 0.1 -f /dev/null\n"
    "wait $editor\n";

TEST(a_designer_paints_undoes_places_and_saves) {
    small_map_write_sketch("a.tmx", "........|........|........|11111111", "");
    test_expect(
        test_run("xvfb-run", "-a", "-s", "-screen 0 1280x800x24 -noreset", "bash", "-c", script),
        0);
    const TiledMap *map = tiled_read("a.tmx", diagnostics_new());
    ck_assert_mem_eq(tiled_layer(map, 0)->gids, ((uint32_t[]){2, 2, 2, 0, 0, 0, 0, 0}), 32);
    ck_assert_int_eq(map->objects->len, 1);
    ck_assert(tiled_object(map, 0)->x == 8 && tiled_object(map, 0)->y == 8);
    ck_assert(tiled_find_property(tiled_object(map, 0)->properties, "speed")->number == 3);
}

TEST(without_a_display_or_a_map_it_says_so) {
    small_map_write_sketch("a.tmx", "1", "");
    g_unsetenv("DISPLAY");
    g_unsetenv("SDL_VIDEODRIVER");
    g_setenv("WAYLAND_DISPLAY", g_build_filename(g_get_current_dir(), "none", NULL), TRUE);
    test_contains(test_expect(test_softkey("edit", "a.tmx"), 1).err, "the editor needs a display");
    test_contains(test_expect(test_softkey("edit", "b.tmx"), 1).err, "b.tmx: error: cannot read");
    test_contains(test_expect(test_softkey("edit", "a.tmx", "--handset", "nokia-610"), 1).err,
                  "nokia-6100");
    test_expect(test_softkey("edit"), 2);
}
