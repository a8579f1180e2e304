// The mouse: controls, and the tools on the canvas.
#include "editor/state.h"

#include <math.h>
#include <stdlib.h>

enum { LEAST_OBJECT = 12, DRAG_THRESHOLD = 4, WHEEL_PIXELS = 2 * LIST_ROW };

Box pointer_drag_area(const Editor *editor) {
    Spot from = editor->drag.from, to = editor->drag.to;
    return (Box){MIN(from.x, to.x), MIN(from.y, to.y), abs(to.x - from.x) + 1,
                 abs(to.y - from.y) + 1};
}

const Control *pointer_control(const Editor *editor) {
    for (guint i = editor->controls->len; i > 0; i--) {
        const Control *control = &g_array_index(editor->controls, Control, i - 1);
        if (box_contains(control->box, editor->pointer.x, editor->pointer.y)) {
            return control;
        }
    }
    return NULL;
}

TiledPoint pointer_object_corner(const Editor *editor, const TiledObject *object) {
    bool is_dragged = editor->drag.kind == DRAG_OBJECT && object->node == editor->object;
    return is_dragged ? editor->drag.place : (TiledPoint){object->x, object->y};
}

Box pointer_object_box(const Editor *editor, const TiledObject *object) {
    TiledPoint corner = pointer_object_corner(editor, object);
    TiledPoint least = {0}, most = {object->width, object->height};
    for (guint i = 0; i < object->points->len; i++) {
        TiledPoint point = g_array_index(object->points, TiledPoint, i);
        least = (TiledPoint){MIN(least.x, point.x), MIN(least.y, point.y)};
        most = (TiledPoint){MAX(most.x, point.x), MAX(most.y, point.y)};
    }
    Box box = camera_box(editor, corner.x + least.x, corner.y + least.y, most.x - least.x,
                         most.y - least.y);
    int wider = MAX(LEAST_OBJECT - box.width, 0), higher = MAX(LEAST_OBJECT - box.height, 0);
    return (Box){box.x - wider / 2, box.y - higher / 2, box.width + wider, box.height + higher};
}

// Returns the smallest object under the pointer, so that one inside an area can be reached. Of
// equal ones it is the next after `after`, so that clicks go through a pile.
static xmlNode *find_object(const Editor *editor, const xmlNode *after) {
    const TiledMap *map = editor_map(editor);
    const TiledObject *start = document_object(editor->document, after);
    guint first = start != NULL ? (guint)(start - tiled_object(map, 0)) + 1 : 0;
    xmlNode *found = NULL;
    double least = G_MAXDOUBLE;
    for (guint i = 0; i < map->objects->len; i++) {
        const TiledObject *object = tiled_object(map, (first + i) % map->objects->len);
        Box box = pointer_object_box(editor, object);
        if (editor_shows_layer(editor, tiled_layer(map, object->layer)) &&
            box_contains(box, editor->pointer.x, editor->pointer.y) &&
            (double)box.width * box.height < least) {
            least = (double)box.width * box.height;
            found = object->node;
        }
    }
    return found;
}

static void begin_drag(Editor *editor, DragKind kind, EditorButton button) {
    Spot cell = camera_cell_at(editor, editor->pointer);
    editor->drag = (Drag){.kind = kind,
                          .button = button,
                          .from = cell,
                          .to = cell,
                          .pointer = editor->pointer,
                          .origin = camera_to_map(editor, editor->pointer)};
}

static void drag_object(Editor *editor) {
    const TiledObject *object = document_object(editor->document, editor->object);
    if (object != NULL) {
        begin_drag(editor, DRAG_OBJECT, EDITOR_LEFT_BUTTON);
        editor->drag.place = (TiledPoint){object->x, object->y};
        editor->object_layer = object->node->parent;
    }
}

// The chosen object stays chosen when it is among equals, so that it can be dragged off a pile.
static void press_to_select(Editor *editor) {
    const TiledMap *map = editor_map(editor);
    const TiledObject *chosen = document_object(editor->document, editor->object);
    const TiledObject *before =
        chosen == NULL || chosen == tiled_object(map, 0) ? NULL : chosen - 1;
    xmlNode *found = find_object(editor, before != NULL ? before->node : NULL);
    bool was_chosen = found == editor->object;
    editor->object = found;
    drag_object(editor);
    editor->drag.cycles = was_chosen;
}

