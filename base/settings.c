// Sections and their typed values. settings_read.c parses the file.
#include "base/settings.h"

#include "base/spelling.h"

#include <string.h>

static void setting_free(void *data) {
    Setting *setting = data;
    g_free(setting->key);
    g_free(setting->value);
    g_free(setting);
}

// Interned, so that a location outlives the sections that it came from.
static Location lasting(Location location) {
    return location_of_line(g_intern_string(location.file), location.line);
}

Section *section_new(const char *kind, const char *name, Location location) {
    Section *section = g_new(Section, 1);
    *section = (Section){g_ascii_strdown(kind, -1), g_strdup(name), lasting(location),
                         g_ptr_array_new_with_free_func(setting_free)};
    return section;
}

void section_free(Section *section) {
    g_free(section->kind);
    g_free(section->name);
    g_ptr_array_unref(section->settings);
    g_free(section);
}

const Setting *section_find(const Section *section, const char *key) {
    for (guint i = 0; section != NULL && i < section->settings->len; i++) {
        const Setting *setting = section->settings->pdata[i];
        if (g_ascii_strcasecmp(setting->key, key) == 0) {
            return setting;
        }
    }
    return NULL;
}

void section_set(Section *section, const char *key, const char *value, Location location) {
    Setting *setting = (Setting *)section_find(section, key);
    if (setting == NULL) {
        setting = g_new0(Setting, 1);
        setting->key = g_strdup(key);
        g_ptr_array_add(section->settings, setting);
    }
    g_autofree char *old_value = setting->value;
    setting->value = g_strdup(value);
    setting->location = lasting(location);
}

Section *settings_find(const GPtrArray *sections, const char *kind, const char *name) {
    for (guint i = 0; i < sections->len; i++) {
        Section *section = sections->pdata[i];
        if (strcmp(section->kind, kind) == 0 && g_ascii_strcasecmp(section->name, name) == 0) {
            return section;
        }
    }
    return NULL;
}

void settings_override(GPtrArray *sections, const GPtrArray *overrides) {
    for (guint i = 0; i < overrides->len; i++) {
        const Section *source = overrides->pdata[i];
        Section *target = settings_find(sections, source->kind, source->name);
        if (target == NULL) {
            target = section_new(source->kind, source->name, source->location);
            g_ptr_array_add(sections, target);
        }
        for (guint j = 0; j < source->settings->len; j++) {
            const Setting *setting = source->settings->pdata[j];
            section_set(target, setting->key, setting->value, setting->location);
        }
    }
}

const char *section_text(const Section *section, const char *key, const char *fallback) {
    const Setting *setting = section_find(section, key);
    return setting != NULL ? setting->value : fallback;
}

GStrv section_list(const Section *section, const char *key) {
    g_auto(GStrv) parts = g_strsplit(section_text(section, key, ""), ",", -1);
    g_autoptr(GStrvBuilder) items = g_strv_builder_new();
    for (int i = 0; parts[i] != NULL; i++) {
        if (g_strstrip(parts[i])[0] != '\0') {
            g_strv_builder_add(items, parts[i]);
        }
    }
    return g_strv_builder_end(items);
}

bool section_check_keys(const Section *section, const char *const *known,
                        Diagnostics *diagnostics) {
    bool good = true;
    for (guint i = 0; section != NULL && i < section->settings->len; i++) {
        const Setting *setting = section->settings->pdata[i];
        if (spelling_find(setting->key, known) < 0) {
            g_autofree char *suggestion = spelling_suggest(setting->key, known);
            good = diagnostics_error(diagnostics, setting->location, "[%s] has no key '%s'; %s",
                                     section->kind, setting->key, suggestion);
        }
    }
    return good;
}

static bool parse_integer(const char *text, int least, int most, int *result) {
    gint64 number = 0;
    if (!g_ascii_string_to_signed(text, 10, least, most, &number, NULL)) {
        return false;
    }
    *result = (int)number;
    return true;
}

bool section_integer(const Section *section, const char *key, int least, int most, int *result,
                     Diagnostics *diagnostics) {
    const Setting *setting = section_find(section, key);
    return setting == NULL || parse_integer(setting->value, least, most, result) ||
           diagnostics_error(diagnostics, setting->location,
                             "'%s' must be a whole number from %d to %d, in digits alone, not '%s'",
                             key, least, most, setting->value);
}

bool section_boolean(const Section *section, const char *key, bool *result,
                     Diagnostics *diagnostics) {
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on", "0", "1", NULL};
    const Setting *setting = section_find(section, key);
    if (setting == NULL) {
        return true;
    }
    int found = spelling_find(setting->value, words);
    if (found < 0) {
        return diagnostics_error(diagnostics, setting->location, "'%s' must be yes or no, not '%s'",
                                 key, setting->value);
    }
    *result = found % 2 == 1;
    return true;
}

bool section_size(const Section *section, const char *key, int most, int *width, int *height,
                  Diagnostics *diagnostics) {
    const Setting *setting = section_find(section, key);
    if (setting == NULL) {
        return true;
    }
    // The Cyrillic letter looks the same, and is what a Russian keyboard has.
    g_auto(GStrv) parts =
        g_regex_split_simple("\\s*[x×х]\\s*", setting->value, G_REGEX_CASELESS, 0);
    if (g_strv_length(parts) == 2 && parse_integer(parts[0], 1, most, width) &&
        parse_integer(parts[1], 1, most, height)) {
        return true;
    }
    return diagnostics_error(diagnostics, setting->location,
                             "'%s' must be WIDTHxHEIGHT, each from 1 to %d, not '%s'", key, most,
                             setting->value);
}

bool section_choice(const Section *section, const char *key, const char *const *choices,
                    int *result, Diagnostics *diagnostics) {
    const Setting *setting = section_find(section, key);
    if (setting == NULL) {
        return true;
    }
    int found = spelling_find(setting->value, choices);
    if (found < 0) {
        g_autofree char *list = g_strjoinv(", ", (char **)choices);
        return diagnostics_error(diagnostics, setting->location, "'%s' must be one of %s, not '%s'",
                                 key, list, setting->value);
    }
    *result = found;
    return true;
}
