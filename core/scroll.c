#include "core/scroll.h"

#include "core/fixed.h"

#define SCROLL_MAX_BANDS ((SCROLL_MAX_ROWS + SCROLL_BAND_ROWS - 1) / SCROLL_BAND_ROWS)

DeviceImage *scroll_bands[SCROLL_MAX_BANDS];

static int scroll_left, scroll_top, scroll_width, scroll_height; // the view on the screen
static int scroll_columns, scroll_rows;                          // the ring, in cells

// The ring holds the cells from this one on, if it is valid.
static int scroll_first_column, scroll_first_row;
static bool scroll_valid;

static DeviceImage *scroll_target; // changing it is slow on phones, so only when it differs

// By slot. When a row is due, its live cells are painted again: the animated and the touched.
static bool scroll_live[SCROLL_MAX_ROWS * SCROLL_MAX_COLUMNS];
static bool scroll_due[SCROLL_MAX_ROWS];

// Returns the cell in which a pixel lies, also left of or above the map.
static int scroll_cell_of(int pixel, int tile) {
    return (pixel < 0 ? pixel - tile + 1 : pixel) / tile;
}

void scroll_open(int left, int top, int width, int height) {
    device_assert(width <= DEVICE_WIDTH && height <= DEVICE_HEIGHT);
    scroll_close();
    scroll_left = left;
    scroll_top = top;
    scroll_width = width;
    scroll_height = height;
    scroll_columns = SCROLL_CELLS(width, SCROLL_TILE_WIDTH);
    scroll_rows = SCROLL_CELLS(height, SCROLL_TILE_HEIGHT);
}

void scroll_close(void) {
    for (int band = 0; band < SCROLL_MAX_BANDS; band++) {
        scroll_bands[band] = NULL;
    }
    scroll_valid = false;
}

int scroll_make_bands(void) {
    int band = 0;
    for (int rows = scroll_rows; rows > 0; rows -= SCROLL_BAND_ROWS) {
        if (!scroll_bands[band]) {
            scroll_bands[band] =
                device_image_new(scroll_columns * SCROLL_TILE_WIDTH,
                                 fixed_min(rows, SCROLL_BAND_ROWS) * SCROLL_TILE_HEIGHT);
        }
        band++;
    }
    return band;
}

void scroll_invalidate(void) {
    scroll_valid = false;
}

// A cell outside the ring marks another's slot, which is then painted once too often.
void scroll_touch(int column, int row) {
    int slot_row = fixed_wrap(row, scroll_rows);
    scroll_due[slot_row] = true;
    scroll_live[slot_row * SCROLL_MAX_COLUMNS + fixed_wrap(column, scroll_columns)] = true;
}

void scroll_animate(int ticks, int period) {
    for (int row = fixed_wrap(-ticks - scroll_first_row, period); row < scroll_rows;
         row += period) {
        scroll_due[fixed_wrap(scroll_first_row + row, scroll_rows)] = true;
    }
}

static void scroll_paint_slot(int column, int row, int slot_column, int slot_row) {
    DeviceImage *band = scroll_bands[SCROLL_MAX_BANDS > 1 ? slot_row / SCROLL_BAND_ROWS : 0];
    if (band != scroll_target) {
        scroll_target = band;
        device_set_target(band);
    }
    bool live = scroll_paint_cell(column, row, slot_column * SCROLL_TILE_WIDTH,
                                  slot_row % SCROLL_BAND_ROWS * SCROLL_TILE_HEIGHT);
    scroll_live[slot_row * SCROLL_MAX_COLUMNS + slot_column] = live;
}

// Paints the live cells of a row. `first_slot` is where the ring's first column lies.
static void scroll_paint_live(int row, int slot_row, int first_slot) {
    int start = slot_row * SCROLL_MAX_COLUMNS;
    for (int at = start + scroll_columns - 1; at >= start; at--) {
        if (scroll_live[at]) {
            int offset = (at - start - first_slot + scroll_columns) % scroll_columns;
            scroll_paint_slot(scroll_first_column + offset, row, at - start, slot_row);
        }
    }
}

