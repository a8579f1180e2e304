#include "formats/png.h"
#include "formats/tiled/art.h"
#include "packer/inspect.h"
#include "tests/support/phone.h"
#include "tests/support/small_map.h"

#include <string.h>
#include <zlib.h>

static TiledMap *read_map(const char *path) {
    Diagnostics *diagnostics = diagnostics_new();
    TiledMap *map = tiled_read(path, diagnostics);
    ck_assert_msg(map != NULL, "%s", diagnostics_text(diagnostics));
    return map;
}

static const char *refusal(const char *path) {
    Diagnostics *diagnostics = diagnostics_new();
    ck_assert_ptr_null(tiled_read(path, diagnostics));
    return diagnostics_text(diagnostics);
}

static const char *layer_with(const char *data) {
    return g_strdup_printf("<layer name='a' width='2' height='2'>%s</layer>", data);
}

// The cells 1, 0, 3 and 2 flipped, encoded by other programs.
static const char *const encodings[] = {
    "<data><tile gid='1'/><tile/><tile gid='3'/><tile gid='2147483650'/></data>",
    "<data encoding='csv'>\r\n 1, 0,\r\n3,2147483650\r\n</data>",
    "<data encoding='base64'>\n AQAAAAAAAAADAAAAAgAAgA==\n</data>",
    "<data encoding='base64' compression='zlib'>eJxjZIAAZiBmYmBoAAAAwACH</data>",
    "<data encoding='base64' compression='gzip'>H4sIAAAAAAACA2NkgABmIGZiYGgAAIyW7YsQAAAA</data>",
    "<data encoding='base64' compression='zstd'>KLUv/QRYgQAAAQAAAAAAAAADAAAAAgAAgGbqzu4=</data>",
};
static const uint32_t four_cells[] = {1, 0, 3, 2 | TILED_FLIP_HORIZONTAL};

TEST_LOOP(every_encoding_is_read_and_written, G_N_ELEMENTS(encodings)) {
    small_map_write("a.tmx", 2, 2, layer_with(encodings[iteration]));
    TiledMap *map = read_map("a.tmx");
    ck_assert_mem_eq(tiled_layer(map, 0)->gids, four_cells, sizeof four_cells);
    tiled_layer(map, 0)->gids[1] = 7;
    ck_assert(files_write_bytes("b.tmx", tiled_write(map), diagnostics_new()));
    ck_assert_mem_eq(tiled_layer(read_map("b.tmx"), 0)->gids, tiled_layer(map, 0)->gids,
                     sizeof four_cells);
}

static const char json_map[] =
    "\xEF\xBB\xBF{\"type\": \"map\", \"width\": 2, \"height\": 2, \"tilewidth\": 8, "
    "\"tileheight\": 8,\r\n \"tilesets\": [], \"layers\": [{\"type\": \"group\", \"offsetx\": 3, "
    "\"layers\": [{\"type\": \"tilelayer\", \"name\": \"a\", \"data\": [1, 0, 3, 2147483650]},"
    "{\"type\": \"objectgroup\", \"objects\": [{\"id\": 4, \"type\": \"door\", \"x\": 1.5, "
    "\"properties\": [{\"name\": \"open\", \"type\": \"bool\", \"value\": true}]}]}]}]}";

TEST(json_is_read_with_its_groups) {
    test_write("карта 1.json", json_map);
    TiledMap *map = read_map("карта 1.json");
    ck_assert_mem_eq(tiled_layer(map, 0)->gids, four_cells, sizeof four_cells);
    const TiledObject *door = tiled_object(map, 0);
    ck_assert_str_eq(door->kind, "door");
    ck_assert(door->x == 4.5);
    ck_assert(tiled_find_property(door->properties, "open")->number == 1);
    test_contains(test_expect(test_softkey("inspect", "карта 1.json", "--json"), 0).out, "\"map\"");
}

TEST(a_json_layer_of_no_known_type_is_not_passed_over) {
    GString *text = g_string_new(json_map);
    g_string_replace(text, "tilelayer", "Tiles", 1);
    test_write("a.tmj", text->str);
    test_contains(refusal("a.tmj"), "layer 'a' is of type 'Tiles'");
}

