// Lays a font's glyphs out in pages, and writes them with their measures.
#include "formats/png.h"
#include "formats/png_indexed.h"
#include "packer/art/pages.h"
#include "packer/text/text.h"

// Each column has a signed byte for each code. That also bounds a page's sides.
enum { ADVANCE, WIDTH, HEIGHT, BEARING, DROP, LEFT, TOP, PAGE, COLUMN_COUNT };
enum { MAX_SIDE = 128, MAX_PAGES = 128, CHART_WIDTH = 512, CHART_GAP = 2 };

typedef struct {
    const Picture *picture;
    int page, left, top;
} Place;

static int compare_tallest_first(const void *left, const void *right) {
    const Picture *first = (*(Place *const *)left)->picture;
    const Picture *second = (*(Place *const *)right)->picture;
    return second->height - first->height;
}

// Puts the places on shelves. Returns the height of all the pages, or -1 if a glyph does not fit.
static int shelve(const GPtrArray *places, int width, int page_height) {
    Place next = {0};
    int shelf_height = 0;
    for (guint i = 0; i < places->len; i++) {
        Place *place = places->pdata[i];
        next.picture = place->picture;
        if (next.picture->width > width || next.picture->height > page_height) {
            return -1;
        }
        if (i == 0 || next.left + next.picture->width > width) {
            next.left = 0;
            next.top += shelf_height;
            shelf_height = next.picture->height;
        }
        if (next.top + shelf_height > page_height) {
            next.top = 0;
            next.page++;
        }
        *place = next;
        next.left += next.picture->width;
    }
    return next.page * page_height + next.top + shelf_height;
}

// Shelves the places at the width that takes the fewest pages, and then the least heap. Returns
// that width, or 0 when none serves.
static int arrange(const GPtrArray *places, int max_pixels) {
    int best = 0;
    gint64 least_cost = G_MAXINT64;
    for (int width = MAX_SIDE; width > 0; width -= 8) {
        int page_height = MIN(MAX_SIDE, max_pixels / width);
        int height = shelve(places, width, page_height);
        int pages = (height + page_height - 1) / page_height;
        gint64 cost = ((gint64)pages << 32) + (gint64)height * width;
        if (height >= 0 && pages <= MAX_PAGES && cost < least_cost) {
            least_cost = cost;
            best = width;
        }
    }
    if (best > 0) {
        shelve(places, best, MIN(MAX_SIDE, max_pixels / best));
    }
    return best;
}

// Returns a page as a PNG whose palette is: nothing, the ink, and the edge if there is one. Returns
// NULL when there is no such page.
static GByteArray *encode_page(const GPtrArray *places, int page, int width) {
    g_autofree uint8_t *indices = g_malloc0_n(width, MAX_SIDE);
    uint32_t palette[] = {0, FONT_INK, 0};
    int height = 0;
    for (guint i = 0; i < places->len; i++) {
        const Place *place = places->pdata[i];
        for (int y = 0; place->page == page && y < place->picture->height; y++) {
            height = MAX(height, place->top + y + 1);
            for (int x = 0; x < place->picture->width; x++) {
                uint32_t colour = *picture_at(place->picture, x, y);
                int index = colour == 0 ? 0 : colour == FONT_INK ? 1 : 2;
                palette[index] = colour;
                indices[(place->top + y) * width + place->left + x] = index;
            }
        }
    }
    IndexedPicture picture = {width, height, indices, palette, palette[2] != 0 ? 3 : 2};
    return height > 0 ? png_indexed_encode(&picture, png_indexed_depth(picture.colour_count))
                      : NULL;
}

static int put_pages(GByteArray *part, const GPtrArray *places, int width) {
    for (int page = 0;; page++) {
        g_autoptr(GByteArray) png = encode_page(places, page, width);
        part_put_short(part, png != NULL ? (int)png->len : 0);
        if (png == NULL) {
            return page;
        }
        g_byte_array_append(part, png->data, png->len);
    }
}

// Returns false when a measure is beyond a signed byte.
static bool put_columns(GByteArray *part, const GPtrArray *glyphs, GHashTable *place_of_picture) {
    static const Place nowhere = {0};
    bool fits = true;
    for (int column = 0; column < COLUMN_COUNT; column++) {
        for (guint code = 0; code < glyphs->len; code++) {
            const Glyph *glyph = glyphs->pdata[code];
            int value = 0;
            if (glyph != NULL) {
                const Place *place = g_hash_table_lookup(place_of_picture, glyph->picture);
                place = place != NULL ? place : &nowhere;
                const int values[COLUMN_COUNT] = {
                    glyph->advance, glyph->picture->width, glyph->picture->height,
                    glyph->bearing, glyph->drop,           place->left,
                    place->top,     place->page,
                };
                value = values[column];
            }
            fits &= ABS(value) <= FONT_MAX_MEASURE;
            part_put_byte(part, value & 0xff);
        }
    }
    return fits;
}

