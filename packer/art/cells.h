// `format = cells`: two bits a pixel, in cells that each have three colours beside one background
// for the whole picture, as on the Commodore 64. The phone spreads them into a PNG. They are:
//
//     a 0, where a PNG has 0x89
//     five numbers: the width, the height, the scale, the background, the length of the PNG's head
//     that head, and the PNG's tail
//     three colours for each cell
//     a byte for each row of each cell, with the leftmost pixel in the high bits; 0 is background
#ifndef PACKER_ART_CELLS_H
#define PACKER_ART_CELLS_H

#include "packer/art/colours.h"
#include "packer/art/texture.h"

enum { CELL_WIDTH = 4, CELL_HEIGHT = 8, CELL_COLOURS = 3 };

// Sets the texture's background, from the key or else to what suits every cell. Fails with the
// place of a cell that has too many colours.
bool cells_check(Asset *asset, const char *path, Diagnostics *diagnostics);

// Returns the background's index in the texture's colouring, which is already scaled.
int cells_background_index(const Texture *texture, const Colouring *colouring);

// Both take rows that are already scaled. The first appends just the last two things listed above.
void cells_split(const IndexedPicture *rows, int scale, int background, GByteArray *colours,
                 GByteArray *bitmap);
GByteArray *cells_encode(const IndexedPicture *rows, int scale, int background);

// Returns the PNG that the phone makes of them.
GBytes *cells_expand(const uint8_t *cells);

// Returns a checked picture as a Koala Painter file, or NULL after an error.
GBytes *cells_koala(const Texture *texture, const char *path, Diagnostics *diagnostics);

#endif
