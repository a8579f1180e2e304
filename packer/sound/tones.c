// The two formats that have one tempo and a pair of bytes for each note.
#include "packer/sound/tones.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

enum { OCTAVE = 12, WHOLE_NOTE_AT_ONE_BEAT = 240000 };

// The range of a tone sequence. No range is documented for the composer, so it gets the same.
enum { SLOWEST = 20, FASTEST = 508 };

static int count_within(const Melody *melody, int lowest, int highest) {
    int count = 0;
    for (guint i = 0; i < melody->notes->len; i++) {
        int pitch = melody_note(melody, i).pitch;
        count += pitch != MELODY_REST && pitch >= lowest && pitch <= highest;
    }
    return count;
}

Melody *tones_fit_range(const Melody *melody, int lowest, int highest) {
    int shift = 0;
    int most = 0;
    for (int step = 0; step <= 16; step++) { // 0, 1, -1, 2, -2... octaves
        int tried = OCTAVE * (step % 2 == 1 ? (step + 1) / 2 : -step / 2);
        int count = count_within(melody, lowest - tried, highest - tried);
        if (count > most) {
            most = count;
            shift = tried;
        }
    }
    Melody *fitted = melody_new(melody->beats_per_minute);
    for (guint i = 0; i < melody->notes->len; i++) {
        MelodyNote note = melody_note(melody, i);
        int pitch = note.pitch + shift;
        while (pitch < lowest || pitch > highest) {
            pitch += pitch < lowest ? OCTAVE : -OCTAVE;
        }
        melody_add(fitted, note.pitch == MELODY_REST ? MELODY_REST : pitch, note.milliseconds);
    }
    return fitted;
}

// Returns the melody's tempo, doubled or halved until a whole note's `parts` are fine enough.
static double choose_tempo(const Melody *melody, int parts) {
    double finest = 32;
    for (guint i = 0; i < melody->notes->len; i++) {
        finest = MIN(finest, melody_note(melody, i).milliseconds / 2);
    }
    double tempo = melody->beats_per_minute;
    while (tempo < SLOWEST || WHOLE_NOTE_AT_ONE_BEAT / (tempo * parts) > finest) {
        tempo *= 2;
    }
    while (tempo > FASTEST) {
        tempo /= 2;
    }
    return tempo;
}

static void put_pair(GByteArray *out, int first, int second) {
    g_byte_array_append(out, (uint8_t[]){(uint8_t)first, (uint8_t)second}, 2);
}

GBytes *tones_write_sequence(const Melody *melody, double *milliseconds) {
    enum { VERSION = -2, TEMPO = -3, RESOLUTION = -4, PARTS = 96, LONGEST = 127 };
    int tempo_quarter = (int)lround(choose_tempo(melody, PARTS) / 4);
    double unit = WHOLE_NOTE_AT_ONE_BEAT / (4.0 * tempo_quarter * PARTS);
    GByteArray *out = g_byte_array_new();
    put_pair(out, VERSION, 1);
    put_pair(out, TEMPO, tempo_quarter);
    put_pair(out, RESOLUTION, PARTS);
    double due = 0;
    long written = 0;
    for (guint i = 0; i < melody->notes->len; i++) {
        MelodyNote note = melody_note(melody, i);
        due += note.milliseconds;
        long end = MAX(lround(due / unit), written + (note.pitch != MELODY_REST || i == 0));
        while (written < end) {
            int units = (int)MIN(end - written, LONGEST);
            put_pair(out, note.pitch, units); // its rest is -1 too
            written += units;
        }
    }
    *milliseconds = written * unit;
    return g_byte_array_free_to_bytes(out);
}

// The composer names notes in the German way, so its C0 is the C below middle C.
enum { COMPOSER_LOWEST = 48, COMPOSER_HIGHEST = 105, COMPOSER_REST = 58 };
enum { COMPOSER_PARTS = 128, COMPOSER_LENGTHS = 14, COMPOSER_FIRST_DOTTED = 7 };

// In 128ths of a whole note.
static int composer_units(int length) {
    return (length < COMPOSER_FIRST_DOTTED ? 128 : 192) >> length % COMPOSER_FIRST_DOTTED;
}

// Returns the nearest length that passes `units` by at most one, or else the shortest of all.
static int composer_length(long units) {
    int best = COMPOSER_FIRST_DOTTED - 1;
    for (int length = 0; length < COMPOSER_LENGTHS; length++) {
        long excess = composer_units(length) - units;
        if (excess <= 1 && labs(excess) < labs(composer_units(best) - units)) {
            best = length;
        }
    }
    return best;
}

// What one length cannot cover of a note is silent, unless that is more than a half note.
GBytes *tones_write_composer(const Melody *melody, double *milliseconds) {
    g_autoptr(Melody) fitted = tones_fit_range(melody, COMPOSER_LOWEST, COMPOSER_HIGHEST);
    int tempo = (int)lround(choose_tempo(fitted, COMPOSER_PARTS / 2));
    double unit = (double)WHOLE_NOTE_AT_ONE_BEAT / (tempo * COMPOSER_PARTS);
    GByteArray *out = g_byte_array_new();
    put_pair(out, tempo >> 8, tempo);
    double due = 0;
    long written = 0;
    for (guint i = 0; i < fitted->notes->len; i++) {
        MelodyNote note = melody_note(fitted, i);
        due += note.milliseconds;
        long end = lround(due / unit);
        bool sounds = note.pitch != MELODY_REST;
        while (sounds || end - written > 1) {
            int length = composer_length(end - written);
            put_pair(out, sounds ? note.pitch - COMPOSER_LOWEST : COMPOSER_REST, length);
            written += composer_units(length);
            sounds &= end - written >= COMPOSER_PARTS / 2;
        }
    }
    *milliseconds = written * unit;
    return g_byte_array_free_to_bytes(out);
}
