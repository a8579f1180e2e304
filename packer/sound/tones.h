// A melody in each of the three formats that buzzers play. A format has only some lengths of note,
// so each note makes up for the error so far, and the tune keeps time.
#ifndef PACKER_SOUND_TONES_H
#define PACKER_SOUND_TONES_H

#include "formats/melody.h"

// Each sets `milliseconds` to how long its result plays. NULL if the format cannot hold so much.
GBytes *tones_write_ota(const Melody *melody, double *milliseconds);      // Smart Messaging
GBytes *tones_write_composer(const Melody *melody, double *milliseconds); // DEVICE_FORMAT_MELODY
GBytes *tones_write_sequence(const Melody *melody, double *milliseconds); // MMAPI's ToneControl

// Returns the melody moved by the fewest octaves that put the most notes from `lowest` to
// `highest`. Each note that is still outside moves by itself.
Melody *tones_fit_range(const Melody *melody, int lowest, int highest);

#endif
