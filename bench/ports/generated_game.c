#include "bench/ports/generated_game.h"

#include "base/files.h"
#include "formats/png.h"

#include <string.h>

enum { TILE = 8, MAP_WIDTH = 128, MAP_HEIGHT = 16, TABLE_ROWS = 200, TUNE_NOTES = 100 };

#define SOURCE                                                                                     \
    "#include \"core/map.h\"\n#include \"core/sound.h\"\n#include \"core/sprite.h\"\n"             \
    "#include \"core/table.h\"\n#include \"core/tiles.h\"\n#include \"devices/device.h\"\n"        \
    "static int set;\n"                                                                            \
    "void game_start(void) { set = (device_seed() & 0xFFFF) %% %d; }\n"                            \
    "void game_tick(void) {\n"                                                                     \
    "    map_load(GROUP_MAPS + set);\n"                                                            \
    "    image_load(GROUP_TILES + set, 0);\n"                                                      \
    "    table_open(GROUP_TABLES + set);\n"                                                        \
    "    sound_play(GROUP_TUNES + set);\n"                                                         \
    "}\n"                                                                                          \
    "void game_draw(void) { sprite_draw(GROUP_SPRITES + set, 0, 0, 0, false); }\n"

#define SECTIONS                                                                                   \
    "[sprite s%1$d]\nfile = s%1$d.png\nframe = 16x16\ngroup = sprites\n"                           \
    "[tiles t%1$d]\nfile = t%1$d.png\ntile = 8x8\ngroup = tiles\n"                                 \
    "[map m%1$d]\nfile = %1$d.tmx\ntiles = t%1$d\ngroup = maps\n"                                  \
    "[table n%1$d]\nfile = %1$d.csv\ngroup = tables\n"                                             \
    "[sound r%1$d]\nfile = %1$d.rtttl\ngroup = tunes\n"

static void add_text(GPtrArray *files, const char *name_format, int set, GString *text) {
    g_autofree char *name = g_strdup_printf(name_format, set);
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
    entries_add(files, name, bytes);
}

static void add_recoloured(GPtrArray *files, const char *name_format, int set, const Picture *art) {
    g_autoptr(Picture) copy = picture_crop(art, picture_bounds(art));
    for (int i = 0; i < copy->width * copy->height; i++) {
        copy->pixels[i] ^= (set & 15) << 4 | (set >> 4) << 12;
    }
    g_autofree char *name = g_strdup_printf(name_format, set);
    g_autoptr(GBytes) bytes = png_file_encode(copy);
    entries_add(files, name, bytes);
}

static GString *map_text(int set, const Picture *tiles, GRand *random) {
    int columns = tiles->width / TILE;
    int count = columns * (tiles->height / TILE);
    GString *text = g_string_new("");
    g_string_printf(text,
                    "<map orientation='orthogonal' width='%1$d' height='%2$d' tilewidth='8' "
                    "tileheight='8'><tileset firstgid='1' name='t' tilewidth='8' tileheight='8' "
                    "tilecount='%3$d' columns='%4$d'><image source='t%5$d.png'/></tileset>"
                    "<layer name='a' width='%1$d' height='%2$d'><data encoding='csv'>0",
                    MAP_WIDTH, MAP_HEIGHT, count, columns, set);
    for (int i = 1, tile = 0; i < MAP_WIDTH * MAP_HEIGHT; i++) {
        tile = g_rand_int_range(random, 0, 6) == 0 ? g_rand_int_range(random, 0, count) : tile;
        g_string_append_printf(text, ",%d", tile);
    }
    return g_string_append(text, "</data></layer></map>\n");
}

static void add_numbers(GPtrArray *files, int set, GRand *random) {
    GString *table = g_string_new("");
    for (int i = 0; i < TABLE_ROWS; i++) {
        g_string_append_printf(table, "%d,%d\n", i, g_rand_int_range(random, 0, 1000));
    }
    add_text(files, "assets/%d.csv", set, table);
    GString *tune = g_string_new("tune:d=8,o=5,b=140:c");
    for (int i = 1; i < TUNE_NOTES; i++) {
        g_string_append_printf(tune, ",%c", g_rand_int_range(random, 'a', 'h'));
    }
    add_text(files, "assets/%d.rtttl", set, tune);
}

bool generated_game_write(const char *folder, int sets, Diagnostics *diagnostics) {
    g_autoptr(Picture) sprite = png_file_read("games/panda/assets/sprites/foes.png", diagnostics);
    g_autoptr(Picture) tiles = png_file_read("games/panda/assets/tiles/cave.png", diagnostics);
    if (sprite == NULL || tiles == NULL) {
        return false;
    }
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GPtrArray) files = entries_new();
    GString *settings = g_string_new("[game]\nname = Generated\n");
    for (int set = 0; set < sets; set++) {
        g_string_append_printf(settings, SECTIONS, set);
        add_recoloured(files, "assets/s%d.png", set, sprite);
        add_recoloured(files, "assets/t%d.png", set, tiles);
        add_text(files, "assets/%d.tmx", set, map_text(set, tiles, random));
        add_numbers(files, set, random);
    }
    GString *source = g_string_new("");
    g_string_printf(source, SOURCE, sets);
    add_text(files, "game.ini", 0, settings);
    add_text(files, "game.c", 0, source);
    return files_write_entries(folder, files, diagnostics);
}
