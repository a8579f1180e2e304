// From a picture's own colours to the palette that a handset gets.
#ifndef PACKER_ART_COLOURS_H
#define PACKER_ART_COLOURS_H

#include "formats/png_indexed.h"

typedef struct {
    int bits_per_pixel; // of the screen; colours that it cannot tell apart become one
    int most;           // visible colours; more are quantised
    // NULL, or a first row of colours that keep their order and their identity, and a row for each
    // palette that replaces them.
    const Picture *palettes;
    bool reserve_transparent; // index 0 is transparent even where no pixel is
    bool keep_unused;         // colours of `palettes` get an index even where no pixel has them
} ColourOptions;

// Any transparent colour is first, then come the colours of `palettes`, then the rest, dark to
// light.
typedef struct {
    int width, height;
    uint8_t *indices;
    int count;
    int palette_count; // 1 where there is only the art as drawn
    uint32_t *colours; // `count` for each palette
    int wanted;        // the visible colours that it would take to lose nothing
} Colouring;

// The picture's alpha must be hard.
Colouring *colours_index(const Picture *picture, const ColourOptions *options);
void colouring_free(Colouring *colouring);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Colouring, colouring_free)

// Returns the number of colours but for the transparent one.
int colouring_visible(const Colouring *colouring);

// Returns some rows, in the first palette. They are borrowed.
IndexedPicture colouring_rows(const Colouring *colouring, int top, int height);

// Renumbers the visible colours in the order in which they first appear. Pictures that differ
// mostly in their colours then have mostly equal indices, which deflate finds.
void colouring_order_by_appearance(Colouring *colouring);

// Repeats each pixel `factor` times across and down.
void colouring_scale(Colouring *colouring, int factor);

// Returns a pixel as a screen of that depth shows it.
uint32_t colour_on_screen(uint32_t pixel, int bits_per_pixel);

// Returns the square of the distance between two colours, weighted as the eye weighs them.
int colour_distance(uint32_t first, uint32_t second);

// Returns the index of the colour that is least distant from `colour`.
int colours_nearest(const uint32_t *colours, int count, uint32_t colour);

// Returns the number of different visible colours.
int colours_count(const Picture *picture);

#endif
