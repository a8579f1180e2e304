// The kind `map` against core/map.c.
#include "core/map.h"
#include "core/tiles.h"
#include "formats/tiled/tiled.h"
#include "tests/support/phone.h"
#include "tests/support/small_map.h"

#define SOURCE "#include <core/map.c>\n#include <core/image.c>\n#include <core/tiles.c>\n"

static void write_game(const char *sections) {
    test_write("game/game.ini", g_strconcat("[game]\nname = T\n", sections, NULL));
}

static Phone *open_game(const char *sections) {
    write_game(sections);
    return phone_open("game", "generic-midp2", SOURCE);
}

static void load(Phone *phone, const char *name) {
    PHONE(phone, map_load)(phone_constant(phone, "MAP_%s", name));
}

typedef struct {
    int width, height, layers;
    uint32_t *gids;
} Cells;

// Noise, runs along rows, runs down columns or a kit of columns: one for each form of the encoder.
static Cells random_cells(GRand *random, int style, int highest, bool flips) {
    Cells cells = {.width = g_rand_int_range(random, 1, 200)};
    cells.height = g_rand_int_range(random, 1, 20);
    cells.layers = g_rand_int_range(random, 1, 4);
    int width = cells.width, total = width * cells.height * cells.layers;
    int *twins = g_new(int, width);
    cells.gids = g_new(uint32_t, total);
    for (int x = 0; x < width; x++) {
        twins[x] = g_rand_int_range(random, 0, 8) > 0 ? g_rand_int_range(random, 0, x + 1) : 0;
    }
    for (int i = 0; i < total; i++) {
        bool repeats = g_rand_int_range(random, 0, 12) > 0;
        int back = ((int[]){0, repeats, repeats * width, twins[i % width]})[style];
        uint32_t gid = g_rand_int_range(random, 0, highest + 1);
        gid |= flips && gid != 0 && gid <= 16 ? g_rand_int(random) & TILED_FLIPS : 0;
        cells.gids[i] = back > 0 && back <= i ? cells.gids[i - back] : gid;
    }
    return cells;
}

static void write_cells(const char *path, Cells cells) {
    GString *body = g_string_new("");
    for (int layer = 0; layer < cells.layers; layer++) {
        g_string_append(body, small_map_layer("a", cells.width, cells.height,
                                              cells.gids + layer * cells.width * cells.height));
    }
    small_map_write(path, cells.width, cells.height, body->str);
}

static void expect_cells(Phone *phone, Cells cells) {
    ck_assert_int_eq(PHONE(phone, map_width), cells.width);
    ck_assert_int_eq(PHONE(phone, map_height), cells.height);
    ck_assert_int_eq(PHONE(phone, map_layer_count), cells.layers);
    __typeof__(map_tile) *tile_at = PHONE(phone, map_tile);
    __typeof__(map_plain_tile) *plain = PHONE(phone, map_plain_tile);
    int area = cells.width * cells.height, wrong = 0;
    for (int i = 0; i < area * cells.layers; i++) {
        int tile = tile_at(i / area, i % cells.width, i % area / cells.width);
        wrong += plain(tile) != (int)(cells.gids[i] & TILED_NUMBER) ||
                 (plain(tile) != tile) != (cells.gids[i] > TILED_NUMBER);
    }
    ck_assert_int_eq(wrong, 0);
    ck_assert(tile_at(0, -1, 0) == 0 && tile_at(0, 0, cells.height) == 0);
}

TEST_LOOP(random_maps_load_cell_for_cell, 3) {
    enum { COUNT = 24 };
    GRand *random = g_rand_new_with_seed(iteration);
    GString *sections = g_string_new("");
    Cells maps[COUNT];
    for (int i = 0; i < COUNT; i++) {
        maps[i] = random_cells(random, i % 4, ((int[]){255, 16, 20000})[iteration], iteration == 1);
        write_cells(g_strdup_printf("game/assets/%d.tmx", i), maps[i]);
        g_string_append_printf(sections, "[map m%d]\nfile = %d.tmx\ntiles = none\n", i, i);
    }
    Phone *phone = open_game(sections->str);
    for (int i = 0; i < COUNT; i++) {
        load(phone, g_strdup_printf("M%d", i));
        expect_cells(phone, maps[i]);
    }
}

