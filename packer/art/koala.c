// A picture in cells as a file of Koala Painter, the Commodore 64's usual one for such pictures.
#include "packer/art/cells.h"

// Koala Painter's picture is the whole multicolour screen, and loads at $6000.
enum { KOALA_WIDTH = 160, KOALA_HEIGHT = 200, KOALA_ADDRESS = 0x6000, KOALA_COLOURS = 16 };

// No two sources agree on the machine's colours, so a picture may follow any of the usual tables:
// Pepto's, Colodore, C64-Wiki's, Wikipedia's and CCS64's. It may also stray from one by about this
// much in each channel.
enum { KOALA_TOLERANCE = 40 };
static const uint32_t koala_palettes[][KOALA_COLOURS] = {
    {0x000000, 0xffffff, 0x68372b, 0x70a4b2, 0x6f3d86, 0x588d43, 0x352879, 0xb8c76f, 0x6f4f25,
     0x433900, 0x9a6759, 0x444444, 0x6c6c6c, 0x9ad284, 0x6c5eb5, 0x959595},
    {0x000000, 0xffffff, 0x813338, 0x75cec8, 0x8e3c97, 0x56ac4d, 0x2e2c9b, 0xedf171, 0x8e5029,
     0x553800, 0xc46c71, 0x4a4a4a, 0x7b7b7b, 0xa9ff9f, 0x706deb, 0xb2b2b2},
    {0x000000, 0xffffff, 0x880000, 0xaaffee, 0xcc44cc, 0x00cc55, 0x0000aa, 0xeeee77, 0xdd8855,
     0x664400, 0xff7777, 0x333333, 0x777777, 0xaaff66, 0x0088ff, 0xbbbbbb},
    {0x000000, 0xffffff, 0x9f4e44, 0x6abfc6, 0xa057a3, 0x5cab5e, 0x50459b, 0xc9d487, 0xa1683c,
     0x6d5412, 0xcb7e75, 0x626262, 0x898989, 0x9ae29b, 0x887ecb, 0xadadad},
    {0x101010, 0xffffff, 0xe04040, 0x60ffff, 0xe060e0, 0x40e040, 0x4040e0, 0xffff40, 0xe0a040,
     0x9c7448, 0xffa0a0, 0x545454, 0x888888, 0xa0ffa0, 0xa0a0ff, 0xc0c0c0},
};

// Fills `numbers` with the machine's nearest colour for each of the picture's. Returns the index
// of the worst match, and its distance in `worst`.
static int match_palette(const Colouring *colouring, const uint32_t *palette, uint8_t *numbers,
                         int *worst) {
    int worst_index = 0;
    *worst = 0;
    for (int i = 0; i < colouring->count; i++) {
        numbers[i] = (uint8_t)colours_nearest(palette, KOALA_COLOURS, colouring->colours[i]);
        int distance = colour_distance(palette[numbers[i]], colouring->colours[i]);
        worst_index = distance > *worst ? i : worst_index;
        *worst = MAX(*worst, distance);
    }
    return worst_index;
}

static bool number_colours(const Colouring *colouring, uint8_t *numbers, const char *path,
                           Diagnostics *diagnostics) {
    size_t best = 0;
    int least = INT_MAX;
    for (size_t i = 0; i < G_N_ELEMENTS(koala_palettes); i++) {
        int worst = 0;
        match_palette(colouring, koala_palettes[i], numbers, &worst);
        best = worst < least ? i : best;
        least = MIN(least, worst);
    }
    uint32_t colour =
        colouring->colours[match_palette(colouring, koala_palettes[best], numbers, &least)];
    return least <= colour_distance(0, KOALA_TOLERANCE * 0x010101) ||
           diagnostics_error(diagnostics, location_of_file(path),
                             "#%06x is not one of the Commodore 64's colours", colour & 0xffffff);
}

GBytes *cells_koala(const Texture *texture, const char *path, Diagnostics *diagnostics) {
    const Picture *picture = texture->picture;
    if (picture->width != KOALA_WIDTH || picture->height != KOALA_HEIGHT) {
        diagnostics_error(diagnostics, location_of_file(path),
                          "the picture is %dx%d, and a Koala file holds %dx%d", picture->width,
                          picture->height, KOALA_WIDTH, KOALA_HEIGHT);
        return NULL;
    }
    g_autoptr(Colouring) colouring =
        colours_index(picture, &(ColourOptions){.bits_per_pixel = 24, .most = PNG_MAX_COLOURS});
    uint8_t numbers[PNG_MAX_COLOURS] = {0};
    if (!number_colours(colouring, numbers, path, diagnostics)) {
        return NULL;
    }
    Texture unscaled = {.picture = texture->picture, .background = texture->background, .scale = 1};
    int background = cells_background_index(&unscaled, colouring);
    IndexedPicture rows = colouring_rows(colouring, 0, KOALA_HEIGHT);
    g_autoptr(GByteArray) colours = g_byte_array_new();
    GByteArray *file = g_byte_array_new();
    part_put_byte(file, KOALA_ADDRESS);
    part_put_byte(file, KOALA_ADDRESS >> 8);
    cells_split(&rows, 1, background, colours, file);
    for (guint i = 0; i < colours->len; i += CELL_COLOURS) {
        part_put_byte(file, numbers[colours->data[i]] << 4 | numbers[colours->data[i + 1]]);
    }
    for (guint i = 0; i < colours->len; i += CELL_COLOURS) {
        part_put_byte(file, numbers[colours->data[i + 2]]);
    }
    part_put_byte(file, numbers[background]);
    return g_byte_array_free_to_bytes(file);
}
