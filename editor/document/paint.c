#include "editor/document/document.h"

#include <math.h>
#include <stdlib.h>

Brush *brush_new(int width, int height) {
    Brush *brush = g_malloc0(sizeof *brush + sizeof brush->gids[0] * width * height);
    brush->width = width;
    brush->height = height;
    return brush;
}

static uint32_t *cell_at(const TiledMap *map, const TiledLayer *layer, int x, int y) {
    return box_contains((Box){0, 0, map->width, map->height}, x, y)
               ? &layer->gids[y * map->width + x]
               : NULL;
}

Brush *brush_pick(const TiledMap *map, const TiledLayer *layer, Box area) {
    Brush *brush = brush_new(area.width, area.height);
    for (int i = 0; i < area.width * area.height; i++) {
        const uint32_t *cell =
            cell_at(map, layer, area.x + i % area.width, area.y + i / area.width);
        brush->gids[i] = cell != NULL ? *cell : 0;
    }
    return brush;
}

void brush_flip(Brush *brush, uint32_t flip) {
    int count = brush->width * brush->height;
    g_autofree uint32_t *gids = g_memdup2(brush->gids, sizeof *gids * count);
    for (int i = 0; i < count; i++) {
        int x = i % brush->width, y = i / brush->width;
        uint32_t gid = flip == TILED_FLIP_HORIZONTAL
                           ? gids[y * brush->width + brush->width - 1 - x]
                           : gids[(brush->height - 1 - y) * brush->width + x];
        brush->gids[i] = gid != 0 ? gid ^ flip : 0;
    }
}

// Tiled refuses a whole map for one tile that is before its first tile set.
static void paint(Document *document, const TiledLayer *layer, int x, int y, uint32_t gid) {
    uint32_t *cell = cell_at(document->map, layer, x, y);
    bool is_known = gid == 0 || tiled_find_tile_set(document->map, gid) != NULL;
    if (cell != NULL && is_known && document->read_only == NULL) {
        history_set_cell(document->history, cell, gid);
    }
}

// The gaps in a block let what is under them be; only a brush of one empty cell erases.
static void stamp(Document *document, const TiledLayer *layer, const Brush *brush, int x, int y) {
    int count = brush->width * brush->height;
    for (int i = 0; i < count; i++) {
        if (brush->gids[i] != 0 || count == 1) {
            paint(document, layer, x + i % brush->width, y + i / brush->width, brush->gids[i]);
        }
    }
}

void document_begin_stroke(Document *document) {
    history_begin(document->history, true);
}

void document_paint_line(Document *document, const TiledLayer *layer, const Brush *brush,
                         int from_x, int from_y, int to_x, int to_y) {
    int length = MAX(abs(to_x - from_x), abs(to_y - from_y));
    for (int i = 0; i <= length; i++) {
        double share = (double)i / MAX(length, 1);
        stamp(document, layer, brush, from_x + (int)lround((to_x - from_x) * share),
              from_y + (int)lround((to_y - from_y) * share));
    }
}

static uint32_t pattern_at(const Brush *brush, int x, int y) {
    int column = (x % brush->width + brush->width) % brush->width;
    int row = (y % brush->height + brush->height) % brush->height;
    return brush->gids[row * brush->width + column];
}

void document_paint_area(Document *document, const TiledLayer *layer, const Brush *brush,
                         Box area) {
    history_begin(document->history, false);
    Box inside = box_intersect(area, (Box){0, 0, document->map->width, document->map->height});
    for (int y = inside.y; y < inside.y + inside.height; y++) {
        for (int x = inside.x; x < inside.x + inside.width; x++) {
            paint(document, layer, x, y, pattern_at(brush, x - area.x, y - area.y));
        }
    }
}

void document_fill(Document *document, const TiledLayer *layer, const Brush *brush, int x, int y) {
    static const int neighbours[][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const TiledMap *map = document->map;
    if (cell_at(map, layer, x, y) == NULL) {
        return;
    }
    history_begin(document->history, false);
    int start = y * map->width + x;
    uint32_t flooded = layer->gids[start];
    // The pattern may hold the flooded tile itself, so the cells cannot tell where the fill has
    // been.
    g_autofree bool *seen = g_new0(bool, map->width * map->height);
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(int));
    g_array_append_val(queue, start);
    seen[start] = true;
    for (guint i = 0; i < queue->len; i++) {
        int at_x = g_array_index(queue, int, i) % map->width;
        int at_y = g_array_index(queue, int, i) / map->width;
        paint(document, layer, at_x, at_y, pattern_at(brush, at_x - x, at_y - y));
        for (size_t j = 0; j < G_N_ELEMENTS(neighbours); j++) {
            const uint32_t *cell =
                cell_at(map, layer, at_x + neighbours[j][0], at_y + neighbours[j][1]);
            int next = cell != NULL ? (int)(cell - layer->gids) : start;
            if (!seen[next] && layer->gids[next] == flooded) {
                seen[next] = true;
                g_array_append_val(queue, next);
            }
        }
    }
}
