// The whole editor but for its window, driven as the window drives it.
#include "editor/state.h"
#include "tests/support/small_game.h"
#include "tests/support/small_map.h"

#include <glib/gstdio.h>

#define MAP "game/assets/a.tmx"

static Editor *editor;
static Surface *screen;

static int count_file_bytes(const char *path) {
    return (int)g_bytes_get_size(test_read(path));
}

static void draw(void) {
    editor_draw(editor, screen);
}

static void close_editor(void) {
    g_clear_pointer(&editor, editor_free);
    g_clear_pointer(&screen, surface_free);
}

static void open_editor(const char *path, const char *handset) {
    close_editor();
    atexit(close_editor); // it has a temporary folder
    Diagnostics *diagnostics = diagnostics_new();
    EditorOptions options = {handset, "./softkey", count_file_bytes};
    editor = editor_open(path, &options, diagnostics);
    ck_assert_msg(editor != NULL, "%s", diagnostics_text(diagnostics));
    screen = surface_new(EDITOR_MIN_WIDTH, EDITOR_MIN_HEIGHT, 0);
    draw();
}

static void open_game(const char *settings, const char *more) {
    small_game_write("game", g_strconcat("[map a]\nfile = a.tmx\n", settings, NULL));
    small_map_write_sketch(MAP, "........|........|.....5..|11111111", more);
    open_editor(MAP, NULL);
}

static void press_key(int key, int held) {
    editor_key(editor, key, held);
    draw();
}

static void point_at(int x, int y) {
    Box cell = camera_cells_box(editor, (Box){x, y, 1, 1});
    editor_move_pointer(editor, cell.x + cell.width / 2, cell.y + cell.height / 2, 0);
}

static void drag(EditorButton button, int from_x, int from_y, int to_x, int to_y) {
    point_at(from_x, from_y);
    editor_press(editor, button, 0);
    point_at(to_x, to_y);
    editor_release(editor, button);
    draw();
}

static void click_cell(int x, int y) {
    drag(EDITOR_LEFT_BUTTON, x, y, x, y);
}

static void click_control(Command command, int argument) {
    for (guint i = 0; i < editor->controls->len; i++) {
        Control control = g_array_index(editor->controls, Control, i);
        if (control.command == command && control.argument == argument) {
            editor_move_pointer(editor, control.box.x + control.box.width * 4 / 5,
                                control.box.y + 2, 0);
            editor_press(editor, EDITOR_LEFT_BUTTON, 0);
            editor_release(editor, EDITOR_LEFT_BUTTON);
            draw();
            return;
        }
    }
    ck_abort_msg("no such control is shown");
}

static void enter(const char *text) {
    editor_type(editor, text);
    press_key(EDITOR_KEY_ENTER, 0);
}

static uint32_t tile_at(int layer, int x, int y) {
    return tiled_layer(editor_map(editor), layer)->gids[y * editor_map(editor)->width + x];
}

static void wait_a_second(void) {
    editor_tick(editor, editor->now + 1000);
    draw();
}

TEST(the_tile_tools_paint_the_chosen_layer) {
    open_game("", "");
    click_control(pointer_press_palette, 0);
    drag(EDITOR_LEFT_BUTTON, 0, 0, 3, 0);
    ck_assert(tile_at(0, 0, 0) == 4 && tile_at(0, 2, 0) == 4 && tile_at(0, 4, 0) == 0);
    drag(EDITOR_RIGHT_BUTTON, 5, 2, 5, 2);
    press_key('r', 0);
    drag(EDITOR_LEFT_BUTTON, 7, 1, 6, 0);
    ck_assert(tile_at(0, 6, 0) == 5 && tile_at(0, 7, 1) == 5 && tile_at(0, 5, 0) == 0);
    press_key('e', 0);
    click_cell(1, 3);
    ck_assert(tile_at(0, 1, 3) == 0 && tile_at(0, 2, 3) == 1);
    click_control(edit_add_layer, TILED_TILE_LAYER);
    press_key('f', 0);
    press_key('x', 0);
    click_cell(0, 0);
    ck_assert(tile_at(1, 7, 3) == (5 | TILED_FLIP_HORIZONTAL) && tile_at(0, 7, 3) == 1);
    click_control(edit_toggle_layer, 1);
    press_key('e', 0);
    click_cell(7, 3);
    ck_assert(tile_at(1, 7, 3) != 0);
    test_contains(editor->status, "is hidden");
}

TEST(zooming_keeps_the_cell_under_the_pointer_and_panning_takes_it_along) {
    open_game("", "");
    point_at(6, 1);
    double zoom = editor->zoom;
    editor_turn_wheel(editor, 0, -2, 0);
    ck_assert(editor->zoom < zoom && editor->cursor.x == 6 && editor->cursor.y == 1);
    editor_press(editor, EDITOR_MIDDLE_BUTTON, 0);
    editor_move_pointer(editor, editor->pointer.x - 70, editor->pointer.y + 60, 0);
    Spot cell = camera_cell_at(editor, editor->pointer);
    ck_assert(cell.x == 6 && cell.y == 1);
    press_key(EDITOR_KEY_LEFT, 0);
    ck_assert_int_lt(editor->cursor.x, 6);
}

