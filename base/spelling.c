#include "base/spelling.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

enum { MAX_COMPARED = 64, MAX_SUGGESTIONS = 3, MAX_LISTED = 24 };

// Levenshtein's distance. A name that contains what was typed, as "nokia-6100" does "6100", is
// as near as one with a single slip.
static int distance(const char *typed, const char *name) {
    if (strlen(typed) >= 3 && strcasestr(name, typed) != NULL) {
        return 1;
    }
    int row[MAX_COMPARED + 1];
    int width = (int)strnlen(name, MAX_COMPARED);
    for (int column = 0; column <= width; column++) {
        row[column] = column;
    }
    for (int i = 0; i < MAX_COMPARED && typed[i] != '\0'; i++) {
        int diagonal = row[0]++;
        for (int column = 1; column <= width; column++) {
            int differs = g_ascii_tolower(typed[i]) != g_ascii_tolower(name[column - 1]);
            int best = MIN(diagonal + differs, MIN(row[column], row[column - 1]) + 1);
            diagonal = row[column];
            row[column] = best;
        }
    }
    return row[width];
}

char *spelling_suggest(const char *typed, const char *const *names) {
    int nearest = G_MAXINT;
    for (int i = 0; names[i] != NULL; i++) {
        nearest = MIN(nearest, distance(typed, names[i]));
    }
    guint count = g_strv_length((char **)names);
    if (count == 0) {
        return g_strdup("there is none to choose from");
    }
    bool is_far = (size_t)nearest >= strlen(typed) || (size_t)nearest * 2 > MAX(strlen(typed), 4);
    if (is_far && count <= MAX_LISTED) {
        g_autofree char *list = g_strjoinv(", ", (char **)names);
        return g_strconcat("the choices are ", list, NULL);
    }
    GString *out = g_string_new("did you mean");
    for (int i = 0, shown = 0; names[i] != NULL && shown < MAX_SUGGESTIONS; i++) {
        if (distance(typed, names[i]) == nearest) {
            g_string_append_printf(out, "%s '%s'", shown++ > 0 ? " or" : "", names[i]);
        }
    }
    g_string_append_c(out, '?');
    return g_string_free(out, FALSE);
}

int spelling_find(const char *typed, const char *const *names) {
    for (int i = 0; names[i] != NULL; i++) {
        if (g_ascii_strcasecmp(typed, names[i]) == 0) {
            return i;
        }
    }
    return -1;
}
