// Handsets stand in rows, as on shelves, with their labels beneath.
#include "emulator/sheet.h"

#include "emulator/theme.h"

#include <math.h>
#include <string.h>

enum {
    MARGIN = 32,
    HEADING_HEIGHT = 62,
    GAP = 16,
    BODY_SIDE = 9,
    BODY_TOP = 17,
    LABEL_HEIGHT = 44,
    LEAST_SCREEN_WIDTH = 120, // that a label needs
    LEAST_WIDTH = 560
};

typedef struct {
    guint first, end;
    int width, height; // without the gaps
} Row;

static const SheetTile *tile_at(const GArray *tiles, guint index) {
    return &g_array_index(tiles, SheetTile, index);
}

static Box body_size(const SheetTile *tile) {
    return (Box){0, 0, MAX(tile->profile->width, LEAST_SCREEN_WIDTH) + 2 * BODY_SIDE,
                 BODY_TOP + tile->profile->height + LABEL_HEIGHT};
}

static int compare_sizes(const void *first, const void *second) {
    const Profile *left = ((const SheetTile *)first)->profile;
    const Profile *right = ((const SheetTile *)second)->profile;
    if (left->height != right->height) {
        return left->height - right->height;
    }
    return left->width != right->width ? left->width - right->width : strcmp(left->id, right->id);
}

// Returns the Row items that the tiles make within a width.
static GArray *break_rows(const GArray *tiles, int width) {
    GArray *rows = g_array_new(false, false, sizeof(Row));
    Row row = {0};
    for (; row.end < tiles->len; row.end++) {
        Box body = body_size(tile_at(tiles, row.end));
        int count = (int)(row.end - row.first);
        if (count > 0 && row.width + count * GAP + body.width > width) {
            g_array_append_val(rows, row);
            row = (Row){.first = row.end, .end = row.end};
        }
        row.width += body.width;
        row.height = MAX(row.height, body.height);
    }
    g_array_append_val(rows, row);
    return rows;
}

static int height_of(const GArray *rows) {
    int height = -GAP;
    for (guint i = 0; i < rows->len; i++) {
        height += g_array_index(rows, Row, i).height + GAP;
    }
    return height;
}

// Of the widths that give a landscape picture, takes the one that leaves the least of it empty.
static int choose_width(const GArray *tiles) {
    int area = 0;
    int least = LEAST_WIDTH;
    for (guint i = 0; i < tiles->len; i++) {
        Box body = body_size(tile_at(tiles, i));
        area += (body.width + GAP) * (body.height + GAP);
        least = MAX(least, body.width);
    }
    least = MAX(least, (int)sqrt(area * 1.2));
    int best = least;
    int64_t best_area = INT64_MAX;
    for (int width = least; width < least * 13 / 10; width++) {
        g_autoptr(GArray) rows = break_rows(tiles, width);
        if ((int64_t)width * height_of(rows) < best_area) {
            best_area = (int64_t)width * height_of(rows);
            best = width;
        }
    }
    return best;
}

static void draw_label(Surface *sheet, Box box, const SheetTile *tile) {
    const Profile *profile = tile->profile;
    g_autofree char *name = g_strjoin(" ", profile->vendor, profile->model, NULL);
    g_autofree char *screen =
        g_strdup_printf("%dx%d, %d-bit", profile->width, profile->height, profile->bits_per_pixel);
    g_autofree char *heap =
        g_strdup_printf("heap %d/%d KB", tile->peak_heap / 1024, profile->heap / 1024);
    const char *last = tile->failed ? "failed" : tile->picture != NULL ? heap : "ruled out";
    g_autofree char *valid = g_utf8_make_valid(g_strstrip(name), -1);
    g_autofree char *fitting =
        g_utf8_substring(valid, 0, MIN(g_utf8_strlen(valid, -1), box.width / SURFACE_GLYPH_WIDTH));
    surface_text_centred(sheet, box, 1, THEME_TEXT, fitting);
    box.y += 11;
    surface_text_centred(sheet, box, 1, THEME_FAINT, screen);
    box.y += 11;
    surface_text_centred(sheet, box, 1, tile->failed ? THEME_BAD : THEME_ACCENT, last);
}

static void draw_tile(Surface *sheet, Box body, const SheetTile *tile) {
    const Profile *profile = tile->profile;
    surface_fill_rounded(sheet, (Box){body.x, body.y + 3, body.width, body.height}, 14,
                         THEME_SHADOW);
    surface_fill_rounded(sheet, body, 14, tile->failed ? THEME_BAD : THEME_RIM);
    surface_fill_rounded(sheet, box_grow(body, -1), 13, THEME_BODY);
    surface_fill_rounded(sheet, (Box){body.x + body.width / 2 - 12, body.y + 6, 24, 3}, 1,
                         THEME_BEZEL);
    Box screen = {body.x + (body.width - profile->width) / 2, body.y + BODY_TOP, profile->width,
                  profile->height};
    surface_fill_rounded(sheet, box_grow(screen, 3), 3, THEME_BEZEL);
    if (tile->picture != NULL) {
        surface_blit(sheet, tile->picture, screen.x, screen.y, 1);
    } else if (tile->remark != NULL) {
        surface_paragraph(sheet, box_grow(screen, -3), 1, THEME_FAINT, tile->remark);
    }
    draw_label(sheet, (Box){body.x, screen.y + screen.height + 8, body.width, 7}, tile);
}

// A nearly full row is spread over the whole width, and a shorter one is centred.
static void draw_row(Surface *sheet, const GArray *tiles, const Row *row, int y) {
    int width = sheet->width - 2 * MARGIN;
    int gaps = (int)(row->end - row->first) - 1;
    int spacing = MIN(width - row->width, gaps * 3 * GAP);
    int x = MARGIN + (width - row->width - spacing) / 2;
    for (guint i = row->first; i < row->end; i++) {
        Box body = body_size(tile_at(tiles, i));
        body.x = x + spacing * (int)(i - row->first) / MAX(gaps, 1);
        body.y = y + row->height - body.height;
        draw_tile(sheet, body, tile_at(tiles, i));
        x += body.width;
    }
}

Surface *sheet_draw(const char *title, const char *subtitle, GArray *tiles) {
    g_array_sort(tiles, compare_sizes);
    int width = choose_width(tiles);
    g_autoptr(GArray) rows = break_rows(tiles, width);
    Surface *sheet = surface_new(width + 2 * MARGIN, HEADING_HEIGHT + height_of(rows) + 2 * MARGIN,
                                 THEME_BACKGROUND);
    int right = surface_text(sheet, MARGIN, MARGIN, 4, THEME_TEXT, title);
    surface_text(sheet, right + 20, MARGIN + 14, 2, THEME_FAINT, subtitle);
    int y = MARGIN + HEADING_HEIGHT;
    for (guint i = 0; i < rows->len; i++) {
        draw_row(sheet, tiles, &g_array_index(rows, Row, i), y);
        y += g_array_index(rows, Row, i).height + GAP;
    }
    return sheet;
}
