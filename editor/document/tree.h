// Undoable changes to the XML tree, laid out as Tiled lays it out.
#ifndef EDITOR_DOCUMENT_TREE_H
#define EDITOR_DOCUMENT_TREE_H

#include "editor/document/document.h"

// Starts an action. Fails for a read-only document.
bool tree_begin(Document *document, Diagnostics *diagnostics);

// Ends it by reading the map again. If that fails, the action is taken back.
bool tree_commit(Document *document, Diagnostics *diagnostics);

// Fails unless XML can hold the text.
bool tree_check_text(const char *text, Diagnostics *diagnostics);

xmlNode *tree_root(const Document *document);

// Puts a node on a line of its own after `previous`, or first when that is NULL.
void tree_insert(Document *document, xmlNode *parent, xmlNode *previous, xmlNode *node);

// The same for a new, empty element, which it returns.
xmlNode *tree_add(Document *document, xmlNode *parent, xmlNode *previous, const char *name);

// Takes out a node and its line.
void tree_remove(Document *document, xmlNode *node);

void tree_set(Document *document, xmlNode *node, const char *name, const char *text);
void tree_set_number(Document *document, xmlNode *node, const char *name, double number);

// Returns 0 when the attribute is absent.
double tree_get_number(const xmlNode *node, const char *name);

// Give a node the next id, and count the map's counter on.
void tree_number_object(Document *document, xmlNode *object);
void tree_number_layer(Document *document, xmlNode *layer);

// layers.c: document_add_layer within an action that has begun.
xmlNode *tree_add_layer(Document *document, TiledLayerType type, xmlNode *below);

#endif
