// The icon that a handset shows in its list of games.
#include "packer/art/colours.h"
#include "packer/art/texture.h"

enum { PLAIN_SIDE = 15, MOST_COLOURS = 63 };

// A key with an arrow on it.
static Picture *plain_icon(void) {
    Picture *icon = picture_new(PLAIN_SIDE, PLAIN_SIDE);
    for (int y = 0; y < PLAIN_SIDE; y++) {
        for (int x = 0; x < PLAIN_SIDE; x++) {
            bool on_arrow = x >= 5 && x - 5 < 6 - ABS(y - PLAIN_SIDE / 2);
            *picture_at(icon, x, y) = on_arrow ? 0xffffffff : 0xff3366aa;
        }
    }
    return icon;
}

static uint32_t average(const Picture *picture, Rectangle box) {
    uint64_t sums[3] = {0};
    uint64_t visible = 0;
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            uint32_t pixel = *picture_at(picture, x, y);
            visible += pixel != 0;
            for (int channel = 0; channel < 3; channel++) {
                sums[channel] += pixel >> 8 * channel & 0xff;
            }
        }
    }
    if (visible == 0 || 2 * visible < (uint64_t)box.width * box.height) {
        return 0;
    }
    return PICTURE_OPAQUE | sums[2] / visible << 16 | sums[1] / visible << 8 | sums[0] / visible;
}

// Keeps the picture's shape.
static Picture *shrink(const Picture *picture, int most_width, int most_height) {
    int width = CLAMP(picture->width * most_height / picture->height, 1, most_width);
    int height = CLAMP(picture->height * most_width / picture->width, 1, most_height);
    Picture *result = picture_new(width, height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            Rectangle box = {x * picture->width / width, y * picture->height / height, 0, 0};
            box.width = (x + 1) * picture->width / width - box.x;
            box.height = (y + 1) * picture->height / height - box.y;
            *picture_at(result, x, y) = average(picture, box);
        }
    }
    return result;
}

// A small icon grows by a whole number only, and is centred.
static Picture *fit(const Picture *icon, const Profile *profile) {
    int width = CLAMP(profile->icon_width, 1, UINT8_MAX);
    int height = CLAMP(profile->icon_height, 1, UINT8_MAX);
    int factor = MIN(width / icon->width, height / icon->height);
    g_autoptr(Picture) fitted =
        factor > 0 ? picture_scale(icon, factor) : shrink(icon, width, height);
    return picture_crop(fitted, (Rectangle){(fitted->width - width) / 2,
                                            (fitted->height - height) / 2, width, height});
}

GBytes *packer_icon(const Game *game, const Profile *profile, Diagnostics *diagnostics) {
    const Setting *setting = section_find(game->main, "icon");
    g_autofree char *path =
        setting != NULL ? game_find_asset(game, setting->value, setting->location, diagnostics)
                        : NULL;
    g_autoptr(Picture) icon =
        setting != NULL ? texture_read_picture(path, diagnostics) : plain_icon();
    if (icon == NULL) {
        return NULL;
    }
    g_autoptr(Picture) fitted = fit(icon, profile);
    ColourOptions options = {.bits_per_pixel = profile->bits_per_pixel, .most = MOST_COLOURS};
    g_autoptr(Colouring) colouring = colours_index(fitted, &options);
    IndexedPicture rows = colouring_rows(colouring, 0, colouring->height);
    return g_byte_array_free_to_bytes(
        png_indexed_encode(&rows, png_indexed_depth(colouring->count)));
}