TEST(an_infinite_map_is_the_rectangle_around_its_tiles) {
    test_write("a.tmx", "<map infinite='1' width='1' height='1' tilewidth='8' tileheight='8'>"
                        "<layer><data encoding='csv'>"
                        "<chunk x='-2' y='-2' width='2' height='2'>0,0,0,5</chunk>"
                        "<chunk x='0' y='0' width='2' height='2'>0,6,0,0</chunk></data></layer>"
                        "<objectgroup><object x='0' y='4'/></objectgroup></map>");
    TiledMap *map = read_map("a.tmx");
    ck_assert(map->width == 3 && map->height == 2);
    ck_assert_mem_eq(tiled_layer(map, 0)->gids, ((uint32_t[]){5, 0, 0, 0, 0, 6}), 24);
    ck_assert(tiled_object(map, 0)->x == 8 && tiled_object(map, 0)->y == 12);
}

TEST(objects_inherit_from_their_template_and_their_tile) {
    test_write("sets/things.tsx",
               "<tileset name='things' tilewidth='8' tileheight='16' tilecount='4'>"
               "<tile id='2' type='coin'><properties><property name='worth' type='int' value='1'/>"
               "<property name='shiny' type='bool' value='true'/></properties></tile></tileset>");
    test_write("sets/coin.tx", "<template><tileset firstgid='1' source='things.tsx'/>"
                               "<object name='gold' gid='3'><properties>"
                               "<property name='worth' type='int' value='5'/>"
                               "</properties></object></template>");
    small_map_write("a.tmx", 2, 2,
                    "<tileset firstgid='17' source='sets\\things.tsx'/>"
                    "<objectgroup><object template='sets/coin.tx' x='8' y='16'/></objectgroup>");
    const TiledObject *coin = tiled_object(read_map("a.tmx"), 0);
    ck_assert_str_eq(coin->name, "gold");
    ck_assert_str_eq(coin->kind, "coin");
    ck_assert(coin->gid == 19 && coin->x == 8 && coin->y == 0);
    ck_assert(tiled_find_property(coin->properties, "worth")->number == 5);
    ck_assert(tiled_find_property(coin->properties, "shiny")->number == 1);
}

TEST(tiles_are_cut_by_margin_and_spacing_and_colour_key) {
    Picture *sheet = picture_new(21, 21);
    picture_draw(sheet, small_map_tile(5), 2, 11);
    *picture_at(sheet, 4, 11) = PICTURE_OPAQUE | 0xff00ff;
    ck_assert(png_file_write("spaced.png", sheet, diagnostics_new()));
    small_map_write("a.tmx", 1, 1,
                    "<tileset firstgid='17' tilewidth='8' tileheight='8' margin='2' spacing='1'>"
                    "<image source='spaced.png' trans='ff00ff'/></tileset>");
    TiledArt *art = tiled_art_new(read_map("a.tmx"), diagnostics_new());
    phone_expect_picture(tiled_art_tile(art, 19), small_map_tile(5), "the third tile");
    ck_assert_ptr_null(tiled_art_tile(art, 21));
}

TEST(what_a_phone_cannot_use_only_warns) {
    small_map_write_sketch("a.tmx", "1",
                           "<imagelayer name='sky'/>\n<objectgroup><object id='3' rotation='9' "
                           "x='99999'/></objectgroup>");
    remove("tiles.png");
    const char *err = test_expect(test_softkey("inspect", "a.tmx", "--png", "a.png"), 0).err;
    test_contains(err, "a.tmx:9: warning: the image layer 'sky'");
    test_contains(err, "a.tmx:10: warning: object 3 is packed without its rotation");
    test_contains(err, "99999 is out of the phone's range");
    test_contains(err, "the tiles of 'land' are left blank");
}

TEST(inspect_draws_the_map_with_its_flips) {
    small_map_write("a.tmx", 2, 2, small_map_layer("a", 2, 2, four_cells));
    test_expect(test_softkey("inspect", "a.tmx", "--png", "a.png"), 0);
    Picture *wanted = picture_new(16, 16);
    picture_draw(wanted, small_map_tile(1), 0, 0);
    picture_draw(wanted, small_map_tile(3), 0, 8);
    picture_draw(wanted, picture_flip(small_map_tile(2), true, false, false), 8, 8);
    phone_expect_picture(png_file_read("a.png", diagnostics_new()), wanted, "the map");
}

