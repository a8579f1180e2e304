#include "emulator/audio/tune.h"

#include <math.h>

#define AMPLITUDE 6000
#define MAX_NOTES 100000

// Each note fades in and out over this many samples, so that two of one pitch are heard as two.
#define FADE_SAMPLES 44

typedef struct {
    double hertz;
    double volume;
    double silent_from, end; // seconds from the start of the tune
} Note;

Tune *tune_new(void) {
    Tune *tune = g_new(Tune, 1);
    *tune = (Tune){.notes = g_array_new(false, false, sizeof(Note)), .volume = 1, .held = 1};
    return tune;
}

void tune_free(Tune *tune) {
    g_array_unref(tune->notes);
    g_free(tune);
}

bool tune_is_full(const Tune *tune) {
    return tune->seconds >= CLIP_MAX_SECONDS || tune->notes->len >= MAX_NOTES;
}

void tune_add(Tune *tune, double hertz, double seconds) {
    if (!tune_is_full(tune)) {
        seconds = MIN(seconds, CLIP_MAX_SECONDS);
        Note note = {hertz, tune->volume, tune->seconds + seconds * tune->held,
                     tune->seconds + seconds};
        g_array_append_val(tune->notes, note);
        tune->seconds = note.end;
    }
}

// A square wave whose edges fall between samples, which keeps high notes from aliasing badly.
static double square_wave(double phase, double step) {
    double to_edge = phase < 0.5 ? MIN(phase, 0.5 - phase) : MIN(phase - 0.5, 1 - phase);
    return (phase < 0.5 ? 1 : -1) * MIN(to_edge / step, 1);
}

static void render_note(GArray *samples, const Note *note) {
    int start = (int)samples->len;
    int sounding = (int)lround(note->silent_from * AUDIO_RATE) - start;
    g_array_set_size(samples, lround(note->end * AUDIO_RATE));
    double step = note->hertz / AUDIO_RATE;
    for (int i = 0; i < sounding && step > 0; i++) {
        double fade = MIN(MIN(i + 1, sounding - i), FADE_SAMPLES) / (double)FADE_SAMPLES;
        double level = square_wave(fmod(i * step, 1), step) * fade * note->volume;
        g_array_index(samples, int16_t, start + i) = (int16_t)(level * AMPLITUDE);
    }
}

static void render_next(Clip *clip) {
    Tune *tune = clip->decoder;
    guint before = clip->samples->len;
    while (clip->samples->len == before && tune->next < tune->notes->len) {
        render_note(clip->samples, &g_array_index(tune->notes, Note, tune->next++));
    }
}

Clip *tune_to_clip(Tune *tune) {
    return clip_new(tune->seconds, render_next, (GDestroyNotify)tune_free, tune);
}

double clip_note_hertz(int note) {
    return 440 * exp2((note - 69) / 12.0);
}
