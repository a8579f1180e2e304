#include "core/view.h"

static bool view_painted;

void view_invalidate(void) {
    view_painted = false;
}

#if VIEW_USES_PIXELS

int32_t view_pixels[VIEW_MAX_PIXELS];
static int view_colour;

void view_set_colour(int colour) {
    view_colour = colour;
}

void view_fill(int x, int y, int width, int height) {
    int colour = view_colour;
    int end = (y + height < VIEW_HEIGHT ? y + height : VIEW_HEIGHT) * VIEW_WIDTH;
    int top = y > 0 ? y * VIEW_WIDTH : 0;
    int right = x + width < VIEW_WIDTH ? x + width : VIEW_WIDTH;
    for (x = x > 0 ? x : 0; x < right; x++) {
        for (int at = top + x; at < end; at += VIEW_WIDTH) {
            view_pixels[at] = colour;
        }
    }
}

void view_draw(void (*paint)(void)) {
    if (!view_painted) {
        view_painted = true;
        paint();
    }
    device_draw_pixels(view_pixels, VIEW_WIDTH, 0, 0, VIEW_WIDTH, VIEW_HEIGHT);
}

void view_close(void) {
    view_painted = false;
}

#else

static DeviceImage *view_image;

void view_draw(void (*paint)(void)) {
    if (VIEW_WIDTH * VIEW_HEIGHT > DEVICE_MAX_IMAGE_PIXELS) {
        device_set_clip(0, 0, VIEW_WIDTH, VIEW_HEIGHT);
        paint();
        device_reset_clip();
        return;
    }
    if (!view_image) {
        view_image = device_image_new(VIEW_WIDTH, VIEW_HEIGHT);
    }
    if (!view_painted) {
        view_painted = true;
        device_set_target(view_image);
        paint();
        device_set_target(NULL);
    }
    device_draw_image(view_image, 0, 0);
}

void view_close(void) {
    view_image = NULL;
    view_painted = false;
}

#endif
