// A map's one part, which core/map.c reads. All are numbers, but that a tile is a byte when every
// tile of the game fits one. A section that no map of the game needs is left out.
//
//     cells     width, height, layers. Then each column, through all layers: how far to the left
//               the same column is, or 0 and its tiles from the top down
//     flips     the first flipped tile's number, their count, and their plain tiles, last first
//     objects   their count, then for each x, y, width, height, class and tile, in 16 bits
//     values    for the map and each object: a count, then keys and values. Key 0 is a coordinate
//               of an outline
//
// Levels repeat along x far more than along y, so columns deflate better than rows.
#include "packer/maps/level.h"

#include "packer/deflate.h"

#include <math.h>

#define FLOAT_ONE 256 // MAP_FLOAT_ONE

typedef struct {
    const Level *level;
    GByteArray *part;
    Diagnostics *diagnostics;
} Encoder;

static void put_tile(GByteArray *part, const World *world, int tile) {
    if (world->highest_tile <= UINT8_MAX) {
        part_put_byte(part, tile);
    } else {
        part_put_number(part, tile);
    }
}

static GBytes *encode_column(const Level *level, int x) {
    const TiledMap *map = level->map;
    GByteArray *column = g_byte_array_new();
    for (guint layer = 0; layer < level->layers->len; layer++) {
        for (int y = 0; y < map->height; y++) {
            uint32_t gid = level_layer(level, layer)->gids[y * map->width + x];
            put_tile(column, level->world, numbering_of_gid(level->numbering, gid));
        }
    }
    return g_byte_array_free_to_bytes(column);
}

// Folds each column whose twin is at most `reach` to its left.
static GByteArray *fold_columns(const GPtrArray *columns, int reach) {
    GByteArray *folded = g_byte_array_new();
    g_autoptr(GHashTable) places = g_hash_table_new(g_bytes_hash, g_bytes_equal);
    for (int x = 0; x < (int)columns->len; x++) {
        GBytes *column = columns->pdata[x];
        void *twin = NULL;
        bool has_twin = g_hash_table_lookup_extended(places, column, NULL, &twin);
        int back = has_twin && x - GPOINTER_TO_INT(twin) <= reach ? x - GPOINTER_TO_INT(twin) : 0;
        part_put_number(folded, back);
        if (back == 0) {
            g_byte_array_append(folded, g_bytes_get_data(column, NULL), g_bytes_get_size(column));
        }
        g_hash_table_insert(places, column, GINT_TO_POINTER(x));
    }
    return folded;
}

// A far twin can break up a longer match that deflate would have found, so both ways are tried.
static void put_cells(const Encoder *encoder) {
    const Level *level = encoder->level;
    part_put_number(encoder->part, level->map->width);
    part_put_number(encoder->part, level->map->height);
    part_put_number(encoder->part, level->layers->len);
    g_autoptr(GPtrArray) columns = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    for (int x = 0; x < level->map->width; x++) {
        g_ptr_array_add(columns, encode_column(level, x));
    }
    g_autoptr(GByteArray) far = fold_columns(columns, TILED_MAX_SIDE);
    g_autoptr(GByteArray) near = fold_columns(columns, 1);
    bool near_wins =
        near->len != far->len && (int)near->len < asset_part_limit(level->asset) / 2 &&
        deflate_estimate(near->data, near->len) < deflate_estimate(far->data, far->len);
    const GByteArray *best = near_wins ? near : far;
    g_byte_array_append(encoder->part, best->data, best->len);
}

static void put_flips(const Encoder *encoder) {
    const Numbering *numbering = encoder->level->numbering;
    part_put_number(encoder->part, numbering->first_flipped);
    part_put_number(encoder->part, numbering->flipped->len);
    for (guint i = numbering->flipped->len; i > 0; i--) {
        uint32_t gid = g_array_index(numbering->flipped, uint32_t, i - 1);
        put_tile(encoder->part, encoder->level->world, (int)(gid & TILED_NUMBER));
    }
}

