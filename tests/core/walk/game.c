// A random walk over a changing map, drawn in the way that the property `way` names.
#include "core/fixed.h"
#include "core/random.h"
#include "core/scroll.h"

enum { WAY_PLAIN, WAY_BUFFER, WAY_DIRECT };
enum { COLUMNS = 40, ROWS = 50, TILES = 8, PERIOD = 5, TICKS_PER_VIEW = 60 };

static uint8_t cells[ROWS][COLUMNS];
static DeviceImage *sheet;
static int ticks, view_x, view_y, speed_x, speed_y;
static int view_left, view_top, view_width, view_height;

static int tile_at(int column, int row) {
    bool inside = column >= 0 && column < COLUMNS && row >= 0 && row < ROWS;
    return inside ? cells[row][column] : TILES - 1;
}

// Tile 0 is animated. A mark in each cell tells it from others with the same tile.
bool scroll_paint_cell(int column, int row, int x, int y) {
    int tile = tile_at(column, row);
    int shown = tile == 0 ? (ticks + row) / PERIOD % TILES : tile;
    device_draw_part(sheet, shown * SCROLL_TILE_WIDTH, 0, SCROLL_TILE_WIDTH, SCROLL_TILE_HEIGHT, x,
                     y);
    device_set_colour(random_hash(column * 1000 + row) & 0xFFFFFF);
    device_fill_rect(x + 1, y + 1, 3, 2);
    return tile == 0;
}

void game_start(void) {
    random_seed(device_property("seed", 1));
    sheet = device_image_new(TILES * SCROLL_TILE_WIDTH, SCROLL_TILE_HEIGHT);
    device_set_target(sheet);
    for (int at = 0; at < TILES * SCROLL_TILE_WIDTH * SCROLL_TILE_HEIGHT; at++) {
        device_set_colour(random_hash(at) & 0xFFFFFF);
        device_fill_rect(at / SCROLL_TILE_HEIGHT, at % SCROLL_TILE_HEIGHT, 1, 1);
    }
    device_set_target(NULL);
    for (int at = 0; at < ROWS * COLUMNS; at++) {
        cells[at / COLUMNS][at % COLUMNS] = (uint8_t)random_below(TILES);
    }
}

static void choose_view(void) {
    bool whole = ticks / TICKS_PER_VIEW % 2 == 0;
    view_width = whole ? DEVICE_WIDTH : random_between(1, DEVICE_WIDTH);
    view_height = whole ? DEVICE_HEIGHT : random_between(1, DEVICE_HEIGHT);
    view_left = random_between(0, DEVICE_WIDTH - view_width);
    view_top = random_between(0, DEVICE_HEIGHT - view_height);
    scroll_open(view_left, view_top, view_width, view_height);
}

static void change_cells(void) {
    for (int count = random_below(8) == 0 ? 200 : random_below(6); count > 0; count--) {
        int column = random_below(COLUMNS);
        int row = random_below(ROWS);
        cells[row][column] = (uint8_t)random_below(TILES);
        scroll_touch(column, row);
    }
    if (random_below(50) == 0) {
        for (int at = 0; at < ROWS * COLUMNS; at += 3) {
            cells[at / COLUMNS][at % COLUMNS] = (uint8_t)random_below(TILES);
        }
        scroll_invalidate();
    }
}

void game_tick(void) {
    if (ticks % TICKS_PER_VIEW == 0) {
        choose_view();
    }
    if (random_below(6) == 0) {
        int most = random_below(4) == 0 ? 40 : 5;
        speed_x = random_between(-most, most);
        speed_y = random_between(-most, most);
    }
    if (random_below(20) == 0) {
        view_x = random_between(-100, COLUMNS * SCROLL_TILE_WIDTH);
        view_y = random_between(-100, ROWS * SCROLL_TILE_HEIGHT);
    }
    view_x = fixed_clamp(view_x + speed_x, -100, COLUMNS * SCROLL_TILE_WIDTH);
    view_y = fixed_clamp(view_y + speed_y, -100, ROWS * SCROLL_TILE_HEIGHT);
    change_cells();
    scroll_animate(++ticks, PERIOD);
    if (random_below(4) == 0) {
        device_keep_frame(); // as when a slow handset drops one
    }
}

// Shares no arithmetic with the core: offers every cell that could ever show, and lets the clip
// cut.
static void draw_plainly(void) {
    device_set_clip(view_left, view_top, view_width, view_height);
    for (int row = -20; row < 2 * ROWS; row++) {
        for (int column = -20; column < 2 * COLUMNS; column++) {
            int x = view_left + column * SCROLL_TILE_WIDTH - view_x;
            int y = view_top + row * SCROLL_TILE_HEIGHT - view_y;
            if (x > -20 && x < DEVICE_WIDTH && y > -20 && y < DEVICE_HEIGHT) {
                scroll_paint_cell(column, row, x, y);
            }
        }
    }
}

void game_draw(void) {
    device_set_colour(0x808080);
    device_fill_rect(0, 0, DEVICE_WIDTH, DEVICE_HEIGHT);
    int way = device_property("way", WAY_BUFFER);
    if (way == WAY_BUFFER) {
        scroll_draw(view_x, view_y);
    } else if (way == WAY_DIRECT) {
        scroll_draw_direct(view_x, view_y);
    } else {
        draw_plainly();
    }
}
