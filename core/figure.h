// Figures: the monsters and items that stand among a raycaster's walls. A figure is a cell wide and
// high, shrinks and darkens with distance, and is hidden by nearer walls.
//
//     raycast_draw();
//     figure_add(&rat, RAYCAST_MIDDLE(4), RAYCAST_MIDDLE(9), 0);
//     figure_draw_all();
//
// It is put together from four fragments, which figures share. A fragment is a tile in three
// colours: the first and the third are the same for all, and the second is its own in each place.
#ifndef CORE_FIGURE_H
#define CORE_FIGURE_H

#include "core/raycast.h"

// The side of a fragment, in pixels.
#ifndef FIGURE_FRAGMENT_SIZE
#define FIGURE_FRAGMENT_SIZE 12
#endif

// Fragments in the heap at once. A fragment is loaded from the pack when it comes into view, in
// place of the one that has gone unseen the longest.
#ifndef FIGURE_CACHE_SLOTS
#define FIGURE_CACHE_SLOTS 12
#endif

// Figures in one view. When more can be seen, the furthest are left out.
#ifndef FIGURE_MAX_VISIBLE
#define FIGURE_MAX_VISIBLE 6
#endif

// The places are top left, top right, bottom left and bottom right.
typedef struct {
    int8_t fragments[4]; // tiles counted from 1; negative for the mirror image, and 0 for none
    int colours[4];      // 0xRRGGBB
} Figure;

// Chooses the fragments' tile set, which has `format = pixels`, and empties the cache.
void figure_load(int tiles);

// After raycast_draw: adds a figure that stands at that place, if any of it can be seen. A `tint`
// other than 0 replaces the fragments' own colours, as for the flash of a hit.
void figure_add(const Figure *figure, int x, int y, int tint);

// Paints the figures that were added, from far to near, and forgets them.
void figure_draw_all(void);

#endif