void font_part_write(Asset *asset, int height, const GPtrArray *glyphs, const GArray *alphabet) {
    // Equal glyphs, such as the Latin and the Cyrillic A, share a place.
    g_autoptr(GPtrArray) places = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) place_of_picture = g_hash_table_new(picture_hash, picture_equal);
    for (guint code = 0; code < glyphs->len; code++) {
        const Glyph *glyph = glyphs->pdata[code];
        if (glyph != NULL && glyph->picture->width > 0 &&
            !g_hash_table_contains(place_of_picture, glyph->picture)) {
            Place *place = g_new0(Place, 1);
            place->picture = glyph->picture;
            g_ptr_array_add(places, place);
            g_hash_table_insert(place_of_picture, glyph->picture, place);
        }
    }
    g_ptr_array_sort(places, compare_tallest_first);
    int width = arrange(places, pages_limits(asset).pixels);
    g_autoptr(GByteArray) part = g_byte_array_new();
    part_put_byte(part, height & 0xff);
    if (width == 0 || height > FONT_MAX_MEASURE || !put_columns(part, glyphs, place_of_picture)) {
        asset_refuse(asset,
                     "it is too large: lines and glyphs may measure %d pixels, and must fit %d "
                     "images of at most %dx%d",
                     FONT_MAX_MEASURE, MAX_PAGES, MAX_SIDE, MAX_SIDE);
        return;
    }
    int pages = put_pages(part, places, width);
    asset_define_most(asset, "TEXT_MAX_PAGES", MAX(pages, 1));
    gunichar previous = 0;
    for (guint i = 0; i < alphabet->len; i++) {
        part_put_number(part, g_array_index(alphabet, gunichar, i) - previous);
        previous = g_array_index(alphabet, gunichar, i);
    }
    asset_add_part(asset, g_steal_pointer(&part));
}

static GPtrArray *decode_pages(const uint8_t *at) {
    GPtrArray *pages = pictures_new();
    g_autoptr(Diagnostics) diagnostics = diagnostics_new();
    for (int length = 0; (length = at[0] << 8 | at[1]) != 0; at += 2 + length) {
        g_ptr_array_add(pages, png_file_decode(at + 2, length, "a font's page", diagnostics));
    }
    g_assert(diagnostics->error_count == 0);
    return pages;
}

// Draws the glyphs in lines, if there is a chart to draw on. Returns the height that they take.
static int draw_glyphs(Picture *chart, const int8_t *part, int count, const GPtrArray *pages) {
    int x = CHART_GAP;
    int y = CHART_GAP;
    for (int code = 0; code < count; code++) {
        int value[COLUMN_COUNT];
        for (int column = 0; column < COLUMN_COUNT; column++) {
            value[column] = (int)part[1 + column * count + code];
        }
        int step = MAX(value[ADVANCE], value[WIDTH]) + CHART_GAP;
        if (value[WIDTH] == 0) {
            continue;
        }
        if (x + step > CHART_WIDTH) {
            x = CHART_GAP;
            y += part[0] + CHART_GAP;
        }
        if (chart != NULL) {
            Rectangle place = {value[LEFT], value[TOP], value[WIDTH], value[HEIGHT]};
            g_autoptr(Picture) glyph = picture_crop(pages->pdata[value[PAGE]], place);
            picture_draw(chart, glyph, x + MAX(value[BEARING], 0), y + value[DROP]);
        }
        x += step;
    }
    return y + part[0] + CHART_GAP;
}

Picture *font_part_draw(GBytes *part, int code_count) {
    const uint8_t *bytes = g_bytes_get_data(part, NULL);
    g_autoptr(GPtrArray) pages = decode_pages(bytes + 1 + (size_t)COLUMN_COUNT * code_count);
    const int8_t *measures = (const int8_t *)bytes;
    Picture *chart = picture_new(CHART_WIDTH, draw_glyphs(NULL, measures, code_count, pages));
    for (int i = 0; i < chart->width * chart->height; i++) {
        chart->pixels[i] = PICTURE_OPAQUE;
    }
    draw_glyphs(chart, measures, code_count, pages);
    return chart;
}
