#include "editor/document/tree.h"

#include <string.h>

const char *const document_field_names[FIELD_COUNT] = {"name", "class", "x",
                                                       "y",    "width", "height"};

// The file may measure from any corner and through offsets, so it is given only the difference.
static void shift(Document *document, xmlNode *node, const TiledObject *from, double x, double y) {
    if (x != from->x) {
        tree_set_number(document, node, "x", tree_get_number(node, "x") + x - from->x);
    }
    if (y != from->y) {
        tree_set_number(document, node, "y", tree_get_number(node, "y") + y - from->y);
    }
}

static void describe_new_object(Document *document, xmlNode *node, const char *kind, uint32_t gid) {
    const TiledMap *map = document->map;
    const TiledTileSet *set = tiled_find_tile_set(map, gid);
    tree_number_object(document, node);
    if (*kind != '\0') {
        tree_set(document, node, "type", kind);
    }
    if (set != NULL) {
        tree_set_number(document, node, "gid", gid);
    }
    tree_set_number(document, node, "x", 0);
    tree_set_number(document, node, "y", 0);
    tree_set_number(document, node, "width", set != NULL ? set->tile_width : map->tile_width);
    tree_set_number(document, node, "height", set != NULL ? set->tile_height : map->tile_height);
}

xmlNode *document_add_object(Document *document, xmlNode *layer, const char *kind, uint32_t gid,
                             double x, double y, Diagnostics *diagnostics) {
    if (!tree_check_text(kind, diagnostics) || !tree_begin(document, diagnostics)) {
        return NULL;
    }
    layer = layer != NULL ? layer : tree_add_layer(document, TILED_OBJECT_LAYER, NULL);
    xmlNode *node = tree_add(document, layer, xmlLastElementChild(layer), "object");
    describe_new_object(document, node, kind, gid);
    if (!tree_commit(document, diagnostics)) {
        return NULL;
    }
    shift(document, node, document_object(document, node), x, y);
    return tree_commit(document, diagnostics) ? node : NULL;
}

xmlNode *document_copy_object(Document *document, xmlNode *object, double x, double y,
                              Diagnostics *diagnostics) {
    if (!tree_begin(document, diagnostics)) {
        return NULL;
    }
    xmlNode *copy = xmlDocCopyNode(object, object->doc, 1);
    xmlUnsetProp(copy, BAD_CAST "name");
    tree_insert(document, object->parent, xmlLastElementChild(object->parent), copy);
    tree_number_object(document, copy);
    shift(document, copy, document_object(document, object), x, y);
    return tree_commit(document, diagnostics) ? copy : NULL;
}

bool document_move_object(Document *document, xmlNode *object, double x, double y,
                          Diagnostics *diagnostics) {
    if (!tree_begin(document, diagnostics)) {
        return false;
    }
    shift(document, object, document_object(document, object), x, y);
    return tree_commit(document, diagnostics);
}

char *document_get_field(const TiledObject *object, Field field) {
    if (field < FIELD_X) {
        return g_strdup(field == FIELD_NAME ? object->name : object->kind);
    }
    const double measures[] = {object->x, object->y, object->width, object->height};
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strdup(g_ascii_formatd(text, sizeof text, "%.10g", measures[field - FIELD_X]));
}

// Tiled 1.9 wrote the class as "class"; the versions before and after it write "type".
static const char *attribute_of(const xmlNode *object, Field field) {
    if (field != FIELD_CLASS) {
        return document_field_names[field];
    }
    return xmlHasProp(object, BAD_CAST "class") && !xmlHasProp(object, BAD_CAST "type") ? "class"
                                                                                        : "type";
}

bool document_set_field(Document *document, xmlNode *object, Field field, const char *text,
                        Diagnostics *diagnostics) {
    const TiledObject *old = document_object(document, object);
    double number = 0;
    if (field >= FIELD_X &&
        (!tiled_parse_value(TILED_FLOAT, text, &number) || (field >= FIELD_WIDTH && number < 0))) {
        return diagnostics_error(diagnostics, (Location){0}, "'%s' is not a number of pixels",
                                 text);
    }
    if (!tree_check_text(text, diagnostics) || !tree_begin(document, diagnostics)) {
        return false;
    }
    g_autofree char *old_text = document_get_field(old, field);
    if (strcmp(text, old_text) == 0) {
        return true;
    }
    if (field == FIELD_X || field == FIELD_Y) {
        shift(document, object, old, field == FIELD_X ? number : old->x,
              field == FIELD_Y ? number : old->y);
    } else if (field >= FIELD_WIDTH) {
        tree_set_number(document, object, "width", field == FIELD_WIDTH ? number : old->width);
        tree_set_number(document, object, "height", field == FIELD_HEIGHT ? number : old->height);
    } else {
        tree_set(document, object, attribute_of(object, field), text);
    }
    return tree_commit(document, diagnostics);
}
