// A sprite as fragments: the pixels that stay in the heap, and how each frame is drawn from them.
#ifndef PACKER_SPRITE_CUT_H
#define PACKER_SPRITE_CUT_H

#include "formats/picture.h"

#define CUT_MAX_PIECES 16 // in a frame that the cutter makes

// One draw. It may show only a part of a fragment, and may cover pixels of earlier draws.
typedef struct {
    int frame;
    int fragment;
    Rectangle part; // of the fragment
    int x, y;       // in the frame
    int mirrored;
} Piece;

typedef struct {
    GPtrArray *fragments; // of Picture
    GArray *pieces;       // of Piece, frame by frame, each frame's from the bottom up
} Cut;

Cut *cut_new(void);
void cut_free(Cut *cut);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Cut, cut_free)

int cut_fragment_pixels(const Cut *cut);

// For the cache.
GBytes *cut_save(const Cut *cut);
Cut *cut_restore(GBytes *saved);

// Cuts frames, which are Pictures with hard alpha, so that none takes more than `most_pieces`.
Cut *cutter_cut(const GPtrArray *frames, int most_pieces, bool may_mirror);

#endif
