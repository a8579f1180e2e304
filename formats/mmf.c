// A file is "MMMD", a length, chunks, and a CRC, which some converters leave out. A score track
// (MTR) or an audio track (ATR) has a header and chunks of its own, one of which is a sequence of
// events. Each event follows a delay, and a note has a gate time: how long it sounds.
#include "formats/mmf.h"

#include "formats/cursor.h"
#include "formats/duration.h"

enum { FORMAT_HANDY_PHONE, FORMAT_COMPRESSED, FORMAT_MOBILE_STANDARD };
enum { CRC_SIZE = 2, CHUNK_HEADER_SIZE = 8 };

typedef struct {
    Cursor events;
    int delay_unit, gate_unit; // in milliseconds
    double now, end;
    int notes;
} Track;

static uint32_t crc_of(Cursor bytes) {
    uint32_t crc = 0xFFFF;
    while (bytes.left > 0) {
        crc ^= cursor_byte(&bytes) << 8;
        for (int bit = 0; bit < 8; bit++) {
            crc = (crc << 1 ^ (crc & 0x8000 ? 0x1021 : 0)) & 0xFFFF;
        }
    }
    return crc ^ 0xFFFF;
}

// Returns the next chunk's content, and its four-byte name in `id`.
static Cursor take_chunk(Cursor *parent, Cursor *id) {
    *id = cursor_take(parent, 4);
    return cursor_take(parent, cursor_big_endian(parent, 4));
}

static int unit_milliseconds(int code) {
    static const int units[] = {1, 2, 4, 5};
    return units[code & 3] * (code & 0x10 ? 10 : 1);
}

static void add_note(Track *track, int gate) {
    track->notes++;
    track->end = MAX(track->end, track->now + (double)gate * track->gate_unit);
}

static int handy_phone_time(Cursor *events) {
    int first = cursor_byte(events);
    return first < 0x80 ? first : ((first & 0x7F) << 7 | cursor_byte(events)) + 128;
}

// These two return false at the end of the sequence.
static bool read_handy_phone_event(Track *track) {
    Cursor *events = &track->events;
    track->now += (double)handy_phone_time(events) * track->delay_unit;
    int status = cursor_byte(events);
    if (status == 0xFF) {
        cursor_take(events, cursor_byte(events) == 0 ? 0 : cursor_byte(events));
    } else if (status != 0) {
        add_note(track, handy_phone_time(events));
    } else {
        int control = cursor_byte(events);
        cursor_take(events, (control & 0x30) == 0x30);
        return control != 0;
    }
    return true;
}

static bool read_mobile_standard_event(Track *track) {
    Cursor *events = &track->events;
    track->now += (double)cursor_variable(events) * track->delay_unit;
    int status = cursor_byte(events);
    int type = status & 0xF0;
    if (status == 0xFF) {
        return cursor_byte(events) == 0;
    }
    if (status == 0xF0) {
        cursor_take(events, cursor_variable(events));
    } else if (type == 0x80 || type == 0x90) { // the second has a velocity
        cursor_take(events, type == 0x80 ? 1 : 2);
        add_note(track, cursor_variable(events));
    } else {
        cursor_take(events, type == 0xC0 || type == 0xD0 ? 1 : 2);
    }
    return true;
}

static void time_track(Cursor chunk, bool is_audio, double *milliseconds, int *notes) {
    int format = cursor_byte(&chunk);
    cursor_take(&chunk, is_audio ? 3 : 1);
    Track track = {.delay_unit = unit_milliseconds(cursor_byte(&chunk))};
    track.gate_unit = unit_milliseconds(cursor_byte(&chunk));
    if (format != FORMAT_HANDY_PHONE && format != FORMAT_MOBILE_STANDARD) {
        return;
    }
    cursor_take(&chunk, is_audio ? 0 : format == FORMAT_HANDY_PHONE ? 2 : 16); // channels' status
    while (chunk.left >= CHUNK_HEADER_SIZE) {
        Cursor id;
        track.events = take_chunk(&chunk, &id);
        bool more = cursor_is_at(id, is_audio ? "Atsq" : "Mtsq");
        while (more && track.events.left > 0) {
            more = format == FORMAT_HANDY_PHONE ? read_handy_phone_event(&track)
                                                : read_mobile_standard_event(&track);
        }
    }
    *milliseconds = MAX(*milliseconds, MAX(track.now, track.end));
    *notes += is_audio ? 0 : track.notes;
}

bool mmf_recognise(GBytes *bytes) {
    return cursor_is_at(cursor_of(bytes), "MMMD");
}

bool mmf_check(GBytes *bytes, const char *name, MmfFacts *facts, Diagnostics *diagnostics) {
    Location location = location_of_file(name);
    if (!mmf_recognise(bytes)) {
        return diagnostics_error(diagnostics, location,
                                 "this is not an MMF file: it does not start with MMMD");
    }
    Cursor file = cursor_of(bytes);
    Cursor id;
    Cursor body = take_chunk(&file, &id);
    double milliseconds = 0;
    int tracks = 0;
    *facts = (MmfFacts){0};
    while (body.left > CRC_SIZE && !body.overrun) {
        Cursor chunk = take_chunk(&body, &id);
        if (cursor_is_at(id, "MTR") || cursor_is_at(id, "ATR")) {
            time_track(chunk, cursor_is_at(id, "ATR"), &milliseconds, &facts->notes);
        }
        tracks += !cursor_is_at(id, "CNTI") && !cursor_is_at(id, "OPDA");
    }
    Cursor summed = cursor_of(bytes);
    summed.left = body.data - summed.data;
    const char *damage = file.overrun   ? "it is cut short"
                         : body.overrun ? "a chunk runs past its end"
                         : tracks == 0  ? "it has no track"
                         : body.left > 0 && cursor_big_endian(&body, CRC_SIZE) != crc_of(summed)
                             ? "its checksum is wrong"
                             : NULL;
    if (damage != NULL) {
        return diagnostics_error(diagnostics, location, "damaged MMF file: %s", damage);
    }
    facts->milliseconds = (int)MIN(milliseconds, G_MAXINT);
    return duration_check(milliseconds, location, diagnostics);
}
