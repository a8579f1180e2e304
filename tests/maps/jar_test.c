// The readers as a phone runs them: compiled into a JAR, on a JVM.
#include "tests/support/host.h"
#include "tests/support/small_map.h"

static const char source[] =
    "#include \"core/map.h\"\n"
    "#include \"core/table.h\"\n"
    "#include \"devices/device.h\"\n"
    "static TABLE_SINE_TYPE sine[TABLE_SINE_LENGTH];\n"
    "static TABLE_WIDE_TYPE wide[TABLE_WIDE_LENGTH];\n"
    "static uint8_t text[DATA_TEXT_LENGTH];\n"
    "void game_start(void) {\n"
    "    TABLE_LOAD(TABLE_SINE, sine);\n"
    "    TABLE_LOAD(TABLE_WIDE, wide);\n"
    "    table_load_data(DATA_TEXT, text);\n"
    "    map_load(MAP_A);\n"
    "    device_assert(sine[64] == 30000 && sine[192] == -30000 && sine[255] == -736);\n"
    "    device_assert(wide[0] == 4294967295U && wide[1] == 7 && text[1] == '2');\n"
    "    device_assert(map_tile(0, 1, 0) == 2 && map_tile(1, 0, 0) > 16);\n"
    "    device_assert(map_plain_tile(map_tile(1, 0, 0)) == 3 && map_objects[0].x == -4);\n"
    "    device_assert(map_property(0, MAP_PROPERTY_COST, 0) == -5 && map_point_y(0, 1) == 9);\n"
    "}\n"
    "void game_tick(void) {}\n"
    "void game_draw(void) {\n"
    "    for (int i = 0; i < 256; i++) {\n"
    "        device_set_colour((sine[i] + wide[i & 1] + text[i & 7] +\n"
    "                           map_plain_tile(map_cells[i & 3]) + map_objects[0].x +\n"
    "                           map_property(0, MAP_PROPERTY_COST, 0) + map_point_y(0, 1)) *\n"
    "                          0x111111 & 0xffffff);\n"
    "        device_fill_rect(i & 15, i >> 4, 1, 1);\n"
    "    }\n"
    "}\n";

TEST(the_jar_reads_what_the_emulator_reads) {
    test_write("game/game.ini",
               "[game]\nname = T\n[map a]\nfile = a.tmx\n[data text]\nfile = a.csv\n"
               "[table wide]\nfile = a.csv\n"
               "[table sine]\ngenerate = sine\nlength = 256\nscale = 30000\n");
    test_write("game/game.c", source);
    test_write("game/assets/a.csv", "4294967295,7\n");
    small_map_write_sketch("game/assets/a.tmx", "12",
                           "<layer><data encoding='csv'>2147483651,0</data></layer>"
                           "<objectgroup><object x='-4'><polyline points='0,0 1,9'/><properties>"
                           "<property name='cost' type='int' value='-5'/>"
                           "</properties></object></objectgroup>");
    TestRun build = test_softkey("build", "game", "--handset", "generic-midp2", "--quick");
    ck_assert_str_eq(test_expect(build, 0).err, "");
    host_expect_as_emulator((HostJob){.game = "game", .handset = "generic-midp2", .ticks = 2});
}
