// The characters that a game uses. All its fonts and languages share one numbering of them, so
// that any string can be drawn in any font.
#include "packer/text/text.h"

#include <stdlib.h>

// Takes one character, written as itself or as U+003B.
static gunichar take_character(const char **text) {
    const char *at = *text;
    if (at[0] == 'U' && at[1] == '+' && g_ascii_isxdigit(at[2])) {
        char *end = NULL;
        guint64 number = g_ascii_strtoull(at + 2, &end, 16);
        *text = end;
        return MIN(number, G_MAXINT);
    }
    *text = g_utf8_next_char(at);
    return g_utf8_get_char(at);
}

char *alphabet_expand(const char *list, Location location, Diagnostics *diagnostics) {
    g_autoptr(GString) out = g_string_new("");
    for (int count = 0; *list != '\0';) {
        const char *start = list;
        gunichar first = take_character(&list);
        gunichar last = first;
        if (first != ' ' && list[0] == '-' && list[1] != '\0' && list[1] != ' ') {
            list++;
            last = take_character(&list);
        }
        if (last < first || !g_unichar_validate(last) ||
            last - first >= (guint)(TEXT_MAX_CODES - count)) {
            diagnostics_error(diagnostics, location,
                              "'%.*s' is not a character or a rising range such as A-Z, or makes "
                              "more than %d characters",
                              (int)(list - start), start, TEXT_MAX_CODES);
            return NULL;
        }
        for (gunichar character = first; character <= last; character++, count++) {
            if (g_unichar_validate(character) && !g_unichar_iscntrl(character)) {
                g_string_append_unichar(out, character);
            }
        }
    }
    return g_strdup(out->str);
}

static int compare_characters(const void *left, const void *right) {
    return (int)*(const gunichar *)left - (int)*(const gunichar *)right;
}

static void collect(GHashTable *seen, GArray *alphabet, const char *text) {
    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        if (character >= TEXT_BEYOND_ASCII && g_hash_table_add(seen, GUINT_TO_POINTER(character))) {
            g_array_append_val(alphabet, character);
        }
    }
}

GArray *alphabet_of_game(const Asset *asset) {
    GArray *alphabet = g_array_new(FALSE, FALSE, sizeof(gunichar));
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) languages = text_languages(asset);
    for (guint i = 0; i < languages->len; i++) {
        const Language *language = ((const Asset *)languages->pdata[i])->state;
        for (guint j = 0; j < language->strings->len; j++) {
            collect(seen, alphabet, ((const LanguageString *)language->strings->pdata[j])->text);
        }
    }
    g_autoptr(GPtrArray) fonts = asset_list(asset, "font");
    for (guint i = 0; i < fonts->len; i++) {
        collect(seen, alphabet, font_extra_characters(fonts->pdata[i]));
    }
    g_array_sort(alphabet, compare_characters);
    return alphabet;
}

int alphabet_code(const GArray *alphabet, gunichar character) {
    if (character < TEXT_BEYOND_ASCII) {
        return (int)character;
    }
    const gunichar *all = (const gunichar *)alphabet->data;
    const gunichar *found =
        bsearch(&character, all, alphabet->len, sizeof *all, compare_characters);
    g_assert(found != NULL);
    return TEXT_BEYOND_ASCII + (int)(found - all);
}
