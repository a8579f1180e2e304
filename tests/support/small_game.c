#include "tests/support/small_game.h"

void small_game_write(const char *folder, const char *more_settings) {
    test_write(g_build_filename(folder, "game.ini", NULL),
               g_strconcat("[game]\nname = Small\n", more_settings, NULL));
    test_write(g_build_filename(folder, "colour.h", NULL), "#define COLOUR 0x123456\n");
    test_write(g_build_filename(folder, "game.c", NULL),
               "#include \"colour.h\"\n"
               "#include \"devices/device.h\"\n"
               "void game_start(void) {}\n"
               "void game_tick(void) {}\n"
               "void game_draw(void) {\n"
               "    device_set_colour(COLOUR);\n"
               "    device_fill_rect(0, 0, DEVICE_WIDTH, DEVICE_HEIGHT);\n"
               "}\n");
}
