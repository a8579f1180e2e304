// packer/art/tiles.c describes the table that this file reads.
#include "core/tiles.h"

enum { TILES_AT_WIDTH = 1, TILES_AT_HEIGHT, TILES_AT_COLUMNS, TILES_AT_FIRST };

void tiles_draw(int id, int tile, int x, int y) {
    JavaBytes *table = image_table(id);
    int lead = table ? image_value(table, TILES_AT_FIRST + tile) : 0;
    if (lead) {
        int width = image_value(table, TILES_AT_WIDTH);
        int height = image_value(table, TILES_AT_HEIGHT);
        int columns = image_value(table, TILES_AT_COLUMNS);
        tile += 1 - lead;
        image_draw_piece(id, tile % columns * width, tile / columns * height, width, height, x, y,
                         false);
    }
}
