// One note after another: what a ringing tone holds, and all that a buzzer can play.
#ifndef FORMATS_MELODY_H
#define FORMATS_MELODY_H

#include <glib.h>

enum { MELODY_REST = -1 };

typedef struct {
    int pitch; // a MIDI note number, where 69 is 440 Hz, or MELODY_REST
    double milliseconds;
} MelodyNote;

typedef struct {
    GArray *notes;           // of MelodyNote
    double beats_per_minute; // of quarter notes: the tempo in which most lengths are simple
} Melody;

Melody *melody_new(double beats_per_minute);
void melody_free(Melody *melody);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Melody, melody_free)

// Appends a note. A rest joins the rest before it.
void melody_add(Melody *melody, int pitch, double milliseconds);

static inline MelodyNote melody_note(const Melody *melody, guint index) {
    return g_array_index(melody->notes, MelodyNote, index);
}

double melody_milliseconds(const Melody *melody);

// Returns the number of notes that are not rests.
int melody_count_notes(const Melody *melody);

#endif
