// AMR-NB files (RFC 4867, section 5), coded by opencore-amrnb.
#ifndef FORMATS_AMR_H
#define FORMATS_AMR_H

#include "formats/wav.h"

enum { AMR_SAMPLE_RATE = 8000, AMR_FRAME_MILLISECONDS = 20, AMR_MODE_COUNT = 8 };

// Each mode's kilobits a second, from "4.75" to "12.2"; NULL-terminated.
extern const char *const amr_mode_rates[];

typedef struct {
    int frames;
    int highest_mode; // of any frame
} AmrFacts;

// True when the bytes start as any AMR file does, also one that amr_check refuses.
bool amr_recognise(GBytes *bytes);

// Returns false after an error that names `name` and says why no handset would play it.
bool amr_check(GBytes *bytes, const char *name, AmrFacts *facts, Diagnostics *diagnostics);

// Takes a file that amr_check accepts.
Recording *amr_decode(GBytes *bytes);

// Takes a recording at any rate, and fills its last frame with silence.
GBytes *amr_encode(const Recording *recording, int mode);

#endif