static void press_to_place(Editor *editor) {
    const TiledMap *map = editor_map(editor);
    Spot cell = camera_cell_at(editor, editor->pointer);
    TiledPoint point = camera_to_map(editor, editor->pointer);
    edit_place_object(editor,
                      (editor->held & EDITOR_SHIFT) != 0
                          ? (TiledPoint){floor(point.x), floor(point.y)}
                          : (TiledPoint){cell.x * map->tile_width, cell.y * map->tile_height});
}

static void paint_stroke(Editor *editor, Spot from, Spot to) {
    g_autofree Brush *eraser = brush_new(1, 1);
    document_paint_line(editor->document, editor_active_layer(editor),
                        editor->tool == TOOL_ERASER ? eraser : editor->brush, from.x, from.y, to.x,
                        to.y);
}

static void press_to_paint(Editor *editor) {
    const TiledLayer *layer = editor_active_layer(editor);
    Spot cell = camera_cell_at(editor, editor->pointer);
    if (editor->document->read_only != NULL) {
        editor_complain(editor, "%s", editor->document->read_only);
    } else if (layer == NULL) {
        editor_complain(editor, "the map has no tile layer; add one with '+tiles'");
    } else if (!editor_shows_layer(editor, layer)) {
        editor_complain(editor, "the layer '%s' is hidden; click its eye to paint on it",
                        layer->name);
    } else if (editor->tool == TOOL_FILL) {
        document_fill(editor->document, layer, editor->brush, cell.x, cell.y);
    } else if (editor->tool == TOOL_RECTANGLE) {
        begin_drag(editor, DRAG_RECTANGLE, EDITOR_LEFT_BUTTON);
    } else {
        begin_drag(editor, DRAG_STROKE, EDITOR_LEFT_BUTTON);
        document_begin_stroke(editor->document);
        paint_stroke(editor, cell, cell);
    }
}

static void press_on_canvas(Editor *editor, EditorButton button) {
    bool on_objects = editor->tool >= TOOL_SELECT;
    if (button == EDITOR_MIDDLE_BUTTON || (editor->held & EDITOR_SPACE) != 0 ||
        (button == EDITOR_RIGHT_BUTTON && on_objects)) {
        begin_drag(editor, DRAG_PAN, button);
    } else if (button == EDITOR_RIGHT_BUTTON || editor->tool == TOOL_PICKER) {
        begin_drag(editor, DRAG_PICK, button);
    } else if (editor->tool == TOOL_SELECT) {
        press_to_select(editor);
    } else if (editor->tool == TOOL_PLACE) {
        press_to_place(editor);
    } else {
        press_to_paint(editor);
    }
}

void pointer_press_palette(Editor *editor, int tile_set) {
    Spot cell = palette_cell_at(editor, tile_set);
    editor->drag = (Drag){.kind = DRAG_PALETTE, .from = cell, .to = cell, .tile_set = tile_set};
}

void editor_press(Editor *editor, EditorButton button, int held) {
    editor->held = held;
    if (editor->drag.kind != DRAG_NONE || editor->zoom == 0) {
        return;
    }
    const Control *control = pointer_control(editor);
    if (control != NULL) {
        if (button == EDITOR_LEFT_BUTTON && control->command != NULL) {
            control->command(editor, control->argument);
        }
    } else if (editor->popup.kind == POPUP_NONE &&
               box_contains(editor->canvas, editor->pointer.x, editor->pointer.y)) {
        editor->anchor = editor->cursor;
        press_on_canvas(editor, button);
    }
    editor_settle(editor);
}

static bool has_moved(const Editor *editor) {
    return abs(editor->pointer.x - editor->drag.pointer.x) >= DRAG_THRESHOLD ||
           abs(editor->pointer.y - editor->drag.pointer.y) >= DRAG_THRESHOLD;
}

// An object moves by whole cells, so that it keeps its place within one; with Shift, by pixels.
static void follow_with_object(Editor *editor) {
    const TiledMap *map = editor_map(editor);
    const TiledObject *object = document_object(editor->document, editor->object);
    Drag *drag = &editor->drag;
    TiledPoint point = camera_to_map(editor, editor->pointer);
    bool by_pixel = (editor->held & EDITOR_SHIFT) != 0;
    double step_x = by_pixel ? 1 : map->tile_width, step_y = by_pixel ? 1 : map->tile_height;
    drag->cycles &= !has_moved(editor);
    drag->place = (TiledPoint){object->x + step_x * round((point.x - drag->origin.x) / step_x),
                               object->y + step_y * round((point.y - drag->origin.y) / step_y)};
}