TEST(objects_are_placed_moved_edited_and_deleted) {
    open_game("classes = bat\n", "");
    const TiledMap *map = editor_map(editor);
    press_key('o', 0);
    click_control(edit_choose_placed, 0);
    click_cell(1, 1);
    press_key('s', 0);
    drag(EDITOR_LEFT_BUTTON, 1, 1, 3, 2);
    press_key(EDITOR_KEY_LEFT, EDITOR_SHIFT);
    ck_assert(tiled_object(map, 0)->x == 23 && tiled_object(map, 0)->y == 16);
    click_control(edit_field, FIELD_NAME);
    enter("Мышь");
    click_control(edit_add_property, 0);
    enter("speed = 3");
    click_control(edit_property, 0);
    enter("fast");
    ck_assert(editor->popup.kind == POPUP_PROMPT);
    press_key(EDITOR_KEY_ESCAPE, 0);
    press_key('o', 0);
    click_cell(6, 0);
    ck_assert_str_eq(tiled_object(map, 0)->name, "Мышь");
    ck_assert_str_eq(tiled_object(map, 1)->kind, "bat");
    ck_assert(tiled_find_property(tiled_object(map, 1)->properties, "speed")->number == 3);
    press_key(EDITOR_KEY_DELETE, 0);
    ck_assert_int_eq(map->objects->len, 1);
    press_key('z', EDITOR_CONTROL);
    ck_assert_int_eq(map->objects->len, 2);
}

TEST(clicks_go_through_a_pile_of_objects) {
    open_game("", "<objectgroup><object id='1' width='8' height='8'/>"
                  "<object id='2' width='8' height='8'/><object id='3' width='64' height='32'/>"
                  "</objectgroup>");
    press_key('s', 0);
    for (int click = 0; click < 3; click++) {
        click_cell(0, 0);
        ck_assert_int_eq(document_object(editor->document, editor->object)->id, click % 2 + 1);
    }
}

TEST(problems_follow_the_edits) {
    open_game("[rules]\nstart = 5\n", "");
    ck_assert_int_eq(editor->problems->len, 0);
    drag(EDITOR_RIGHT_BUTTON, 5, 2, 5, 2);
    click_cell(7, 2);
    point_at(0, 0);
    press_key(EDITOR_KEY_TAB, 0);
    press_key(EDITOR_KEY_TAB, 0);
    ck_assert(editor->problems->len == 2 && editor->cursor.x == 7 && editor->cursor.y == 2);
    press_key('z', EDITOR_CONTROL);
    ck_assert_int_eq(editor->problems->len, 0);
}

TEST(the_view_is_the_handsets_screen_in_the_maps_pixels) {
    small_game_write("game", "min_screen = 128x128\n[tiles land]\nfile = tiles.png\ntile = 8x8\n"
                             "[map a]\nfile = a.tmx\ntiles = land\n");
    test_write("game/ports/w176/game.ini", "[tiles land]\nscale = 2\n");
    small_map_write(MAP, 100, 100, "");
    open_editor(MAP, NULL);
    editor->cursor = (Spot){50, 0};
    Box view = camera_handset_view(editor);
    ck_assert_mem_eq(&view, (&(Box){404 - 64, 0, 128, 128}), sizeof view);
    open_editor(MAP, "nokia-6300");
    view = camera_handset_view(editor);
    ck_assert(view.width == 120 && view.height == 160);
}

TEST_LOOP(closing_asks_about_unsaved_edits, 2) {
    open_game("", "");
    GBytes *original = test_read(MAP);
    click_cell(0, 0);
    test_contains(editor_title(editor), "*a.tmx");
    editor_request_close(editor);
    press_key(EDITOR_KEY_ESCAPE, 0);
    ck_assert(!editor_is_closed(editor));
    editor_request_close(editor);
    press_key(iteration == 0 ? 'd' : 's', 0);
    ck_assert(editor_is_closed(editor));
    ck_assert_int_eq(g_bytes_equal(test_read(MAP), original), iteration == 0);
}

TEST(a_change_on_disk_is_loaded_when_nothing_would_be_lost) {
    open_game("", "");
    test_write(MAP, "<map half written");
    wait_a_second();
    test_contains(editor->status, "cannot read this XML");
    ck_assert_int_eq(editor_map(editor)->width, 8);
    small_map_write_sketch(MAP, "77", "");
    wait_a_second();
    ck_assert_uint_eq(tile_at(0, 1, 0), 7);
}