static const struct {
    const char *body, *message;
} faults[] = {
    {"<layer name='a'><data encoding='csv'>1,2,3</data></layer>",
     "a.tmx:4: error: layer 'a' has 3"},
    {"<layer name='a'><data encoding='csv'>1,2,3,4,5</data></layer>", "more than the 4 cells"},
    {"<layer name='a'><data encoding='csv'>1,x,3,4</data></layer>", "csv data of layer 'a' is dam"},
    {"<layer><data encoding='base64' compression='zlib'>AAAA</data></layer>", "is damaged"},
    {"<layer><data encoding='base64' compression='lz4'>AAAA</data></layer>", "compression 'lz4'"},
    {"<layer name='a'/>", "layer 'a' has no data"},
    {"<layer width='5000'><data/></layer>", "over the limit of 4096"},
    {"<layer width='4096' height='4096'><data/></layer>", "cells are over the limit"},
    {"<layer>", "cannot read this XML"},
    {"<tileset firstgid='17' source='gone.tsx'/>", "gone.tsx: error: cannot read"},
    {"<objectgroup><object template='loop.tx'/></objectgroup>", "templates do not nest"},
    {"<objectgroup><object x='1e99'/></objectgroup>", "not a number within"},
    {"<properties><property name='n' type='int' value='x'/></properties>", "'n' is of type int"},
};

TEST_LOOP(damage_is_named, G_N_ELEMENTS(faults)) {
    test_write("loop.tx", "<template><object template='loop.tx'/></template>");
    small_map_write("a.tmx", 2, 2, faults[iteration].body);
    test_contains(refusal("a.tmx"), faults[iteration].message);
}

static char *repeat(const char *text, int count) {
    GString *result = g_string_new("");
    while (count-- > 0) {
        g_string_append(result, text);
    }
    return g_string_free(result, FALSE);
}

TEST(nesting_and_counts_have_limits) {
    small_map_write("a.tmx", 2, 2,
                    g_strconcat(repeat("<group>", 33), repeat("</group>", 33), NULL));
    test_contains(refusal("a.tmx"), "groups are nested deeper than the limit of 32");
    small_map_write("a.tmx", 2, 2, repeat("<objectgroup/>", 256));
    test_contains(refusal("a.tmx"), "layers are over the limit of 255");
    small_map_write(
        "a.tmx", 2, 2,
        g_strconcat("<objectgroup>", repeat("<object/>", 16385), "</objectgroup>", NULL));
    test_contains(refusal("a.tmx"), "objects are over the limit of 16384");
}

TEST(a_layer_cannot_inflate_beyond_its_size) {
    uLongf size = 1 << 16;
    Bytef *packed = g_malloc(size);
    ck_assert_int_eq(compress(packed, &size, g_malloc0(1 << 22), 1 << 22), Z_OK);
    small_map_write(
        "a.tmx", 2, 2,
        layer_with(g_strdup_printf("<data encoding='base64' compression='zlib'>%s</data>",
                                   g_base64_encode(packed, size))));
    test_contains(refusal("a.tmx"), "more than the 4 cells");
}

TEST(entities_are_not_loaded_but_an_old_doctype_is_fine) {
    const char *map = "<map width='1' height='1' tilewidth='8' tileheight='8'>";
    test_write("other.txt", "text");
    test_write("a.tmx", g_strconcat("<!DOCTYPE map [<!ENTITY e SYSTEM 'other.txt'>]>", map,
                                    "&e;</map>", NULL));
    test_contains(refusal("a.tmx"), "entities are never loaded");
    test_write("map.dtd", "not a DTD, so loading it would fail");
    test_write("a.tmx", g_strconcat("<!DOCTYPE map SYSTEM 'map.dtd'>", map, "</map>", NULL));
    read_map("a.tmx");
}

TEST_LOOP(a_mangled_map_is_packed_or_refused_with_a_reason, 2) {
    small_map_write("seed", 2, 2,
                    g_strconcat(layer_with(encodings[1]), layer_with(encodings[3]),
                                "<objectgroup><object id='1' gid='2' x='10' y='20' width='30'>"
                                "<polygon points='1,2 30,4'/><properties><property name='n' "
                                "type='object' value='1'/></properties></object></objectgroup>",
                                NULL));
    const char *seed = iteration == 0 ? test_read_text("seed") : json_map;
    GRand *random = g_rand_new_with_seed(iteration);
    int packed = 0;
    for (int round = 0; round < 400; round++) {
        char *text = g_strdup(seed);
        text[g_rand_int_range(random, 0, (int)strlen(seed))] =
            "0919-.e\"<,"[g_rand_int_range(random, 0, 11)];
        ck_assert(g_file_set_contents_full("a.tmx", text, -1, 0, 0600, NULL));
        Diagnostics *diagnostics = diagnostics_new();
        Inspection inspection = {.wants_picture = true};
        bool succeeded = inspect_file("a.tmx", &(InspectOptions){0}, &inspection, diagnostics);
        ck_assert(succeeded == (diagnostics->error_count == 0));
        packed += succeeded;
    }
    ck_assert(packed > 0 && packed < 400);
}
