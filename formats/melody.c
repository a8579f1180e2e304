#include "formats/melody.h"

Melody *melody_new(double beats_per_minute) {
    Melody *melody = g_new(Melody, 1);
    melody->notes = g_array_new(FALSE, FALSE, sizeof(MelodyNote));
    melody->beats_per_minute = beats_per_minute;
    return melody;
}

void melody_free(Melody *melody) {
    if (melody != NULL) {
        g_array_unref(melody->notes);
        g_free(melody);
    }
}

void melody_add(Melody *melody, int pitch, double milliseconds) {
    guint count = melody->notes->len;
    if (pitch == MELODY_REST && count > 0 && melody_note(melody, count - 1).pitch == MELODY_REST) {
        g_array_index(melody->notes, MelodyNote, count - 1).milliseconds += milliseconds;
    } else if (milliseconds > 0) {
        MelodyNote note = {pitch, milliseconds};
        g_array_append_val(melody->notes, note);
    }
}

double melody_milliseconds(const Melody *melody) {
    double sum = 0;
    for (guint i = 0; i < melody->notes->len; i++) {
        sum += melody_note(melody, i).milliseconds;
    }
    return sum;
}

int melody_count_notes(const Melody *melody) {
    int count = 0;
    for (guint i = 0; i < melody->notes->len; i++) {
        count += melody_note(melody, i).pitch != MELODY_REST;
    }
    return count;
}
