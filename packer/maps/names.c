// The text in maps, as constants of assets.h: the phone compares numbers and holds no strings.
#include "packer/maps/level.h"

#include <string.h>

// A long string is cut for its constant's name, so only this much of it tells it from others.
enum { MAX_SYMBOL = 200 };

static const struct {
    const char *key; // of [map], which declares names that no map may use yet
    const char *prefix;
} kinds_of_names[NAMES_COUNT] = {
    [NAMES_OF_CLASSES] = {"classes", "MAP_CLASS_"},
    [NAMES_OF_PROPERTIES] = {"properties", "MAP_PROPERTY_"},
    [NAMES_OF_WORDS] = {"words", "MAP_WORD_"},
};

static char *symbol_of(const char *text) {
    char *symbol = asset_symbol(text);
    symbol[strnlen(symbol, MAX_SYMBOL)] = '\0';
    return symbol;
}

int names_find(const World *world, Names names, const char *text) {
    g_autofree char *symbol = symbol_of(text);
    return GPOINTER_TO_INT(g_hash_table_lookup(world->names[names], symbol));
}

static void add_name(Level *level, Names names, const char *text) {
    GHashTable *known = level->world->names[names];
    g_autofree char *symbol = symbol_of(text);
    if (*symbol != '\0' && !g_hash_table_contains(known, symbol)) {
        int value = (int)g_hash_table_size(known) + 1;
        g_autofree char *name = g_strconcat(kinds_of_names[names].prefix, symbol, NULL);
        asset_define_most(level->asset, name, value);
        g_hash_table_insert(known, g_steal_pointer(&symbol), GINT_TO_POINTER(value));
    }
}

static void add_properties(Level *level, const GArray *properties) {
    for (guint i = 0; i < properties->len; i++) {
        const TiledProperty *property = &g_array_index(properties, TiledProperty, i);
        add_name(level, NAMES_OF_PROPERTIES, property->name);
        if (property->type == TILED_STRING) {
            add_name(level, NAMES_OF_WORDS, property->text);
        }
    }
}

bool names_collect(Level *level, Diagnostics *diagnostics) {
    add_name(level, NAMES_OF_PROPERTIES, "name");
    for (Names names = 0; names < NAMES_COUNT; names++) {
        g_auto(GStrv) declared = section_list(level->asset->section, kinds_of_names[names].key);
        for (char **name = declared; *name != NULL; name++) {
            add_name(level, names, *name);
        }
    }
    add_properties(level, level->map->properties);
    for (guint i = 0; i < level->map->objects->len; i++) {
        const TiledObject *object = tiled_object(level->map, i);
        add_name(level, NAMES_OF_CLASSES, object->kind);
        add_name(level, NAMES_OF_WORDS, object->name);
        add_properties(level, object->properties);
    }
    for (Names names = 0; names < NAMES_COUNT; names++) {
        if (g_hash_table_size(level->world->names[names]) > INT16_MAX) {
            return diagnostics_error(diagnostics, location_of_file(level->map->path),
                                     "the different %s in the maps are over the limit of %d",
                                     kinds_of_names[names].key, INT16_MAX);
        }
    }
    return true;
}
