// A layer's cells as TMX spells them: <tile> elements, CSV, or base64 of little-endian words that
// may be compressed with zlib, gzip or Zstandard.
#include "formats/tiled/reader.h"

#include <string.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#define ZLIB_GZIP_HEADER 16
#define ZLIB_ANY_HEADER 32
#define ZLIB_MEMORY_LEVEL 8

// What the decoders return in place of a count.
#define DAMAGED SIZE_MAX

static bool has_value(const xmlNode *node, const char *name, const char *expected) {
    xmlChar *value = xmlGetProp(node, BAD_CAST name);
    bool equal = g_ascii_strcasecmp(value == NULL ? "" : (const char *)value, expected) == 0;
    xmlFree(value);
    return equal;
}

// The decoders fill `gids`, which has room for `room`, and return how many there were, or `room`
// when there were more. So no input can swell beyond the layer's size.

static size_t decode_elements(Reader *reader, const xmlNode *holder, uint32_t *gids, size_t room) {
    size_t count = 0;
    READER_EACH(tile, holder, "tile") {
        if (count < room) {
            gids[count++] = reader_gid(reader, tile, 0);
        }
    }
    return count;
}

static size_t decode_csv(const char *text, uint32_t *gids, size_t room) {
    static const char separators[] = ", \t\n";
    size_t count = 0;
    for (text += strspn(text, separators); *text != '\0' && count < room;) {
        char *end = NULL;
        guint64 gid = g_ascii_strtoull(text, &end, 10);
        if (!g_ascii_isdigit(*text) || gid > UINT32_MAX) {
            return DAMAGED;
        }
        gids[count++] = (uint32_t)gid;
        text = end + strspn(end, separators);
    }
    return count;
}

static size_t inflate_into(const uint8_t *packed, size_t size, void *bytes, size_t room) {
    z_stream stream = {
        .next_in = (Bytef *)packed, .avail_in = size, .next_out = bytes, .avail_out = room};
    inflateInit2(&stream, MAX_WBITS + ZLIB_ANY_HEADER);
    bool sound = inflate(&stream, Z_FINISH) == Z_STREAM_END || stream.avail_out == 0;
    inflateEnd(&stream);
    return sound ? stream.total_out : DAMAGED;
}

static size_t unzstd_into(const uint8_t *packed, size_t size, void *bytes, size_t room) {
    size_t result = ZSTD_decompress(bytes, room, packed, size);
    if (ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall) {
        return room;
    }
    return ZSTD_isError(result) ? DAMAGED : result;
}

static size_t decode_base64(Reader *reader, const xmlNode *data, const char *text, uint32_t *gids,
                            size_t room) {
    gsize size = 0;
    g_autofree uint8_t *packed = g_base64_decode(text, &size);
    size_t room_bytes = room * sizeof *gids;
    if (has_value(data, "compression", "")) {
        size = MIN(size, room_bytes);
        memcpy(gids, packed, size);
    } else if (has_value(data, "compression", "zlib") || has_value(data, "compression", "gzip")) {
        size = inflate_into(packed, size, gids, room_bytes);
    } else if (has_value(data, "compression", "zstd")) {
        size = unzstd_into(packed, size, gids, room_bytes);
    } else {
        reader_fail(reader, data, "unknown compression '%s'; expected zlib, gzip or zstd",
                    reader_text(reader, data, "compression", ""));
    }
    for (size_t i = 0; i < room; i++) {
        gids[i] = GUINT32_FROM_LE(gids[i]);
    }
    return size % sizeof *gids == 0 ? size / sizeof *gids : DAMAGED;
}

static size_t decode(Reader *reader, const xmlNode *data, const xmlNode *holder, uint32_t *gids,
                     size_t room) {
    if (has_value(data, "encoding", "")) {
        return decode_elements(reader, holder, gids, room);
    }
    xmlChar *content = xmlNodeGetContent(holder);
    size_t count = DAMAGED;
    if (has_value(data, "encoding", "csv")) {
        count = decode_csv((const char *)content, gids, room);
    } else if (has_value(data, "encoding", "base64")) {
        count = decode_base64(reader, data, (const char *)content, gids, room);
    } else {
        reader_fail(reader, data, "unknown encoding '%s'; expected csv or base64",
                    reader_text(reader, data, "encoding", ""));
    }
    xmlFree(content);
    return count;
}

