#include "base/c_text.h"

#include <glib.h>

char *c_text_literal(const char *text) {
    g_autofree char *escaped = g_strescape(text, NULL);
    return g_strconcat("\"", escaped, "\"", NULL);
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
