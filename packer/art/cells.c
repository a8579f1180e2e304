#include "packer/art/cells.h"

#include <string.h>

enum { CELL_PIXELS = CELL_WIDTH * CELL_HEIGHT };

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

// Checking

typedef struct {
    uint32_t colours[CELL_PIXELS];
    int count;
} CellColours;

static bool cell_has(const CellColours *cell, uint32_t colour) {
    for (int i = 0; i < cell->count; i++) {
        if (cell->colours[i] == colour) {
            return true;
        }
    }
    return false;
}

static CellColours cell_colours(const Picture *picture, int left, int top) {
    CellColours cell = {0};
    for (int y = top; y < MIN(top + CELL_HEIGHT, picture->height); y++) {
        for (int x = left; x < MIN(left + CELL_WIDTH, picture->width); x++) {
            if (!cell_has(&cell, *picture_at(picture, x, y))) {
                cell.colours[cell.count++] = *picture_at(picture, x, y);
            }
        }
    }
    return cell;
}

// The background is the colour in the most cells that cannot do without one, then in the most of
// all.
static uint32_t choose_background(const Picture *picture) {
    g_autoptr(GHashTable) votes = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    uint32_t best = 0;
    uint64_t best_votes = 0;
    for (int y = 0; y < picture->height; y += CELL_HEIGHT) {
        for (int x = 0; x < picture->width; x += CELL_WIDTH) {
            CellColours cell = cell_colours(picture, x, y);
            for (int i = 0; i < cell.count && cell.count <= CELL_COLOURS + 1; i++) {
                uint64_t *count = g_hash_table_lookup(votes, GUINT_TO_POINTER(cell.colours[i]));
                if (count == NULL) {
                    count = g_new0(uint64_t, 1);
                    g_hash_table_insert(votes, GUINT_TO_POINTER(cell.colours[i]), count);
                }
                *count += cell.count > CELL_COLOURS ? UINT32_MAX : 1;
                best = *count > best_votes ? cell.colours[i] : best;
                best_votes = MAX(best_votes, *count);
            }
        }
    }
    return best;
}

static bool read_background(Asset *asset, Diagnostics *diagnostics) {
    Texture *texture = asset->state;
    const char *text = section_text(asset->section, "background", NULL);
    guint64 rgb = 0;
    if (text == NULL) {
        texture->background = choose_background(texture->picture);
    } else if (g_ascii_strcasecmp(text, "transparent") == 0) {
        texture->background = 0;
    } else if (strlen(text + (*text == '#')) == 6 &&
               g_ascii_string_to_unsigned(text + (*text == '#'), 16, 0, 0xffffff, &rgb, NULL)) {
        texture->background = PICTURE_OPAQUE | (uint32_t)rgb;
    } else {
        return diagnostics_error(diagnostics, asset_location(asset, "background"),
                                 "'background' is a colour such as #203040, or 'transparent', "
                                 "not '%s'",
                                 text);
    }
    return true;
}

bool cells_check(Asset *asset, const char *path, Diagnostics *diagnostics) {
    const Texture *texture = asset->state;
    if (!read_background(asset, diagnostics)) {
        return false;
    }
    for (int y = 0; y < texture->picture->height; y += CELL_HEIGHT) {
        for (int x = 0; x < texture->picture->width; x += CELL_WIDTH) {
            CellColours cell = cell_colours(texture->picture, x, y);
            int own = cell.count - cell_has(&cell, texture->background);
            if (own <= CELL_COLOURS) {
                continue;
            }
            g_autofree char *background =
                texture->background != 0 ? g_strdup_printf("#%06x", texture->background & 0xffffff)
                                         : g_strdup("transparent");
            return diagnostics_error(diagnostics, location_of_file(path),
                                     "the cell in column %d, row %d (pixels %d,%d to %d,%d) has %d "
                                     "colours beside the background (%s); a cell may have %d",
                                     x / CELL_WIDTH, y / CELL_HEIGHT, x, y, x + CELL_WIDTH - 1,
                                     y + CELL_HEIGHT - 1, own, background, CELL_COLOURS);
        }
    }
    return true;
}

int cells_background_index(const Texture *texture, const Colouring *colouring) {
    for (int y = 0; y < texture->picture->height; y++) {
        for (int x = 0; x < texture->picture->width; x++) {
            if (*picture_at(texture->picture, x, y) == texture->background) {
                return colouring->indices[((size_t)y * colouring->width + x) * texture->scale];
            }
        }
    }
    return 0;
}

// Encoding

