#include "packer/art/colours.h"

#include <libimagequant.h>
#include <stdlib.h>
#include <string.h>

// A picture of more colours is first cut down to 16 bits, to bound the time and the memory.
enum { MOST_COUNTED = 65536, COARSE_BITS = 16 };

// One colour of the picture as the screen shows it, or one column of the palettes.
typedef struct {
    uint32_t colour;
    int column; // -1 where palettes leave it alone
    int pixels;
    int index;
} Shade;

typedef struct {
    GHashTable *shades;  // colour on screen to Shade
    GHashTable *swapped; // the art's own colour to Shade
    int bits_per_pixel;
    bool has_transparent;
} Census;

static uint32_t reduce_channel(uint32_t channel, int bits) {
    return ((channel & 0xff) >> (8 - bits)) * 255 / ((1U << bits) - 1);
}

static uint32_t brightness(uint32_t pixel) {
    return 77 * (pixel >> 16 & 0xff) + 150 * (pixel >> 8 & 0xff) + 29 * (pixel & 0xff);
}

uint32_t colour_on_screen(uint32_t pixel, int bits_per_pixel) {
    if (pixel == 0 || bits_per_pixel >= 24) {
        return pixel;
    }
    if (bits_per_pixel < 8) {
        return PICTURE_OPAQUE | reduce_channel(brightness(pixel) >> 8, bits_per_pixel) * 0x010101;
    }
    int blue = bits_per_pixel / 3;
    int red = bits_per_pixel == 8 ? 3 : blue;
    return PICTURE_OPAQUE | reduce_channel(pixel >> 16, red) << 16 |
           reduce_channel(pixel >> 8, bits_per_pixel - red - blue) << 8 |
           reduce_channel(pixel, blue);
}

int colour_distance(uint32_t first, uint32_t second) {
    int red = (int)(first >> 16 & 0xff) - (int)(second >> 16 & 0xff);
    int green = (int)(first >> 8 & 0xff) - (int)(second >> 8 & 0xff);
    int blue = (int)(first & 0xff) - (int)(second & 0xff);
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

int colours_count(const Picture *picture) {
    g_autofree uint8_t *seen = g_malloc0(1 << 21);
    int count = 0;
    for (int i = 0; i < picture->width * picture->height; i++) {
        uint32_t rgb = picture->pixels[i] & 0xffffff;
        if (picture->pixels[i] >> 24 != 0 && (seen[rgb / 8] >> rgb % 8 & 1) == 0) {
            seen[rgb / 8] |= 1 << rgb % 8;
            count++;
        }
    }
    return count;
}

// Counting

static Shade *add_shade(GHashTable *table, uint32_t colour, int column) {
    Shade *shade = g_new(Shade, 1);
    *shade = (Shade){.colour = colour, .column = column};
    g_hash_table_insert(table, GUINT_TO_POINTER(colour), shade);
    return shade;
}

static Shade *find_shade(const Census *census, uint32_t pixel) {
    Shade *shade = g_hash_table_lookup(census->swapped, GUINT_TO_POINTER(pixel));
    if (shade != NULL) {
        return shade;
    }
    uint32_t colour = colour_on_screen(pixel, census->bits_per_pixel);
    shade = g_hash_table_lookup(census->shades, GUINT_TO_POINTER(colour));
    return shade != NULL ? shade : add_shade(census->shades, colour, -1);
}

// Returns false when there are too many colours to count.
static bool take_census(Census *census, const Picture *picture, const Picture *palettes) {
    g_hash_table_remove_all(census->shades);
    g_hash_table_remove_all(census->swapped);
    for (int x = 0; palettes != NULL && x < palettes->width; x++) {
        if (palettes->pixels[x] != 0) {
            add_shade(census->swapped, palettes->pixels[x], x);
        }
    }
    for (int i = 0; i < picture->width * picture->height; i++) {
        if (picture->pixels[i] == 0) {
            census->has_transparent = true;
            continue;
        }
        find_shade(census, picture->pixels[i])->pixels++;
        if (g_hash_table_size(census->shades) > MOST_COUNTED) {
            return false;
        }
    }
    return true;
}

static int compare_colours(const void *first, const void *second) {
    uint64_t a = *(const uint32_t *)first;
    uint64_t b = *(const uint32_t *)second;
    a |= (uint64_t)brightness(a) << 32;
    b |= (uint64_t)brightness(b) << 32;
    return (a > b) - (a < b);
}

static int compare_shades(gconstpointer first, gconstpointer second) {
    const Shade *a = *(Shade *const *)first;
    const Shade *b = *(Shade *const *)second;
    return a->column != b->column ? a->column - b->column : compare_colours(&a->colour, &b->colour);
}

static GPtrArray *sorted_shades(GHashTable *table, bool keep_unused) {
    GPtrArray *shades = g_ptr_array_new();
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, table);
    for (gpointer shade; g_hash_table_iter_next(&iterator, NULL, &shade);) {
        if (keep_unused || ((Shade *)shade)->pixels > 0) {
            g_ptr_array_add(shades, shade);
        }
    }
    g_ptr_array_sort(shades, compare_shades);
    return shades;
}

