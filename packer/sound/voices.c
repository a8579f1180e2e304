#include "packer/sound/voices.h"

#include <string.h>

// Notes that start this close together are one chord, and a shorter gap is no rest.
#define SIMULTANEOUS_MILLISECONDS 30.0

// A song with more voices has the rest passed over.
enum { MAX_VOICES = 256 };

typedef struct {
    int pitch;
    double start, end;
} Span;

typedef struct {
    int track, channel;
    GArray *spans;          // of Span, by start
    int open[MIDI_PITCHES]; // one more than the index of each pitch's unreleased span, or 0
} Voice;

static void voice_free(void *voice) {
    g_array_unref(((Voice *)voice)->spans);
    g_free(voice);
}

static Voice *voice_of(GPtrArray *voices, const MidiEvent *event) {
    for (guint i = 0; i < voices->len; i++) {
        Voice *voice = voices->pdata[i];
        if (voice->track == event->track && voice->channel == event->channel) {
            return voice;
        }
    }
    if (event->type != MIDI_NOTE_ON || event->channel == MIDI_DRUM_CHANNEL ||
        voices->len == MAX_VOICES) {
        return NULL;
    }
    Voice *voice = g_new(Voice, 1);
    *voice = (Voice){event->track, event->channel, g_array_new(FALSE, FALSE, sizeof(Span)), {0}};
    g_ptr_array_add(voices, voice);
    return voice;
}

static void voice_play(Voice *voice, const MidiEvent *event, double song_end) {
    int *open = &voice->open[event->first];
    if (*open != 0) {
        Span *span = &g_array_index(voice->spans, Span, *open - 1);
        if (span->start == event->milliseconds) {
            return; // a repeated note whose release was written after the new start
        }
        span->end = event->milliseconds;
        *open = 0;
    }
    if (event->type == MIDI_NOTE_ON) {
        Span span = {event->first, event->milliseconds, song_end};
        g_array_append_val(voice->spans, span);
        *open = (int)voice->spans->len;
    }
}

static GPtrArray *voices_of(const MidiSong *song) {
    GPtrArray *voices = g_ptr_array_new_with_free_func(voice_free);
    for (guint i = 0; i < song->events->len; i++) {
        const MidiEvent *event = midi_event(song, i);
        bool is_note = event->type == MIDI_NOTE_ON || event->type == MIDI_NOTE_OFF;
        Voice *voice = is_note ? voice_of(voices, event) : NULL;
        if (voice != NULL) {
            voice_play(voice, event, song->milliseconds);
        }
    }
    return voices;
}

// Keeps the top of each chord. A lower note under one that is held is accompaniment, unless the
// two only overlap a little, as in legato playing.
static GArray *top_line(const Voice *voice) {
    GArray *line = g_array_new(FALSE, FALSE, sizeof(Span));
    for (guint i = 0; i < voice->spans->len; i++) {
        Span span = g_array_index(voice->spans, Span, i);
        Span *last = line->len > 0 ? &g_array_index(line, Span, line->len - 1) : NULL;
        if (last == NULL || last->end <= span.start) {
            g_array_append_val(line, span);
        } else if (span.start - last->start < SIMULTANEOUS_MILLISECONDS) {
            *last = span.pitch > last->pitch ? (Span){span.pitch, last->start, span.end} : *last;
        } else if (span.pitch >= last->pitch || last->end < (span.start + span.end) / 2) {
            last->end = span.start;
            g_array_append_val(line, span);
        }
    }
    return line;
}

static bool is_named_as_melody(const char *track_name) {
    g_autofree char *name = g_ascii_strdown(track_name, -1);
    return strstr(name, "melod") != NULL || strstr(name, "lead") != NULL ||
           strstr(name, "vocal") != NULL;
}

