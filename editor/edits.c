// Commands on layers, objects and properties.
#include "editor/state.h"

#include <math.h>
#include <string.h>

void edit_choose_layer(Editor *editor, int index) {
    const TiledLayer *layer = tiled_layer(editor_map(editor), index);
    if (layer->type == TILED_IMAGE_LAYER) {
        editor_say(editor, "an image layer is kept in the file, but not shown or packed");
    } else if (layer->type == TILED_TILE_LAYER) {
        editor->tile_layer = layer->node;
        command_choose_tool(editor, editor->tool < TOOL_SELECT ? editor->tool : editor->tile_tool);
    } else {
        editor->object_layer = layer->node;
        command_choose_tool(editor, MAX(editor->tool, TOOL_SELECT));
    }
}

void edit_step_layer(Editor *editor, int step) {
    const TiledMap *map = editor_map(editor);
    const TiledLayer *active = editor_active_layer(editor);
    int index = active != NULL ? (int)(active - tiled_layer(map, 0)) + step : 0;
    for (; index >= 0 && index < (int)map->layers->len; index += step) {
        if (tiled_layer(map, index)->type != TILED_IMAGE_LAYER) {
            edit_choose_layer(editor, index);
            return;
        }
    }
}

void edit_toggle_layer(Editor *editor, int index) {
    xmlNode *node = tiled_layer(editor_map(editor), index)->node;
    if (!g_hash_table_remove(editor->toggled, node)) {
        g_hash_table_add(editor->toggled, node);
    }
}

void edit_add_layer(Editor *editor, int type) {
    // On top, so that the game's numbers for the other layers stay as they are.
    xmlNode *node = document_add_layer(editor->document, type, NULL, editor->diagnostics);
    if (node != NULL) {
        edit_choose_layer(editor, (int)editor_map(editor)->layers->len - 1);
    }
}

static bool accept_layer_name(Editor *editor, const char *text, int unused G_GNUC_UNUSED) {
    return document_rename_layer(editor->document, editor_active_layer(editor)->node, text,
                                 editor->diagnostics);
}

void edit_rename_layer(Editor *editor, int unused G_GNUC_UNUSED) {
    const TiledLayer *layer = editor_active_layer(editor);
    if (layer != NULL) {
        popup_prompt(editor, "The layer's name", layer->name, accept_layer_name, 0);
    }
}

void edit_remove_layer(Editor *editor, int unused G_GNUC_UNUSED) {
    const TiledLayer *layer = editor_active_layer(editor);
    if (layer != NULL && document_remove(editor->document, layer->node, editor->diagnostics)) {
        editor_say(editor, "removed the layer; Ctrl+Z brings it back");
    }
}

void edit_choose_placed(Editor *editor, int index) {
    g_free(editor->place_class);
    editor->place_class = index >= 0 ? g_strdup(editor->classes[index]) : NULL;
    editor->place_tile = index == PLACE_TILE;
}

// The chosen object if it is of the class, or else the last one that is.
static const TiledObject *find_model(const Editor *editor, const char *kind) {
    const TiledObject *model = NULL;
    for (guint i = 0; kind != NULL && i < editor_map(editor)->objects->len; i++) {
        const TiledObject *object = tiled_object(editor_map(editor), i);
        if (strcmp(object->kind, kind) == 0 && (model == NULL || model->node != editor->object)) {
            model = object;
        }
    }
    return model;
}

static void select_object(Editor *editor, xmlNode *node) {
    if (node != NULL) {
        editor->object = node;
        editor->object_layer = node->parent;
    }
}

void edit_place_object(Editor *editor, TiledPoint place) {
    const TiledObject *model = find_model(editor, editor->place_class);
    if (model == NULL) {
        select_object(editor, document_add_object(editor->document, editor->object_layer,
                                                  editor->place_class ? editor->place_class : "",
                                                  editor->place_tile ? editor->brush->gids[0] : 0,
                                                  place.x, place.y, editor->diagnostics));
        return;
    }
    // A point in the middle of its cell gets a copy in the middle of this one.
    if ((editor->held & EDITOR_SHIFT) == 0) {
        const TiledMap *map = editor_map(editor);
        place.x += model->x - map->tile_width * floor(model->x / map->tile_width);
        place.y += model->y - map->tile_height * floor(model->y / map->tile_height);
    }
    select_object(editor, document_copy_object(editor->document, model->node, place.x, place.y,
                                               editor->diagnostics));
}

void edit_duplicate_object(Editor *editor, int unused G_GNUC_UNUSED) {
    const TiledObject *object = document_object(editor->document, editor->object);
    if (object != NULL) {
        select_object(editor, document_copy_object(editor->document, object->node,
                                                   object->x + editor_map(editor)->tile_width,
                                                   object->y, editor->diagnostics));
    }
}

void edit_remove_object(Editor *editor, int unused G_GNUC_UNUSED) {
    if (editor->object != NULL) {
        document_remove(editor->document, editor->object, editor->diagnostics);
    }
}

void edit_deselect(Editor *editor, int unused G_GNUC_UNUSED) {
    editor->object = NULL;
}

static bool accept_field(Editor *editor, const char *text, int field) {
    return document_set_field(editor->document, editor->object, field, text, editor->diagnostics);
}

void edit_field(Editor *editor, int field) {
    g_autofree char *title = g_strdup_printf("The object's %s", document_field_names[field]);
    g_autofree char *text =
        document_get_field(document_object(editor->document, editor->object), field);
    popup_prompt(editor, title, text, accept_field, field);
}

static const TiledProperty *property_at(const Editor *editor, int index) {
    return &g_array_index(document_properties(editor->document, editor->object), TiledProperty,
                          index);
}

static bool accept_value(Editor *editor, const char *text, int index) {
    return document_set_property(editor->document, editor->object, property_at(editor, index)->name,
                                 text, editor->diagnostics);
}

void edit_property(Editor *editor, int index) {
    const TiledProperty *property = property_at(editor, index);
    if (property->type == TILED_BOOL) {
        accept_value(editor, property->number > 0 ? "false" : "true", index);
        return;
    }
    g_autofree char *title =
        g_strdup_printf("%s (%s)", property->name, tiled_type_name(property->type));
    popup_prompt(editor, title, property->text, accept_value, index);
}

static bool accept_property(Editor *editor, const char *text, int unused G_GNUC_UNUSED) {
    g_auto(GStrv) halves = g_strsplit(text, "=", 2);
    if (g_strv_length(halves) != 2) {
        editor_complain(editor, "type the name, '=' and the value");
        return false;
    }
    return document_set_property(editor->document, editor->object, g_strstrip(halves[0]),
                                 g_strstrip(halves[1]), editor->diagnostics);
}

void edit_add_property(Editor *editor, int unused G_GNUC_UNUSED) {
    if (editor->tool >= TOOL_SELECT) {
        popup_prompt(editor, "name = 5, 1.5, true, #ff8000, @ID of an object, or text", "",
                     accept_property, 0);
    }
}

void edit_remove_property(Editor *editor, int index) {
    document_remove_property(editor->document, editor->object, property_at(editor, index)->name,
                             editor->diagnostics);
}
