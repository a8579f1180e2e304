// packer/art/pages.h describes what this file reads.
#include "core/image.h"

#include "core/pack.h"
#include "devices/api/cldc.h"
#include "devices/device.h"

// From assets.h, unless the game has nothing to draw.
#ifndef ASSET_TEXTURE_ID_LIMIT
#define ASSET_TEXTURE_ID_LIMIT 1
#define ASSET_TEXTURE_PAGES 1
#endif

// Where the handset cannot flip, each page is followed by its mirrored copy.
#if defined(ASSET_HAS_MIRRORED) && !DEVICE_CAN_FLIP
#define IMAGES_COPIES 2
#else
#define IMAGES_COPIES 1
#endif

enum {
    IMAGES_SLOTS = ASSET_TEXTURE_PAGES * IMAGES_COPIES, // for each asset
    IMAGES_PNG_PALETTE = 41,
    IMAGES_PNG_TAIL = 20, // the pixels' two checksums, and the closing chunk
    IMAGES_PNG_CHECKSUMS = 8,
};

JavaBytes *image_tables[ASSET_TEXTURE_ID_LIMIT];
static DeviceImage *image_slots[ASSET_TEXTURE_ID_LIMIT * IMAGES_SLOTS];

// ---- Loading ----

#ifdef ASSET_HAS_CELLS
// Spreads the cells that the reader is at into a PNG, and puts the reader at its start.
static void image_expand_cells(void) {
    pack_position++;
    int width = pack_read_number();
    int height = pack_read_number();
    int scale = pack_read_number();
    int background = pack_read_number();
    int at = pack_read_number();
    int across = (width / scale + 3) >> 2;
    int colours = pack_position + at + IMAGES_PNG_TAIL;
    int bitmap = colours + 3 * across * ((height / scale + 7) >> 3);
    JavaBytes *png = java_bytes_new(at + (width + 1) * height + IMAGES_PNG_TAIL);
    java_bytes_copy(pack_bytes, pack_position, png, 0, at);
    for (int y = 0; y < height; y++) {
        at++;
        for (int x = 0; x < width; x++) {
            int cell = (y / scale >> 3) * across + (x / scale >> 2);
            int slot = java_bytes_get(pack_bytes, bitmap + cell * 8 + (y / scale & 7));
            slot = slot >> (~(x / scale) & 3) * 2 & 3;
            java_bytes_set(png, at++,
                           slot ? java_bytes_get(pack_bytes, colours + cell * 3 + slot - 1)
                                : background);
        }
    }
    java_bytes_copy(pack_bytes, colours - IMAGES_PNG_TAIL, png, at, IMAGES_PNG_TAIL);
    pack_bytes = png;
    pack_position = 0;
}
#endif

#if IMAGES_COPIES > 1
// Turns round each row of the reader's PNG, and gives it the checksums that stand at `checksums`.
static void image_mirror(int width, int height, int checksums) {
    JavaBytes *png = pack_bytes;
    int end = java_bytes_length(png) - IMAGES_PNG_TAIL;
    java_bytes_copy(png, checksums, png, end, IMAGES_PNG_CHECKSUMS);
    for (; height > 0; height--, end -= width + 1) {
        for (int left = end - width, right = end - 1; left < right; left++, right--) {
            int8_t pixel = java_bytes_get(png, left);
            java_bytes_set(png, left, java_bytes_get(png, right));
            java_bytes_set(png, right, pixel);
        }
    }
}
#endif

static DeviceImage *image_decode(void) {
    return device_image_from_png(pack_bytes, pack_position,
                                 java_bytes_length(pack_bytes) - pack_position);
}

// The reader is after the page's table.
static void image_load_page(int slot, int palette) {
#ifdef ASSET_HAS_PALETTES
    JavaBytes *page = pack_bytes;
    int length = pack_read_number();
    int count = pack_read_byte();
    int colours = pack_position + (palette - 1) * length;
    pack_position += count * length;
#else
    (void)palette;
    pack_position += 2;
#endif
#if IMAGES_COPIES > 1
    int width = pack_read_number();
    int height = width ? pack_read_number() : 0;
    int checksums = pack_position;
    pack_position += width ? IMAGES_PNG_CHECKSUMS : 0;
#elif !DEVICE_CAN_FLIP
    pack_position++;
#endif
#ifdef ASSET_HAS_CELLS
    if (java_bytes_get(pack_bytes, pack_position) == 0) {
        image_expand_cells();
    }
#endif
#ifdef ASSET_HAS_PALETTES
    if (palette > 0 && palette <= count) {
        java_bytes_copy(page, colours, pack_bytes, pack_position + IMAGES_PNG_PALETTE, length);
    }
#endif
    image_slots[slot] = image_decode();
#if IMAGES_COPIES > 1
    if (width) {
        image_mirror(width, height, checksums);
        image_slots[slot + 1] = image_decode();
    }
#endif
}

