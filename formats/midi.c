#include "formats/midi.h"

#include "formats/cursor.h"
#include "formats/duration.h"

enum { STATUS_EXCLUSIVE = 0xF0, STATUS_ESCAPE = 0xF7, STATUS_META = 0xFF };
enum { META_TRACK_NAME = 0x03, META_END_OF_TRACK = 0x2F, META_TEMPO = 0x51 };
enum { FORMAT_SEQUENTIAL = 2 };

typedef struct {
    MidiSong *song;
    bool timed_in_frames; // then tempo events mean nothing
    Location location;
    Diagnostics *diagnostics;

    // Of the track being read.
    Cursor cursor;
    int track;
    int tick;
    int running_status;
    bool ended;
} Reader;

MidiSong *midi_song_new(int division) {
    MidiSong *song = g_new0(MidiSong, 1);
    song->division = division;
    song->events = g_array_new(FALSE, FALSE, sizeof(MidiEvent));
    song->track_names = g_ptr_array_new_with_free_func(g_free);
    return song;
}

void midi_song_free(MidiSong *song) {
    if (song != NULL) {
        g_array_unref(song->events);
        g_ptr_array_unref(song->track_names);
        g_free(song);
    }
}

static int compare_ticks(const void *a, const void *b) {
    return ((const MidiEvent *)a)->tick - ((const MidiEvent *)b)->tick;
}

void midi_song_finish(MidiSong *song) {
    g_array_sort(song->events, compare_ticks); // stable
    double tick_milliseconds = MIDI_DEFAULT_TEMPO / 1000.0 / song->division;
    MidiEvent tempo = {0};
    for (guint i = 0; i < song->events->len; i++) {
        MidiEvent *event = &g_array_index(song->events, MidiEvent, i);
        event->milliseconds = tempo.milliseconds + (event->tick - tempo.tick) * tick_milliseconds;
        if (event->type == MIDI_TEMPO) {
            tempo = *event;
            tick_milliseconds = event->first / 1000.0 / song->division;
        }
    }
    song->milliseconds = tempo.milliseconds + (song->end_tick - tempo.tick) * tick_milliseconds;
}

int midi_count_notes(const MidiSong *song) {
    int count = 0;
    for (guint i = 0; i < song->events->len; i++) {
        count += midi_event(song, i)->type == MIDI_NOTE_ON;
    }
    return count;
}

static bool track_error(const Reader *reader, const char *reason) {
    return diagnostics_error(reader->diagnostics, reader->location,
                             "damaged MIDI file: track %d %s, at tick %d", reader->track + 1,
                             reason, reader->tick);
}

static void add_event(Reader *reader, MidiEvent event) {
    event.tick = reader->tick;
    event.track = reader->track;
    g_array_append_val(reader->song->events, event);
}

static void read_meta_event(Reader *reader) {
    int type = cursor_byte(&reader->cursor);
    Cursor data = cursor_take(&reader->cursor, cursor_variable(&reader->cursor));
    char **name = (char **)&reader->song->track_names->pdata[reader->track];
    if (type == META_END_OF_TRACK) {
        reader->ended = true;
    } else if (type == META_TEMPO && data.left >= 3 && !reader->timed_in_frames) {
        int tempo = (int)cursor_big_endian(&data, 3);
        add_event(reader, (MidiEvent){.type = MIDI_TEMPO, .first = MAX(tempo, 1)});
    } else if (type == META_TRACK_NAME && **name == '\0') {
        g_free(*name);
        *name = g_strstrip(g_utf8_make_valid((const char *)data.data, (gssize)data.left));
    }
}

static bool read_channel_event(Reader *reader) {
    if (reader->running_status == 0) {
        return track_error(reader, "has data before any status byte");
    }
    MidiEvent event = {.type = reader->running_status & 0xF0,
                       .channel = reader->running_status & 0x0F,
                       .first = cursor_byte(&reader->cursor)};
    if (midi_data_size(event.type) == 2) {
        event.second = cursor_byte(&reader->cursor);
    }
    if ((event.first | event.second) > 0x7F) {
        return track_error(reader, "has a data byte above 127");
    }
    if (event.type == MIDI_NOTE_ON && event.second == 0) {
        event.type = MIDI_NOTE_OFF;
    }
    add_event(reader, event);
    return true;
}

