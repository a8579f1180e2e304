// A sound as a handset would play it, decoded from the very bytes in the JAR.
#ifndef EMULATOR_AUDIO_CLIP_H
#define EMULATOR_AUDIO_CLIP_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

// All sound is mono, with this many samples a second: the rate of the MIDI synthesiser.
#define AUDIO_RATE 22050

// Longer sounds are cut.
#define CLIP_MAX_SECONDS 1200

typedef enum {
    CLIP_MIDI,
    CLIP_AMR,
    CLIP_OTA,
    CLIP_MELODY,
    CLIP_TONES,
    CLIP_MMF,
    CLIP_FORMAT_COUNT
} ClipFormat;

typedef struct Clip Clip;

// Samples are made only when they are asked for, so a run that nobody hears costs next to nothing.
struct Clip {
    int length;      // in samples
    GArray *samples; // of int16_t: as many from the start as have been made

    // The decoder's own. `extend` appends at least one sample, or none when only silence is left.
    void (*extend)(Clip *clip);
    void (*close)(void *decoder);
    void *decoder;
};

// Returns the name of a format as profiles spell it.
const char *clip_format_name(ClipFormat format);

// Returns NULL when the bytes are not of that format. A melody is its tempo in two bytes, high one
// first, and then a byte each for note and length. An MMF file is checked, and gives no samples.
Clip *clip_decode(ClipFormat format, GBytes *bytes);

// Returns the pitch of a MIDI note number.
double clip_note_hertz(int note);

void clip_free(Clip *clip);

// Returns the samples from the start, of which at least `count`, at most `length`, are made.
const int16_t *clip_samples(Clip *clip, int count);

// For the decoders.
Clip *clip_new(double seconds, void (*extend)(Clip *), void (*close)(void *), void *decoder);
Clip *clip_decode_midi(GBytes *bytes);
Clip *clip_decode_amr(GBytes *bytes);
Clip *clip_decode_ota(GBytes *bytes);
Clip *clip_decode_melody(GBytes *bytes);
Clip *clip_decode_tones(GBytes *bytes);

#endif
