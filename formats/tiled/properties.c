#include "formats/tiled/reader.h"

#include "base/spelling.h"

#include <math.h>
#include <string.h>

// Far more than anyone types, and few enough to search one by one.
#define MAX_PROPERTIES 1024

static const char *const type_names[] = {"string", "int", "float", "bool", "color", "object", NULL};

const char *tiled_type_name(TiledType type) {
    return type_names[type];
}

static bool parse_colour(const char *text, double *number) {
    const char *digits = text + (*text == '#');
    size_t length = strlen(digits);
    guint64 colour = 0;
    if (*text != '\0' && ((length != 6 && length != 8) ||
                          !g_ascii_string_to_unsigned(digits, 16, 0, UINT32_MAX, &colour, NULL))) {
        return false;
    }
    *number = (double)(colour & 0xFFFFFF);
    return true;
}

static bool parse_bool(const char *text, double *number) {
    static const char *const words[] = {"false", "true", "0", "1", NULL};
    int index = spelling_find(text, words);
    *number = index % 2;
    return index >= 0;
}

static bool parse_number(const char *text, bool whole, double *number) {
    char *end = NULL;
    double value = g_ascii_strtod(text, &end);
    if (end == text || end[strspn(end, " ")] != '\0' || !isfinite(value) ||
        (whole && value != floor(value))) {
        return false;
    }
    *number = value;
    return true;
}

bool tiled_parse_value(TiledType type, const char *text, double *number) {
    switch (type) {
    case TILED_STRING:
        return true;
    case TILED_BOOL:
        return parse_bool(text, number);
    case TILED_COLOUR:
        return parse_colour(text, number);
    default:
        return parse_number(text, type != TILED_FLOAT, number);
    }
}

GArray *reader_new_properties(void) {
    return g_array_new(FALSE, FALSE, sizeof(TiledProperty));
}

const TiledProperty *tiled_find_property(const GArray *properties, const char *name) {
    for (guint i = 0; i < properties->len; i++) {
        const TiledProperty *property = &g_array_index(properties, TiledProperty, i);
        if (strcmp(property->name, name) == 0) {
            return property;
        }
    }
    return NULL;
}

// A string of several lines is the element's content.
static const char *value_of(Reader *reader, const xmlNode *node) {
    xmlChar *content = xmlNodeGetContent(node);
    const char *text = reader_keep(reader, content == NULL ? "" : (const char *)content);
    xmlFree(content);
    return reader_text(reader, node, "value", text);
}

static void add_plain(Reader *reader, xmlNode *node, const char *name, GArray *properties) {
    int type = spelling_find(reader_text(reader, node, "type", ""), type_names);
    TiledProperty property = {.name = reader_keep(reader, name),
                              .type = type < 0 ? TILED_STRING : (TiledType)type,
                              .text = value_of(reader, node),
                              .node = node};
    if (*property.text != '\0' &&
        !tiled_parse_value(property.type, property.text, &property.number)) {
        reader_fail(reader, node, "the property '%s' is of type %s, but its value is '%s'", name,
                    type_names[property.type], property.text);
    }
    TiledProperty *inherited = (TiledProperty *)tiled_find_property(properties, name);
    if (inherited != NULL) {
        *inherited = property;
    } else if (properties->len < MAX_PROPERTIES) {
        g_array_append_val(properties, property);
    } else {
        reader_fail(reader, node, "the properties here are over the limit of %d", MAX_PROPERTIES);
    }
}

static void add_members(Reader *reader, const xmlNode *owner, const char *prefix, int depth,
                        GArray *properties);

static void add_property(Reader *reader, xmlNode *node, const char *name, int depth,
                         GArray *properties) {
    const char *type = reader_text(reader, node, "type", "");
    if (depth > TILED_MAX_NESTING) {
        reader_fail(reader, node, "properties are nested deeper than the limit of %d",
                    TILED_MAX_NESTING);
    }
    if (reader->failed) {
        return;
    }
    if (strcmp(type, "class") == 0 || strcmp(type, "list") == 0) {
        g_autofree char *prefix = g_strconcat(name, ".", NULL);
        add_members(reader, node, prefix, depth + 1, properties);
    } else {
        add_plain(reader, node, name, properties);
    }
}

static void add_members(Reader *reader, const xmlNode *owner, const char *prefix, int depth,
                        GArray *properties) {
    READER_EACH(node, tiled_child(owner, "properties"), "property") {
        g_autofree char *name = g_strconcat(prefix, reader_text(reader, node, "name", ""), NULL);
        add_property(reader, node, name, depth, properties);
    }
    int position = 0;
    READER_EACH(node, owner, "item") {
        g_autofree char *name = g_strdup_printf("%s%d", prefix, ++position);
        add_property(reader, node, name, depth, properties);
    }
}

void reader_add_properties(Reader *reader, const xmlNode *owner, GArray *properties) {
    add_members(reader, owner, "", 0, properties);
}
