// Each picture goes as low as it can on a skyline. Many widths and two orders are tried.
#include "packer/sprite/atlas.h"

#include <math.h>
#include <string.h>

enum {
    EFFORT = 2000000,  // in columns of the skyline looked at, for each order
    NARROW_SIDE = 256, // places in an atlas up to this take one byte, not two
};

static int compare_by_height(gconstpointer first, gconstpointer second, gpointer places) {
    const Rectangle *a = (const Rectangle *)places + *(const int *)first;
    const Rectangle *b = (const Rectangle *)places + *(const int *)second;
    return a->height != b->height ? b->height - a->height : b->width - a->width;
}

static int compare_by_width(gconstpointer first, gconstpointer second, gpointer places) {
    const Rectangle *a = (const Rectangle *)places + *(const int *)first;
    const Rectangle *b = (const Rectangle *)places + *(const int *)second;
    return a->width != b->width ? b->width - a->width : b->height - a->height;
}

static void drop(Rectangle *place, int *skyline, int width) {
    place->y = INT_MAX;
    for (int x = 0; x + place->width <= width; x++) {
        if (x > 0 && skyline[x] >= skyline[x - 1]) {
            continue;
        }
        int y = 0;
        for (int i = 0; i < place->width && y < place->y; i++) {
            y = MAX(y, skyline[x + i]);
        }
        if (y < place->y) {
            place->x = x;
            place->y = y;
        }
    }
    for (int i = 0; i < place->width; i++) {
        skyline[place->x + i] = place->y + place->height;
    }
}

// Sets the places, and returns their bounds.
static Rectangle arrange(Rectangle *places, const GArray *order, int width) {
    g_autofree int *skyline = g_new0(int, width);
    Rectangle bounds = {0, 0, 1, 1};
    for (guint i = 0; i < order->len; i++) {
        Rectangle *place = &places[g_array_index(order, int, i)];
        drop(place, skyline, width);
        bounds.width = MAX(bounds.width, place->x + place->width);
        bounds.height = MAX(bounds.height, place->y + place->height);
    }
    return bounds;
}

// Each row of a PNG costs a byte more.
static int64_t cost(Rectangle bounds) {
    int64_t area = (int64_t)(bounds.width + 1) * bounds.height;
    int side = MAX(bounds.width, bounds.height);
    return side > NARROW_SIDE ? area + area / 8 + area * side / PICTURE_MAX_SIDE : area;
}

Picture *atlas_pack(const GPtrArray *pictures, Rectangle *places) {
    int count = (int)pictures->len;
    g_autofree Rectangle *trial = g_new(Rectangle, count + 1);
    g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(int));
    int widest = 1;
    int64_t area = 0;
    for (int i = 0; i < count; i++) {
        trial[i] = picture_bounds(pictures->pdata[i]);
        widest = MAX(widest, trial[i].width);
        area += trial[i].width * trial[i].height;
        g_array_append_val(order, i);
    }
    int least = MAX(widest, (int)sqrt((double)area) / 3);
    int most = 2 * (widest + (int)sqrt((double)area));
    int step = 1 + (int)((int64_t)count * most * (most - least) / EFFORT);
    Rectangle best = {0};
    for (int pass = 0; pass < 2; pass++) {
        g_array_sort_with_data(order, pass == 0 ? compare_by_height : compare_by_width, trial);
        for (int width = least; width <= most; width += step) {
            Rectangle bounds = arrange(trial, order, width);
            if (best.width == 0 || cost(bounds) < cost(best)) {
                best = bounds;
                memcpy(places, trial, count * sizeof *places);
            }
        }
    }
    Picture *atlas = picture_new(best.width, best.height);
    for (int i = 0; i < count; i++) {
        picture_draw(atlas, pictures->pdata[i], places[i].x, places[i].y);
    }
    return atlas;
}
