#include "packer/sprite/loans.h"

#include <string.h>

enum {
    LEAST_GAIN = 4,     // cells
    NEVER = -(1 << 16), // a score that no rectangle makes up for
    EXACT_LOANS = 2,    // from each overlay
    WRONG_SCORE_LENIENT = -1,
};

typedef int Scores[MASK_SIDE][MASK_SIDE];

Target target_new(const Picture *picture) {
    int grain = (MAX(picture->width, picture->height) + MASK_SIDE - 1) / MASK_SIDE;
    Target target = {
        .picture = picture,
        .grain = grain,
        .cells = {0, 0, (picture->width + grain - 1) / grain,
                  (picture->height + grain - 1) / grain},
    };
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            target.visible.rows[y / grain] |= (uint64_t)(*picture_at(picture, x, y) != 0)
                                              << x / grain;
        }
    }
    return target;
}

Rectangle target_pixels(const Target *target, Rectangle cells) {
    int grain = target->grain;
    Rectangle pixels = {cells.x * grain, cells.y * grain, cells.width * grain,
                        cells.height * grain};
    return rectangle_intersect(pixels, picture_bounds(target->picture));
}

static void find_effect(const Target *target, Overlay overlay, Effect *effect) {
    *effect = (Effect){.overlay = overlay, .right = target->visible};
    const Picture *frame = target->picture;
    for (int y = 0; y < frame->height; y++) {
        bool row_is_covered = y >= overlay.y && y < overlay.y + overlay.picture->height;
        int row = y / target->grain;
        for (int x = 0; x < frame->width; x++) {
            bool covered =
                row_is_covered && x >= overlay.x && x < overlay.x + overlay.picture->width;
            uint32_t given =
                covered ? *picture_at(overlay.picture, x - overlay.x, y - overlay.y) : 0;
            uint32_t wanted = *picture_at(frame, x, y);
            if (given != wanted) {
                uint64_t bit = (uint64_t)1 << x / target->grain;
                effect->right.rows[row] &= ~bit;
                effect->wrong.rows[row] |= given != 0 && wanted != 0 ? bit : 0;
                effect->forbidden.rows[row] |= wanted == 0 ? bit : 0;
            }
        }
    }
}

static void add_loan(GArray *loans, const Effect *effect, Rectangle cells) {
    Loan loan = {effect, mask_bounds(&effect->right, cells)};
    if (loan.cells.width * loan.cells.height < LEAST_GAIN) {
        return;
    }
    for (int i = (int)loans->len - 1; i >= 0; i--) {
        const Loan *earlier = &g_array_index(loans, Loan, i);
        if (earlier->effect != effect) {
            break;
        }
        if (memcmp(&earlier->cells, &loan.cells, sizeof cells) == 0) {
            return;
        }
    }
    g_array_append_val(loans, loan);
}

static void fill_scores(Scores scores, const Effect *effect, Rectangle within, int wrong_score) {
    for (int y = within.y; y < within.y + within.height; y++) {
        for (int x = within.x; x < within.x + within.width; x++) {
            scores[y][x] = effect->forbidden.rows[y] >> x & 1 ? NEVER
                           : effect->wrong.rows[y] >> x & 1   ? wrong_score
                                                            : (int)(effect->right.rows[y] >> x & 1);
        }
    }
}

// Returns the rectangle with the greatest sum, by Kadane's method for each run of rows.
static Rectangle best_rectangle(Scores scores, Rectangle within) {
    Rectangle best = {0};
    int best_sum = 0;
    for (int top = within.y; top < within.y + within.height; top++) {
        int columns[MASK_SIDE] = {0};
        for (int y = top; y < within.y + within.height; y++) {
            for (int x = within.x, left = x, sum = 0; x < within.x + within.width; x++) {
                columns[x] += scores[y][x];
                sum += columns[x];
                if (sum > best_sum) {
                    best_sum = sum;
                    best = (Rectangle){left, top, x + 1 - left, y + 1 - top};
                } else if (sum < 0) {
                    sum = 0;
                    left = x + 1;
                }
            }
        }
    }
    return best;
}

static void add_patches(GArray *loans, const Target *target, const Effect *effect) {
    Rectangle within = mask_bounds(&effect->right, target->cells);
    Scores scores;
    fill_scores(scores, effect, within, WRONG_SCORE_LENIENT);
    add_loan(loans, effect, best_rectangle(scores, within));
    fill_scores(scores, effect, within, NEVER);
    for (int i = 0; i < EXACT_LOANS; i++) {
        Rectangle best = best_rectangle(scores, within);
        add_loan(loans, effect, best);
        for (int y = best.y; y < best.y + best.height; y++) {
            memset(&scores[y][best.x], 0, best.width * sizeof(int));
        }
    }
}

// Whole rows or columns leave the rest of the frame in smaller boxes than larger patches may.
static void add_bands(GArray *loans, const Target *target, const Effect *effect) {
    Rectangle all = target->cells;
    uint64_t bad_columns = 0;
    for (int y = 0, top = 0; y <= all.height; y++) {
        uint64_t bad = y < all.height ? (target->visible.rows[y] & ~effect->right.rows[y]) |
                                            effect->forbidden.rows[y]
                                      : 0;
        bad_columns |= bad;
        if (bad != 0 || y == all.height) {
            add_loan(loans, effect, (Rectangle){0, top, all.width, y - top});
            top = y + 1;
        }
    }
    for (int x = 0, left = 0; x <= all.width; x++) {
        if (x == all.width || bad_columns >> x & 1) {
            add_loan(loans, effect, (Rectangle){left, 0, x - left, all.height});
            left = x + 1;
        }
    }
}

Loans *loans_find(const Target *target, const Library *library) {
    Loans *found = g_new(Loans, 1);
    found->loans = g_array_new(FALSE, FALSE, sizeof(Loan));
    Overlay overlays[LOANS_MAX_OVERLAYS];
    int count =
        library_search(library, target->picture, target->grain, overlays, LOANS_MAX_OVERLAYS);
    for (int i = 0; i < count; i++) {
        find_effect(target, overlays[i], &found->effects[i]);
        add_patches(found->loans, target, &found->effects[i]);
        add_bands(found->loans, target, &found->effects[i]);
    }
    return found;
}

void loans_free(Loans *loans) {
    g_array_unref(loans->loans);
    g_free(loans);
}
