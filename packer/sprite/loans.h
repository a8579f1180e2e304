// What a frame could borrow from the fragments so far.
#ifndef PACKER_SPRITE_LOANS_H
#define PACKER_SPRITE_LOANS_H

#include "packer/sprite/library.h"
#include "packer/sprite/mask.h"

enum { LOANS_MAX_OVERLAYS = 24 };

// A frame, trimmed, as cells.
typedef struct {
    const Picture *picture;
    int grain; // pixels along a cell's side
    Rectangle cells;
    Mask visible;
} Target;

// What drawing an overlay would do to each cell.
typedef struct {
    Overlay overlay;
    Mask right;     // all its visible pixels become right
    Mask wrong;     // some get a wrong colour, which a later piece can cover
    Mask forbidden; // some that must stay transparent are drawn on
} Effect;

// A part of an overlay that is worth drawing.
typedef struct {
    const Effect *effect;
    Rectangle cells;
} Loan;

typedef struct {
    Effect effects[LOANS_MAX_OVERLAYS];
    GArray *loans;
} Loans;

Target target_new(const Picture *picture);

// Returns the pixels of some cells.
Rectangle target_pixels(const Target *target, Rectangle cells);

Loans *loans_find(const Target *target, const Library *library);
void loans_free(Loans *loans);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Loans, loans_free)

#endif
