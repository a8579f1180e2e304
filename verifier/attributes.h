// The "Name: value" lines of a manifest or a JAD.
#ifndef VERIFIER_ATTRIBUTES_H
#define VERIFIER_ATTRIBUTES_H

#include "base/diagnostics.h"

typedef struct {
    char *name;
    char *value;    // without the spaces around it
    GString *typed; // all that follows the colon and one space, with wrapped lines joined
    bool wrapped;
    Location location;
} Attribute;

typedef struct {
    char *place;
    GPtrArray *items;    // of Attribute, in order
    GHashTable *by_name; // the same; letter case counts, as it does on handsets
} Attributes;

// Reports the lines that are malformed, and returns the rest. Only a manifest may wrap a line, and
// only its first section is read.
Attributes *attributes_read(GBytes *text, const char *place, bool is_manifest,
                            Diagnostics *diagnostics);
void attributes_free(Attributes *attributes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Attributes, attributes_free)

// Returns NULL if the attribute is absent or `attributes` is NULL.
const Attribute *attributes_find(const Attributes *attributes, const char *name);

#endif
