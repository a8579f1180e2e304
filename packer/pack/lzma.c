#include "packer/pack/lzma.h"

#include "base/cache.h"

#include <lzma/LzmaEnc.h>

enum { DICTIONARY_BYTES = 65536 };

static void *allocate(void *unused G_GNUC_UNUSED, size_t size) {
    return g_malloc(size);
}

static void release(void *unused G_GNUC_UNUSED, void *address) {
    g_free(address);
}

static GBytes *encode(GBytes *plain, int fast_bytes) {
    CLzmaEncProps properties;
    LzmaEncProps_Init(&properties);
    properties.level = 9;
    properties.dictSize = DICTIONARY_BYTES;
    properties.lc = properties.lp = properties.pb = 0;
    properties.fb = fast_bytes;
    size_t size = g_bytes_get_size(plain) * 2 + 64;
    g_autofree Byte *stream = g_malloc(size);
    Byte header[LZMA_PROPS_SIZE];
    SizeT header_size = sizeof header;
    ISzAlloc allocator = {allocate, release};
    SRes result = LzmaEncode(stream, &size, g_bytes_get_data(plain, NULL), g_bytes_get_size(plain),
                             &properties, header, &header_size, 0, NULL, &allocator, &allocator);
    if (result != SZ_OK) {
        g_error("the LZMA encoder failed with code %d", result);
    }
    return g_bytes_new(stream + 1, size - 1);
}

// No one length of match search is best for all data.
static GBytes *encode_smallest(void *plain) {
    GBytes *best = encode(plain, 273);
    for (int fast_bytes = 8; fast_bytes <= 128; fast_bytes *= 2) {
        g_autoptr(GBytes) stream = encode(plain, fast_bytes);
        if (g_bytes_get_size(stream) < g_bytes_get_size(best)) {
            g_bytes_unref(best);
            best = g_bytes_ref(stream);
        }
    }
    return best;
}

GBytes *lzma_stream(GBytes *plain) {
    return cache_get("lzma", plain, encode_smallest, plain);
}
