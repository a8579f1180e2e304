// No directory entries, extra fields, data descriptors or comments: an entry costs 76 bytes and
// twice its name.
#include "packer/archive.h"

#include <stdint.h>
#include <string.h>
#include <zlib.h>

enum {
    LOCAL_SIGNATURE = 0x04034B50,
    CENTRAL_SIGNATURE = 0x02014B50,
    END_SIGNATURE = 0x06054B50,
    HEADER_BYTES = 30 + 46,
    ZIP_VERSION = 20,
    METHOD_STORED = 0,
    METHOD_DEFLATED = 8,
    FIXED_DATE = (2004 - 1980) << 9 | 1 << 5 | 1, // 1 January 2004, in MS-DOS form
};

static void put16(GByteArray *out, size_t value) {
    uint16_t little = GUINT16_TO_LE(value);
    g_byte_array_append(out, (const guint8 *)&little, sizeof little);
}

static void put32(GByteArray *out, size_t value) {
    uint32_t little = GUINT32_TO_LE(value);
    g_byte_array_append(out, (const guint8 *)&little, sizeof little);
}

// Returns the entry's own bytes where deflate does not shrink them.
static GBytes *stored_form(const Entry *entry, DeflateEffort effort) {
    g_autoptr(GBytes) deflated = deflate_bytes(entry->bytes, effort);
    bool shrinks = g_bytes_get_size(deflated) < g_bytes_get_size(entry->bytes);
    return g_bytes_ref(shrinks ? deflated : entry->bytes);
}

// The run of fields that the local header and the directory share.
static void put_description(GByteArray *out, const Entry *entry, GBytes *stored) {
    gsize size = 0;
    const Bytef *data = g_bytes_get_data(entry->bytes, &size);
    put16(out, ZIP_VERSION);
    put16(out, 0); // flags
    put16(out, stored == entry->bytes ? METHOD_STORED : METHOD_DEFLATED);
    put16(out, 0); // midnight
    put16(out, FIXED_DATE);
    put32(out, crc32_z(0, data, size));
    put32(out, g_bytes_get_size(stored));
    put32(out, size);
    put16(out, strlen(entry->name));
    put16(out, 0); // extra field's length
}

static void put_entry(GByteArray *out, GByteArray *directory, const Entry *entry, GBytes *stored) {
    put32(directory, CENTRAL_SIGNATURE);
    put16(directory, ZIP_VERSION);
    put_description(directory, entry, stored);
    put16(directory, 0); // comment's length
    put16(directory, 0); // disk
    put16(directory, 0); // internal attributes
    put32(directory, 0); // external attributes
    put32(directory, out->len);
    g_byte_array_append(directory, (const guint8 *)entry->name, strlen(entry->name));

    put32(out, LOCAL_SIGNATURE);
    put_description(out, entry, stored);
    g_byte_array_append(out, (const guint8 *)entry->name, strlen(entry->name));
    g_byte_array_append(out, g_bytes_get_data(stored, NULL), g_bytes_get_size(stored));
}

GBytes *archive_write(const GPtrArray *entries, DeflateEffort effort) {
    GByteArray *out = g_byte_array_new();
    g_autoptr(GByteArray) directory = g_byte_array_new();
    for (guint i = 0; i < entries->len; i++) {
        g_autoptr(GBytes) stored = stored_form(entries->pdata[i], effort);
        put_entry(out, directory, entries->pdata[i], stored);
    }
    size_t directory_offset = out->len;
    g_byte_array_append(out, directory->data, directory->len);
    put32(out, END_SIGNATURE);
    put32(out, 0); // this disk, and the directory's
    put16(out, entries->len);
    put16(out, entries->len);
    put32(out, directory->len);
    put32(out, directory_offset);
    put16(out, 0); // comment's length
    return g_byte_array_free_to_bytes(out);
}

int archive_entry_size(const Entry *entry, DeflateEffort effort) {
    g_autoptr(GBytes) stored = stored_form(entry, effort);
    return (int)(HEADER_BYTES + 2 * strlen(entry->name) + g_bytes_get_size(stored));
}
