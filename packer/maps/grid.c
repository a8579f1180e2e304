// A map's cells, with its layers stacked into one tall grid. The numbers are:
//
//     width, height, layers
//     stride    1 when the runs go along rows, or the width when they go down columns
//     runs      twice a tile, plus 1 when a count follows
//     folds     a count of columns from the left, and for each how far to its left the same column
//               is, or 0. The runs may hold anything in a folded column
//
// No form wins on every map. Platforms and floors make long runs along rows, and levels built from
// a kit of columns fold well, so all four are tried. Runs save little after deflate, but they
// make a level a tenth as large in the heap while it loads.
#include "packer/maps/level.h"

#include "packer/deflate.h"

static int count_cells(Grid grid) {
    return grid.width * grid.height * grid.layers;
}

static int next_cell(int cell, int stride, int total) {
    return cell + stride < total ? cell + stride : cell + stride - total + 1;
}

// Returns for each column how far to the left its nearest twin is, or 0.
static int *find_twins(Grid grid) {
    int rows = grid.height * grid.layers;
    int *backs = g_new0(int, grid.width);
    g_autoptr(GHashTable) places =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    for (int x = 0; x < grid.width; x++) {
        uint16_t *tiles = g_new(uint16_t, rows);
        for (int y = 0; y < rows; y++) {
            tiles[y] = grid.tiles[y * grid.width + x];
        }
        GBytes *column = g_bytes_new_take(tiles, rows * sizeof *tiles);
        void *twin = NULL;
        if (g_hash_table_lookup_extended(places, column, NULL, &twin)) {
            backs[x] = x - GPOINTER_TO_INT(twin);
        }
        g_hash_table_insert(places, column, GINT_TO_POINTER(x));
    }
    return backs;
}

static void put_run(GByteArray *form, int tile, int length) {
    part_put_number(form, tile * 2 + (length > 1));
    if (length > 1) {
        part_put_number(form, length);
    }
}

// Folds the first `folds` columns by `backs`.
static GByteArray *encode_form(Grid grid, int stride, const int *backs, int folds) {
    GByteArray *form = g_byte_array_new();
    part_put_number(form, stride);
    int total = count_cells(grid), tile = 0, length = 0;
    for (int i = 0, cell = 0; i < total; i++, cell = next_cell(cell, stride, total)) {
        bool is_folded = cell % grid.width < folds && backs[cell % grid.width] != 0;
        if (length > 0 && !is_folded && grid.tiles[cell] != tile) {
            put_run(form, tile, length);
            length = 0;
        }
        tile = length++ == 0 ? grid.tiles[cell] : tile;
    }
    if (length > 0) {
        put_run(form, tile, length);
    }
    part_put_number(form, folds);
    for (int x = 0; x < folds; x++) {
        part_put_number(form, backs[x]);
    }
    return form;
}

void grid_encode(Grid grid, GByteArray *part) {
    g_autofree int *backs = find_twins(grid);
    g_autoptr(GByteArray) best = NULL;
    size_t least = SIZE_MAX;
    for (int way = 0; way < 4; way++) {
        GByteArray *form = encode_form(grid, way % 2 ? grid.width : 1, backs, way / 2 * grid.width);
        size_t size = deflate_estimate(form->data, form->len);
        if (size < least) {
            least = size;
            g_clear_pointer(&best, g_byte_array_unref);
            best = g_byte_array_ref(form);
        }
        g_byte_array_unref(form);
    }
    part_put_number(part, grid.width);
    part_put_number(part, grid.height);
    part_put_number(part, grid.layers);
    g_byte_array_append(part, best->data, best->len);
}

uint16_t *grid_decode(GBytes *part) {
    const uint8_t *at = g_bytes_get_data(part, NULL);
    Grid grid = {0};
    grid.width = part_take_number(&at);
    grid.height = part_take_number(&at);
    grid.layers = part_take_number(&at);
    int total = count_cells(grid), stride = part_take_number(&at);
    uint16_t *tiles = g_new(uint16_t, total);
    for (int done = 0, cell = 0; done < total;) {
        int code = part_take_number(&at);
        for (int run = code % 2 ? part_take_number(&at) : 1; run > 0; run--, done++) {
            tiles[cell] = (uint16_t)(code / 2);
            cell = next_cell(cell, stride, total);
        }
    }
    for (int x = 0, folds = part_take_number(&at); x < folds; x++) {
        int back = part_take_number(&at);
        for (int cell = x; cell < total; cell += grid.width) {
            tiles[cell] = tiles[cell - back];
        }
    }
    return tiles;
}
