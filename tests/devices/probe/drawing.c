// One picture with every kind of drawing, which fits the smallest screen.
#include "core/pack.h"
#include "devices/device.h"
#include "probe.h"

static DeviceImage *glyph;
static DeviceImage *buffer;

void drawing_start(void) {
    JavaBytes *png = pack_load(DATA_GLYPH, 0);
    glyph = device_image_from_png(png, 0, java_bytes_length(png));
    buffer = device_image_new(20, 12);
    device_set_target(buffer);
    device_fill_rect(0, 0, 3, 3);
    device_set_colour(0x6699CC);
    device_set_clip(2, 2, 100, 8);
    device_fill_rect(-5, 5, 20, 20);
    device_draw_part(glyph, 0, 0, device_image_width(glyph), device_image_height(glyph), 14, 0);
    device_set_target(NULL);
}

static void draw_glyphs(int x, int y) {
    device_draw_image(glyph, x, y);
    device_draw_part(glyph, 1, 1, 6, 4, x + GLYPH_STEP, y);
#if DEVICE_CAN_FLIP
    for (int flip = 0; flip <= 3; flip++) {
        device_draw_flipped(glyph, 1, 0, 7, 5, x + (2 + flip) * GLYPH_STEP, y, flip);
    }
#endif
}

static void draw_nothing(void) {
    device_set_colour(COLOUR_CLIPPED);
    for (int i = 0; i < 3; i++) {
        device_set_clip(i == 2 ? -30 : 70, 30, i == 0 ? 0 : 20, i == 1 ? -4 : 20);
        device_fill_rect(70, 30, 10, 10);
        device_draw_line(70, 30, 90, 40);
        draw_glyphs(4, 38);
    }
    device_set_clip(0, 0, 2, 2);
    draw_glyphs(4, 38);
    device_reset_clip();
    device_fill_rect(80, 40, -5, 5);
    device_fill_rect(80, 40, 5, 0);
}

void drawing_draw(int tick) {
    device_set_colour(COLOUR_GROUND);
    device_fill_rect(0, 0, DEVICE_WIDTH, DEVICE_HEIGHT);
    draw_glyphs(GLYPH_X, GLYPH_Y);
    device_set_clip(7, 14, 50, 3);
    draw_glyphs(4, 12);
    draw_nothing();

    device_set_target(buffer);
    device_set_colour(0x008844);
    device_draw_line(0, 11, 19, 11);
    device_set_target(NULL);
    device_draw_image(buffer, 4, 22);
    device_draw_line(40, 28, 30 + tick % 20, 22 + tick % 13);
    device_draw_image(glyph, DEVICE_WIDTH - 4, 20);
#if DEVICE_CAN_DRAW_PIXELS
    static const int32_t pixels[] = {0xFF8800, 0x123456, 0, 0xFEDCBA, 0x808080, 0};
    device_draw_pixels(pixels, 3, 60, 24, 2, 2);
#endif

    device_set_colour(COLOUR_CORNER);
    for (int corner = 0; corner < 4; corner++) {
        device_fill_rect(corner % 2 * (DEVICE_WIDTH - 1), corner / 2 * (DEVICE_HEIGHT - 1), 1, 1);
    }
}
