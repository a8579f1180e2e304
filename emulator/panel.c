#include "emulator/panel.h"

#include "formats/png.h"

#include <zlib.h>

// Fills `levels` with what each value of a channel becomes, times `scale`.
static void tabulate(uint32_t levels[256], int bits, uint32_t scale) {
    for (uint32_t value = 0; value < 256; value++) {
        levels[value] = (value >> (8 - bits)) * 255 / ((1U << bits) - 1) * scale;
    }
}

static void show_greys(uint32_t *pixels, size_t count, int bits) {
    uint32_t greys[256];
    tabulate(greys, bits, 0x010101);
    for (size_t i = 0; i < count; i++) {
        uint32_t pixel = pixels[i];
        pixels[i] =
            greys[(77 * (pixel >> 16 & 255) + 150 * (pixel >> 8 & 255) + 29 * (pixel & 255)) >> 8];
    }
}

static void show_colours(uint32_t *pixels, size_t count, int bits) {
    int blue_bits = bits / 3;
    int red_bits = bits % 3 == 2 ? blue_bits + 1 : blue_bits;
    uint32_t reds[256];
    uint32_t greens[256];
    uint32_t blues[256];
    tabulate(reds, red_bits, 0x010000);
    tabulate(greens, bits - red_bits - blue_bits, 0x000100);
    tabulate(blues, blue_bits, 0x000001);
    for (size_t i = 0; i < count; i++) {
        uint32_t pixel = pixels[i];
        pixels[i] = reds[pixel >> 16 & 255] | greens[pixel >> 8 & 255] | blues[pixel & 255];
    }
}

Surface *panel_show(const Surface *drawn, int bits_per_pixel) {
    size_t count = (size_t)drawn->width * drawn->height;
    Surface *shown = g_memdup2(drawn, sizeof *drawn);
    shown->pixels = g_memdup2(drawn->pixels, count * sizeof *drawn->pixels);
    if (bits_per_pixel < 8) {
        show_greys(shown->pixels, count, bits_per_pixel);
    } else {
        show_colours(shown->pixels, count, bits_per_pixel);
    }
    return shown;
}

uint32_t panel_checksum(const Surface *shown) {
    size_t count = (size_t)shown->width * shown->height;
    g_autofree uint8_t *bytes = g_malloc(3 * count);
    for (size_t i = 0; i < count; i++) {
        uint32_t pixel = shown->pixels[i];
        bytes[3 * i] = (uint8_t)(pixel >> 16);
        bytes[3 * i + 1] = (uint8_t)(pixel >> 8);
        bytes[3 * i + 2] = (uint8_t)pixel;
    }
    return (uint32_t)crc32_z(0, bytes, 3 * count);
}

bool panel_write_png(const char *path, const Surface *shown, Diagnostics *diagnostics) {
    g_autoptr(Picture) picture = picture_new(shown->width, shown->height);
    for (size_t i = 0; i < (size_t)shown->width * shown->height; i++) {
        picture->pixels[i] = shown->pixels[i] | PICTURE_OPAQUE;
    }
    return png_file_write(path, picture, diagnostics);
}
