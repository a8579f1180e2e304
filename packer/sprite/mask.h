// Sets of a frame's cells, a bit for each. A cell is a pixel, or a square of them in a large frame.
#ifndef PACKER_SPRITE_MASK_H
#define PACKER_SPRITE_MASK_H

#include "packer/sprite/cut.h"

enum { MASK_SIDE = 64 };

typedef struct {
    uint64_t rows[MASK_SIDE]; // the leftmost cell in the lowest bit
} Mask;

// Returns the bits of a rectangle's columns.
static inline uint64_t mask_columns(Rectangle cells) {
    return cells.width == 0 ? 0 : UINT64_MAX >> (MASK_SIDE - cells.width) << cells.x;
}

// Returns the least rectangle that holds the cells of the mask that lie in `within`.
Rectangle mask_bounds(const Mask *mask, Rectangle within);

// Rectangles that do not overlap, and hold all of a mask.
typedef struct {
    Rectangle boxes[CUT_MAX_PIECES];
    int count;
    int cost; // their cells, and the price of each box
} Cover;

// Returns a cheap cover of at most `most` boxes, but of one if `most` is 0 and the mask not empty.
Cover mask_cover(const Mask *mask, Rectangle within, int most, int box_price);

#endif
