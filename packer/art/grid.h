// A sheet of equal cells: the tiles of a tile set, or the frames of a sprite.
#ifndef PACKER_ART_GRID_H
#define PACKER_ART_GRID_H

#include "packer/kind.h"

#define GRID_KEYS "margin", "spacing"

typedef struct {
    int width, height;   // of a cell
    int margin, spacing; // before the first cell, and between cells
    int columns, rows;
} Grid;

// Reads GRID_KEYS, and the size of a cell from `size_key`; without that key the sheet is one cell.
// Fails unless the sheet has from 1 to `most` cells.
bool grid_read(Grid *grid, const Asset *asset, const char *size_key, const Picture *sheet, int most,
               Diagnostics *diagnostics);

// Cells count from 0, row by row.
Rectangle grid_cell(const Grid *grid, int number);

// True when something visible lies where another cell would start but cannot end.
bool grid_leaves_pixels_out(const Grid *grid, const Picture *sheet);

#endif
