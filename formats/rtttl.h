// RTTTL ringing tones, such as "Jump:d=16,o=5,b=180:c,e,8g.". docs/sound.md says what is accepted.
#ifndef FORMATS_RTTTL_H
#define FORMATS_RTTTL_H

#include "base/diagnostics.h"
#include "formats/melody.h"

#define RTTTL_MAX_BYTES 1000000

// True when the bytes have a colon and then a default such as "d=4".
bool rtttl_recognise(GBytes *bytes);

// Returns the tune, in which a4 is 440 Hz, or NULL after an error at a line of `name`.
Melody *rtttl_parse(GBytes *bytes, const char *name, Diagnostics *diagnostics);

#endif
