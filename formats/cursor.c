#include "formats/cursor.h"

#include <string.h>

Cursor cursor_of(GBytes *bytes) {
    size_t size = g_bytes_get_size(bytes);
    return (Cursor){.data = size > 0 ? g_bytes_get_data(bytes, NULL) : "", .left = size};
}

bool cursor_is_at(Cursor cursor, const char *text) {
    return cursor.left >= strlen(text) && memcmp(cursor.data, text, strlen(text)) == 0;
}

bool cursor_accept(Cursor *cursor, const char *text) {
    return cursor_is_at(*cursor, text) && !cursor_take(cursor, strlen(text)).overrun;
}

Cursor cursor_take(Cursor *cursor, size_t size) {
    Cursor part = {cursor->data, MIN(size, cursor->left), size > cursor->left};
    cursor->overrun |= part.overrun;
    cursor->data += part.left;
    cursor->left -= part.left;
    return part;
}

int cursor_byte(Cursor *cursor) {
    Cursor byte = cursor_take(cursor, 1);
    return byte.overrun ? 0 : byte.data[0];
}

uint32_t cursor_big_endian(Cursor *cursor, int size) {
    uint32_t value = 0;
    for (int i = 0; i < size; i++) {
        value = value << 8 | cursor_byte(cursor);
    }
    return value;
}

uint32_t cursor_little_endian(Cursor *cursor, int size) {
    uint32_t value = 0;
    for (int i = 0; i < size; i++) {
        value |= (uint32_t)cursor_byte(cursor) << 8 * i;
    }
    return value;
}

int cursor_variable(Cursor *cursor) {
    int value = 0;
    for (int i = 0; i < 4; i++) {
        int byte = cursor_byte(cursor);
        value = value << 7 | (byte & 0x7F);
        if (byte < 0x80) {
            return value;
        }
    }
    cursor->overrun = true;
    return 0;
}
