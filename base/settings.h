// The INI files that users write, game.ini and profiles, with a line number on everything.
#ifndef BASE_SETTINGS_H
#define BASE_SETTINGS_H

#include "base/diagnostics.h"

typedef struct {
    char *key; // as typed; look-ups ignore letter case
    char *value;
    Location location;
} Setting;

// "[KIND]" or "[KIND NAME]" and the lines under it.
typedef struct {
    char *kind; // in lower case
    char *name; // "" when there is none
    Location location;
    GPtrArray *settings; // of Setting, in file order
} Section;

// Returns the file's sections in order, in an array that owns them, or NULL after errors.
// A section or a key that comes twice is an error.
GPtrArray *settings_read(const char *path, Diagnostics *diagnostics);

// Lays `overrides` over `sections`: a key replaces the same key, and a new section is appended.
void settings_override(GPtrArray *sections, const GPtrArray *overrides);

// Returns the section of that kind and name ("" for none), or NULL.
Section *settings_find(const GPtrArray *sections, const char *kind, const char *name);

Section *section_new(const char *kind, const char *name, Location location);
void section_free(Section *section);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Section, section_free)

// Adds the key, or replaces its value.
void section_set(Section *section, const char *key, const char *value, Location location);

// Returns the key's setting, or NULL. All the getters take a NULL section as an empty one.
const Setting *section_find(const Section *section, const char *key);

// Returns the key's value, or `fallback` when it is absent.
const char *section_text(const Section *section, const char *key, const char *fallback);

// Returns the items of a comma-separated value, trimmed; none when the key is absent.
GStrv section_list(const Section *section, const char *key);

// Reports every key that is not in the NULL-terminated list, with the nearest that is.
bool section_check_keys(const Section *section, const char *const *known, Diagnostics *diagnostics);

// These leave the result alone when the key is absent, and fail with an error when it is bad.

// A whole number in a range.
bool section_integer(const Section *section, const char *key, int least, int most, int *result,
                     Diagnostics *diagnostics);
// "yes" or "no"; also true and false, on and off, 1 and 0.
bool section_boolean(const Section *section, const char *key, bool *result,
                     Diagnostics *diagnostics);
// "WIDTHxHEIGHT", each from 1 to `most`.
bool section_size(const Section *section, const char *key, int most, int *width, int *height,
                  Diagnostics *diagnostics);
// One of the NULL-terminated words; the result is its index.
bool section_choice(const Section *section, const char *key, const char *const *choices,
                    int *result, Diagnostics *diagnostics);

#endif
