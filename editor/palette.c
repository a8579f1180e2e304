#include "editor/state.h"

// A sheet keeps its own columns while its tiles can be LEAST_TILE wide; otherwise it wraps. A mere
// strip has no shapes that wrapping would break, so it wraps sooner.
enum { LEAST_TILE = 11, LEAST_TILE_IN_STRIP = 32, LARGEST_TILE = 48, WRAPPED_COLUMNS = 10 };

static PaletteGrid lay_out(const TiledTileSet *set, int top) {
    int least = set->count <= set->columns ? LEAST_TILE_IN_STRIP : LEAST_TILE;
    bool keeps_columns = set->columns > 0 && PALETTE_WIDTH / set->columns >= least;
    int columns = keeps_columns ? set->columns : WRAPPED_COLUMNS;
    int width = MIN(PALETTE_WIDTH / columns, LARGEST_TILE);
    if (width >= 2 * set->tile_width) {
        width -= width % set->tile_width;
    }
    int height = CLAMP(width * set->tile_height / set->tile_width, LEAST_TILE, 2 * LARGEST_TILE);
    return (PaletteGrid){columns, (set->count + columns - 1) / columns, width, height,
                         top + PALETTE_HEADING};
}

PaletteGrid palette_grid(const TiledMap *map, int tile_set) {
    PaletteGrid grid = {0};
    for (int i = 0; i <= tile_set; i++) {
        int64_t bottom = grid.top + (int64_t)grid.rows * grid.height;
        grid = lay_out(map->tile_sets->pdata[i], (int)MIN(bottom, G_MAXINT / 2));
    }
    return grid;
}

Spot palette_cell_at(const Editor *editor, int tile_set) {
    PaletteGrid grid = palette_grid(editor_map(editor), tile_set);
    const ListView *list = &editor->lists[LIST_PALETTE];
    int x = (editor->pointer.x - list->box.x) / grid.width;
    int y = (editor->pointer.y - list->box.y + list->scroll - grid.top) / grid.height;
    return (Spot){CLAMP(x, 0, grid.columns - 1), CLAMP(y, 0, grid.rows - 1)};
}

uint32_t palette_gid(const TiledMap *map, int tile_set, PaletteGrid grid, Spot cell) {
    const TiledTileSet *set = map->tile_sets->pdata[tile_set];
    int index = cell.y * grid.columns + cell.x;
    uint32_t gid = set->first_gid + index;
    bool exists = index < set->count && (set->image != NULL || tiled_find_tile(map, gid) != NULL);
    return exists ? gid : 0;
}

void palette_reveal(Editor *editor, uint32_t gid) {
    const TiledMap *map = editor_map(editor);
    const TiledTileSet *set = tiled_find_tile_set(map, gid);
    guint index = 0;
    if (!g_ptr_array_find(map->tile_sets, set, &index)) {
        return;
    }
    PaletteGrid grid = palette_grid(map, (int)index);
    ListView *list = &editor->lists[LIST_PALETTE];
    int row = MIN(((int)(gid & TILED_NUMBER) - set->first_gid) / grid.columns, grid.rows);
    int top = grid.top + row * grid.height;
    list->scroll = CLAMP(list->scroll, top + grid.height - list->box.height, top);
}
