// Objects on the canvas, each in the colour of its class.
#include "editor/view/view.h"

#include <math.h>

enum { ELLIPSE_SIDES = 32, LEAST_LABELLED_TILE = 24 };

static Spot centre_of(Box box) {
    return (Spot){box.x + box.width / 2, box.y + box.height / 2};
}

static void draw_outline(View view, const TiledObject *object, uint32_t colour) {
    const Editor *editor = view.editor;
    TiledPoint corner = pointer_object_corner(editor, object);
    guint count = object->points->len;
    for (guint i = 0; i + (object->shape == TILED_POLYLINE) < count; i++) {
        TiledPoint from = g_array_index(object->points, TiledPoint, i);
        TiledPoint to = g_array_index(object->points, TiledPoint, (i + 1) % count);
        view_line(view, camera_to_window(editor, corner.x + from.x, corner.y + from.y),
                  camera_to_window(editor, corner.x + to.x, corner.y + to.y), colour);
    }
}

static Spot on_ellipse(Box box, int side) {
    double angle = 2 * G_PI * side / ELLIPSE_SIDES;
    return (Spot){box.x + (int)lround(box.width * (1 + cos(angle)) / 2),
                  box.y + (int)lround(box.height * (1 + sin(angle)) / 2)};
}

static void draw_shape(View view, const TiledObject *object, Box box, uint32_t colour) {
    if (object->gid != 0) {
        view_tile(view, box, object->gid, 255);
        view_outline(view, box, 1, colour);
    } else if (object->points->len > 0) {
        draw_outline(view, object, colour);
    } else if (object->shape == TILED_ELLIPSE || object->shape == TILED_POINT) {
        for (int side = 0; side < ELLIPSE_SIDES; side++) {
            view_line(view, on_ellipse(box, side), on_ellipse(box, side + 1), colour);
        }
    } else {
        view_tint(view, box, colour, 56);
        view_outline(view, box, 2, colour);
    }
}

// A label is cut to about its object's width, or neighbours would hide each other.
static void draw_label(View view, const TiledObject *object, Box box, bool in_full) {
    const char *text = *object->name != '\0' ? object->name : object->kind;
    int room = in_full ? G_MAXINT : MAX(box.width, LEAST_LABELLED_TILE) / SURFACE_GLYPH_WIDTH;
    g_autofree char *label = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), room));
    if (*label != '\0') {
        int width = surface_text_width(label, 1) + 2;
        Box tab = {centre_of(box).x - width / 2, box.y + box.height - 4, width,
                   SURFACE_GLYPH_HEIGHT};
        view_tint(view, tab, 0, 200);
        view_small_text(view, tab.x + 1, tab.y + 1, view_colour_of(object->kind), label);
    }
}

static void draw_links(View view, const TiledObject *object) {
    const TiledMap *map = editor_map(view.editor);
    for (guint i = 0; i < object->properties->len; i++) {
        const TiledProperty *property = &g_array_index(object->properties, TiledProperty, i);
        int target = property->type == TILED_OBJECT
                         ? tiled_find_object(map, (int)CLAMP(property->number, 0, G_MAXINT))
                         : -1;
        if (target >= 0) {
            Spot end = centre_of(pointer_object_box(view.editor, tiled_object(map, target)));
            view_line(view, centre_of(pointer_object_box(view.editor, object)), end, COLOUR_WHITE);
            view_fill(view, (Box){end.x - 3, end.y - 3, 6, 6}, COLOUR_WHITE);
        }
    }
}

void view_objects(View view) {
    const Editor *editor = view.editor;
    const TiledMap *map = editor_map(editor);
    bool has_labels = editor->zoom * map->tile_width >= LEAST_LABELLED_TILE;
    for (int pass = 0; pass <= has_labels; pass++) {
        for (guint i = 0; i < map->objects->len; i++) {
            const TiledObject *object = tiled_object(map, i);
            Box box = pointer_object_box(editor, object);
            if (!editor_shows_layer(editor, tiled_layer(map, object->layer))) {
                continue;
            }
            if (pass == 0) {
                draw_shape(view, object, box, view_colour_of(object->kind));
            } else if (object->gid == 0) {
                draw_label(view, object, box, false);
            }
        }
    }
    const TiledObject *chosen = document_object(editor->document, editor->object);
    if (chosen != NULL) {
        Box box = pointer_object_box(editor, chosen);
        draw_links(view, chosen);
        view_outline(view, box_grow(box, 4), 4, 0);
        view_outline(view, box_grow(box, 3), 2, COLOUR_WHITE);
        draw_label(view, chosen, box, true);
    }
}
