// An artist's own cut, in game.ini:
//
//     piece.head = 0 0 8x8                        a rectangle of the sheet
//     frame.0 = legs 4 8, head 4 0 mirrored       pieces and their places, from the bottom up
#ifndef PACKER_SPRITE_OWN_CUT_H
#define PACKER_SPRITE_OWN_CUT_H

#include "packer/kind.h"
#include "packer/sprite/cut.h"

#define OWN_CUT_KEYS "piece.", "frame."

// True when the asset has any of those keys.
bool own_cut_is_given(const Asset *asset);

// Returns the cut, and sets the number of frames; or NULL after errors. `frame` is their bounds.
Cut *own_cut_read(const Asset *asset, const Picture *sheet, Rectangle frame, int *frame_count,
                  Diagnostics *diagnostics);

#endif
