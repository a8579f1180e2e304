// Writes a map from a copy of its tree, so that saving leaves no trace in the map itself.
#include "formats/tiled/reader.h"

#include <string.h>

static void update_cells(Reader *reader, const uint32_t *gids, xmlNode *layer) {
    const TiledMap *map = reader->map;
    size_t count = (size_t)map->width * map->height;
    xmlNode *data = tiled_child(layer, "data");
    Reader attempt = *reader;
    g_autofree uint32_t *stored = reader_decode(&attempt, data, data, count);
    if (stored != NULL && memcmp(stored, gids, count * sizeof *gids) == 0) {
        return;
    }
    reader_encode(data, gids, map->width, map->height);
    // Very old files have layers of another size or place than the map's.
    g_autofree char *width = g_strdup_printf("%d", map->width);
    g_autofree char *height = g_strdup_printf("%d", map->height);
    xmlSetProp(layer, BAD_CAST "width", BAD_CAST width);
    xmlSetProp(layer, BAD_CAST "height", BAD_CAST height);
    xmlUnsetProp(layer, BAD_CAST "x");
    xmlUnsetProp(layer, BAD_CAST "y");
}

static void make_absolute(Reader *reader, xmlNode *node, const char *attribute) {
    const char *path = reader_path(reader, node, attribute);
    if (path != NULL) {
        xmlSetProp(node, BAD_CAST attribute, BAD_CAST path);
    }
}

static void update_copy(Reader *reader, xmlNode *original, xmlNode *copy, bool portable) {
    const uint32_t *gids = g_hash_table_lookup(reader->map->store->cells, original);
    if (gids != NULL) {
        update_cells(reader, gids, copy);
        return;
    }
    if (portable) {
        make_absolute(reader, copy, "source");
        make_absolute(reader, copy, "template");
    }
    original = xmlFirstElementChild(original);
    for (copy = xmlFirstElementChild(copy); copy != NULL; copy = xmlNextElementSibling(copy)) {
        update_copy(reader, original, copy, portable);
        original = xmlNextElementSibling(original);
    }
}

static GBytes *write_map(const TiledMap *map, bool portable) {
    g_autoptr(Diagnostics) unheard = diagnostics_new();
    Reader reader = {.map = (TiledMap *)map, .diagnostics = unheard};
    xmlDoc *copy = xmlCopyDoc(map->tree, 1);
    copy->_private = map->tree->_private;
    update_copy(&reader, xmlDocGetRootElement(map->tree), xmlDocGetRootElement(copy), portable);
    xmlChar *text = NULL;
    int size = 0;
    xmlDocDumpMemoryEnc(copy, &text, &size, "UTF-8");
    xmlFreeDoc(copy);
    return g_bytes_new_with_free_func(text, size, xmlFree, text);
}

GBytes *tiled_write(const TiledMap *map) {
    return write_map(map, false);
}

GBytes *tiled_write_portable(const TiledMap *map) {
    return write_map(map, true);
}
