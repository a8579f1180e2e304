#include "packer/art/grid.h"

bool grid_read(Grid *grid, const Asset *asset, const char *size_key, const Picture *sheet, int most,
               Diagnostics *diagnostics) {
    const Section *section = asset->section;
    *grid = (Grid){.width = sheet->width, .height = sheet->height};
    bool valid =
        section_size(section, size_key, PICTURE_MAX_SIDE, &grid->width, &grid->height, diagnostics);
    valid &= section_integer(section, "margin", 0, PICTURE_MAX_SIDE, &grid->margin, diagnostics);
    valid &= section_integer(section, "spacing", 0, PICTURE_MAX_SIDE, &grid->spacing, diagnostics);
    if (!valid) {
        return false;
    }
    grid->columns = (sheet->width - grid->margin + grid->spacing) / (grid->width + grid->spacing);
    grid->rows = (sheet->height - grid->margin + grid->spacing) / (grid->height + grid->spacing);
    if (grid->columns <= 0 || grid->rows <= 0) {
        return diagnostics_error(diagnostics, asset_location(asset, size_key),
                                 "the sheet is %dx%d, too small for a %s of %dx%d", sheet->width,
                                 sheet->height, size_key, grid->width, grid->height);
    }
    if (grid->columns * grid->rows > most) {
        return diagnostics_error(diagnostics, asset_location(asset, size_key),
                                 "the sheet has %d %ss of %dx%d; the limit is %d",
                                 grid->columns * grid->rows, size_key, grid->width, grid->height,
                                 most);
    }
    return true;
}

Rectangle grid_cell(const Grid *grid, int number) {
    return (Rectangle){grid->margin + number % grid->columns * (grid->width + grid->spacing),
                       grid->margin + number / grid->columns * (grid->height + grid->spacing),
                       grid->width, grid->height};
}

bool grid_leaves_pixels_out(const Grid *grid, const Picture *sheet) {
    Rectangle last = grid_cell(grid, grid->columns * grid->rows - 1);
    Rectangle visible = picture_visible_bounds(sheet);
    int border = MAX(grid->margin, grid->spacing);
    return visible.x + visible.width > last.x + last.width + border ||
           visible.y + visible.height > last.y + last.height + border;
}
