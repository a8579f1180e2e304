// Reads a binary format from the front. Reading past the end gives zeros and sets a flag, so that a
// parser checks once for each record.
#ifndef FORMATS_CURSOR_H
#define FORMATS_CURSOR_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const uint8_t *data;
    size_t left;
    bool overrun;
} Cursor;

// The bytes must outlive the cursor.
Cursor cursor_of(GBytes *bytes);

// True when the next bytes are `text`. cursor_accept also steps over them.
bool cursor_is_at(Cursor cursor, const char *text);
bool cursor_accept(Cursor *cursor, const char *text);

// Steps over `size` bytes and returns a cursor on just those.
Cursor cursor_take(Cursor *cursor, size_t size);

int cursor_byte(Cursor *cursor);

// A number of up to four bytes.
uint32_t cursor_big_endian(Cursor *cursor, int size);
uint32_t cursor_little_endian(Cursor *cursor, int size);

// A number in groups of seven bits, high first, as MIDI has them. More than four is an overrun.
int cursor_variable(Cursor *cursor);

#endif