// Moves the ring so that it starts at this cell, and paints all that is out of date.
static void scroll_update(int first_column, int first_row) {
    // The columns that are new to a row that was there before, counted from the first.
    int moved = fixed_clamp(first_column - scroll_first_column, -scroll_columns, scroll_columns);
    int new_from = moved > 0 ? scroll_columns - moved : 0;
    int new_to = moved > 0 ? scroll_columns : -moved;
    int kept_from = scroll_first_row;
    int kept_to = scroll_valid ? kept_from + scroll_rows : kept_from;
    scroll_first_column = first_column;
    scroll_first_row = first_row;
    scroll_valid = true;

    int first_slot = fixed_wrap(first_column, scroll_columns);
    int slot_row = fixed_wrap(first_row, scroll_rows);
    for (int row = first_row; row < first_row + scroll_rows; row++) {
        int from = 0;
        int to = scroll_columns;
        if (row >= kept_from && row < kept_to) {
            from = new_from;
            to = new_to;
            if (scroll_due[slot_row]) {
                scroll_paint_live(row, slot_row, first_slot);
            }
        }
        scroll_due[slot_row] = false;
        for (; from < to; from++) {
            scroll_paint_slot(first_column + from, row, (first_slot + from) % scroll_columns,
                              slot_row);
        }
        slot_row = (slot_row + 1) % scroll_rows;
    }
}

// Puts the ring on the screen, a strip at a time. A strip ends where its band or the view does.
static void scroll_show(int x, int y) {
    int ring_width = scroll_columns * SCROLL_TILE_WIDTH;
    int ring_height = scroll_rows * SCROLL_TILE_HEIGHT;
    int left = fixed_wrap(x, ring_width);
    int width = fixed_min(scroll_width, ring_width - left);
    for (int done = 0; done < scroll_height;) {
        int top = fixed_wrap(y + done, ring_height);
        int height = fixed_min(scroll_height - done, ring_height - top);
        DeviceImage *band = scroll_bands[0];
        if (SCROLL_MAX_BANDS > 1) {
            band = scroll_bands[top / SCROLL_BAND_HEIGHT];
            top %= SCROLL_BAND_HEIGHT;
            height = fixed_min(height, SCROLL_BAND_HEIGHT - top);
        }
        device_draw_part(band, left, top, width, height, scroll_left, scroll_top + done);
        if (width < scroll_width) {
            device_draw_part(band, 0, top, scroll_width - width, height, scroll_left + width,
                             scroll_top + done);
        }
        done += height;
    }
}

void scroll_draw(int x, int y) {
    scroll_make_bands();
    scroll_update(scroll_cell_of(x, SCROLL_TILE_WIDTH), scroll_cell_of(y, SCROLL_TILE_HEIGHT));
    scroll_target = NULL;
    device_set_target(NULL);
    device_set_clip(scroll_left, scroll_top, scroll_width, scroll_height);
    scroll_show(x, y);
}

void scroll_draw_direct(int x, int y) {
    device_set_clip(scroll_left, scroll_top, scroll_width, scroll_height);
    int first_column = scroll_cell_of(x, SCROLL_TILE_WIDTH);
    int last_column = scroll_cell_of(x + scroll_width - 1, SCROLL_TILE_WIDTH);
    for (int row = scroll_cell_of(y, SCROLL_TILE_HEIGHT);
         row * SCROLL_TILE_HEIGHT < y + scroll_height; row++) {
        int top = scroll_top + row * SCROLL_TILE_HEIGHT - y;
        for (int column = first_column; column <= last_column; column++) {
            scroll_paint_cell(column, row, scroll_left + column * SCROLL_TILE_WIDTH - x, top);
        }
    }
}
