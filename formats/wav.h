// Recorded sound, through libsndfile: WAV in any encoding, and also FLAC, Ogg and AIFF.
#ifndef FORMATS_WAV_H
#define FORMATS_WAV_H

#include "base/diagnostics.h"

// Of all channels together: six minutes of stereo from a CD.
#define WAV_MAX_SAMPLES 32000000

enum { WAV_LEAST_RATE = 1000, WAV_MOST_RATE = 768000 };

// One channel of samples from -1 to 1.
typedef struct {
    float *samples;
    int length;
    int rate; // samples a second
} Recording;

// Returns silence.
Recording *recording_new(int length, int rate);
void recording_free(Recording *recording);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Recording, recording_free)

double recording_milliseconds(const Recording *recording);

// Returns the same sound at another rate.
Recording *recording_resample(const Recording *recording, int rate);

// True when the bytes start as one of those formats does.
bool wav_recognise(GBytes *bytes);

// Returns the mean of the channels, or NULL after an error that names `name` and the damage.
Recording *wav_parse(GBytes *bytes, const char *name, Diagnostics *diagnostics);

#endif
