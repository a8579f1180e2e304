// libclang does not say which association a _Generic chose, so the choice is put into a type:
//
//     _Generic(x, int: a, default: b)
//     _Generic((char (*)[_Generic(x, int: 1, default: 2)])0, char (*)[1]: a, char (*)[2]: b)
#include "compiler/front/read/read.h"

#include <string.h>

static void rewrite(const Source *source, int start, int end, GString *out);

// Copies the tokens of a type name onto one line.
static void append_flat(const Source *source, int start, int end, GString *out) {
    const char *text = source_text(source);
    for (Token token = source_token(source, start); token.start < end;
         token = source_token(source, token.end)) {
        if (g_ascii_isspace(text[token.start - 1])) {
            g_string_append_c(out, ' ');
        }
        g_string_append_len(out, text + token.start, token.end - token.start);
    }
}

// Copies what stands between the tokens: line breaks and line markers.
static void append_blanks(const Source *source, int start, int end, GString *out) {
    while (start < end) {
        Token token = source_token(source, start);
        g_string_append_len(out, source_text(source) + start, token.start - start);
        start = token.end;
    }
}

// Whether the commas and colons are where a _Generic has them. If not, clang will complain.
static bool is_well_formed(const Source *source, int comma) {
    const char *text = source_text(source);
    while (text[comma] == ',') {
        int colon = source_find(source, comma + 1, ":,");
        if (text[colon] != ':') {
            return false;
        }
        comma = source_find(source, colon + 1, ",");
    }
    return text[comma] == ')';
}

// `open` follows the parenthesis. Returns the offset of the one that closes it.
static int rewrite_generic(const Source *source, int open, int first_comma, GString *out) {
    const char *text = source_text(source);
    g_string_append(out, "(char (*)[_Generic(");
    rewrite(source, open, first_comma, out);
    int comma = first_comma;
    for (int number = 1; text[comma] == ','; number++) {
        int colon = source_find(source, comma + 1, ":");
        append_flat(source, comma, colon, out);
        g_string_append_printf(out, ": %d", number);
        comma = source_find(source, colon + 1, ",");
    }
    g_string_append(out, ")])0");
    comma = first_comma;
    for (int number = 1; text[comma] == ','; number++) {
        int colon = source_find(source, comma + 1, ":");
        append_blanks(source, comma, colon, out);
        g_string_append_printf(out, ", char (*)[%d]", number);
        comma = source_find(source, colon + 1, ",");
        rewrite(source, colon, comma, out);
    }
    return comma;
}

static void rewrite(const Source *source, int start, int end, GString *out) {
    const char *text = source_text(source);
    for (Token token = source_token(source, start); token.start < end;
         token = source_token(source, token.end)) {
        if (!source_token_is(source, token, "_Generic")) {
            continue;
        }
        Token open = source_token(source, token.end);
        int comma = source_find(source, open.end, ",");
        if (text[open.start] == '(' && text[comma] == ',' && is_well_formed(source, comma)) {
            g_string_append_len(out, text + start, open.end - start);
            start = rewrite_generic(source, open.end, comma, out);
            token.end = start;
        }
    }
    g_string_append_len(out, text + start, end - start);
}

char *read_number_generics(const char *text) {
    if (strstr(text, "_Generic") == NULL) {
        return g_strdup(text);
    }
    Source *source = source_new(text);
    GString *out = g_string_new("");
    if (source_too_deep(source) < 0) {
        rewrite(source, 0, (int)strlen(text), out);
    } else {
        g_string_append(out, text);
    }
    source_free(source);
    return g_string_free(out, FALSE);
}