void editor_move_pointer(Editor *editor, int x, int y, int held) {
    editor->pointer = (Spot){x, y};
    editor->held = held;
    if (editor->zoom == 0 || editor->popup.kind != POPUP_NONE) {
        return;
    }
    const TiledMap *map = editor_map(editor);
    Drag *drag = &editor->drag;
    Spot cell = camera_cell_at(editor, editor->pointer);
    if (drag->kind == DRAG_PAN) {
        camera_move_to(editor, drag->origin.x - (x - editor->canvas.x) / editor->zoom,
                       drag->origin.y - (y - editor->canvas.y) / editor->zoom);
        return;
    }
    if (drag->kind == DRAG_STROKE) {
        paint_stroke(editor, drag->to, cell);
    } else if (drag->kind == DRAG_OBJECT) {
        follow_with_object(editor);
    }
    drag->to = drag->kind == DRAG_PALETTE ? palette_cell_at(editor, drag->tile_set) : cell;
    if (box_contains(editor->canvas, x, y)) {
        editor->cursor =
            (Spot){CLAMP(cell.x, 0, map->width - 1), CLAMP(cell.y, 0, map->height - 1)};
    } else {
        editor->cursor = editor->anchor;
    }
}

static void take_brush(Editor *editor, Brush *brush) {
    g_free(editor->brush);
    editor->brush = brush;
    if (editor->tool < TOOL_SELECT) {
        editor->tool = editor->tile_tool;
    }
}

static void pick_from_map(Editor *editor) {
    const TiledMap *map = editor_map(editor);
    const TiledLayer *layer = editor_active_layer(editor);
    Box area = box_intersect(pointer_drag_area(editor), (Box){0, 0, map->width, map->height});
    if (layer != NULL && area.width > 0 && area.height > 0) {
        take_brush(editor, brush_pick(map, layer, area));
        palette_reveal(editor, editor->brush->gids[0]);
    }
}

static void pick_from_palette(Editor *editor) {
    Box area = pointer_drag_area(editor);
    PaletteGrid grid = palette_grid(editor_map(editor), editor->drag.tile_set);
    Brush *brush = brush_new(area.width, area.height);
    for (int i = 0; i < area.width * area.height; i++) {
        Spot cell = {area.x + i % area.width, area.y + i / area.width};
        brush->gids[i] = palette_gid(editor_map(editor), editor->drag.tile_set, grid, cell);
    }
    take_brush(editor, brush);
}

static void drop_object(Editor *editor) {
    const TiledObject *object = document_object(editor->document, editor->object);
    TiledPoint place = editor->drag.place;
    if (editor->drag.cycles) {
        xmlNode *next = find_object(editor, editor->object);
        editor->object = next != NULL ? next : editor->object;
    } else if (place.x != object->x || place.y != object->y) {
        document_move_object(editor->document, editor->object, place.x, place.y,
                             editor->diagnostics);
    }
}

void editor_release(Editor *editor, EditorButton button) {
    if (button != editor->drag.button) {
        return;
    }
    switch (editor->drag.kind) {
    case DRAG_RECTANGLE:
        document_paint_area(editor->document, editor_active_layer(editor), editor->brush,
                            pointer_drag_area(editor));
        break;
    case DRAG_PICK:
        pick_from_map(editor);
        break;
    case DRAG_PALETTE:
        pick_from_palette(editor);
        break;
    case DRAG_OBJECT:
        drop_object(editor);
        break;
    default:
        break;
    }
    editor->drag.kind = DRAG_NONE;
    editor_settle(editor);
}

void editor_turn_wheel(Editor *editor, int right, int up, int held) {
    if (editor->popup.kind != POPUP_NONE || editor->zoom == 0) {
        return;
    }
    for (List list = 0; list < LIST_COUNT; list++) {
        if (box_contains(editor->lists[list].box, editor->pointer.x, editor->pointer.y)) {
            editor->lists[list].scroll -= up * WHEEL_PIXELS;
            return;
        }
    }
    if ((held & EDITOR_SHIFT) != 0 || right != 0) {
        camera_move_to(editor, editor->corner.x + (right - up) * WHEEL_PIXELS / editor->zoom,
                       editor->corner.y);
    } else {
        camera_zoom(editor, up);
    }
    editor_move_pointer(editor, editor->pointer.x, editor->pointer.y, held);
}