TEST(repeated_columns_cost_less_than_a_byte_each) {
    enum { WIDTH = 1000, HEIGHT = 20, KIT = 8 };
    GRand *random = g_rand_new_with_seed(1);
    Cells cells = {WIDTH, HEIGHT, 1, g_new(uint32_t, WIDTH *HEIGHT)};
    for (int x = 0; x < WIDTH; x++) {
        int twin = g_rand_int_range(random, 0, KIT);
        for (int y = 0; y < HEIGHT; y++) {
            cells.gids[y * WIDTH + x] =
                x < KIT ? (uint32_t)g_rand_int_range(random, 0, 16) : cells.gids[y * WIDTH + twin];
        }
    }
    write_cells("a.tmx", cells);
    json_t *facts = test_json(test_expect(test_softkey("inspect", "a.tmx", "--json"), 0).out);
    ck_assert_int_lt(json_integer_value(json_object_get(facts, "bytes")), WIDTH);
}

static const char objects[] =
    "<properties><property name='Music' value='Cave theme'/></properties>"
    "<objectgroup><object id='5' name='Ворота' type='door' x='-8' y='300' width='8' height='16'>"
    "<properties><property name='to' type='object' value='9'/>"
    "<property name='cost' type='int' value='-70000'/>"
    "<property name='speed' type='float' value='1.5'/>"
    "<property name='tint' type='color' value='#ff102030'/>"
    "<property name='open' type='bool' value='true'/>"
    "<property name='key' value='*/ red&#10;#error'/></properties></object>"
    "<object id='9' gid='3' x='16' y='16' width='8' height='8'/>"
    "<object id='2' x='10' y='20'><polyline points='0,0 -15,4'/><properties>"
    "<property name='cost' type='int' value='3'/></properties></object></objectgroup>";

static int property(Phone *phone, int object, const char *key) {
    return PHONE(phone, map_property)(object, phone_constant(phone, "MAP_PROPERTY_%s", key), -99);
}

TEST(objects_and_properties_reach_the_phone_as_numbers) {
    small_map_write_sketch("game/assets/a.tmx", "12|34", objects);
    small_map_write_sketch("game/assets/b.tmx", "1", "");
    Phone *phone = open_game("[map a]\nfile = a.tmx\nclasses = lift\n[map b]\nfile = b.tmx\n");
    load(phone, "A");
    const MapObject *found = PHONE(phone, map_objects);
    ck_assert_int_eq(PHONE(phone, map_object_count), 3);
    ck_assert_int_eq(phone_constant(phone, "MAP_CLASS_LIFT"), 1);
    ck_assert_int_eq(phone_constant(phone, "MAP_CLASS_DOOR"), 2);
    ck_assert_mem_eq(found, ((MapObject[]){{-8, 300, 8, 16, 2, 0}, {16, 8, 8, 8, 0, 3}}),
                     2 * sizeof *found);
    ck_assert_int_eq(property(phone, 0, "TO"), 1);
    ck_assert_int_eq(property(phone, 0, "COST"), -70000);
    ck_assert_int_eq(property(phone, 0, "SPEED"), MAP_FLOAT_ONE * 3 / 2);
    ck_assert_int_eq(property(phone, 0, "TINT"), 0x102030);
    ck_assert_int_eq(property(phone, 0, "OPEN"), 1);
    ck_assert_int_eq(property(phone, 0, "KEY"), phone_constant(phone, "MAP_WORD_RED_ERROR"));
    ck_assert_int_eq(property(phone, 0, "NAME"), phone_constant(phone, "MAP_WORD_VOROTA"));
    ck_assert_int_eq(property(phone, MAP_ITSELF, "MUSIC"),
                     phone_constant(phone, "MAP_WORD_CAVE_THEME"));
    ck_assert_int_eq(property(phone, 1, "COST"), -99);
    ck_assert_int_eq(property(phone, 2, "COST"), 3);
    ck_assert_int_eq(PHONE(phone, map_point_count)(2), 2);
    ck_assert_int_eq(PHONE(phone, map_point_x)(2, 1), -5);
    ck_assert_int_eq(PHONE(phone, map_point_y)(2, 1), 24);
    load(phone, "B");
    ck_assert_int_eq(PHONE(phone, map_object_count), 0);
    ck_assert_int_eq(property(phone, MAP_ITSELF, "MUSIC"), -99);
}