bool image_load(int id, int palette) {
    image_free(id);
    if (!pack_open(id, 0)) {
        return false;
    }
    image_tables[id] = pack_read_bytes(pack_read_number());
    image_load_page(id * IMAGES_SLOTS, palette);
#if ASSET_TEXTURE_PAGES > 1
    for (int page = 1; pack_open(id, page); page++) {
        pack_position++;
        image_load_page(id * IMAGES_SLOTS + page * IMAGES_COPIES, palette);
    }
#endif
    pack_close();
    return true;
}

void image_free(int id) {
    image_tables[id] = NULL;
#if ASSET_TEXTURE_PAGES * IMAGES_COPIES > 1
    for (int slot = 0; slot < IMAGES_SLOTS; slot++) {
        image_slots[id * IMAGES_SLOTS + slot] = NULL;
    }
#else
    image_slots[id] = NULL;
#endif
}

void image_free_all(void) {
    for (int id = 1; id < ASSET_TEXTURE_ID_LIMIT; id++) {
        image_free(id);
    }
}

JavaBytes *image_table(int id) {
    if (!image_tables[id]) {
        image_load(id, 0);
    }
    return image_tables[id];
}

#ifdef ASSET_HAS_WIDE_TABLES
int image_value(JavaBytes *table, int index) {
    int value = java_bytes_get(table, index) & 0xFF;
    if (java_bytes_get(table, 0)) {
        value |= (java_bytes_get(table, index + (java_bytes_length(table) >> 1)) & 0xFF) << 8;
    }
    return value;
}
#endif

// ---- Drawing ----

// With one page to each asset, drawing on that page is all there is to drawing a piece.
#if ASSET_TEXTURE_PAGES > 1
static void image_draw_page(int slot, int left, int top, int width, int height, int x, int y,
                            bool mirrored) {
#else
void image_draw_piece(int id, int left, int top, int width, int height, int x, int y,
                      bool mirrored) {
    int slot = id * IMAGES_SLOTS;
#endif
#if IMAGES_COPIES > 1
    if (mirrored) {
        left = device_image_width(image_slots[slot++]) - left - width;
    }
#elif defined(ASSET_HAS_MIRRORED)
    if (mirrored) {
        device_draw_flipped(image_slots[slot], left, top, width, height, x, y, DEVICE_FLIP_X);
        return;
    }
#else
(void)mirrored;
#endif
    device_draw_part(image_slots[slot], left, top, width, height, x, y);
}

#if ASSET_TEXTURE_PAGES > 1
void image_draw_piece(int id, int left, int top, int width, int height, int x, int y,
                      bool mirrored) {
    for (int slot = id * IMAGES_SLOTS; height > 0; slot += IMAGES_COPIES) {
        int rows = device_image_height(image_slots[slot]) - top;
        top = -rows;
        if (rows > 0) {
            int from = device_image_height(image_slots[slot]) - rows;
            image_draw_page(slot, left, from, width, rows < height ? rows : height, x, y, mirrored);
            top = 0;
            y += rows;
            height -= rows;
        }
    }
}
#endif

void image_draw(int id, int x, int y) {
    if (!image_table(id)) {
        return;
    }
#if ASSET_TEXTURE_PAGES > 1
    for (int slot = 0; slot < IMAGES_SLOTS; slot += IMAGES_COPIES) {
        DeviceImage *page = image_slots[id * IMAGES_SLOTS + slot];
        if (page) {
            device_draw_image(page, x, y);
            y += device_image_height(page);
        }
    }
#else
    device_draw_image(image_slots[id * IMAGES_SLOTS], x, y);
#endif
}

void image_draw_part(int id, int left, int top, int width, int height, int x, int y) {
    if (width > 0 && height > 0 && image_table(id)) {
        image_draw_piece(id, left, top, width, height, x, y, false);
    }
}

// ---- Bare pixels ----

JavaBytes *image_load_pixels(int id, int number) {
    return pack_load(id, number + 1);
}

void image_load_colours(int id, int palette, int *colours) {
    if (pack_open(id, 0)) {
        int count = pack_read_byte();
        pack_position += 3 * count * palette;
        for (int i = 1; i <= count; i++) {
            int red = pack_read_byte();
            colours[i] = red << 16 | (pack_read_short() & 0xFFFF);
        }
    }
}
