// [tiles NAME]: a sheet of tiles, of which equal ones are stored once. core/tiles.c is the reader.
//
// The table is the width and the height of a tile, the tiles across the atlas, and a number for
// each tile: 0 if it is empty, else one more than the empty and repeated tiles that put it ahead
// of its place in the atlas. Those numbers come in runs, which places would not.
#include "packer/tiles.h"

#include "packer/art/grid.h"
#include "packer/art/texture.h"

// Tiles deflate best one under another, and a taller image might be more than a handset expects.
enum { ATLAS_HEIGHT = 1024 };

enum { TABLE_WIDTH = 1, TABLE_HEIGHT, TABLE_COLUMNS, TABLE_TILES };

typedef struct {
    Texture texture;
    char *path;
    Grid grid;
    int sheet_width, sheet_height;
    GPtrArray *tiles; // of Picture
    int distinct;
} TileSet;

static bool start_set(Asset *asset, Diagnostics *diagnostics) {
    TileSet *set = asset->state = g_new0(TileSet, 1);
    set->tiles = pictures_new();
    return texture_read_settings(asset, TEXTURE_PIXELS, diagnostics);
}

static bool tiles_read(Asset *asset, Diagnostics *diagnostics) {
    if (!start_set(asset, diagnostics)) {
        return false;
    }
    if (section_find(asset->section, "tile") == NULL) {
        return diagnostics_error(diagnostics, asset->section->location,
                                 "[tiles %s] needs the size of a tile, as in 'tile = 16x16'",
                                 asset->name);
    }
    TileSet *set = asset->state;
    set->path = asset_file(asset, diagnostics);
    g_autoptr(Picture) sheet = texture_read_picture(set->path, diagnostics);
    if (sheet == NULL ||
        !grid_read(&set->grid, asset, "tile", sheet, TILES_MAX_COUNT, diagnostics)) {
        return false;
    }
    if (grid_leaves_pixels_out(&set->grid, sheet)) {
        diagnostics_warning(diagnostics, asset_location(asset, "tile"),
                            "the sheet is %dx%d, so tiles of %dx%d leave its edge out",
                            sheet->width, sheet->height, set->grid.width, set->grid.height);
    }
    set->sheet_width = sheet->width;
    set->sheet_height = sheet->height;
    for (int i = 0; i < set->grid.columns * set->grid.rows; i++) {
        g_ptr_array_add(set->tiles, picture_crop(sheet, grid_cell(&set->grid, i)));
    }
    return true;
}

Asset *tiles_create(const Asset *owner, const char *name, int width, int height) {
    Asset *asset = asset_create(owner, section_new("tiles", name, owner->section->location));
    g_autoptr(Diagnostics) none = diagnostics_new();
    start_set(asset, none);
    ((TileSet *)asset->state)->grid = (Grid){.width = width, .height = height};
    return asset;
}

const char *tiles_path(const Asset *tiles) {
    return ((const TileSet *)tiles->state)->path;
}

int tiles_count(const Asset *tiles) {
    return (int)((const TileSet *)tiles->state)->tiles->len;
}

const Picture *tiles_get(const Asset *tiles, int tile) {
    return ((const TileSet *)tiles->state)->tiles->pdata[tile];
}

int tiles_append(Asset *tiles, const Picture *picture) {
    TileSet *set = tiles->state;
    Picture *tile = picture_crop(picture, (Rectangle){0, 0, set->grid.width, set->grid.height});
    picture_harden_alpha(tile);
    g_ptr_array_add(set->tiles, tile);
    return (int)set->tiles->len - 1;
}

static Picture *draw_atlas(const Grid *grid, const GPtrArray *tiles, int columns) {
    int rows = ((int)tiles->len + columns - 1) / columns;
    Picture *atlas = picture_new(columns * grid->width, MAX(rows, 1) * grid->height);
    for (int i = 0; i < (int)tiles->len; i++) {
        picture_draw(atlas, tiles->pdata[i], i % columns * grid->width, i / columns * grid->height);
    }
    return atlas;
}