static int clamp(const Encoder *encoder, const xmlNode *node, const char *what, double value,
                 int most) {
    double whole = floor(value + 0.5);
    int clamped = (int)CLAMP(whole, -(double)most - 1, (double)most);
    if (clamped != whole) {
        diagnostics_warning(encoder->diagnostics, tiled_locate(encoder->level->map, node),
                            "the %s %.15g is out of the phone's range, and is stored as %d", what,
                            whole, clamped);
    }
    return clamped;
}

static void put_objects(const Encoder *encoder) {
    const Level *level = encoder->level;
    part_put_number(encoder->part, level->map->objects->len);
    for (guint i = 0; i < level->map->objects->len; i++) {
        const TiledObject *object = tiled_object(level->map, i);
        const double measures[] = {object->x, object->y, object->width, object->height};
        for (size_t j = 0; j < G_N_ELEMENTS(measures); j++) {
            int measure = clamp(encoder, object->node, "coordinate", measures[j], INT16_MAX);
            part_put_number(encoder->part, (uint16_t)measure);
        }
        part_put_number(encoder->part, names_find(level->world, NAMES_OF_CLASSES, object->kind));
        part_put_number(encoder->part, numbering_of_gid(level->numbering, object->gid));
    }
}

static int value_of(const Encoder *encoder, const TiledProperty *property) {
    const Level *level = encoder->level;
    if (property->type == TILED_STRING) {
        return names_find(level->world, NAMES_OF_WORDS, property->text);
    }
    double number = property->number * (property->type == TILED_FLOAT ? FLOAT_ONE : 1);
    int value = clamp(encoder, property->node, "value", number, INT32_MAX);
    return property->type == TILED_OBJECT ? tiled_find_object(level->map, value) : value;
}

static void add_value(GArray *values, int key, int value) {
    g_array_append_vals(values, (int[]){key, value}, 2);
}

// `object` is NULL for the map's own values.
static void put_values(const Encoder *encoder, const TiledObject *object,
                       const GArray *properties) {
    const World *world = encoder->level->world;
    g_autoptr(GArray) values = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint i = 0; object != NULL && i < object->points->len; i++) {
        TiledPoint point = g_array_index(object->points, TiledPoint, i);
        add_value(values, 0, (int)floor(object->x + point.x + 0.5));
        add_value(values, 0, (int)floor(object->y + point.y + 0.5));
    }
    for (guint i = 0; i < properties->len; i++) {
        const TiledProperty *property = &g_array_index(properties, TiledProperty, i);
        int key = names_find(world, NAMES_OF_PROPERTIES, property->name);
        if (key != 0) {
            add_value(values, key, value_of(encoder, property));
        }
    }
    if (object != NULL && *object->name != '\0') {
        add_value(values, names_find(world, NAMES_OF_PROPERTIES, "name"),
                  names_find(world, NAMES_OF_WORDS, object->name));
    }
    part_put_number(encoder->part, values->len / 2);
    for (guint i = 0; i < values->len; i++) {
        part_put_number(encoder->part, g_array_index(values, int, i));
    }
}

int level_count_values(const Level *level) {
    guint count = level->map->properties->len;
    for (guint i = 0; i < level->map->objects->len; i++) {
        const TiledObject *object = tiled_object(level->map, i);
        count += 2 * object->points->len + object->properties->len + (*object->name != '\0');
    }
    return (int)count;
}

GByteArray *level_encode(const Level *level, Diagnostics *diagnostics) {
    const TiledMap *map = level->map;
    Encoder encoder = {level, g_byte_array_new(), diagnostics};
    put_cells(&encoder);
    if (level->world->has_flips) {
        put_flips(&encoder);
    }
    if (level->world->has_objects) {
        put_objects(&encoder);
    }
    if (level->world->has_values) {
        put_values(&encoder, NULL, map->properties);
        for (guint i = 0; i < map->objects->len; i++) {
            put_values(&encoder, tiled_object(map, i), tiled_object(map, i)->properties);
        }
    }
    return encoder.part;
}