// A colour keeps the slot that it had in the cell before where it can, which deflates better.
static void assign_slots(uint8_t slots[CELL_COLOURS], const uint8_t pixels[CELL_PIXELS],
                         int background) {
    for (int i = 0; i < CELL_PIXELS; i++) {
        if (pixels[i] == background || memchr(slots, pixels[i], CELL_COLOURS) != NULL) {
            continue;
        }
        int slot = 0;
        while (slots[slot] != background && memchr(pixels, slots[slot], CELL_PIXELS) != NULL) {
            slot++;
        }
        slots[slot] = pixels[i];
    }
}

static void split_into_cells(const IndexedPicture *rows, int scale, int background,
                             GByteArray *colours, GByteArray *bitmap) {
    uint8_t slots[CELL_COLOURS];
    memset(slots, background, sizeof slots);
    for (int top = 0; top < rows->height; top += CELL_HEIGHT * scale) {
        for (int left = 0; left < rows->width; left += CELL_WIDTH * scale) {
            uint8_t pixels[CELL_PIXELS];
            for (int i = 0; i < CELL_PIXELS; i++) {
                int x = left + i % CELL_WIDTH * scale;
                int y = top + i / CELL_WIDTH * scale;
                bool inside = x < rows->width && y < rows->height;
                pixels[i] = inside ? rows->indices[y * rows->width + x] : background;
            }
            assign_slots(slots, pixels, background);
            g_byte_array_append(colours, slots, CELL_COLOURS);
            for (int i = 0, bits = 0; i < CELL_PIXELS; i++) {
                const uint8_t *slot = memchr(slots, pixels[i], CELL_COLOURS);
                bits = (bits << 2 & 0xff) | (pixels[i] == background ? 0 : (int)(slot - slots) + 1);
                if (i % CELL_WIDTH == CELL_WIDTH - 1) {
                    part_put_byte(bitmap, bits);
                }
            }
        }
    }
}

GByteArray *cells_encode(const IndexedPicture *rows, int scale, int background) {
    g_autoptr(GByteArray) png = png_indexed_encode(rows, 8);
    int head = (int)png->len - PNG_TAIL_BYTES - png_row_bytes(rows->width, 8) * rows->height;
    GByteArray *cells = g_byte_array_new();
    const int numbers[] = {0, rows->width, rows->height, scale, background, head};
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        part_put_number(cells, numbers[i]);
    }
    g_byte_array_append(cells, png->data, head);
    g_byte_array_append(cells, png->data + png->len - PNG_TAIL_BYTES, PNG_TAIL_BYTES);
    g_autoptr(GByteArray) bitmap = g_byte_array_new();
    split_into_cells(rows, scale, background, cells, bitmap);
    return g_byte_array_append(cells, bitmap->data, bitmap->len);
}

GBytes *cells_expand(const uint8_t *cells) {
    cells++;
    int width = part_take_number(&cells);
    int height = part_take_number(&cells);
    int scale = part_take_number(&cells);
    int background = part_take_number(&cells);
    int head = part_take_number(&cells);
    int across = (width / scale + CELL_WIDTH - 1) / CELL_WIDTH;
    int down = (height / scale + CELL_HEIGHT - 1) / CELL_HEIGHT;
    const uint8_t *colours = cells + head + PNG_TAIL_BYTES;
    const uint8_t *bitmap = colours + CELL_COLOURS * across * down;
    GByteArray *png = g_byte_array_append(g_byte_array_new(), cells, head);
    for (int y = 0; y < height; y++) {
        part_put_byte(png, 0);
        for (int x = 0; x < width; x++) {
            int cell = y / scale / CELL_HEIGHT * across + x / scale / CELL_WIDTH;
            int row = bitmap[cell * CELL_HEIGHT + y / scale % CELL_HEIGHT];
            int slot = row >> (6 - 2 * (x / scale % CELL_WIDTH)) & 3;
            part_put_byte(png, slot == 0 ? background : colours[cell * CELL_COLOURS + slot - 1]);
        }
    }
    return g_byte_array_free_to_bytes(g_byte_array_append(png, cells + head, PNG_TAIL_BYTES));
}

// Koala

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
    split_into_cells(&rows, 1, background, colours, file);
    for (guint i = 0; i < colours->len; i += CELL_COLOURS) {
        part_put_byte(file, numbers[colours->data[i]] << 4 | numbers[colours->data[i + 1]]);
    }
    for (guint i = 0; i < colours->len; i += CELL_COLOURS) {
        part_put_byte(file, numbers[colours->data[i + 2]]);
    }
    part_put_byte(file, numbers[background]);
    return g_byte_array_free_to_bytes(file);
}
