#include "editor/document/tree.h"

#include <libxml/chvalid.h>
#include <string.h>

bool tree_begin(Document *document, Diagnostics *diagnostics) {
    history_begin(document->history, false);
    return document->read_only == NULL ||
           diagnostics_error(diagnostics, (Location){0}, "%s", document->read_only);
}

bool tree_commit(Document *document, Diagnostics *diagnostics) {
    if (tiled_refresh(document->map, diagnostics)) {
        return true;
    }
    history_abandon(document->history);
    tiled_refresh(document->map, diagnostics);
    return false;
}

bool tree_check_text(const char *text, Diagnostics *diagnostics) {
    bool valid = g_utf8_validate(text, -1, NULL);
    for (; valid && *text != '\0'; text = g_utf8_next_char(text)) {
        gunichar letter = g_utf8_get_char(text);
        valid = xmlIsCharQ(letter);
    }
    return valid ||
           diagnostics_error(diagnostics, (Location){0}, "a map cannot hold control characters");
}

xmlNode *tree_root(const Document *document) {
    return xmlDocGetRootElement(document->map->tree);
}

// Returns a line break and the indent of a child of `parent`.
static xmlNode *new_indent(const xmlNode *parent) {
    g_autoptr(GString) text = g_string_new("\n");
    for (const xmlNode *node = parent; node->type == XML_ELEMENT_NODE; node = node->parent) {
        g_string_append_c(text, ' ');
    }
    return xmlNewDocText(parent->doc, BAD_CAST text->str);
}

void tree_insert(Document *document, xmlNode *parent, xmlNode *previous, xmlNode *node) {
    if (parent->children == NULL) {
        history_insert(document->history, parent, NULL, new_indent(parent->parent));
    }
    history_insert(document->history, parent, previous, node);
    history_insert(document->history, parent, previous, new_indent(parent));
}

xmlNode *tree_add(Document *document, xmlNode *parent, xmlNode *previous, const char *name) {
    xmlNode *node = xmlNewDocNode(parent->doc, NULL, BAD_CAST name, NULL);
    tree_insert(document, parent, previous, node);
    return node;
}

void tree_remove(Document *document, xmlNode *node) {
    xmlNode *parent = node->parent;
    if (xmlIsBlankNode(node->prev)) {
        history_remove(document->history, node->prev);
    }
    history_remove(document->history, node);
    if (parent->children == parent->last && xmlIsBlankNode(parent->last)) {
        history_remove(document->history, parent->last);
    }
}

void tree_set(Document *document, xmlNode *node, const char *name, const char *text) {
    history_set_attribute(document->history, node, name, text);
}

void tree_set_number(Document *document, xmlNode *node, const char *name, double number) {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    tree_set(document, node, name, g_ascii_formatd(text, sizeof text, "%.12g", number));
}

double tree_get_number(const xmlNode *node, const char *name) {
    xmlChar *text = xmlGetProp(node, BAD_CAST name);
    double number = 0;
    tiled_parse_value(TILED_FLOAT, text != NULL ? (const char *)text : "", &number);
    xmlFree(text);
    return number;
}

// Looks at the layers and groups under `parent`.
static double highest_layer_id(xmlNode *parent) {
    double highest = 0;
    for (xmlNode *node = xmlFirstElementChild(parent); node; node = xmlNextElementSibling(node)) {
        double inner = xmlStrEqual(node->name, BAD_CAST "group") ? highest_layer_id(node) : 0;
        double own = tree_get_number(node, "id");
        highest = MAX(highest, MAX(inner, own));
    }
    return highest;
}

// Files from old versions and other programs have no counter, or one that is behind.
static void take_id(Document *document, xmlNode *node, const char *counter, double highest) {
    double next = tree_get_number(tree_root(document), counter);
    next = MAX(next, highest + 1);
    tree_set_number(document, node, "id", next);
    tree_set_number(document, tree_root(document), counter, next + 1);
}

void tree_number_object(Document *document, xmlNode *object) {
    int highest = 0;
    for (guint i = 0; i < document->map->objects->len; i++) {
        highest = MAX(highest, tiled_object(document->map, i)->id);
    }
    take_id(document, object, "nextobjectid", highest);
}

void tree_number_layer(Document *document, xmlNode *layer) {
    take_id(document, layer, "nextlayerid", highest_layer_id(tree_root(document)));
}
