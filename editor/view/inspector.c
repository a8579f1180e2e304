// The chosen object's fields and properties, and the classes that can be placed.
#include "editor/view/view.h"

enum { NAME_WIDTH = 11 * LETTER_WIDTH, SWATCH = 12 };

static void draw_pair(View view, Control control, uint32_t colour, const char *name,
                      const char *value) {
    Box row = control.box;
    view_row(view, control, false);
    view_text(view, (Box){row.x + GAP, row.y, NAME_WIDTH - LETTER_WIDTH, row.height}, colour, "%s",
              name);
    row.x += GAP + NAME_WIDTH;
    row.width -= GAP + NAME_WIDTH + LIST_ROW;
    view_text(view, row, COLOUR_TEXT, "%s", value);
}

static void draw_property(View view, Box row, const TiledProperty *property, int index) {
    g_autofree char *value =
        g_strconcat(property->type == TILED_OBJECT ? "@" : "", property->text, NULL);
    draw_pair(view, (Control){row, edit_property, index, "change this property"}, COLOUR_ACCENT,
              property->name, value);
    Box cross = {row.x + row.width - LIST_ROW, row.y, LIST_ROW, row.height};
    bool is_hovered =
        view_control(view, (Control){cross, edit_remove_property, index, "remove this property"});
    cross.x += GAP;
    view_text(view, cross, is_hovered ? COLOUR_BAD : COLOUR_DIM, "x");
}

// Draws a title over a list of `rows`. Returns the list's view, and gives its first row.
static View draw_titled_list(View view, Box box, const char *title, int rows, Box *row) {
    view_text(view, (Box){box.x, box.y, box.width, HEADING}, COLOUR_DIM, "%s", title);
    *row = (Box){box.x, 0, box.width, LIST_ROW};
    return view_list(view, LIST_OBJECT,
                     (Box){box.x, box.y + HEADING, box.width, box.height - HEADING},
                     rows * LIST_ROW, &row->y);
}

void view_inspector(View view, Box box) {
    const Editor *editor = view.editor;
    const TiledObject *object = document_object(editor->document, editor->object);
    const GArray *properties = document_properties(editor->document, editor->object);
    g_autofree char *title = object != NULL ? g_strdup_printf("Object @%d", object->id)
                                            : g_strdup("The map's properties");
    int fields = object != NULL ? FIELD_COUNT : 0;
    Box row;
    View list = draw_titled_list(view, box, title, fields + (int)properties->len + 1, &row);
    for (int field = 0; field < fields; field++, row.y += LIST_ROW) {
        g_autofree char *value = document_get_field(object, field);
        draw_pair(list, (Control){row, edit_field, field, "change this field"}, COLOUR_DIM,
                  document_field_names[field], value);
    }
    for (guint i = 0; i < properties->len; i++, row.y += LIST_ROW) {
        draw_property(list, row, &g_array_index(properties, TiledProperty, i), (int)i);
    }
    view_row(list, (Control){row, edit_add_property, 0, "add a property (Enter)"}, false);
    row.x += GAP;
    view_text(list, row, COLOUR_GOOD, "+ property");
}

void view_classes(View view, Box box) {
    const Editor *editor = view.editor;
    int count = (int)g_strv_length(editor->classes);
    Box row;
    View list = draw_titled_list(view, box, "Click the map to place", count - PLACE_PLAIN, &row);
    for (int i = PLACE_PLAIN; i < count; i++, row.y += LIST_ROW) {
        const char *kind = i >= 0 ? editor->classes[i] : NULL;
        bool is_chosen =
            g_strcmp0(kind, editor->place_class) == 0 && editor->place_tile == (i == PLACE_TILE);
        const char *hint = i >= 0 ? "place copies of the last object of this class" : NULL;
        view_row(list, (Control){row, edit_choose_placed, i, hint}, is_chosen);
        view_fill(list, (Box){row.x + GAP, row.y + (LIST_ROW - SWATCH) / 2, SWATCH, SWATCH},
                  view_colour_of(kind != NULL ? kind : ""));
        const char *other = i == PLACE_TILE ? "(a tile)" : "(a plain object)";
        int indent = SWATCH + 2 * GAP;
        view_text(list, (Box){row.x + indent, row.y, row.width - indent, row.height}, COLOUR_TEXT,
                  "%s", kind != NULL ? kind : other);
    }
}
