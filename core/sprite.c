// packer/sprite/sprite.h describes the table that this file reads.
#include "core/sprite.h"

#include "devices/device.h"

// No name here may start with SPRITE_, as those of a game's sprites do.
enum { SPRITES_WIDTH = 1, SPRITES_PIECES, SPRITES_FRAMES };
enum {
    SPRITES_LEFT,
    SPRITES_TOP,
    SPRITES_HEIGHT,
    SPRITES_Y,
    SPRITES_SHAPE,
    SPRITES_X,
    SPRITES_PIECE
};

void sprite_draw(int id, int frame, int x, int y, bool mirrored) {
    JavaBytes *table = image_table(id);
    if (!table) {
        return;
    }
    // With `mirror = no` in game.ini, some handsets could not draw this.
    device_assert(!mirrored || image_value(table, SPRITES_WIDTH) != 0);
    int pieces = image_value(table, SPRITES_PIECES);
    int at = image_value(table, SPRITES_FRAMES) + SPRITES_PIECE * pieces * frame;
    for (; pieces > 0; pieces--, at += SPRITES_PIECE) {
        int shape = image_value(table, at + SPRITES_SHAPE);
        if (!shape) {
            return;
        }
        int left = image_value(table, at + SPRITES_X);
        if (mirrored) {
            left = image_value(table, SPRITES_WIDTH) - left - (shape >> 1);
            shape ^= 1;
        }
        image_draw_piece(id, image_value(table, at + SPRITES_LEFT),
                         image_value(table, at + SPRITES_TOP), shape >> 1,
                         image_value(table, at + SPRITES_HEIGHT), x + left,
                         y + image_value(table, at + SPRITES_Y), shape & 1);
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
