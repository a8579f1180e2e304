#include "base/c_text.h"

#include <glib.h>

char *c_text_literal(const char *text) {
    g_autofree char *escaped = g_strescape(text, NULL);
    GString *literal = g_string_new(NULL);
    g_string_printf(literal, "\"%s\"", escaped);
    g_string_replace(literal, "?", "\\?", 0); // or two of them might start a trigraph
    return g_string_free(literal, FALSE);
}

char *c_text_macro_name(const char *text) {
    GString *name = g_string_new("");
    for (const char *next = text; *next != '\0'; next++) {
        if (next > text && g_ascii_isupper(*next) && g_ascii_islower(next[-1])) {
            g_string_append_c(name, '_');
        }
        g_string_append_c(name, g_ascii_isalnum(*next) ? g_ascii_toupper(*next) : '_');
    }
    return g_string_free(name, FALSE);
}