TEST(a_change_on_disk_is_never_overwritten_unasked) {
    open_game("", "");
    click_cell(0, 0);
    small_map_write_sketch(MAP, "77", "");
    GBytes *theirs = test_read(MAP);
    wait_a_second();
    test_contains(editor->popup.title, "changed on disk");
    press_key('k', 0);
    wait_a_second();
    ck_assert(editor->popup.kind == POPUP_NONE && tile_at(0, 0, 0) == 1);
    press_key('s', EDITOR_CONTROL);
    ck_assert(g_bytes_equal(test_read(MAP), theirs));
    press_key('o', 0);
    ck_assert_int_eq(tiled_read(MAP, NULL)->width, 8);
}

static void wait_for_meter(void) {
    do {
        g_usleep(1000);
        editor_tick(editor, editor->now);
    } while (editor->meter.thread != NULL);
}

TEST(the_cost_is_that_of_the_unsaved_map) {
    open_game("", "");
    wait_for_meter();
    editor->brush->gids[0] = 12;
    drag(EDITOR_LEFT_BUTTON, 0, 0, 2, 0);
    wait_for_meter();
    ck_assert_int_eq(editor->meter.bytes - editor->meter.saved_bytes, 3);
}

static void play(void) {
    click_control(command_play, 0);
    ck_assert_msg(editor->trial != NULL, "%s", editor->status);
    while (editor->trial != NULL) {
        g_usleep(20000);
        editor_tick(editor, editor->now);
    }
}

TEST(play_starts_the_unsaved_map_at_the_cursor) {
    open_game("", "");
    test_write("softkey", "#!/bin/sh\nexec \"$SOFTKEY\" \"$@\" --headless --ticks 1 --log log\n");
    g_chmod("softkey", 0700);
    test_write("game/game.c",
               "#include \"core/map.h\"\n#include \"devices/device.h\"\n"
               "void game_start(void) {\n"
               "    map_load(MAP_TRIAL_ID);\n"
               "    device_log(\"x %d\", MAP_TRIAL_X);\n"
               "    device_log(\"tile %d\", map_tile(0, MAP_TRIAL_X, MAP_TRIAL_Y));\n"
               "}\nvoid game_tick(void) {}\nvoid game_draw(void) {}\n");
    editor->brush->gids[0] = 9;
    click_cell(6, 1);
    point_at(2, 0);
    play();
    test_contains(test_read_text("log"), "x 6");
    test_contains(test_read_text("log"), "tile 9");
    test_write("game/game.c", "not C");
    play();
    test_contains(editor->status, "the game failed: ");
}

static void act_at_random(GRand *random) {
    int held = g_rand_int_range(random, 0, 4) == 0 ? g_rand_int_range(random, 0, 8) : 0;
    int choice = g_rand_int_range(random, 0, 10);
    if (choice < 3) {
        int count = 0;
        while (editor_bindings[count].command != NULL) {
            count++;
        }
        const Binding *binding = &editor_bindings[g_rand_int_range(random, 0, count)];
        editor_key(editor, binding->key, binding->held | (held & EDITOR_SHIFT));
    } else if (choice < 8) {
        Box box = surface_box(screen);
        if (g_rand_boolean(random) && editor->controls->len > 0) {
            box =
                g_array_index(editor->controls, Control, g_rand_int(random) % editor->controls->len)
                    .box;
        }
        editor_move_pointer(editor, box.x + g_rand_int_range(random, 0, box.width + 1),
                            box.y + g_rand_int_range(random, 0, box.height + 1), held);
        editor_release(editor, editor->drag.button);
        draw();
        editor_press(editor, MAX(g_rand_int_range(random, -6, 3), 0), held);
    } else if (choice == 8) {
        editor_turn_wheel(editor, 0, g_rand_int_range(random, -3, 4), held);
    } else {
        editor_type(editor, g_rand_boolean(random) ? "я=1" : "7");
        editor_key(editor,
                   editor->popup.kind == POPUP_PROMPT ? EDITOR_KEY_ENTER : EDITOR_KEY_ESCAPE, 0);
    }
}

TEST_LOOP(any_input_can_be_undone, 2) {
    open_game("[rules]\nsolid = 1\nstart = 5\nhero = 6x14\n",
              "<objectgroup><object id='1' x='9' y='9'><polygon points='0,0 9,9 0,9'/></object>"
              "<object id='2' gid='3' x='32' y='16'/></objectgroup>");
    GRand *random = g_rand_new_with_seed(iteration);
    for (int i = 0; i < 600; i++) {
        act_at_random(random);
    }
    while (document_undo(editor->document, true)) {
    }
    ck_assert(files_write_bytes("game/assets/b.tmx", editor->document->opened, NULL));
    ck_assert(g_bytes_equal(tiled_write(editor_map(editor)),
                            tiled_write(tiled_read("game/assets/b.tmx", NULL))));
}

TEST(every_sample_is_drawn_with_all_its_art) {
    for (char **path = small_map_samples(); *path != NULL; path++) {
        open_editor(*path, "nokia-6100");
        ck_assert_str_eq(diagnostics_text(editor->diagnostics), "");
    }
}
