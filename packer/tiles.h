// Tile sets, as other kinds use them while reading. Tiles count from 0, in the order of the sheet.
#ifndef PACKER_TILES_H
#define PACKER_TILES_H

#include "packer/kind.h"

#define TILES_MAX_COUNT 32000

// Adds a `[tiles NAME]` with no tiles yet, for a tile set that game.ini does not list.
Asset *tiles_create(const Asset *owner, const char *name, int width, int height);

// Returns the path of the sheet, or NULL for a set from tiles_create.
const char *tiles_path(const Asset *tiles);

// Returns the number of tiles so far.
int tiles_count(const Asset *tiles);

// Returns a tile as it is in the sheet, before `scale`.
const Picture *tiles_get(const Asset *tiles, int tile);

// Appends a copy of `picture`, cropped or padded to the set's tile size, and returns its number.
// This is how a map gets its flipped tiles. Equal tiles share their pixels in any case.
int tiles_append(Asset *tiles, const Picture *picture);

// After `convert`: returns every tile as a Picture, decoded from the parts, so after `scale`.
GPtrArray *tiles_unpack(const Asset *tiles);

#endif
