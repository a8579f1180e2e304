#include "tests/sound/fixtures.h"

#include "formats/rtttl.h"

#include <math.h>
#include <sndfile.h>

GBytes *fixture_midi(int format, int division, GBytes *const *tracks) {
    GByteArray *file = g_byte_array_new();
    g_byte_array_append(file, (const uint8_t *)"MThd\0\0\0\6\0", 9);
    g_byte_array_append(file, (uint8_t[]){format, 0, 0, division >> 8, division}, 5);
    for (; *tracks != NULL; tracks++) {
        file->data[11]++;
        uint32_t size = GUINT32_TO_BE(g_bytes_get_size(*tracks));
        g_byte_array_append(file, (const uint8_t *)"MTrk", 4);
        g_byte_array_append(file, (const uint8_t *)&size, 4);
        g_byte_array_append(file, g_bytes_get_data(*tracks, NULL), g_bytes_get_size(*tracks));
    }
    return g_byte_array_free_to_bytes(file);
}

void fixture_write_sine(const char *path, int format, int rate, int channels, int milliseconds) {
    test_write(path, "");
    SF_INFO info = {.samplerate = rate, .channels = channels, .format = format};
    SNDFILE *file = sf_open(path, SFM_WRITE, &info);
    ck_assert_ptr_nonnull(file);
    int count = rate * milliseconds / 1000 * channels;
    g_autofree double *samples = g_new(double, count);
    for (int i = 0; i < count; i++) {
        int frame = i / channels;
        samples[i] = 0.5 * sin(2 * G_PI * FIXTURE_HERTZ * frame / rate);
    }
    ck_assert_int_eq(sf_write_double(file, samples, count), count);
    sf_close(file);
}

Melody *fixture_melody(const char *rtttl) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_new();
    Melody *melody = rtttl_parse(g_bytes_new(rtttl, strlen(rtttl)), "tune", diagnostics);
    ck_assert_msg(melody != NULL, "%s: %s", rtttl, diagnostics_text(diagnostics));
    return melody;
}

void fixture_write(const char *path, GBytes *bytes) {
    ck_assert(files_write_bytes(path, bytes, diagnostics_new()));
}

GBytes *fixture_damage(GBytes *bytes, GRand *random) {
    int size = (int)g_bytes_get_size(bytes);
    size = g_rand_int_range(random, 0, 4) == 0 ? g_rand_int_range(random, 1, size) : size;
    uint8_t *copy = g_memdup2(g_bytes_get_data(bytes, NULL), size);
    for (int changes = g_rand_int_range(random, 1, 4); changes > 0; changes--) {
        int at = g_rand_int_range(random, 0, size);
        copy[at] = g_rand_int(random);
    }
    return g_bytes_new_take(copy, size);
}
