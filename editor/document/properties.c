#include "editor/document/tree.h"

#include <string.h>

const GArray *document_properties(const Document *document, const xmlNode *object) {
    return object == NULL ? document->map->properties
                          : document_object(document, object)->properties;
}

static bool is_inside(const xmlNode *node, const xmlNode *owner) {
    while (node != NULL && node != owner) {
        node = node->parent;
    }
    return node != NULL;
}

static bool is_member(const TiledProperty *property) {
    const xmlNode *holder = property->node->parent->parent;
    return xmlStrEqual(property->node->name, BAD_CAST "item") ||
           xmlStrEqual(holder->name, BAD_CAST "property") ||
           xmlStrEqual(holder->name, BAD_CAST "item");
}

static TiledType guess_type(const char *text) {
    double number = 0;
    if (text[0] == '@' && tiled_parse_value(TILED_OBJECT, text + 1, &number)) {
        return TILED_OBJECT;
    }
    if (text[0] == '#' && tiled_parse_value(TILED_COLOUR, text, &number)) {
        return TILED_COLOUR;
    }
    for (TiledType type = TILED_INT; type <= TILED_BOOL; type++) {
        if (tiled_parse_value(type, text, &number)) {
            return type == TILED_INT && strchr(text, '.') != NULL ? TILED_FLOAT : type;
        }
    }
    return TILED_STRING;
}

// Returns the value as Tiled spells it, or NULL when it is none of that type.
static char *spell_value(TiledType type, const char *text) {
    double number = 0;
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    text += type == TILED_OBJECT && text[0] == '@';
    if (!tiled_parse_value(type, text, &number)) {
        return NULL;
    }
    switch (type) {
    case TILED_STRING:
        return g_strdup(text);
    case TILED_BOOL:
        return g_strdup(number > 0 ? "true" : "false");
    case TILED_COLOUR:
        return g_strconcat(text[0] == '#' || text[0] == '\0' ? "" : "#", text, NULL);
    default:
        return g_strdup(g_ascii_formatd(digits, sizeof digits, "%.15g", number));
    }
}

// An override of an inherited property is a copy of it, so that a custom type comes along.
static xmlNode *add_property(Document *document, xmlNode *owner, const TiledProperty *inherited,
                             const char *name, TiledType type) {
    xmlNode *list = tiled_child(owner, "properties");
    list = list != NULL ? list : tree_add(document, owner, NULL, "properties");
    if (inherited != NULL) {
        xmlNode *copy = xmlDocCopyNode(inherited->node, owner->doc, 1);
        tree_insert(document, list, xmlLastElementChild(list), copy);
        return copy;
    }
    xmlNode *node = tree_add(document, list, xmlLastElementChild(list), "property");
    tree_set(document, node, "name", name);
    if (type != TILED_STRING) {
        tree_set(document, node, "type", tiled_type_name(type));
    }
    return node;
}

static bool check_settable(const TiledProperty *old, const xmlNode *owner, const char *name,
                           Diagnostics *diagnostics) {
    if (*name == '\0') {
        return diagnostics_error(diagnostics, (Location){0}, "a property needs a name");
    }
    return old == NULL || is_inside(old->node, owner) || !is_member(old) ||
           diagnostics_error(diagnostics, (Location){0},
                             "'%s' is part of an inherited class; override it in Tiled", name);
}

bool document_set_property(Document *document, xmlNode *object, const char *name, const char *text,
                           Diagnostics *diagnostics) {
    xmlNode *owner = object != NULL ? object : tree_root(document);
    const TiledProperty *old = tiled_find_property(document_properties(document, object), name);
    if (!tree_check_text(name, diagnostics) || !tree_check_text(text, diagnostics) ||
        !check_settable(old, owner, name, diagnostics) || !tree_begin(document, diagnostics)) {
        return false;
    }
    TiledType type = old != NULL ? old->type : guess_type(text);
    size_t length = strlen(text);
    bool is_quoted = old == NULL && length >= 2 && text[0] == '"' && text[length - 1] == '"';
    g_autofree char *value = is_quoted ? g_strndup(text + 1, length - 2) : spell_value(type, text);
    if (value == NULL) {
        return diagnostics_error(diagnostics, (Location){0}, "'%s' is not a value of type %s", text,
                                 tiled_type_name(type));
    }
    if (old != NULL && strcmp(old->text, value) == 0) {
        return true;
    }
    xmlNode *node = old != NULL && is_inside(old->node, owner)
                        ? old->node
                        : add_property(document, owner, old, name, type);
    while (node->children != NULL) { // a string of several lines
        history_remove(document->history, node->children);
    }
    tree_set(document, node, "value", value);
    return tree_commit(document, diagnostics);
}

bool document_remove_property(Document *document, xmlNode *object, const char *name,
                              Diagnostics *diagnostics) {
    const TiledProperty *old = tiled_find_property(document_properties(document, object), name);
    if (old == NULL || !is_inside(old->node, object != NULL ? object : tree_root(document))) {
        return diagnostics_error(diagnostics, (Location){0}, "'%s' %s", name,
                                 old == NULL ? "is not set" : "comes from a template or a tile");
    }
    if (!tree_begin(document, diagnostics)) {
        return false;
    }
    xmlNode *list = old->node->parent;
    bool is_last =
        xmlStrEqual(list->name, BAD_CAST "properties") && xmlChildElementCount(list) == 1;
    tree_remove(document, is_last ? list : old->node);
    return tree_commit(document, diagnostics);
}
