#include "tests/packer/art.h"

#include "formats/png.h"

void art_write_game(const char *text) {
    test_write("game/game.ini",
               g_strconcat("[game]\nname = Test\nvendor = Test\nversion = 1.0.0\n", text, NULL));
}

const char *art_write_profile(const char *like, const char *text) {
    test_write("own.ini", g_strdup_printf("[handset]\nlike = %s\n%s", like, text));
    return "./own.ini";
}

void art_write(const Picture *picture, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *name = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *path = g_build_filename("game/assets", name, NULL);
    ck_assert(png_file_write(path, picture, diagnostics_new()));
}

Picture *art_read(const char *path) {
    Picture *picture = png_file_read(path, diagnostics_new());
    ck_assert_msg(picture != NULL, "cannot read %s", path);
    picture_harden_alpha(picture);
    return picture;
}

Picture *art_random(GRand *random, int width, int height, int colours, bool transparent) {
    uint32_t base = g_rand_int(random);
    Picture *picture = picture_new(width, height);
    uint32_t pixel = PICTURE_OPAQUE | base;
    for (int i = 0; i < width * height; i++) {
        if (g_rand_int_range(random, 0, 3) == 0) {
            int choice = g_rand_int_range(random, -(int)transparent * (1 + colours / 4), colours);
            pixel = choice < 0 ? 0 : PICTURE_OPAQUE | (base + (uint32_t)choice * 0x3779b1U);
        }
        picture->pixels[i] = pixel;
    }
    return picture;
}

GBytes *art_random_data(GRand *random, int length) {
    uint8_t *data = g_malloc(length + 1);
    int alphabet = 1 << g_rand_int_range(random, 1, 9);
    int distances[5] = {1, 2, 3, 4, 5};
    for (int at = 0; at < length;) {
        int *distance = &distances[g_rand_int_range(random, 0, 5)];
        if (g_rand_int_range(random, 0, 4) == 0) {
            *distance = g_rand_int_range(random, 1, 2 << g_rand_int_range(random, 0, 15));
        }
        int run = g_rand_int_range(random, 0, 2 << g_rand_int_range(random, 0, 9));
        for (; run > 0 && at < length && *distance <= at; run--, at++) {
            data[at] = data[at - *distance];
        }
        data[at++] = (uint8_t)g_rand_int_range(random, 0, alphabet);
    }
    return g_bytes_new_take(data, length);
}

static uint32_t keep_bits(uint32_t pixel, int shift, int bits) {
    return ((pixel >> shift & 0xff) >> (8 - bits)) * 255 / ((1U << bits) - 1) << shift;
}

Picture *art_on_screen(const Picture *picture, int bits_per_pixel) {
    Picture *shown = picture_crop(picture, picture_bounds(picture));
    int bits = bits_per_pixel / 3;
    for (int i = 0; i < shown->width * shown->height; i++) {
        uint32_t pixel = shown->pixels[i];
        shown->pixels[i] = (pixel & PICTURE_OPAQUE) | keep_bits(pixel, 16, bits) |
                           keep_bits(pixel, 8, bits_per_pixel - 2 * bits) |
                           keep_bits(pixel, 0, bits);
    }
    return shown;
}

int art_fact(TestRun run, const char *key) {
    json_t *value = json_object_get(test_json(test_expect(run, 0).out), key);
    ck_assert_msg(json_is_integer(value), "no whole number \"%s\" in %s", key, run.out);
    return (int)json_integer_value(value);
}
