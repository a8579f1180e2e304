#include "core/figure.h"

#include "core/image.h"
#include "core/strips.h"

enum { FIGURE_FIRST_SHARED = 1, FIGURE_OWN, FIGURE_SECOND_SHARED, FIGURE_COLOURS };

// A figure in the eye's own cell is not shown.
#define FIGURE_NEAR (RAYCAST_CELL * 3 / 5)

typedef struct {
    int fragment; // 0 when the slot is free
    int last_use;
    JavaBytes *strips;
} FigureSlot;

typedef struct {
    const Figure *figure;
    int distance;
    int left, half; // its side and half of its width, in pixels
    int tint;
} FigureSighting;

static int figure_tiles;
static int figure_palette[STRIPS_MAX_COLOURS];
static int figure_shaded[FIGURE_COLOURS];

static FigureSlot figure_slots[FIGURE_CACHE_SLOTS];
static uint8_t figure_homes[INT8_MAX + 1]; // the slot that each fragment was last put in
static int figure_uses;

// From near to far. The last element only catches what is pushed out.
static FigureSighting figure_sightings[FIGURE_MAX_VISIBLE + 1];
static int figure_count;

void figure_load(int tiles) {
    figure_tiles = tiles;
    image_load_colours(tiles, 0, figure_palette);
    for (int slot = 0; slot < FIGURE_CACHE_SLOTS; slot++) {
        figure_slots[slot].fragment = 0;
    }
}

static JavaBytes *figure_fetch(int fragment) {
    FigureSlot *found = &figure_slots[figure_homes[fragment]];
    if (found->fragment != fragment) {
        for (int slot = 0; slot < FIGURE_CACHE_SLOTS; slot++) {
            if (figure_slots[slot].last_use <= found->last_use) {
                found = &figure_slots[slot];
                figure_homes[fragment] = slot;
            }
        }
        found->fragment = fragment;
        found->strips = strips_load(figure_tiles, fragment - 1, FIGURE_FRAGMENT_SIZE);
    }
    found->last_use = ++figure_uses;
    return found->strips;
}

// Returns the first column from `x` and before `end` in which no wall is nearer, or else one past.
static int figure_next_open(int x, int end, int distance) {
    while (x < end && raycast_depths[x / RAYCAST_COLUMN_WIDTH] <= distance) {
        x += RAYCAST_COLUMN_WIDTH;
    }
    return x;
}

void figure_add(const Figure *figure, int x, int y, int tint) {
    x -= raycast_x;
    y -= raycast_y;
    if (x < -RAYCAST_FAR || x > RAYCAST_FAR || y < -RAYCAST_FAR || y > RAYCAST_FAR) {
        return;
    }
    int distance = (x * raycast_ahead_x + y * raycast_ahead_y) >> RAYCAST_BITS;
    if (distance < FIGURE_NEAR || distance >= RAYCAST_FAR) {
        return;
    }
    int aside = (y * raycast_ahead_x - x * raycast_ahead_y) >> RAYCAST_BITS;
    int half = RAYCAST_FOCUS * (RAYCAST_CELL / 2) / distance;
    int left = VIEW_WIDTH / 2 - half + aside * RAYCAST_FOCUS / distance;
    int end = fixed_min(left + 2 * half, VIEW_WIDTH);
    if (figure_next_open(fixed_max(left, 0), end, distance) >= end) {
        return;
    }
    int at = figure_count;
    for (; at > 0 && figure_sightings[at - 1].distance > distance; at--) {
        figure_sightings[at] = figure_sightings[at - 1];
    }
    figure_sightings[at] = (FigureSighting){figure, distance, left, half, tint};
    figure_count = fixed_min(figure_count + 1, FIGURE_MAX_VISIBLE);
}

// Returns `x`, or STRIPS_NOWHERE if the strip that starts there is off the view or behind a wall.
static int figure_unless_hidden(int x, int width, int distance) {
    int middle = x + width / 2;
    return middle >= 0 && middle < VIEW_WIDTH &&
                   raycast_depths[middle / RAYCAST_COLUMN_WIDTH] > distance
               ? x
               : STRIPS_NOWHERE;
}

// Draws by columns that are as wide as the fragment's pixels, but no narrower than a ray's. With
// `paired`, its mirror image is drawn on its right at the same time, for little more.
static void figure_draw_fragment(const FigureSighting *sighting, int place, bool paired) {
    int fragment = (int)sighting->figure->fragments[place];
    if (fragment == 0) {
        return;
    }
    JavaBytes *strips = figure_fetch(fixed_abs(fragment));
    int distance = sighting->distance;
    figure_shaded[FIGURE_OWN] = raycast_shade(
        sighting->tint != 0 ? sighting->tint : sighting->figure->colours[place], distance);
    int half = sighting->half;
    int step = (half << STRIPS_BITS) / FIGURE_FRAGMENT_SIZE + 1;
    int top = (VIEW_HEIGHT / 2 - (place < 2 ? half : 0)) << STRIPS_BITS;
    int left = sighting->left + place % 2 * half;
    for (int start = 0, width = 0; start < half; start += width) {
        int column = start * FIGURE_FRAGMENT_SIZE / half;
        width = ((column + 1) * half + FIGURE_FRAGMENT_SIZE - 1) / FIGURE_FRAGMENT_SIZE - start;
        if (width < RAYCAST_COLUMN_WIDTH && start + RAYCAST_COLUMN_WIDTH <= half) {
            width = RAYCAST_COLUMN_WIDTH;
            column = (start + width - 1) * FIGURE_FRAGMENT_SIZE / half;
        }
        int x = left + (fragment < 0 ? half - start - width : start);
        int twin = paired ? figure_unless_hidden(2 * (left + half) - x - width, width, distance)
                          : STRIPS_NOWHERE;
        x = figure_unless_hidden(x, width, distance);
        if (x != twin) {
            strips_draw_twice(strips, STRIPS_COLUMN(column, FIGURE_FRAGMENT_SIZE), x, twin, width,
                              top, step, figure_shaded);
        }
    }
}

void figure_draw_all(void) {
    while (figure_count > 0) {
        const FigureSighting *sighting = &figure_sightings[--figure_count];
        const Figure *figure = sighting->figure;
        for (int index = FIGURE_FIRST_SHARED; index <= FIGURE_SECOND_SHARED; index += 2) {
            figure_shaded[index] = raycast_shade(figure_palette[index], sighting->distance);
        }
        for (int place = 0; place < 4; place += 2) {
            bool paired = figure->fragments[place] == -figure->fragments[place + 1] &&
                          figure->colours[place] == figure->colours[place + 1];
            figure_draw_fragment(sighting, place, paired);
            if (!paired) {
                figure_draw_fragment(sighting, place + 1, false);
            }
        }
    }
}
