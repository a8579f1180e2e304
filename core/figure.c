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
    int left, size; // in pixels
    int tint;
} FigureSighting;

static int figure_tiles;
static int figure_palette[STRIPS_MAX_COLOURS];
static int figure_shaded[FIGURE_COLOURS];

static FigureSlot figure_slots[FIGURE_CACHE_SLOTS];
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
    FigureSlot *found = figure_slots;
    for (int slot = 1; slot < FIGURE_CACHE_SLOTS && found->fragment != fragment; slot++) {
        if (figure_slots[slot].fragment == fragment ||
            figure_slots[slot].last_use < found->last_use) {
            found = &figure_slots[slot];
        }
    }
    if (found->fragment != fragment) {
        found->fragment = fragment;
        found->strips = strips_load(figure_tiles, fragment - 1, FIGURE_FRAGMENT_SIZE);
    }
    found->last_use = ++figure_uses;
    return found->strips;
}

// Returns the first column from `x` and before `end` in which no wall is nearer, or else `end`.
static int figure_next_open(int x, int end, int distance) {
    while (x < end && raycast_depths[x / RAYCAST_COLUMN_WIDTH] <= distance) {
        x++;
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
    int size = RAYCAST_FOCUS * RAYCAST_CELL / distance;
    int left = (VIEW_WIDTH - size) / 2 + aside * RAYCAST_FOCUS / distance;
    int end = fixed_min(left + size, VIEW_WIDTH);
    if (figure_next_open(fixed_max(left, 0), end, distance) >= end) {
        return;
    }
    int at = figure_count;
    for (; at > 0 && figure_sightings[at - 1].distance > distance; at--) {
        figure_sightings[at] = figure_sightings[at - 1];
    }
    figure_sightings[at] = (FigureSighting){figure, distance, left, size, tint};
    figure_count = fixed_min(figure_count + 1, FIGURE_MAX_VISIBLE);
}

// Draws by columns that are as wide as the fragment's pixels, but no narrower than a ray's.
static void figure_draw_fragment(const FigureSighting *sighting, int place) {
    int fragment = sighting->figure->fragments[place];
    JavaBytes *strips = figure_fetch(fixed_abs(fragment));
    int distance = sighting->distance;
    figure_shaded[FIGURE_OWN] = raycast_shade(
        sighting->tint != 0 ? sighting->tint : sighting->figure->colours[place], distance);
    int half = sighting->size / 2;
    int step = (half << STRIPS_BITS) / FIGURE_FRAGMENT_SIZE + 1;
    int top = (VIEW_HEIGHT / 2 - (place < 2 ? half : 0)) << STRIPS_BITS;
    int left = sighting->left + place % 2 * half;
    int x = fixed_max(left, 0);
    for (int column = 0; column < FIGURE_FRAGMENT_SIZE; column++) {
        int end = left + ((column + 1) * step >> STRIPS_BITS);
        if (end > VIEW_WIDTH) {
            end = VIEW_WIDTH;
        }
        if (end - x >= RAYCAST_COLUMN_WIDTH || (end > x && column == FIGURE_FRAGMENT_SIZE - 1)) {
            if (raycast_depths[(x + end) / (2 * RAYCAST_COLUMN_WIDTH)] > distance) {
                int source = fragment < 0 ? FIGURE_FRAGMENT_SIZE - 1 - column : column;
                strips_draw(strips, STRIPS_COLUMN(source, FIGURE_FRAGMENT_SIZE), x, end - x, top,
                            step, figure_shaded);
            }
            x = end;
        }
    }
}

void figure_draw_all(void) {
    while (figure_count > 0) {
        const FigureSighting *sighting = &figure_sightings[--figure_count];
        for (int index = FIGURE_FIRST_SHARED; index <= FIGURE_SECOND_SHARED; index += 2) {
            figure_shaded[index] = raycast_shade(figure_palette[index], sighting->distance);
        }
        for (int place = 0; place < 4; place++) {
            if (sighting->figure->fragments[place] != 0) {
                figure_draw_fragment(sighting, place);
            }
        }
    }
}