uint32_t *reader_decode(Reader *reader, const xmlNode *data, const xmlNode *holder, size_t count) {
    g_autofree uint32_t *gids = g_new0(uint32_t, count + 1);
    size_t found = decode(reader, data, holder, gids, count + 1);
    const char *layer = reader_text(reader, data->parent, "name", "");
    if (found == DAMAGED) {
        reader_fail(reader, holder, "the %s data of layer '%s' is damaged",
                    reader_text(reader, data, "encoding", ""), layer);
    } else if (found > count) {
        reader_fail(reader, holder, "layer '%s' has more than the %zu cells that its size allows",
                    layer, count);
    } else if (found < count) {
        reader_fail(reader, holder, "layer '%s' has %zu cells, but its size needs %zu", layer,
                    found, count);
    }
    return reader->failed ? NULL : g_steal_pointer(&gids);
}

static size_t deflate_into(const void *bytes, size_t size, uint8_t *packed, size_t room,
                           bool gzip) {
    z_stream stream = {
        .next_in = (Bytef *)bytes, .avail_in = size, .next_out = packed, .avail_out = room};
    deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED,
                 MAX_WBITS + (gzip ? ZLIB_GZIP_HEADER : 0), ZLIB_MEMORY_LEVEL, Z_DEFAULT_STRATEGY);
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return stream.total_out;
}

static char *encode_base64(const xmlNode *data, const uint32_t *gids, size_t count) {
    g_autofree uint32_t *words = g_new(uint32_t, count);
    for (size_t i = 0; i < count; i++) {
        words[i] = GUINT32_TO_LE(gids[i]);
    }
    size_t size = count * sizeof *words;
    if (has_value(data, "compression", "")) {
        return g_base64_encode((const guchar *)words, size);
    }
    size_t room = ZSTD_compressBound(size) + compressBound(size);
    g_autofree uint8_t *packed = g_malloc(room);
    if (has_value(data, "compression", "zstd")) {
        size = ZSTD_compress(packed, room, words, size, ZSTD_CLEVEL_DEFAULT);
    } else {
        size = deflate_into(words, size, packed, room, has_value(data, "compression", "gzip"));
    }
    return g_base64_encode(packed, size);
}

static void add_text(xmlNode *parent, const char *text) {
    xmlAddChild(parent, xmlNewText(BAD_CAST text));
}

static void encode_elements(xmlNode *data, const uint32_t *gids, size_t count, const char *indent) {
    for (size_t i = 0; i < count; i++) {
        add_text(data, indent);
        add_text(data, " ");
        xmlNode *tile = xmlNewChild(data, NULL, BAD_CAST "tile", NULL);
        if (gids[i] != 0) {
            g_autofree char *gid = g_strdup_printf("%u", gids[i]);
            xmlSetProp(tile, BAD_CAST "gid", BAD_CAST gid);
        }
    }
    add_text(data, indent);
}

// The layout is Tiled's own, so that a saved map differs only in the lines that were edited.
void reader_encode(xmlNode *data, const uint32_t *gids, int width, int height) {
    size_t count = (size_t)width * height;
    bool is_indented = data->prev != NULL && data->prev->type == XML_TEXT_NODE;
    const char *indent = is_indented ? (const char *)data->prev->content : "\n";
    xmlNodeSetContent(data, NULL);
    if (has_value(data, "encoding", "")) {
        encode_elements(data, gids, count, indent);
        return;
    }
    g_autoptr(GString) text = g_string_new("");
    if (has_value(data, "encoding", "csv")) {
        for (size_t i = 0; i < count; i++) {
            g_string_append_printf(text, "%s%u%c", i % width == 0 ? "\n" : "", gids[i],
                                   i + 1 < count ? ',' : '\n');
        }
    } else {
        g_autofree char *base64 = encode_base64(data, gids, count);
        g_string_printf(text, "%s %s%s", indent, base64, indent);
    }
    add_text(data, text->str);
}
