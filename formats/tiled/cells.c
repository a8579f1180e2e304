// Gives every tile layer one array of the map's size, whether the file has that or chunks.
#include "formats/tiled/reader.h"

#include <limits.h>

// A decoded <chunk>, or all the <data> of a finite layer.
typedef struct {
    const TiledLayer *layer;
    int x, y, width, height;
    uint32_t *gids;
} Piece;

static void clear_piece(void *piece) {
    g_free(((Piece *)piece)->gids);
}

static bool check_cell_count(Reader *reader, const xmlNode *node, size_t count) {
    return count <= TILED_MAX_CELLS ||
           reader_fail(reader, node, "the layers' cells are over the limit of %d in all",
                       TILED_MAX_CELLS);
}

// `frame` is the element that has the position and size.
static void add_piece(Reader *reader, const TiledLayer *layer, const xmlNode *frame,
                      const xmlNode *holder, GArray *pieces) {
    const int far = READER_MAX_COORDINATE;
    Piece piece = {
        .layer = layer,
        .x = reader_integer(reader, frame, "x", -far, far, 0),
        .y = reader_integer(reader, frame, "y", -far, far, 0),
        .width = reader_integer(reader, frame, "width", 0, TILED_MAX_SIDE, reader->map->width),
        .height = reader_integer(reader, frame, "height", 0, TILED_MAX_SIDE, reader->map->height)};
    size_t count = (size_t)piece.width * piece.height;
    reader->decoded_cells += count;
    if (check_cell_count(reader, frame, reader->decoded_cells) && !reader->failed) {
        piece.gids = reader_decode(reader, tiled_child(layer->node, "data"), holder, count);
        g_array_append_val(pieces, piece);
    }
}

static void add_pieces(Reader *reader, const TiledLayer *layer, GArray *pieces) {
    const xmlNode *data = tiled_child(layer->node, "data");
    READER_EACH(chunk, data, "chunk") {
        add_piece(reader, layer, chunk, chunk, pieces);
    }
    if (data == NULL) {
        reader_fail(reader, layer->node, "layer '%s' has no data", layer->name);
    } else if (!reader->map->infinite && tiled_child(data, "chunk") == NULL) {
        add_piece(reader, layer, layer->node, data, pieces);
    }
}

static void measure_infinite_map(Reader *reader, const GArray *pieces) {
    int left = INT_MAX, top = INT_MAX, right = INT_MIN, bottom = INT_MIN;
    for (guint i = 0; i < pieces->len; i++) {
        const Piece *piece = &g_array_index(pieces, Piece, i);
        for (int cell = 0; cell < piece->width * piece->height; cell++) {
            if (piece->gids[cell] != 0) {
                left = MIN(left, piece->x + cell % piece->width);
                right = MAX(right, piece->x + cell % piece->width);
                top = MIN(top, piece->y + cell / piece->width);
                bottom = MAX(bottom, piece->y + cell / piece->width);
            }
        }
    }
    TiledMap *map = reader->map;
    if (left > right) {
        return;
    }
    map->origin_x = left;
    map->origin_y = top;
    map->width = right - left + 1;
    map->height = bottom - top + 1;
    if (map->width > TILED_MAX_SIDE || map->height > TILED_MAX_SIDE) {
        reader_fail(reader, xmlDocGetRootElement(map->tree),
                    "the tiles spread over %dx%d cells, over the limit of %d each way", map->width,
                    map->height, TILED_MAX_SIDE);
    }
}

static void lay_piece(const TiledMap *map, const Piece *piece) {
    for (int cell = 0; cell < piece->width * piece->height; cell++) {
        int x = piece->x + cell % piece->width - map->origin_x;
        int y = piece->y + cell / piece->width - map->origin_y;
        if (x >= 0 && x < map->width && y >= 0 && y < map->height) {
            piece->layer->gids[y * map->width + x] = piece->gids[cell];
        }
    }
}

void reader_read_cells(Reader *reader) {
    TiledMap *map = reader->map;
    g_autoptr(GArray) pieces = g_array_new(FALSE, FALSE, sizeof(Piece));
    g_array_set_clear_func(pieces, clear_piece);
    size_t layer_count = 0;
    for (guint i = 0; i < map->layers->len; i++) {
        TiledLayer *layer = tiled_layer(map, i);
        layer_count += layer->type == TILED_TILE_LAYER;
        layer->gids = g_hash_table_lookup(map->store->cells, layer->node);
        if (layer->type == TILED_TILE_LAYER && layer->gids == NULL) {
            add_pieces(reader, layer, pieces);
        }
    }
    if (map->infinite && !reader->failed) {
        measure_infinite_map(reader, pieces);
    }
    size_t count = (size_t)map->width * map->height;
    if (reader->failed ||
        !check_cell_count(reader, xmlDocGetRootElement(map->tree), count * layer_count)) {
        return;
    }
    for (guint i = 0; i < map->layers->len; i++) {
        TiledLayer *layer = tiled_layer(map, i);
        if (layer->type == TILED_TILE_LAYER && layer->gids == NULL) {
            layer->gids = g_new0(uint32_t, count);
            g_hash_table_insert(map->store->cells, layer->node, layer->gids);
        }
    }
    for (guint i = 0; i < pieces->len; i++) {
        lay_piece(map, &g_array_index(pieces, Piece, i));
    }
}
