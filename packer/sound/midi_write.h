// MIDI for a phone: the same notes at the same times, in as few bytes as deflate can make of them.
#ifndef PACKER_SOUND_MIDI_WRITE_H
#define PACKER_SOUND_MIDI_WRITE_H

#include "formats/melody.h"
#include "formats/midi.h"

// Returns a Standard MIDI File without text, effect sends, key pressure, unused channels or events
// that change nothing. A note that is never released ends with the song, so that a loop is clean.
GBytes *midi_write(const MidiSong *song);

// Returns the melody as a song for one square-wave voice.
MidiSong *midi_from_melody(const Melody *melody);

#endif