// Names in another letter case become one constant, of which only one value could be read.
TEST(properties_that_would_share_a_constant_warn) {
    small_map_write_sketch("game/assets/a.tmx", "1",
                           "<properties><property name='Max HP' type='int' value='1'/>"
                           "<property name='max_hp' type='int' value='2'/></properties>");
    test_contains(open_game("[map a]\nfile = a.tmx\n")->messages, "'max_hp' is hidden");
}

static void expect_tile(Phone *phone, const char *set, int x, const Picture *wanted) {
    int id = phone_constant(phone, "TILES_%s", set);
    PHONE(phone, image_load)(id, 0);
    phone_clear(phone, 8, 8);
    PHONE(phone, tiles_draw)(id, PHONE(phone, map_tile)(0, x, 0) - 1, 0, 0);
    phone_expect_picture(phone->screen, wanted, "the tile");
}

TEST_LOOP(maps_that_share_tiles_draw_their_flips, 2) {
    const uint32_t turned = TILED_FLIP_DIAGONAL | TILED_FLIP_HORIZONTAL;
    write_cells("game/assets/a.tmx", (Cells){2, 1, 1, (uint32_t[]){2 | turned, 5}});
    write_cells("game/assets/b.tmx", (Cells){2, 1, 1, (uint32_t[]){9 | TILED_FLIP_VERTICAL, 7}});
    Phone *phone =
        open_game(g_strconcat(iteration ? "[tiles a]\nfile = tiles.png\ntile = 8x8\n" : "",
                              "[map a]\nfile = a.tmx\n[map b]\nfile = b.tmx\ntiles = a\n", NULL));
    load(phone, "A");
    expect_tile(phone, "A", 0, picture_flip(small_map_tile(2), true, false, true));
    expect_tile(phone, "A", 1, small_map_tile(5));
    load(phone, "B");
    expect_tile(phone, "A", 0, picture_flip(small_map_tile(9), false, true, false));
    expect_tile(phone, "A", 1, small_map_tile(7));
}

TEST(only_tiles_in_use_get_pictures) {
    small_map_write_sketch("game/assets/a.tmx", "2f", "");
    Phone *phone = open_game("[map a]\nfile = a.tmx\nmarkers = 14-15\nextra_tiles = 4\n");
    load(phone, "A");
    expect_tile(phone, "A", 1, picture_new(8, 8));
    PHONE(phone, map_set_tile)(0, 0, 0, 4);
    expect_tile(phone, "A", 0, small_map_tile(4));
    PHONE(phone, map_set_tile)(0, 0, 0, 3);
    expect_tile(phone, "A", 0, picture_new(8, 8));
}

TEST(measures_and_the_trial_are_in_the_header) {
    small_map_write_sketch("game/assets/a.tmx", "123|456", small_map_sketch("Top one", "...|..."));
    Phone *phone = open_game("[map a]\nfile = a.tmx\n[map b]\nfile = a.tmx\ntrial = 2, 1\n");
    ck_assert_int_eq(phone_constant(phone, "MAP_A_WIDTH"), 3);
    ck_assert_int_eq(phone_constant(phone, "MAP_A_LAYER_TOP_ONE"), 1);
    ck_assert_int_eq(phone_constant(phone, "MAP_MAX_CELLS"), 12);
    ck_assert_int_eq(phone_constant(phone, "MAP_TRIAL_ID"), phone_constant(phone, "MAP_B"));
    ck_assert_int_eq(phone_constant(phone, "MAP_TRIAL_X"), 2);
}

static const char *const mistakes[][2] = {
    {"[map a]\nfile = a.tmx\ntiles = nnoe\n", "game.ini:5: error: there is no [tiles nnoe]"},
    {"[map a]\nfile = a.tmx\nmarkers = 9-3\n", "'9-3' is neither a tile's number"},
    {"[map a]\nfile = a.tmx\ntrial = 1, 0\n", "'trial' must be a cell of the map"},
    {"[map a]\nfile = a.tmx\nextra_tiles = 40000\n", "over the limit of 32000"},
    {"[map cell]\nfile = a.tmx\n", "core/map.h already has the name MAP_CELL"},
};

TEST_LOOP(mistakes_in_the_section_are_named, G_N_ELEMENTS(mistakes)) {
    small_map_write_sketch("game/assets/a.tmx", "1", "");
    write_game(mistakes[iteration][0]);
    test_contains(phone_refusal("game", "generic-midp2"), mistakes[iteration][1]);
}
