#include "packer/sprite/mask.h"

// The bounds of one row or column: `low` to `high` across it, both included. Empty if high < low.
typedef struct {
    int low, high;
} Extent;

typedef struct {
    Rectangle first, second;
    int saving; // in cells
} Split;

static int area(Rectangle box) {
    return box.width * box.height;
}

Rectangle mask_bounds(const Mask *mask, Rectangle within) {
    uint64_t columns = mask_columns(within);
    uint64_t seen = 0;
    int top = 0;
    int bottom = 0;
    for (int y = within.y; y < within.y + within.height; y++) {
        if ((mask->rows[y] & columns) != 0) {
            top = seen == 0 ? y : top;
            bottom = y + 1;
            seen |= mask->rows[y] & columns;
        }
    }
    if (seen == 0) {
        return (Rectangle){0};
    }
    int left = __builtin_ctzll(seen);
    return (Rectangle){left, top, MASK_SIDE - __builtin_clzll(seen) - left, bottom - top};
}

// Sets areas[i] to the area that bounds the first i lines, taken from `lines` in steps of `step`.
static void grow_areas(const Extent *lines, int count, int step, int *areas) {
    Extent all = {MASK_SIDE, -1};
    areas[0] = 0;
    for (int i = 0; i < count; i++) {
        Extent line = lines[i * step];
        all = (Extent){MIN(all.low, line.low), MAX(all.high, line.high)};
        areas[i + 1] = line.high < line.low ? areas[i] : (i + 1) * (all.high - all.low + 1);
    }
}

// Returns how many lines should go into the first of two boxes, and sets the area of both.
static int best_division(const Extent *lines, int count, int *least) {
    int before[MASK_SIDE + 1];
    int after[MASK_SIDE + 1];
    grow_areas(lines, count, 1, before);
    grow_areas(lines + count - 1, count, -1, after);
    int best = 0;
    *least = before[count];
    for (int i = 1; i < count; i++) {
        if (before[i] + after[count - i] < *least) {
            *least = before[i] + after[count - i];
            best = i;
        }
    }
    return best;
}

// `box` is the bounds of what it holds.
static Split best_split(const Mask *mask, Rectangle box) {
    Extent rows[MASK_SIDE];
    Extent columns[MASK_SIDE];
    uint64_t inside = mask_columns(box);
    uint64_t from_top = 0;
    uint64_t from_bottom = 0;
    for (int x = box.x; x < box.x + box.width; x++) {
        columns[x] = (Extent){MASK_SIDE, -1};
    }
    for (int y = box.y, up = box.y + box.height - 1; up >= box.y; y++, up--) {
        uint64_t row = mask->rows[y] & inside;
        rows[y] = row != 0 ? (Extent){__builtin_ctzll(row), MASK_SIDE - 1 - __builtin_clzll(row)}
                           : (Extent){MASK_SIDE, -1};
        for (uint64_t fresh = row & ~from_top; fresh != 0; fresh &= fresh - 1) {
            columns[__builtin_ctzll(fresh)].low = y;
        }
        for (uint64_t fresh = mask->rows[up] & inside & ~from_bottom; fresh != 0;
             fresh &= fresh - 1) {
            columns[__builtin_ctzll(fresh)].high = up;
        }
        from_top |= row;
        from_bottom |= mask->rows[up];
    }
    int stacked = 0;
    int side_by_side = 0;
    int height = best_division(rows + box.y, box.height, &stacked);
    int width = best_division(columns + box.x, box.width, &side_by_side);
    if (stacked <= side_by_side) {
        return (Split){{box.x, box.y, box.width, height},
                       {box.x, box.y + height, box.width, box.height - height},
                       area(box) - stacked};
    }
    return (Split){{box.x, box.y, width, box.height},
                   {box.x + width, box.y, box.width - width, box.height},
                   area(box) - side_by_side};
}

Cover mask_cover(const Mask *mask, Rectangle within, int most, int box_price) {
    Rectangle bounds = mask_bounds(mask, within);
    if (bounds.width == 0) {
        return (Cover){0};
    }
    Cover cover = {{bounds}, 1, area(bounds) + box_price};
    Split splits[CUT_MAX_PIECES];
    for (int changed = 0; cover.count < most;) {
        splits[changed] = best_split(mask, cover.boxes[changed]);
        if (cover.count > 1) {
            splits[cover.count - 1] = best_split(mask, cover.boxes[cover.count - 1]);
        }
        for (int i = 0; i < cover.count; i++) {
            changed = splits[i].saving > splits[changed].saving ? i : changed;
        }
        if (splits[changed].saving <= box_price) {
            break;
        }
        cover.cost += box_price - splits[changed].saving;
        cover.boxes[changed] = mask_bounds(mask, splits[changed].first);
        cover.boxes[cover.count++] = mask_bounds(mask, splits[changed].second);
    }
    return cover;
}
