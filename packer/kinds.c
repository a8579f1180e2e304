// The table of kinds.
#include "packer/kind.h"

#include <string.h>

extern const Kind kind_image;
extern const Kind kind_tiles;
extern const Kind kind_sprite;
extern const Kind kind_map;
extern const Kind kind_table;
extern const Kind kind_data;
extern const Kind kind_text;
extern const Kind kind_font;
extern const Kind kind_sound;

// A kind may use, while reading, what the kinds above it have read, and while converting, what all
// have read.
const Kind *const kinds[] = {
    &kind_image, &kind_tiles, &kind_sprite, &kind_map,   &kind_table,
    &kind_data,  &kind_text,  &kind_font,   &kind_sound, NULL,
};

const Kind *kind_find(const char *name) {
    for (const Kind *const *kind = kinds; *kind != NULL; kind++) {
        if (strcmp((*kind)->name, name) == 0) {
            return *kind;
        }
    }
    return NULL;
}

bool kind_has_extension(const char *path, const char *extensions) {
    const char *extension = strrchr(path, '.');
    g_autofree char *lower = g_ascii_strdown(extension != NULL ? extension : "?", -1);
    g_auto(GStrv) list = g_strsplit(extensions, " ", -1);
    return g_strv_contains((const char *const *)list, lower);
}
