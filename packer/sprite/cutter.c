// Cuts frames into fragments, much as LZ compresses text. Frames are taken one by one. Each borrows
// rectangles from anywhere in the fragments so far, mirrored or not, and what is then missing or
// wrong is boxed into new fragments, which are drawn on top. So a blink costs only its eyelids.
//
// A beam search picks the loans, to the least sum of new pixels and a price for each draw.
#include "base/cache.h"
#include "packer/sprite/loans.h"

#include <string.h>

enum {
    BEAM_WIDTH = 6,
    DRAW_PRICE = 12, // in cells: a draw takes time, and its row of the table takes bytes
};

typedef struct {
    const Loan *loans[CUT_MAX_PIECES];
    int loan_count;
    Mask missing;
    Cover cover; // of what is missing
    int cost;
} Plan;

// A trimmed frame that has been cut.
typedef struct {
    Picture *picture;
    GArray *pieces; // of Piece, placed within it
} Shape;

typedef struct {
    Cut *cut;
    Library *library;
    GHashTable *shapes; // Picture to Shape
    int most_pieces;
    bool may_mirror;
} Cutter;

// Choosing

static void price(Plan *plan, const Target *target, int most_pieces) {
    int left = most_pieces - plan->loan_count;
    plan->cover = mask_cover(&plan->missing, target->cells, left, DRAW_PRICE);
    plan->cost =
        plan->cover.count > left ? INT_MAX : plan->cover.cost + plan->loan_count * DRAW_PRICE;
}

// Returns false if the loan mends nothing.
static bool borrow(Plan *plan, const Loan *loan) {
    uint64_t columns = mask_columns(loan->cells);
    uint64_t mended = 0;
    for (int y = loan->cells.y; y < loan->cells.y + loan->cells.height; y++) {
        uint64_t right = loan->effect->right.rows[y] & columns;
        mended |= plan->missing.rows[y] & right;
        plan->missing.rows[y] &= ~right;
        plan->missing.rows[y] |= loan->effect->wrong.rows[y] & columns;
    }
    plan->loans[plan->loan_count++] = loan;
    return mended != 0;
}

// Keeps the beam sorted, the cheapest first, with no two plans that leave the same missing.
static int add_to_beam(Plan *beam, int count, const Plan *plan) {
    int place = 0;
    for (; place < count && beam[place].cost <= plan->cost; place++) {
        if (beam[place].cost == plan->cost &&
            memcmp(&beam[place].missing, &plan->missing, sizeof(Mask)) == 0) {
            return count;
        }
    }
    if (place == BEAM_WIDTH) {
        return count;
    }
    count = MIN(count + 1, BEAM_WIDTH);
    memmove(beam + place + 1, beam + place, (count - 1 - place) * sizeof *beam);
    beam[place] = *plan;
    return count;
}

static Plan choose_plan(const Target *target, const GArray *loans, int most_pieces) {
    Plan best = {.missing = target->visible};
    price(&best, target, most_pieces);
    Plan beam[BEAM_WIDTH] = {best};
    for (int count = 1, depth = 1; depth <= most_pieces && depth * DRAW_PRICE < best.cost;
         depth++) {
        Plan next[BEAM_WIDTH];
        int next_count = 0;
        for (int i = 0; i < count * (int)loans->len; i++) {
            Plan plan = beam[i / loans->len];
            if (borrow(&plan, &g_array_index(loans, Loan, i % loans->len))) {
                price(&plan, target, most_pieces);
                next_count = add_to_beam(next, next_count, &plan);
            }
        }
        count = next_count;
        memcpy(beam, next, count * sizeof *beam);
        best = count > 0 && beam[0].cost < best.cost ? beam[0] : best;
    }
    return best;
}

// Carrying out

static Piece loan_piece(const Target *target, const Loan *loan) {
    const Overlay *overlay = &loan->effect->overlay;
    Rectangle area = rectangle_intersect(
        target_pixels(target, loan->cells),
        (Rectangle){overlay->x, overlay->y, overlay->picture->width, overlay->picture->height});
    Rectangle part = {area.x - overlay->x, area.y - overlay->y, area.width, area.height};
    if (overlay->mirrored) {
        part.x = overlay->picture->width - part.x - part.width;
    }
    return (Piece){0, overlay->fragment, part, area.x, area.y, overlay->mirrored};
}

