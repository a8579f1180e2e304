// The panel on the right: the layers, and under them what the tool needs.
#include "editor/view/view.h"

enum { MOST_LAYER_ROWS = 5, MOST_MARKED_TILES = 256 };

static void draw_layer_row(View view, Box row, int index) {
    static const char *const types[] = {"tiles", "objects", "image"};
    Editor *editor = view.editor;
    const TiledLayer *layer = tiled_layer(editor_map(editor), index);
    view_row(view, (Control){row, edit_choose_layer, index, "work on this layer (PgUp, PgDn)"},
             layer == editor_active_layer(editor));
    Box eye = {row.x, row.y, HEADING, row.height};
    view_control(view, (Control){eye, edit_toggle_layer, index, "show or hide it, here only"});
    view_icon(view, eye, ICON_EYE, editor_shows_layer(editor, layer) ? COLOUR_TEXT : COLOUR_EDGE);
    int type_width = surface_text_width(types[layer->type], 1) + GAP;
    view_text(view, (Box){eye.x + eye.width, row.y, row.width - eye.width - type_width, row.height},
              COLOUR_TEXT, "%s", layer->name);
    view_small_text(view, row.x + row.width - type_width, row.y + GAP + 1, COLOUR_TEXT,
                    types[layer->type]);
}

// Returns the y under them.
static int draw_layers(View view, Box box) {
    static const struct {
        const char *label;
        Control control;
    } buttons[] = {
        {"-", {{0}, edit_remove_layer, 0, "remove the layer"}},
        {"+objects", {{0}, edit_add_layer, TILED_OBJECT_LAYER, "add an object layer"}},
        {"+tiles", {{0}, edit_add_layer, TILED_TILE_LAYER, "add a tile layer"}},
    };
    view_text(view, (Box){box.x, box.y, box.width, HEADING}, COLOUR_DIM, "Layers");
    int right = box.x + box.width;
    for (size_t i = 0; i < G_N_ELEMENTS(buttons); i++) {
        Control control = buttons[i].control;
        int width = surface_text_width(buttons[i].label, TEXT_SCALE) + 2 * GAP;
        control.box = (Box){right - width, box.y + (HEADING - LIST_ROW) / 2, width, LIST_ROW};
        view_button(view, control, COLOUR_BUTTON, buttons[i].label);
        right -= width + GAP / 2;
    }
    int count = (int)editor_map(view.editor)->layers->len, top = 0;
    Box well = {box.x, box.y + HEADING, box.width, CLAMP(count, 1, MOST_LAYER_ROWS) * LIST_ROW};
    View list = view_list(view, LIST_LAYERS, well, count * LIST_ROW, &top);
    for (int i = 0; i < count; i++) {
        draw_layer_row(list, (Box){box.x, top + (count - 1 - i) * LIST_ROW, box.width, LIST_ROW},
                       i);
    }
    return well.y + well.height;
}

static bool brush_has(const Brush *brush, uint32_t gid) {
    for (int i = 0; i < MIN(brush->width * brush->height, MOST_MARKED_TILES); i++) {
        if ((brush->gids[i] & TILED_NUMBER) == gid) {
            return gid != 0;
        }
    }
    return false;
}

static void draw_tile_set(View view, int index, int top) {
    const Editor *editor = view.editor;
    const TiledTileSet *set = editor_map(editor)->tile_sets->pdata[index];
    PaletteGrid grid = palette_grid(editor_map(editor), index);
    Box box = {view.clip.x, top + grid.top, grid.columns * grid.width, grid.rows * grid.height};
    view_text(view, (Box){box.x + GAP / 2, box.y - PALETTE_HEADING, PALETTE_WIDTH, PALETTE_HEADING},
              COLOUR_DIM, "%s", set->name);
    view_control(view, (Control){box, pointer_press_palette, index, NULL});
    view_fill(view, box, COLOUR_BUTTON);
    bool is_dragging = editor->drag.kind == DRAG_PALETTE;
    Box dragged =
        is_dragging && editor->drag.tile_set == index ? pointer_drag_area(editor) : (Box){0};
    int first = MAX((view.clip.y - box.y) / grid.height, 0);
    int last = MIN((view.clip.y + view.clip.height - box.y) / grid.height, grid.rows - 1);
    for (int i = first * grid.columns; i < (last + 1) * grid.columns; i++) {
        Spot cell = {i % grid.columns, i / grid.columns};
        Box place = {box.x + cell.x * grid.width, box.y + cell.y * grid.height, grid.width,
                     grid.height};
        uint32_t gid = palette_gid(editor_map(editor), index, grid, cell);
        view_tile(view, place, gid, 255);
        view_tint(view, (Box){place.x, place.y, 1, place.height}, 0, 70);
        view_tint(view, (Box){place.x, place.y, place.width, 1}, 0, 70);
        if (is_dragging ? box_contains(dragged, cell.x, cell.y) : brush_has(editor->brush, gid)) {
            view_outline(view, place, 3, 0);
            view_outline(view, place, 2, COLOUR_ACCENT);
        }
    }
}

static void draw_palette(View view, Box box) {
    const TiledMap *map = editor_map(view.editor);
    const Brush *brush = view.editor->brush;
    Box heading = {box.x, box.y, box.width, HEADING};
    if (brush->width * brush->height > 1) {
        view_text(view, heading, COLOUR_DIM, "Brush: %dx%d tiles", brush->width, brush->height);
    } else {
        view_text(view, heading, COLOUR_DIM, "Brush: tile %u%s", brush->gids[0] & TILED_NUMBER,
                  brush->gids[0] > TILED_NUMBER ? ", flipped" : "");
        view_tile(view, (Box){box.x + box.width - 32, box.y + 2, 32, 32}, brush->gids[0], 255);
    }
    int count = (int)map->tile_sets->len, top = 0;
    PaletteGrid last = palette_grid(map, count - 1);
    View list = view_list(view, LIST_PALETTE,
                          (Box){box.x, box.y + HEADING, box.width, box.height - HEADING},
                          last.top + last.rows * last.height, &top);
    for (int i = 0; i < count; i++) {
        draw_tile_set(list, i, top);
    }
    if (count == 0) {
        view_text(list, (Box){box.x + GAP, top, box.width, HEADING}, COLOUR_DIM,
                  "Add a tile set in Tiled.");
    }
}

void view_panel(View view) {
    Editor *editor = view.editor;
    view_fill(view, view.clip, COLOUR_PANEL);
    Box box = {view.clip.x + GAP, view.clip.y, PALETTE_WIDTH, view.clip.height - GAP};
    int top = draw_layers(view, box);
    Box rest = {box.x, top, box.width, box.y + box.height - top};
    editor->lists[LIST_PALETTE].box.width = 0;
    editor->lists[LIST_OBJECT].box.width = 0;
    if (editor->tool == TOOL_SELECT) {
        view_inspector(view, rest);
    } else if (editor->tool != TOOL_PLACE) {
        draw_palette(view, rest);
    } else if (editor->place_tile) {
        int height = HEADING + 3 * LIST_ROW;
        view_classes(view, (Box){rest.x, rest.y, rest.width, height});
        draw_palette(view, (Box){rest.x, rest.y + height, rest.width, rest.height - height});
    } else {
        view_classes(view, rest);
    }
}
