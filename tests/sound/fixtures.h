// Small sound files, made on the spot.
#ifndef TESTS_SOUND_FIXTURES_H
#define TESTS_SOUND_FIXTURES_H

#include "formats/melody.h"
#include "tests/support/test.h"

#define LITERAL_BYTES(literal) g_bytes_new_static(literal, sizeof(literal) - 1)

// Returns a MIDI file with those tracks, each a GBytes of events; NULL-terminated.
GBytes *fixture_midi(int format, int division, GBytes *const *tracks);
#define fixture_midi_of(format, division, ...)                                                     \
    fixture_midi(format, division, (GBytes *[]){__VA_ARGS__, NULL})

// Writes a sine wave with libsndfile, in one of its SF_FORMAT_ values.
void fixture_write_sine(const char *path, int format, int rate, int channels, int milliseconds);
enum { FIXTURE_HERTZ = 500 };

// Returns the tune, which must be good.
Melody *fixture_melody(const char *rtttl);

void fixture_write(const char *path, GBytes *bytes);

// Returns the bytes with a few changed, and sometimes cut short.
GBytes *fixture_damage(GBytes *bytes, GRand *random);

#endif
