// AMR-NB, through opencore-amrnb.
#include "emulator/audio/clip.h"

#include <opencore-amrnb/interf_dec.h>
#include <samplerate.h>
#include <string.h>

#define AMR_MAGIC "#!AMR\n"
#define AMR_RATE 8000
#define AMR_FRAME_SAMPLES 160

// The size of a frame, its first byte included.
static size_t frame_size(uint8_t header) {
    static const uint8_t sizes[16] = {13, 14, 16, 18, 20, 21, 27, 32, 6, 7, 6, 6, 1, 1, 1, 1};
    return sizes[header >> 3 & 15];
}

// Returns the number of whole frames, and decodes them if there is an `output`.
static int read_frames(GBytes *bytes, int16_t *output) {
    size_t size = 0;
    const uint8_t *data = g_bytes_get_data(bytes, &size);
    void *decoder = Decoder_Interface_init();
    int count = 0;
    for (size_t at = strlen(AMR_MAGIC); at < size && frame_size(data[at]) <= size - at; count++) {
        if (output != NULL) {
            Decoder_Interface_Decode(decoder, data + at, output + count * AMR_FRAME_SAMPLES, 0);
        }
        at += frame_size(data[at]);
    }
    Decoder_Interface_exit(decoder);
    return count;
}

static void decode_all(Clip *clip) {
    int count = read_frames(clip->decoder, NULL) * AMR_FRAME_SAMPLES;
    g_autofree int16_t *decoded = g_new(int16_t, count);
    g_autofree float *narrow = g_new(float, count);
    g_autofree float *wide = g_new0(float, clip->length);
    read_frames(clip->decoder, decoded);
    src_short_to_float_array(decoded, narrow, count);
    SRC_DATA job = {.data_in = narrow,
                    .input_frames = count,
                    .data_out = wide,
                    .output_frames = clip->length,
                    .src_ratio = (double)AUDIO_RATE / AMR_RATE};
    src_simple(&job, SRC_SINC_FASTEST, 1);
    g_array_set_size(clip->samples, clip->length);
    src_float_to_short_array(wide, (int16_t *)clip->samples->data, clip->length);
}

Clip *clip_decode_amr(GBytes *bytes) {
    size_t size = 0;
    const void *data = g_bytes_get_data(bytes, &size);
    if (size < strlen(AMR_MAGIC) || memcmp(data, AMR_MAGIC, strlen(AMR_MAGIC)) != 0) {
        return NULL;
    }
    double seconds = (double)read_frames(bytes, NULL) * AMR_FRAME_SAMPLES / AMR_RATE;
    return clip_new(seconds, decode_all, (GDestroyNotify)g_bytes_unref, g_bytes_ref(bytes));
}
