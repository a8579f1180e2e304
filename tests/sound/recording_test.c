#include "formats/amr.h"
#include "formats/mmf.h"
#include "tests/sound/fixtures.h"

#include <math.h>
#include <opencore-amrnb/interf_dec.h>
#include <sndfile.h>

static const struct {
    int format, rate, channels;
} encodings[AMR_MODE_COUNT] = {
    {SF_FORMAT_WAV | SF_FORMAT_PCM_U8, 8000, 1},    {SF_FORMAT_WAV | SF_FORMAT_PCM_16, 44100, 2},
    {SF_FORMAT_WAVEX | SF_FORMAT_PCM_24, 96000, 6}, {SF_FORMAT_WAV | SF_FORMAT_FLOAT, 48000, 1},
    {SF_FORMAT_WAV | SF_FORMAT_ULAW, 4000, 1},      {SF_FORMAT_FLAC | SF_FORMAT_PCM_16, 22050, 2},
    {SF_FORMAT_AIFF | SF_FORMAT_PCM_16, 11025, 1},  {SF_FORMAT_OGG | SF_FORMAT_VORBIS, 32000, 1},
};

// Each encoding goes through another of the modes, and comes back by opencore's decoder.
TEST_LOOP(a_recording_keeps_its_pitch_and_length_as_amr, AMR_MODE_COUNT) {
    static const int frame_sizes[] = {13, 14, 16, 18, 20, 21, 27, 32};
    enum { FRAMES = 20, FRAME = 160 };
    fixture_write_sine("in", encodings[iteration].format, encodings[iteration].rate,
                       encodings[iteration].channels, 400);
    Recording *recording = wav_parse(test_read("in"), "in", diagnostics_new());
    ck_assert_ptr_nonnull(recording);
    ck_assert_double_eq_tol(recording_milliseconds(recording), 400, 0.1);

    GBytes *amr = amr_encode(recording, iteration);
    ck_assert_uint_eq(g_bytes_get_size(amr), 6 + FRAMES * frame_sizes[iteration]);
    const uint8_t *frames = (const uint8_t *)g_bytes_get_data(amr, NULL) + 6;
    short samples[FRAMES * FRAME];
    void *decoder = Decoder_Interface_init();
    for (int i = 0; i < FRAMES; i++) {
        Decoder_Interface_Decode(decoder, frames + i * frame_sizes[iteration], samples + i * FRAME,
                                 0);
    }
    int rises = 0;
    int peak = 0;
    for (int i = FRAMES * FRAME / 2; i < FRAMES * FRAME; i++) {
        rises += samples[i - 1] < 0 && samples[i] >= 0;
        peak = MAX(peak, samples[i]);
    }
    ck_assert_double_eq_tol(rises * 5, FIXTURE_HERTZ, 11);
    ck_assert_double_eq_tol(peak / 32768.0, 0.5, 0.2);

    AmrFacts facts;
    ck_assert(amr_check(amr, "out", &facts, diagnostics_new()));
    ck_assert_int_eq(facts.frames, FRAMES);
    ck_assert_int_eq(facts.highest_mode, iteration);
    ck_assert_int_eq(lround(amr_decode(amr)->samples[2000] * 32768.0), samples[2000]);
}

TEST(a_recording_that_is_cut_short_is_refused) {
    fixture_write_sine("in", SF_FORMAT_WAV | SF_FORMAT_PCM_16, 8000, 1, 100);
    Diagnostics *diagnostics = diagnostics_new();
    ck_assert(!wav_parse(g_bytes_new_from_bytes(test_read("in"), 0, 244), "a", diagnostics));
    ck_assert(!wav_parse(g_bytes_new_from_bytes(test_read("in"), 0, 30), "b", diagnostics));
    test_contains(diagnostics_text(diagnostics), "a: error: damaged sound file: it is cut short");
    test_contains(diagnostics_text(diagnostics), "b: error: damaged sound file");
}

static void expect_amr_refusal(GBytes *bytes, const char *reason) {
    Diagnostics *diagnostics = diagnostics_new();
    AmrFacts facts;
    ck_assert(!amr_check(bytes, "in", &facts, diagnostics));
    test_contains(diagnostics_text(diagnostics), reason);
}

TEST(amr_that_no_handset_plays_is_refused_with_the_cause) {
    expect_amr_refusal(LITERAL_BYTES("#!AMR-WB\n\x0C"), "wide-band");
    expect_amr_refusal(LITERAL_BYTES("#!AMR_MC1.0\n"), "several channels");
    expect_amr_refusal(LITERAL_BYTES("#!AMR\n"), "no frames");
    expect_amr_refusal(LITERAL_BYTES("#!AMR\n\x7C\x04xx"), "frame 2 is cut short");
    expect_amr_refusal(LITERAL_BYTES("#!AMR\n\x64"), "frame 1 is of no known type");
}

// Python's binascii.crc_hqx gave the checksum.
#define HANDY_PHONE_SCORE                                                                          \
    "MMMD\0\0\0\x32"                                                                               \
    "CNTI\0\0\0\x02\0\0"                                                                           \
    "MTR\1\0\0\0\x1E\0\0\x02\x10\0\0Mtsq\0\0\0\x10"                                                \
    "\0\0\x30\x05\0\x21\x0A\x80\x7A\x23\x32\0\0\0\0\0"

TEST(an_mmf_score_is_timed_by_its_last_note) {
    MmfFacts facts;
    ck_assert(
        mmf_check(LITERAL_BYTES(HANDY_PHONE_SCORE "\x16\x76"), "in", &facts, diagnostics_new()));
    ck_assert_int_eq(facts.milliseconds, 250 * 4 + 50 * 10);
    ck_assert_int_eq(facts.notes, 2);
}

TEST(an_mmf_of_the_later_format_needs_no_checksum) {
    GBytes *file = LITERAL_BYTES("MMMD\0\0\0\x34MTR\5\0\0\0\x2C\2\0\2\2"
                                 "0123456789abcdefMtsq\0\0\0\x10"
                                 "\0\xC0\x05\0\x90\x3C\x40\x19\x19\x80\x3E\x19\x64\xFF\x2F\0");
    MmfFacts facts;
    ck_assert(mmf_check(file, "in", &facts, diagnostics_new()));
    ck_assert_int_eq(facts.milliseconds, 500);
    ck_assert_int_eq(facts.notes, 2);
}

TEST(a_damaged_mmf_is_refused) {
    Diagnostics *diagnostics = diagnostics_new();
    MmfFacts facts;
    ck_assert(!mmf_check(LITERAL_BYTES(HANDY_PHONE_SCORE "\0\0"), "a", &facts, diagnostics));
    ck_assert(!mmf_check(LITERAL_BYTES(HANDY_PHONE_SCORE), "b", &facts, diagnostics));
    test_contains(diagnostics_text(diagnostics), "a: error: damaged MMF file: its checksum");
    test_contains(diagnostics_text(diagnostics), "b: error: damaged MMF file: it is cut short");
}