// The standard has system and meta events cancel the running status. Files count on their not
// doing so, and players agree.
static bool read_event(Reader *reader) {
    Cursor *cursor = &reader->cursor;
    int status = cursor->left > 0 && cursor->data[0] < 0x80 ? 0 : cursor_byte(cursor);
    if (status == STATUS_META) {
        read_meta_event(reader);
    } else if (status == STATUS_EXCLUSIVE || status == STATUS_ESCAPE) {
        cursor_take(cursor, cursor_variable(cursor));
    } else if (status > STATUS_EXCLUSIVE) { // meant for a cable, but recorded with the rest
        cursor_take(cursor, status == 0xF2 ? 2 : status == 0xF1 || status == 0xF3);
    } else {
        reader->running_status = status != 0 ? status : reader->running_status;
        return read_channel_event(reader);
    }
    return true;
}

static bool read_track(Reader *reader) {
    g_ptr_array_add(reader->song->track_names, g_strdup(""));
    reader->running_status = 0;
    reader->ended = false;
    while (reader->cursor.left > 0 && !reader->ended) {
        reader->tick += cursor_variable(&reader->cursor);
        if (!read_event(reader)) {
            return false;
        }
        if (reader->cursor.overrun) {
            return track_error(reader, "breaks off in the middle of an event");
        }
        if (reader->tick > MIDI_MAX_TICK || reader->song->events->len > MIDI_MAX_EVENTS) {
            return diagnostics_error(reader->diagnostics, reader->location,
                                     "a MIDI file may have at most %d events and %d ticks",
                                     MIDI_MAX_EVENTS, MIDI_MAX_TICK);
        }
    }
    reader->song->end_tick = MAX(reader->song->end_tick, reader->tick);
    return true;
}

static bool read_tracks(Reader *reader, Cursor file, int format, int count) {
    while (reader->track < count) {
        bool is_track = cursor_is_at(cursor_take(&file, 4), "MTrk");
        reader->cursor = cursor_take(&file, cursor_big_endian(&file, 4));
        if (file.overrun) {
            return diagnostics_error(reader->diagnostics, reader->location,
                                     "damaged MIDI file: it is cut short in track %d of %d",
                                     reader->track + 1, count);
        }
        if (is_track) {
            reader->tick = format == FORMAT_SEQUENTIAL ? reader->song->end_tick : 0;
            if (!read_track(reader)) {
                return false;
            }
            reader->track++;
        }
    }
    return true;
}

// A song timed in frames becomes one whose quarter note is a second.
static void set_division(Reader *reader, int division) {
    reader->song->division = division;
    reader->timed_in_frames = division >= 0x8000;
    if (reader->timed_in_frames) {
        int frames = 256 - (division >> 8);
        bool drops_frames = frames == 29; // 29.97 a second
        reader->song->division = (frames + drops_frames) * (division & 0xFF);
        add_event(reader,
                  (MidiEvent){.type = MIDI_TEMPO, .first = drops_frames ? 1001000 : 1000000});
    }
}

static Cursor unwrap(GBytes *bytes) {
    Cursor file = cursor_of(bytes);
    Cursor wrapped = file;
    if (cursor_accept(&wrapped, "RIFF") && !cursor_take(&wrapped, 4).overrun &&
        cursor_accept(&wrapped, "RMIDdata")) {
        return cursor_take(&wrapped, cursor_little_endian(&wrapped, 4));
    }
    return file;
}

bool midi_recognise(GBytes *bytes) {
    return cursor_is_at(unwrap(bytes), "MThd");
}

static bool read_song(Reader *reader, Cursor file) {
    if (!cursor_accept(&file, "MThd")) {
        return diagnostics_error(reader->diagnostics, reader->location,
                                 "this is not a MIDI file: it does not start with MThd");
    }
    Cursor header = cursor_take(&file, cursor_big_endian(&file, 4));
    int format = (int)cursor_big_endian(&header, 2);
    int track_count = (int)cursor_big_endian(&header, 2);
    set_division(reader, (int)cursor_big_endian(&header, 2));
    if (header.overrun || format > FORMAT_SEQUENTIAL || reader->song->division == 0) {
        return diagnostics_error(reader->diagnostics, reader->location,
                                 "damaged MIDI file: its header %s",
                                 header.overrun ? "is cut short" : "has a bad format or division");
    }
    if (!read_tracks(reader, file, format, track_count)) {
        return false;
    }
    midi_song_finish(reader->song);
    return duration_check(reader->song->milliseconds, reader->location, reader->diagnostics);
}

MidiSong *midi_parse(GBytes *bytes, const char *name, Diagnostics *diagnostics) {
    g_autoptr(MidiSong) song = midi_song_new(0);
    Reader reader = {.song = song, .location = location_of_file(name), .diagnostics = diagnostics};
    return read_song(&reader, unwrap(bytes)) ? g_steal_pointer(&song) : NULL;
}