// Choosing

// Fills `colours` with at most `most` that stand for the shades, and returns how many. Nothing is
// dithered: that would set equal tiles apart, and it deflates badly.
static int quantise(const GPtrArray *shades, int most, int bits_per_pixel, uint32_t *colours) {
    g_autofree liq_histogram_entry *entries = g_new(liq_histogram_entry, shades->len);
    for (guint i = 0; i < shades->len; i++) {
        const Shade *shade = shades->pdata[i];
        uint32_t rgb = shade->colour;
        entries[i] = (liq_histogram_entry){{rgb >> 16, rgb >> 8, rgb, 0xff}, shade->pixels};
    }
    liq_attr *attributes = liq_attr_create();
    liq_set_max_colors(attributes, MAX(most, 2));
    liq_histogram *histogram = liq_histogram_create(attributes);
    liq_result *result = NULL;
    if (liq_histogram_add_colors(histogram, attributes, entries, (int)shades->len, 0) != LIQ_OK ||
        liq_histogram_quantize(histogram, attributes, &result) != LIQ_OK) {
        g_error("libimagequant failed on %u colours", shades->len);
    }
    const liq_palette *palette = liq_get_palette(result);
    int found = MIN((int)palette->count, most);
    for (int i = 0; i < found; i++) {
        liq_color colour = palette->entries[i];
        colours[i] = colour_on_screen(PICTURE_OPAQUE | colour.r << 16 | colour.g << 8 | colour.b,
                                      bits_per_pixel);
    }
    liq_result_destroy(result);
    liq_histogram_destroy(histogram);
    liq_attr_destroy(attributes);

    qsort(colours, found, sizeof *colours, compare_colours);
    int count = 1;
    for (int i = 1; i < found; i++) {
        if (colours[i] != colours[count - 1]) {
            colours[count++] = colours[i];
        }
    }
    return count;
}

int colours_nearest(const uint32_t *colours, int count, uint32_t colour) {
    int best = 0;
    for (int i = 1; i < count; i++) {
        if (colour_distance(colours[i], colour) < colour_distance(colours[best], colour)) {
            best = i;
        }
    }
    return best;
}

// Gives the shades indices from `first`, and their colours to `colours`. Returns the next index.
static int number_plain(const GPtrArray *shades, int first, int room, int bits_per_pixel,
                        uint32_t *colours) {
    bool fits = (int)shades->len <= room;
    int count = fits ? (int)shades->len : quantise(shades, room, bits_per_pixel, colours + first);
    for (int i = 0; i < (int)shades->len; i++) {
        Shade *shade = shades->pdata[i];
        shade->index = first + (fits ? i : colours_nearest(colours + first, count, shade->colour));
        if (fits) {
            colours[shade->index] = shade->colour;
        }
    }
    return first + count;
}

