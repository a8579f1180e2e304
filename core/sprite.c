// packer/sprite/sprite.c describes the table that this file reads.
#include "core/sprite.h"

#include "devices/device.h"

enum { SPRITE_AT_WIDTH = 1, SPRITE_AT_PIECES, SPRITE_AT_AREAS, SPRITE_AT_AREA_COUNT };

void sprite_draw(int id, int frame, int x, int y, bool mirrored) {
    JavaBytes *table = image_table(id);
    if (!table) {
        return;
    }
    // With `mirror = no` in game.ini, some handsets could not draw this.
    device_assert(!mirrored || image_value(table, SPRITE_AT_WIDTH) != 0);
    int pieces = image_value(table, SPRITE_AT_PIECES);
    int areas = image_value(table, SPRITE_AT_AREAS);
    int at = areas + 4 * image_value(table, SPRITE_AT_AREA_COUNT) + 3 * pieces * frame;
    for (int piece = 0; pieces-- > 0 && (piece = image_value(table, at)) != 0; at += 3) {
        int area = areas + 4 * (piece >> 1);
        int width = image_value(table, area - 2);
        int left = image_value(table, at + 1);
        if (mirrored) {
            left = image_value(table, SPRITE_AT_WIDTH) - left - width;
            piece++;
        }
        image_draw_piece(id, image_value(table, area - 4), image_value(table, area - 3), width,
                         image_value(table, area - 1), x + left, y + image_value(table, at + 2),
                         piece & 1);
    }
}

int sprite_frame(int id, int animation, int ticks) {
    JavaBytes *table = image_table(id);
    if (!table) {
        return 0;
    }
    int step = image_value(table, animation);
    if (step) {
        ticks %= step;
    }
    do {
        animation += 2;
        step = image_value(table, animation);
        ticks -= step;
    } while (step && ticks >= 0);
    return image_value(table, animation - 1);
}
