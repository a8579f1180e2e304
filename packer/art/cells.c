#include "packer/art/cells.h"

#include <string.h>

enum { CELL_PIXELS = CELL_WIDTH * CELL_HEIGHT };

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

void cells_split(const IndexedPicture *rows, int scale, int background, GByteArray *colours,
                 GByteArray *bitmap) {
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
    cells_split(rows, scale, background, cells, bitmap);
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
