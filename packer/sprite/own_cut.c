#include "packer/sprite/own_cut.h"

#include "base/spelling.h"

#include <stdlib.h>
#include <string.h>

#define PIECE_PREFIX "piece."
#define FRAME_PREFIX "frame."
#define NUMBER "([0-9]{1,5})"
#define PIECE_PATTERN "^" NUMBER "[\\s,]+" NUMBER "[\\s,]+" NUMBER "\\s*[x×х]\\s*" NUMBER "$"
#define PLACE_PATTERN "^(\\S+)\\s+" NUMBER "\\s+" NUMBER "(\\s+mirrored)?$"

typedef struct {
    Cut *cut;
    GPtrArray *names; // of the fragments; NULL-terminated
    Rectangle frame;
    Diagnostics *diagnostics;
} Reader;

bool own_cut_is_given(const Asset *asset) {
    g_autoptr(GPtrArray) pieces = asset_settings_under(asset, PIECE_PREFIX);
    g_autoptr(GPtrArray) frames = asset_settings_under(asset, FRAME_PREFIX);
    return pieces->len + frames->len > 0;
}

// Returns the pattern's groups, from 1, or NULL unless the text matches.
static GStrv match(const char *pattern, const char *text) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) found = NULL;
    return g_regex_match(regex, text, 0, &found) ? g_match_info_fetch_all(found) : NULL;
}

static bool lies_within(Rectangle inner, Rectangle outer) {
    return inner.width > 0 && inner.height > 0 && inner.x + inner.width <= outer.width &&
           inner.y + inner.height <= outer.height;
}

static bool read_piece(Reader *reader, const Setting *setting, const Picture *sheet) {
    g_auto(GStrv) words = match(PIECE_PATTERN, setting->value);
    if (words == NULL) {
        return diagnostics_error(reader->diagnostics, setting->location,
                                 "a piece is its corner and its size, as in '16 0 8x12', not '%s'",
                                 setting->value);
    }
    Rectangle area = {atoi(words[1]), atoi(words[2]), atoi(words[3]), atoi(words[4])};
    if (!lies_within(area, picture_bounds(sheet))) {
        return diagnostics_error(reader->diagnostics, setting->location,
                                 "this piece does not lie within the sheet, which is %dx%d",
                                 sheet->width, sheet->height);
    }
    g_ptr_array_add(reader->cut->fragments, picture_crop(sheet, area));
    if (cut_fragment_pixels(reader->cut) > PICTURE_MAX_PIXELS) {
        return diagnostics_error(reader->diagnostics, setting->location,
                                 "the pieces pass the limit of %d pixels", PICTURE_MAX_PIXELS);
    }
    g_ptr_array_add(reader->names, setting->key + strlen(PIECE_PREFIX));
    return true;
}

static bool read_place(Reader *reader, const Setting *setting, const char *text, int frame) {
    g_auto(GStrv) words = match(PLACE_PATTERN, text);
    if (words == NULL) {
        return diagnostics_error(reader->diagnostics, setting->location,
                                 "a frame lists pieces and their places, as in "
                                 "'legs 4 8, head 4 0 mirrored', not '%s'",
                                 text);
    }
    const char *const *names = (const char *const *)reader->names->pdata;
    int fragment = spelling_find(words[1], names);
    if (fragment < 0) {
        g_autofree char *suggestion = spelling_suggest(words[1], names);
        return diagnostics_error(reader->diagnostics, setting->location,
                                 "there is no piece '%s'; %s", words[1], suggestion);
    }
    Piece piece = {
        frame,          fragment,       picture_bounds(reader->cut->fragments->pdata[fragment]),
        atoi(words[2]), atoi(words[3]), words[4] != NULL};
    if (!lies_within((Rectangle){piece.x, piece.y, piece.part.width, piece.part.height},
                     reader->frame)) {
        return diagnostics_error(reader->diagnostics, setting->location,
                                 "'%s' does not lie within the frame, which is %dx%d", text,
                                 reader->frame.width, reader->frame.height);
    }
    g_array_append_val(reader->cut->pieces, piece);
    return true;
}

static bool read_frame(Reader *reader, const Asset *asset, int number, int count) {
    g_autofree char *key = g_strdup_printf(FRAME_PREFIX "%d", number);
    const Setting *setting = section_find(asset->section, key);
    if (setting == NULL) {
        return diagnostics_error(reader->diagnostics, asset->section->location,
                                 "'%s' is missing; frames count from 0 to %d without a gap", key,
                                 count - 1);
    }
    g_auto(GStrv) places = section_list(asset->section, key);
    for (int i = 0; places[i] != NULL; i++) {
        if (!read_place(reader, setting, places[i], number)) {
            return false;
        }
    }
    return true;
}

Cut *own_cut_read(const Asset *asset, const Picture *sheet, Rectangle frame, int *frame_count,
                  Diagnostics *diagnostics) {
    g_autoptr(GPtrArray) pieces = asset_settings_under(asset, PIECE_PREFIX);
    g_autoptr(GPtrArray) frames = asset_settings_under(asset, FRAME_PREFIX);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_autoptr(Cut) cut = cut_new();
    Reader reader = {cut, names, frame, diagnostics};
    bool valid =
        pieces->len > 0 || diagnostics_error(diagnostics, asset->section->location,
                                             "frames need pieces, as in 'piece.head = 16 0 8x12'");
    for (guint i = 0; i < pieces->len && valid; i++) {
        valid = read_piece(&reader, pieces->pdata[i], sheet);
    }
    g_ptr_array_add(names, NULL);
    *frame_count = MAX((int)frames->len, 1);
    for (int i = 0; i < *frame_count && valid; i++) {
        valid = read_frame(&reader, asset, i, *frame_count);
    }
    return valid ? g_steal_pointer(&cut) : NULL;
}
