#include "editor/document/tree.h"

#include <string.h>

static bool has_layer_named(const TiledMap *map, const char *name) {
    for (guint i = 0; i < map->layers->len; i++) {
        if (strcmp(tiled_layer(map, i)->name, name) == 0) {
            return true;
        }
    }
    return false;
}

static char *unused_name(const TiledMap *map, const char *stem) {
    char *name = g_strdup(stem);
    for (int number = 2; has_layer_named(map, name); number++) {
        g_free(name);
        name = g_strdup_printf("%s %d", stem, number);
    }
    return name;
}

static void add_empty_cells(Document *document, xmlNode *layer) {
    const TiledMap *map = document->map;
    tree_set_number(document, layer, "width", map->width);
    tree_set_number(document, layer, "height", map->height);
    xmlNode *data = tree_add(document, layer, NULL, "data");
    tree_set(document, data, "encoding", "csv");
    g_autoptr(GString) text = g_string_new("");
    for (int cell = 0; cell < map->width * map->height; cell++) {
        g_string_append(text, cell % map->width == 0 ? "\n0," : "0,");
    }
    text->str[text->len - 1] = '\n';
    history_insert(document->history, data, NULL, xmlNewDocText(map->tree, BAD_CAST text->str));
}

xmlNode *tree_add_layer(Document *document, TiledLayerType type, xmlNode *below) {
    bool has_tiles = type == TILED_TILE_LAYER;
    xmlNode *parent = below != NULL ? below->parent : tree_root(document);
    xmlNode *layer = tree_add(document, parent, below != NULL ? below : xmlLastElementChild(parent),
                              has_tiles ? "layer" : "objectgroup");
    g_autofree char *name = unused_name(document->map, has_tiles ? "Tiles" : "Objects");
    tree_number_layer(document, layer);
    tree_set(document, layer, "name", name);
    if (has_tiles) {
        add_empty_cells(document, layer);
    }
    return layer;
}

xmlNode *document_add_layer(Document *document, TiledLayerType type, xmlNode *below,
                            Diagnostics *diagnostics) {
    if (!tree_begin(document, diagnostics)) {
        return NULL;
    }
    xmlNode *layer = tree_add_layer(document, type, below);
    return tree_commit(document, diagnostics) ? layer : NULL;
}

bool document_rename_layer(Document *document, xmlNode *layer, const char *name,
                           Diagnostics *diagnostics) {
    if (!tree_check_text(name, diagnostics) || !tree_begin(document, diagnostics)) {
        return false;
    }
    tree_set(document, layer, "name", name);
    return tree_commit(document, diagnostics);
}

bool document_remove(Document *document, xmlNode *node, Diagnostics *diagnostics) {
    if (!tree_begin(document, diagnostics)) {
        return false;
    }
    tree_remove(document, node);
    return tree_commit(document, diagnostics);
}
