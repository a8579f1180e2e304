// packer/art/tiles.c describes the table that this file reads.
#include "core/tiles.h"

enum { TILESET_WIDTH = 1, TILESET_HEIGHT, TILESET_COLUMNS, TILESET_FIRST };

void tiles_draw(int id, int tile, int x, int y) {
    JavaBytes *table = image_table(id);
    int lead = table ? image_value(table, TILESET_FIRST + tile) : 0;
    if (lead) {
        int width = image_value(table, TILESET_WIDTH);
        int height = image_value(table, TILESET_HEIGHT);
        int columns = image_value(table, TILESET_COLUMNS);
        tile += 1 - lead;
        image_draw_piece(id, tile % columns * width, tile / columns * height, width, height, x, y,
                         false);
    }
}
