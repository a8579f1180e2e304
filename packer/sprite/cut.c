#include "packer/sprite/cut.h"

#include <string.h>

Cut *cut_new(void) {
    Cut *cut = g_new(Cut, 1);
    *cut = (Cut){pictures_new(), g_array_new(FALSE, FALSE, sizeof(Piece))};
    return cut;
}

void cut_free(Cut *cut) {
    if (cut != NULL) {
        g_ptr_array_unref(cut->fragments);
        g_array_unref(cut->pieces);
        g_free(cut);
    }
}

int cut_fragment_pixels(const Cut *cut) {
    int pixels = 0;
    for (guint i = 0; i < cut->fragments->len; i++) {
        const Picture *fragment = cut->fragments->pdata[i];
        pixels += fragment->width * fragment->height;
    }
    return pixels;
}

GBytes *cut_save(const Cut *cut) {
    GByteArray *saved = g_byte_array_new();
    g_byte_array_append(saved, (const guint8 *)&cut->pieces->len, sizeof(guint));
    g_byte_array_append(saved, (const guint8 *)cut->pieces->data, cut->pieces->len * sizeof(Piece));
    for (guint i = 0; i < cut->fragments->len; i++) {
        picture_save(cut->fragments->pdata[i], saved);
    }
    return g_byte_array_free_to_bytes(saved);
}

Cut *cut_restore(GBytes *saved) {
    Cut *cut = cut_new();
    const uint8_t *at = g_bytes_get_data(saved, NULL);
    const uint8_t *end = at + g_bytes_get_size(saved);
    guint count = 0;
    memcpy(&count, at, sizeof count);
    g_array_append_vals(cut->pieces, at + sizeof count, count);
    for (at += sizeof count + count * sizeof(Piece); at < end;) {
        g_ptr_array_add(cut->fragments, picture_restore(&at));
    }
    return cut;
}