static void choose_colours(Colouring *colouring, const Census *census,
                           const ColourOptions *options) {
    g_autoptr(GPtrArray) swapped = sorted_shades(census->swapped, options->keep_unused);
    g_autoptr(GPtrArray) plain = sorted_shades(census->shades, false);
    int first_swapped = census->has_transparent || options->reserve_transparent;
    int first_plain = first_swapped + (int)swapped->len;
    int room = CLAMP(options->most - (int)swapped->len, 1, PNG_MAX_COLOURS - first_plain);
    uint32_t colours[PNG_MAX_COLOURS] = {0};
    colouring->wanted = (int)(swapped->len + plain->len);
    colouring->count = number_plain(plain, first_plain, room, options->bits_per_pixel, colours);
    colouring->colours = g_new(uint32_t, colouring->count * colouring->palette_count);
    for (int palette = 0; palette < colouring->palette_count; palette++) {
        for (int i = 0; i < (int)swapped->len; i++) {
            Shade *shade = swapped->pdata[i];
            uint32_t colour = *picture_at(options->palettes, shade->column, palette);
            shade->index = first_swapped + i;
            colours[shade->index] =
                colour_on_screen(colour != 0 ? colour : shade->colour, options->bits_per_pixel);
        }
        memcpy(colouring->colours + palette * colouring->count, colours,
               colouring->count * sizeof *colours);
    }
}

Colouring *colours_index(const Picture *picture, const ColourOptions *options) {
    g_autoptr(GHashTable) shades = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_autoptr(GHashTable) swapped = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    Census census = {shades, swapped, options->bits_per_pixel, false};
    bool counted = take_census(&census, picture, options->palettes);
    if (!counted) {
        census.bits_per_pixel = COARSE_BITS;
        take_census(&census, picture, options->palettes);
    }
    Colouring *colouring = g_new(Colouring, 1);
    *colouring = (Colouring){
        .width = picture->width,
        .height = picture->height,
        .indices = g_malloc0((size_t)picture->width * picture->height),
        .palette_count = options->palettes != NULL ? options->palettes->height : 1,
    };
    choose_colours(colouring, &census, options);
    colouring->wanted = counted ? colouring->wanted : colours_count(picture);
    for (int i = 0; i < picture->width * picture->height; i++) {
        if (picture->pixels[i] != 0) {
            colouring->indices[i] = (uint8_t)find_shade(&census, picture->pixels[i])->index;
        }
    }
    return colouring;
}

void colouring_free(Colouring *colouring) {
    g_free(colouring->indices);
    g_free(colouring->colours);
    g_free(colouring);
}

int colouring_visible(const Colouring *colouring) {
    return colouring->count - (colouring->colours[0] == 0);
}

IndexedPicture colouring_rows(const Colouring *colouring, int top, int height) {
    return (IndexedPicture){colouring->width, MIN(height, colouring->height - top),
                            colouring->indices + (size_t)top * colouring->width, colouring->colours,
                            colouring->count};
}

void colouring_order_by_appearance(Colouring *colouring) {
    int numbers[PNG_MAX_COLOURS];
    for (int i = 0; i < colouring->count; i++) {
        numbers[i] = colouring->colours[i] == 0 ? 0 : -1;
    }
    int next = colouring->count - colouring_visible(colouring);
    for (int i = 0; i < colouring->width * colouring->height; i++) {
        int *number = &numbers[colouring->indices[i]];
        *number = *number < 0 ? next++ : *number;
        colouring->indices[i] = (uint8_t)*number;
    }
    int size = colouring->count * colouring->palette_count;
    g_autofree uint32_t *old = g_memdup2(colouring->colours, size * sizeof *old);
    for (int i = 0; i < size; i++) {
        int *number = &numbers[i % colouring->count];
        *number = *number < 0 ? next++ : *number;
        colouring->colours[i - i % colouring->count + *number] = old[i];
    }
}

void colouring_scale(Colouring *colouring, int factor) {
    g_autofree uint8_t *old = colouring->indices;
    int old_width = colouring->width;
    colouring->width *= factor;
    colouring->height *= factor;
    uint8_t *index = colouring->indices = g_malloc((size_t)colouring->width * colouring->height);
    for (int y = 0; y < colouring->height; y++) {
        for (int x = 0; x < colouring->width; x++) {
            *index++ = old[y / factor * old_width + x / factor];
        }
    }
}
