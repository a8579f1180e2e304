// Yamaha's SMAF files (.mmf). They go to the handset as they are, so they are only checked and
// timed.
#ifndef FORMATS_MMF_H
#define FORMATS_MMF_H

#include "base/diagnostics.h"

typedef struct {
    int milliseconds; // 0 when no track is in a form that we can time
    int notes;
} MmfFacts;

// True when the bytes start as a SMAF file does.
bool mmf_recognise(GBytes *bytes);

// Checks the length, the chunks and any checksum. Returns false after an error that names `name`.
bool mmf_check(GBytes *bytes, const char *name, MmfFacts *facts, Diagnostics *diagnostics);

#endif
