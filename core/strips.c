// A column is, for each of its colours: the colour's index, the top and the bottom of
// each strip, and -1. STRIPS_MAX_COLOURS ends it.
#include "core/strips.h"

#include "core/image.h"
#include "core/view.h"

// Writes one colour's strips at `at`, and returns where they end. A column's first colour lies
// under all of it, so that leaving later ones out makes no holes.
static int strips_add_colour(JavaBytes *strips, int at, JavaBytes *pixels, int column, int size,
                             int colour) {
    bool first = at == STRIPS_COLUMN(column, size);
    java_bytes_set(strips, at++, colour);
    bool open = false;
    for (int row = 0; row < size; row++) {
        int pixel = (int)java_bytes_get(pixels, row * size + column);
        if (pixel < colour) {
            open = false;
        } else if (pixel == colour || first) {
            if (!open) {
                open = true;
                java_bytes_set(strips, at, row);
                at += 2;
            }
            java_bytes_set(strips, at - 1, row + 1);
        }
    }
    java_bytes_set(strips, at, -1);
    return at + 1;
}

JavaBytes *strips_load(int tiles, int tile, int size) {
    JavaBytes *pixels = image_load_pixels(tiles, tile);
    JavaBytes *strips = java_bytes_new(STRIPS_COLUMN(size, size));
    for (int column = 0; column < size; column++) {
        uint32_t present = 0;
        for (int at = column; at < size * size; at += size) {
            present |= 1U << java_bytes_get(pixels, at);
        }
        int end = STRIPS_COLUMN(column, size);
        for (int colour = 1; (present >>= 1) != 0; colour++) {
            if (present & 1) {
                end = strips_add_colour(strips, end, pixels, column, size, colour);
            }
        }
        java_bytes_set(strips, end, STRIPS_MAX_COLOURS);
    }
    return strips;
}

// Most of a redraw is spent in the two loops below, so these are not functions.
#define STRIPS_NEXT ((int)java_bytes_get(strips, at++))
#define STRIPS_Y(row) ((top + (row) * step) >> STRIPS_BITS)

void strips_draw(JavaBytes *strips, int at, int x, int width, int top, int step, const int *colours,
                 int limit) {
    for (int colour = 0; (colour = STRIPS_NEXT) < limit;) {
        view_set_colour(colours[colour]);
        for (int row = 0; (row = STRIPS_NEXT) >= 0;) {
            int y = STRIPS_Y(row);
            view_fill(x, y, width, STRIPS_Y(STRIPS_NEXT) - y);
        }
    }
}

void strips_draw_twice(JavaBytes *strips, int at, int x, int other_x, int width, int top, int step,
                       const int *colours) {
    for (int colour = 0; (colour = STRIPS_NEXT) < STRIPS_MAX_COLOURS;) {
        view_set_colour(colours[colour]);
        for (int row = 0; (row = STRIPS_NEXT) >= 0;) {
            int y = STRIPS_Y(row);
            int height = STRIPS_Y(STRIPS_NEXT) - y;
            view_fill(x, y, width, height);
            view_fill(other_x, y, width, height);
        }
    }
}
