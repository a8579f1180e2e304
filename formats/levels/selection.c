#include "formats/levels/selection.h"

#include "base/spelling.h"

#include <string.h>

void selection_clear(Selection *selection) {
    g_free(selection->ranges);
    g_strfreev(selection->classes);
    g_free(selection->text);
    *selection = (Selection){0};
}

static bool parse_tile(char *text, int *tile) {
    guint64 number = 0;
    bool valid = g_ascii_string_to_unsigned(g_strstrip(text), 10, 1, TILED_NUMBER, &number, NULL);
    *tile = (int)number;
    return valid;
}

static bool parse_range(const char *text, TileRange *range) {
    g_auto(GStrv) ends = g_strsplit(text, "-", 2);
    return parse_tile(ends[0], &range->first) && parse_tile(ends[ends[1] != NULL], &range->last) &&
           range->first <= range->last;
}

bool selection_parse(Selection *selection, const char *text, SelectionScope scope,
                     Location location, Diagnostics *diagnostics) {
    selection_clear(selection);
    g_auto(GStrv) items = g_strsplit(text, ",", -1);
    g_autoptr(GStrvBuilder) classes = g_strv_builder_new();
    selection->text = g_strdup(text);
    selection->ranges = g_new(TileRange, g_strv_length(items));
    for (char **item = items; *item != NULL; item++) {
        if (*g_strstrip(*item) == '\0') {
            continue;
        }
        if (scope == SELECT_TILES_AND_CLASSES && !g_ascii_isdigit(**item) && **item != '-') {
            g_strv_builder_add(classes, *item);
        } else if (parse_range(*item, &selection->ranges[selection->range_count])) {
            selection->range_count++;
        } else {
            return diagnostics_error(diagnostics, location,
                                     "'%s' is neither a tile's number, from 1, nor a range like "
                                     "5-9; put commas between the items",
                                     *item);
        }
    }
    selection->classes = g_strv_builder_end(classes);
    if (selection->classes[0] == NULL) {
        g_clear_pointer(&selection->classes, g_strfreev);
    }
    return true;
}

bool selection_is_empty(const Selection *selection) {
    return selection->range_count == 0 && selection->classes == NULL;
}

bool selection_has_tile(const Selection *selection, uint32_t gid) {
    int tile = (int)(gid & TILED_NUMBER);
    for (int i = 0; i < selection->range_count; i++) {
        if (tile >= selection->ranges[i].first && tile <= selection->ranges[i].last) {
            return true;
        }
    }
    return false;
}

bool selection_has_object(const Selection *selection, const TiledObject *object) {
    return selection_has_tile(selection, object->gid) ||
           (selection->classes != NULL &&
            spelling_find(object->kind, (const char *const *)selection->classes) >= 0);
}