static void share_tiles(TileSet *set) {
    Texture *texture = &set->texture;
    texture_put(texture, set->grid.width * texture->scale);
    texture_put(texture, set->grid.height * texture->scale);
    texture_put(texture, 0);
    g_autoptr(GHashTable) places = g_hash_table_new(picture_hash, picture_equal);
    g_autoptr(GPtrArray) distinct = g_ptr_array_new();
    for (int i = 0; i < (int)set->tiles->len; i++) {
        Picture *tile = set->tiles->pdata[i];
        bool is_empty = picture_visible_bounds(tile).width == 0;
        if (!is_empty && !g_hash_table_contains(places, tile)) {
            g_hash_table_insert(places, tile, GINT_TO_POINTER(distinct->len));
            g_ptr_array_add(distinct, tile);
        }
        texture_put(texture,
                    is_empty ? 0 : 1 + i - GPOINTER_TO_INT(g_hash_table_lookup(places, tile)));
    }
    set->distinct = (int)distinct->len;
    int most_rows = MAX(ATLAS_HEIGHT / (set->grid.height * texture->scale), 1);
    int columns = MAX((set->distinct + most_rows - 1) / most_rows, 1);
    texture_set(texture, TABLE_COLUMNS, columns);
    texture->picture = draw_atlas(&set->grid, distinct, columns);
    texture->may_be_recoloured = true;
}

static bool tiles_convert(Asset *asset, Diagnostics *diagnostics) {
    TileSet *set = asset->state;
    Texture *texture = &set->texture;
    if (set->tiles->len > TILES_MAX_COUNT) {
        return diagnostics_error(diagnostics, asset->section->location,
                                 "[tiles %s] has %u tiles; the limit is %d", asset->name,
                                 set->tiles->len, TILES_MAX_COUNT);
    }
    if (texture->format == TEXTURE_PIXELS) {
        set->distinct = (int)set->tiles->len;
        texture->picture = draw_atlas(&set->grid, set->tiles, 1);
        texture->slice_height = set->grid.height;
    } else {
        share_tiles(set);
    }
    asset_define(asset, "width", set->grid.width * texture->scale);
    asset_define(asset, "height", set->grid.height * texture->scale);
    asset_define(asset, "count", (int)set->tiles->len);
    return texture_convert(asset, diagnostics);
}

static void tiles_free_state(void *state) {
    TileSet *set = state;
    texture_clear(&set->texture);
    g_free(set->path);
    g_ptr_array_unref(set->tiles);
    g_free(set);
}

GPtrArray *tiles_unpack(const Asset *tiles) {
    const TileSet *set = tiles->state;
    int scale = set->texture.scale;
    g_autoptr(GArray) table = NULL;
    g_autoptr(Picture) atlas = texture_unpack(tiles, &table);
    Grid places = {.width = set->grid.width * scale, .height = set->grid.height * scale};
    places.columns = table != NULL ? g_array_index(table, int, TABLE_COLUMNS) : 1;
    GPtrArray *pictures = pictures_new();
    for (int i = 0; i < (int)set->tiles->len; i++) {
        int lead = table != NULL ? g_array_index(table, int, TABLE_TILES + i) : 1;
        g_ptr_array_add(pictures, lead != 0 ? picture_crop(atlas, grid_cell(&places, i + 1 - lead))
                                            : picture_new(places.width, places.height));
    }
    return pictures;
}

static bool tiles_inspect(Asset *asset, Inspection *inspection,
                          Diagnostics *diagnostics G_GNUC_UNUSED) {
    const TileSet *set = asset->state;
    int scale = set->texture.scale;
    g_autoptr(GPtrArray) tiles = tiles_unpack(asset);
    Picture *sheet = picture_new(set->sheet_width * scale, set->sheet_height * scale);
    for (int i = 0; i < (int)tiles->len; i++) {
        Rectangle cell = grid_cell(&set->grid, i);
        picture_draw(sheet, tiles->pdata[i], cell.x * scale, cell.y * scale);
    }
    texture_describe(inspection, sheet);
    json_object_update_new(inspection->facts, json_pack("{si si}", "tiles", set->tiles->len,
                                                        "distinct_tiles", set->distinct));
    return true;
}

const Kind kind_tiles = {
    .name = "tiles",
    .keys = (const char *const[]){TEXTURE_KEYS, GRID_KEYS, "format", "tile", NULL},
    .read = tiles_read,
    .convert = tiles_convert,
    .free_state = tiles_free_state,
    .reduction = "colours",
    .reduce = texture_reduce,
    .inspect = tiles_inspect,
};
