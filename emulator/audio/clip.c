#include "emulator/audio/clip.h"

#include <math.h>
#include <string.h>

const char *clip_format_name(ClipFormat format) {
    static const char *const names[] = {"midi", "amr", "ota", "melody", "tones", "mmf"};
    return names[format];
}

Clip *clip_new(double seconds, void (*extend)(Clip *), void (*close)(void *), void *decoder) {
    Clip *clip = g_new(Clip, 1);
    *clip = (Clip){.length = (int)lround(MIN(seconds, CLIP_MAX_SECONDS) * AUDIO_RATE),
                   .samples = g_array_new(false, true, sizeof(int16_t)),
                   .extend = extend,
                   .close = close,
                   .decoder = decoder};
    return clip;
}

void clip_free(Clip *clip) {
    if (clip != NULL) {
        if (clip->close != NULL) {
            clip->close(clip->decoder);
        }
        g_array_unref(clip->samples);
        g_free(clip);
    }
}

static Clip *check_mmf(GBytes *bytes) {
    size_t size = 0;
    const uint8_t *data = g_bytes_get_data(bytes, &size);
    if (size < 8 || memcmp(data, "MMMD", 4) != 0) {
        return NULL;
    }
    uint32_t length = 0;
    memcpy(&length, data + 4, sizeof length);
    return GUINT32_FROM_BE(length) <= size - 8 ? clip_new(0, NULL, NULL, NULL) : NULL;
}

Clip *clip_decode(ClipFormat format, GBytes *bytes) {
    static Clip *(*const decoders[])(GBytes *) = {
        [CLIP_MIDI] = clip_decode_midi,   [CLIP_AMR] = clip_decode_amr,
        [CLIP_OTA] = clip_decode_ota,     [CLIP_MELODY] = clip_decode_melody,
        [CLIP_TONES] = clip_decode_tones, [CLIP_MMF] = check_mmf,
    };
    return decoders[format](bytes);
}

const int16_t *clip_samples(Clip *clip, int count) {
    while (clip->samples->len < (guint)count) {
        guint before = clip->samples->len;
        clip->extend(clip);
        if (clip->samples->len == before) {
            g_array_set_size(clip->samples, MAX(count, clip->length));
        }
    }
    return (const int16_t *)clip->samples->data;
}
