// The melody within a MIDI song, for handsets that play one note at a time.
#ifndef PACKER_SOUND_VOICES_H
#define PACKER_SOUND_VOICES_H

#include "formats/melody.h"
#include "formats/midi.h"

// Returns the top line of the likeliest voice, a voice being one channel of one track. It lasts as
// long as the song. `wanted` is NULL, or narrows the choice to a track's number from 1, its name,
// or "channel N". Returns NULL if that leaves no notes but drums.
Melody *voices_find_melody(const MidiSong *song, const char *wanted);

// Returns a list for a message, such as "2 'Flute' (channel 1), 3 (channel 4)".
char *voices_describe(const MidiSong *song);

#endif