static Piece new_fragment(Cutter *cutter, const Picture *frame, Rectangle box) {
    g_autoptr(Picture) boxed = picture_crop(frame, box);
    Rectangle visible = picture_visible_bounds(boxed);
    Picture *fragment = picture_crop(boxed, visible);
    int number = (int)cutter->cut->fragments->len;
    g_ptr_array_add(cutter->cut->fragments, fragment);
    library_add(cutter->library, fragment, number);
    return (Piece){0,    number, picture_bounds(fragment), box.x + visible.x, box.y + visible.y,
                   false};
}

static GArray *cut_shape(Cutter *cutter, const Picture *picture) {
    Target target = target_new(picture);
    g_autoptr(Loans) loans = loans_find(&target, cutter->library);
    Plan plan = choose_plan(&target, loans->loans, cutter->most_pieces);
    GArray *pieces = g_array_new(FALSE, FALSE, sizeof(Piece));
    for (int i = 0; i < plan.loan_count; i++) {
        Piece piece = loan_piece(&target, plan.loans[i]);
        g_array_append_val(pieces, piece);
    }
    for (int i = 0; i < plan.cover.count; i++) {
        Piece piece = new_fragment(cutter, picture, target_pixels(&target, plan.cover.boxes[i]));
        g_array_append_val(pieces, piece);
    }
    return pieces;
}

static void shape_free(Shape *shape) {
    picture_free(shape->picture);
    g_array_unref(shape->pieces);
    g_free(shape);
}

static void cut_frame(Cutter *cutter, const Picture *frame, int number) {
    Rectangle bounds = picture_visible_bounds(frame);
    if (bounds.width == 0) {
        return;
    }
    g_autoptr(Picture) trimmed = picture_crop(frame, bounds);
    g_autoptr(Picture) turned = picture_flip(trimmed, true, false, false);
    Shape *shape = g_hash_table_lookup(cutter->shapes, trimmed);
    bool mirrored =
        shape == NULL && cutter->may_mirror && g_hash_table_contains(cutter->shapes, turned);
    if (mirrored) {
        shape = g_hash_table_lookup(cutter->shapes, turned);
    } else if (shape == NULL) {
        shape = g_new(Shape, 1);
        shape->pieces = cut_shape(cutter, trimmed);
        shape->picture = g_steal_pointer(&trimmed);
        g_hash_table_insert(cutter->shapes, shape->picture, shape);
    }
    for (guint i = 0; i < shape->pieces->len; i++) {
        Piece piece = g_array_index(shape->pieces, Piece, i);
        piece.frame = number;
        piece.x = bounds.x + (mirrored ? bounds.width - piece.x - piece.part.width : piece.x);
        piece.y += bounds.y;
        piece.mirrored ^= mirrored;
        g_array_append_val(cutter->cut->pieces, piece);
    }
}

typedef struct {
    const GPtrArray *frames;
    int most_pieces;
    bool may_mirror;
} Job;

static GBytes *run_job(void *context) {
    const Job *job = context;
    g_autoptr(Cut) cut = cut_new();
    g_autoptr(Library) library = library_new(job->may_mirror);
    g_autoptr(GHashTable) shapes =
        g_hash_table_new_full(picture_hash, picture_equal, NULL, (GDestroyNotify)shape_free);
    Cutter cutter = {cut, library, shapes, job->most_pieces, job->may_mirror};
    for (int i = 0; i < (int)job->frames->len; i++) {
        cut_frame(&cutter, job->frames->pdata[i], i);
    }
    return cut_save(cut);
}

Cut *cutter_cut(const GPtrArray *frames, int most_pieces, bool may_mirror) {
    const guint8 settings[] = {most_pieces, may_mirror};
    GByteArray *input = g_byte_array_append(g_byte_array_new(), settings, sizeof settings);
    for (guint i = 0; i < frames->len; i++) {
        picture_save(frames->pdata[i], input);
    }
    g_autoptr(GBytes) key = g_byte_array_free_to_bytes(input);
    g_autoptr(GBytes) saved =
        cache_get("cut", key, run_job, &(Job){frames, most_pieces, may_mirror});
    return cut_restore(saved);
}
