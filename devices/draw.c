// Targets, the clip, and the drawing that is the same on every handset.
#include "devices/backend.h"

#if DEVICE_CAN_DRAW_PIXELS
#include "devices/api/midp2.h"
#endif

JavaGraphics *device_graphics;
int device_clip_x, device_clip_y, device_clip_width, device_clip_height;

static JavaGraphics *device_screen_graphics;
static int device_target_width, device_target_height;
static int device_origin_x, device_origin_y; // of the game's screen on the canvas

#if HANDSET_MEASURED
int device_width, device_height;

static int device_clamp(int value, int least, int most) {
    return value < least ? least : value > most ? most : value;
}
#endif

void device_measure(void) {
#if HANDSET_MEASURED
    device_width =
        device_clamp(java_canvas_get_width(device_canvas), HANDSET_MIN_WIDTH, HANDSET_MAX_WIDTH);
    device_height =
        device_clamp(java_canvas_get_height(device_canvas), HANDSET_MIN_HEIGHT, HANDSET_MAX_HEIGHT);
#endif
}

// On a larger canvas than the port's, as an emulator may give, the game is centred on black.
static void device_place_screen(JavaGraphics *graphics) {
    int width = java_canvas_get_width(device_canvas);
    int height = java_canvas_get_height(device_canvas);
    int x = (width - DEVICE_WIDTH) >> 1;
    int y = (height - DEVICE_HEIGHT) >> 1;
    if (x > 0 || y > 0) {
        java_graphics_fill_rect(graphics, 0, 0, width, height);
    }
    device_origin_x = x > 0 ? x : 0;
#ifdef BARE_REQUIRES_HARDCODED_CANVAS_DIMENSIONS_IN_FULL_SCREEN_MODE
    device_origin_y = y;
#else
    device_origin_y = y > QUIRK_INACCESSIBLE_FIRST_ROW ? y : QUIRK_INACCESSIBLE_FIRST_ROW;
#endif
    java_graphics_translate(graphics, device_origin_x, device_origin_y);
}

JavaThrowable *device_draw_frame(JavaGraphics *graphics) {
#if QUIRK_NEEDS_GCIN_PAINT
    java_system_gc();
#endif
    device_place_screen(graphics);
    device_screen_graphics = graphics;
    device_set_target(NULL);
    JavaThrowable *error = java_try(game_draw);
    device_screen_graphics = NULL;
    device_graphics = NULL;
    return error;
}

void device_set_target(DeviceImage *image) {
    if (image) {
        device_graphics = java_image_get_graphics(image);
        device_target_width = java_image_get_width(image);
        device_target_height = java_image_get_height(image);
    } else {
        device_graphics = device_screen_graphics;
        device_target_width = DEVICE_WIDTH;
        device_target_height = DEVICE_HEIGHT;
    }
    if (device_graphics) {
        device_set_colour(0);
        device_reset_clip();
    }
}

void device_set_clip(int x, int y, int width, int height) {
    device_clip_x = x > 0 ? x : 0;
    device_clip_y = y > 0 ? y : 0;
    x += width;
    y += height;
    device_clip_width = (x < device_target_width ? x : device_target_width) - device_clip_x;
    device_clip_height = (y < device_target_height ? y : device_target_height) - device_clip_y;
    if (device_clip_width <= 0 || device_clip_height <= 0) {
        device_clip_width = 0;
        device_clip_height = 0;
    }
#ifdef BARE_SET_CLIP_FOR_FULL_SCREEN_NEEDED
    if (device_clip_width == DEVICE_WIDTH && device_clip_height == DEVICE_HEIGHT) {
        return; // trusts that `paint` gave the whole screen
    }
#endif
    DEVICE_RESTORE_CLIP();
}

void device_reset_clip(void) {
    device_set_clip(0, 0, device_target_width, device_target_height);
}

void device_set_colour(int32_t colour) {
    java_graphics_set_color(device_graphics, colour);
}

void device_fill_rect(int x, int y, int width, int height) {
    DEVICE_RETURN_IF_CLIPPED();
    java_graphics_fill_rect(device_graphics, x, y, width, height);
}

void device_draw_line(int x1, int y1, int x2, int y2) {
    DEVICE_RETURN_IF_CLIPPED();
    java_graphics_draw_line(device_graphics, x1, y1, x2, y2);
}

void device_draw_image(DeviceImage *image, int x, int y) {
    DEVICE_RETURN_IF_CLIPPED();
    java_graphics_draw_image(device_graphics, image, x, y, JAVA_ANCHOR_TOP_LEFT);
}

#if DEVICE_CAN_DRAW_PIXELS
void device_draw_pixels(const int32_t *pixels, int stride, int x, int y, int width, int height) {
    DEVICE_RETURN_IF_CLIPPED();
    if (QUIRK_DRAW_RGB_ORIGIN && device_graphics == device_screen_graphics) {
        x += device_origin_x;
        y += device_origin_y;
    }
    java_graphics_draw_rgb(device_graphics, pixels, stride, x, y, width, height, false);
}
#endif
