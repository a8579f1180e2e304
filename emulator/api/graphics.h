// Images and the Graphics that draw them, for the files that add to MIDP's drawing.
#ifndef EMULATOR_API_GRAPHICS_H
#define EMULATOR_API_GRAPHICS_H

#include "emulator/api/api.h"

// In an immutable image, a pixel with this bit is not drawn.
#define IMAGE_TRANSPARENT 0x1000000U

// The bits of MIDP's transforms: the part is flipped, and then its axes are swapped.
enum { TRANSFORM_FLIP_Y = 1, TRANSFORM_FLIP_X = 2, TRANSFORM_SWAP = 4 };

typedef struct {
    Object object;
    Surface *surface;
    bool is_mutable;
    bool has_transparency;
} Image;

typedef struct {
    Object object;   // refers to the image that it draws into, if any
    Surface *target; // borrowed
    Box bounds;      // what a clip can cover
    Box clip;        // in the target's own coordinates
    int x, y;        // the translation
    uint32_t colour;
} Graphics;

extern const ObjectType API_IMAGE, API_GRAPHICS;

// Returns a Graphics for an image, or for the canvas if that is NULL.
Graphics *graphics_new(Machine *machine, Image *image);

// Draws a part of an image, which must lie within it, with its anchor point at (x, y).
void graphics_draw_part(Machine *machine, Graphics *graphics, const Image *image, Box part,
                        int transform, int x, int y, int anchor);

#endif