// In semitones: a melody is high, sounds most of the time, has few chords and many pitches.
static double melody_score(const MidiSong *song, const Voice *voice, const GArray *line) {
    enum { HIGHEST_THAT_COUNTS = 84, PITCHES_THAT_COUNT = 8 };
    bool heard[MIDI_PITCHES] = {0};
    int pitches = 0;
    double height = 0;
    double sounding = 0;
    for (guint i = 0; i < line->len; i++) {
        Span span = g_array_index(line, Span, i);
        pitches += !heard[span.pitch];
        heard[span.pitch] = true;
        height += MIN(span.pitch, HIGHEST_THAT_COUNTS) / (double)line->len;
        sounding += span.end - span.start;
    }
    return height + 24 * MIN(sounding / (0.6 * song->milliseconds + 1), 1) +
           12.0 * line->len / voice->spans->len + 3 * MIN(pitches, PITCHES_THAT_COUNT) +
           48 * is_named_as_melody(song->track_names->pdata[voice->track]);
}

static bool voice_is_wanted(const MidiSong *song, const Voice *voice, const char *wanted) {
    g_autofree char *number = g_strdup_printf("%d", voice->track + 1);
    g_autofree char *channel = g_strdup_printf("channel %d", voice->channel + 1);
    return wanted == NULL || strcmp(wanted, number) == 0 ||
           g_ascii_strcasecmp(wanted, channel) == 0 ||
           g_ascii_strcasecmp(wanted, song->track_names->pdata[voice->track]) == 0;
}

static double tempo_at(const MidiSong *song, double milliseconds) {
    int tempo = MIDI_DEFAULT_TEMPO;
    for (guint i = 0; i < song->events->len; i++) {
        const MidiEvent *event = midi_event(song, i);
        if (event->type == MIDI_TEMPO && event->milliseconds <= milliseconds) {
            tempo = event->first;
        }
    }
    return 60e6 / tempo;
}

// A short gap after a note is how it was played, not a rest, and would double the tune's size.
static Melody *melody_of(const MidiSong *song, const GArray *line) {
    Melody *melody = melody_new(tempo_at(song, song->milliseconds / 2));
    melody_add(melody, MELODY_REST, g_array_index(line, Span, 0).start);
    for (guint i = 0; i < line->len; i++) {
        Span span = g_array_index(line, Span, i);
        double next =
            i + 1 < line->len ? g_array_index(line, Span, i + 1).start : song->milliseconds;
        if (next - span.end < MAX(SIMULTANEOUS_MILLISECONDS, (span.end - span.start) / 2)) {
            span.end = next;
        }
        melody_add(melody, span.pitch, span.end - span.start);
        melody_add(melody, MELODY_REST, next - span.end);
    }
    return melody;
}

Melody *voices_find_melody(const MidiSong *song, const char *wanted) {
    g_autoptr(GPtrArray) voices = voices_of(song);
    g_autoptr(GArray) best = NULL;
    double best_score = -1;
    for (guint i = 0; i < voices->len; i++) {
        const Voice *voice = voices->pdata[i];
        g_autoptr(GArray) line = top_line(voice);
        double score = melody_score(song, voice, line);
        if (voice_is_wanted(song, voice, wanted) && score > best_score) {
            g_clear_pointer(&best, g_array_unref);
            best = g_steal_pointer(&line);
            best_score = score;
        }
    }
    return best != NULL && song->milliseconds > 0 ? melody_of(song, best) : NULL;
}

char *voices_describe(const MidiSong *song) {
    g_autoptr(GPtrArray) voices = voices_of(song);
    GString *list = g_string_new(voices->len == 0 ? "none" : "");
    for (guint i = 0; i < voices->len; i++) {
        const Voice *voice = voices->pdata[i];
        const char *name = song->track_names->pdata[voice->track];
        g_string_append_printf(list, "%s%d ", i > 0 ? ", " : "", voice->track + 1);
        if (*name != '\0') {
            g_string_append_printf(list, "'%s' ", name);
        }
        g_string_append_printf(list, "(channel %d)", voice->channel + 1);
    }
    return g_string_free(list, FALSE);
}
