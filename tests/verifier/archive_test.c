// The KVM's rules for ZIP and deflate.
#include "tests/verifier/fixtures.h"
#include "verifier/inflate.h"

#include <string.h>
#include <zlib.h>

static void write_loose_files(void) {
    ck_assert(
        files_write_entries("in", fixture_entries("ecj", FIXTURE_MANIFEST), diagnostics_new()));
}

static const struct {
    const char *command;
    const char *message; // NULL where the archive is sound
} archivers[] = {
    {"jar cMf game.jar -C in .", NULL},
    {"cd in; zip -qr0 ../game.jar .", NULL},
    {"cd in; zip -qr9 -fd ../game.jar .", NULL},
    {"cd in; echo remark | zip -qrz ../game.jar .", NULL},
    {"cd in; zip -qr ../a.zip .; cd ..; (echo prefix; cat a.zip) >game.jar", NULL},
    {"cd in; zip -qr ../game.jar .; echo >>../game.jar", "bytes follow the end"},
    {"cd in; zip -qr -P secret ../game.jar .", "encrypted"},
    {"cd in; zip -qr -Z bzip2 ../game.jar .", "neither stored nor deflated"},
    {"cd in; zip -qr -fz ../game.jar .", "ZIP64"},
    {"cd in; zip -qr ../a.zip .; head -c 900 ../a.zip >../game.jar", "cut short"},
    {"cd in; zip -qr0 ../game.jar .; sed -i 's/Vendor: Us/Vendor: We/' ../game.jar",
     "CRC is wrong"},
    {": >game.jar", "not a ZIP archive"},
};

TEST_LOOP(judges_the_archives_of_other_tools, G_N_ELEMENTS(archivers)) {
    write_loose_files();
    test_expect(test_run("sh", "-c", archivers[iteration].command), 0);
    const char *message = archivers[iteration].message;
    TestRun run = test_expect(test_softkey("check", "game.jar"), message != NULL);
    test_contains(run.err, message != NULL ? message : "");
}

static void put_bits(GByteArray *out, size_t *count, int value, int width) {
    for (int i = 0; i < width; i++, ++*count) {
        if (*count % 8 == 0) {
            g_byte_array_append(out, (const guint8 *)"", 1);
        }
        out->data[*count / 8] |= (value >> i & 1) << *count % 8;
    }
}

// An empty fixed block, so that the next starts inside a byte; then a dynamic one of one zero.
static GByteArray *stream_with_distance_length(int length) {
    GByteArray *out = g_byte_array_new();
    size_t count = 0;
    put_bits(out, &count, 2, 10);
    put_bits(out, &count, 5, 3);
    put_bits(out, &count, 0, 10);
    put_bits(out, &count, 18 - 4, 4);
    for (int place = 0; place < 18; place++) { // the code lengths 0 and 1 get a bit each
        put_bits(out, &count, place == 3 || place == 17, 3);
    }
    for (int symbol = 0; symbol <= 256; symbol++) {
        put_bits(out, &count, symbol == 0 || symbol == 256, 1);
    }
    put_bits(out, &count, length, 1);
    put_bits(out, &count, 2, 2);
    return out;
}

TEST(refuses_a_block_with_no_distance_code_that_zlib_takes) {
    uint8_t out[1] = {9};
    GByteArray *bad = stream_with_distance_length(0);
    z_stream stream = {.next_in = bad->data, .avail_in = bad->len, .next_out = out, .avail_out = 1};
    ck_assert_int_eq(inflateInit2(&stream, -MAX_WBITS), Z_OK);
    ck_assert_int_eq(inflate(&stream, Z_FINISH), Z_STREAM_END);
    test_contains(inflate_strictly(bad->data, bad->len, out, 1), "no distance code");
    GByteArray *good = stream_with_distance_length(1);
    ck_assert_pstr_eq(inflate_strictly(good->data, good->len, out, 1), NULL);
}

TEST(holds_a_stream_to_its_declared_sizes) {
    uint8_t out[2];
    GByteArray *stream = stream_with_distance_length(1);
    test_contains(inflate_strictly(stream->data, stream->len, out, 2), "less than");
    ck_assert_ptr_nonnull(inflate_strictly(stream->data, stream->len, out, 0));
    g_byte_array_append(stream, (const guint8 *)"", 1);
    test_contains(inflate_strictly(stream->data, stream->len, out, 1), "bytes follow");
}
