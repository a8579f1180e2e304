// The window's layout, with the tool bar, the list of problems and the status line.
#include "editor/view/view.h"

enum { TOOL_BAR = 48, BUTTON = 36, STATUS_LINE = 30, MOST_PROBLEM_ROWS = 4, LONGEST_LABEL = 18 };

static void draw_icon_button(View view, Control control, int icon, uint32_t colour, bool enabled) {
    view_button(view, control, colour, NULL);
    view_icon(view, control.box, icon, enabled ? COLOUR_TEXT : COLOUR_EDGE);
}

// Returns the x after them.
static int draw_tools(View view, Box box) {
    static const char *const hints[TOOL_COUNT] = {"pencil (B)",
                                                  "rectangle (R)",
                                                  "fill (F)",
                                                  "eraser (E)",
                                                  "picker (I, or the right button)",
                                                  "select and move objects (S)",
                                                  "place objects (O)"};
    const Editor *editor = view.editor;
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        box.x += tool == TOOL_SELECT ? 2 * GAP : 0;
        draw_icon_button(view, (Control){box, command_choose_tool, tool, hints[tool]}, tool,
                         tool == editor->tool ? COLOUR_CHOSEN : COLOUR_BUTTON, true);
        box.x += box.width + GAP / 2;
    }
    box.x += 2 * GAP;
    draw_icon_button(view, (Control){box, command_undo, 0, "undo (Ctrl+Z); Shift: a whole stroke"},
                     ICON_UNDO, COLOUR_BUTTON, history_can_undo(editor->document->history));
    box.x += box.width + GAP / 2;
    draw_icon_button(view, (Control){box, command_redo, 0, "redo (Ctrl+Y); Shift: a whole stroke"},
                     ICON_REDO, COLOUR_BUTTON, history_can_redo(editor->document->history));
    return box.x + box.width + GAP / 2;
}

// Draws a button that ends at the control's x. Returns where the next one to the left ends.
static int draw_labelled_button(View view, Control control, int icon, uint32_t colour,
                                const char *label) {
    int width = ((int)MIN(g_utf8_strlen(label, -1), LONGEST_LABEL) + 1) * LETTER_WIDTH;
    control.box.width = BUTTON + width;
    control.box.x -= control.box.width;
    Box box = control.box;
    view_button(view, control, colour, NULL);
    view_icon(view, (Box){box.x, box.y, BUTTON, BUTTON}, icon, COLOUR_TEXT);
    view_text(view, (Box){box.x + BUTTON, box.y, width, BUTTON}, COLOUR_TEXT, "%s", label);
    return box.x - GAP;
}

static void draw_tool_bar(View view) {
    const Editor *editor = view.editor;
    view_fill(view, view.clip, COLOUR_PANEL);
    Box box = {GAP, (TOOL_BAR - BUTTON) / 2, BUTTON, BUTTON};
    const char *label = editor->document->read_only != NULL ? "Read-only" : "Save";
    Box save = {draw_tools(view, box), box.y, surface_text_width(label, TEXT_SCALE) + 2 * GAP,
                BUTTON};
    view_button(view, (Control){save, command_save, false, "save (Ctrl+S)"},
                document_is_modified(editor->document) ? COLOUR_CHOSEN : COLOUR_BUTTON, label);
    box.x = view.clip.width - GAP - BUTTON;
    view_button(view, (Control){box, command_show_popup, POPUP_HELP, "all the keys (F1)"},
                COLOUR_BUTTON, "?");
    box.x -= GAP;
    box.x = draw_labelled_button(
        view,
        (Control){box, command_play, 0, "play from the cell last clicked; P: from the pointer"},
        ICON_PLAY, COLOUR_PLAY, "Play");
    draw_labelled_button(view,
                         (Control){box, command_show_popup, POPUP_HANDSETS, "choose a handset (H)"},
                         ICON_PHONE, COLOUR_BUTTON, project_profile(editor->project)->id);
}

static void draw_problems(View view, Box box) {
    const Editor *editor = view.editor;
    Box row = {box.x, 0, box.width, LIST_ROW};
    View list = view_list(view, LIST_PROBLEMS, box, (int)editor->problems->len * LIST_ROW, &row.y);
    for (int i = 0; i < (int)editor->problems->len; i++, row.y += LIST_ROW) {
        if (box_intersect(row, box).height == 0) {
            continue;
        }
        g_autofree char *text =
            check_describe(editor_map(editor), &g_array_index(editor->problems, Problem, i));
        view_row(list, (Control){row, command_visit_problem, i, "go to this problem (Tab)"},
                 i == editor->problem);
        view_fill(list, (Box){row.x + GAP, row.y + (LIST_ROW - GAP) / 2, GAP, GAP}, COLOUR_BAD);
        view_text(list, (Box){row.x + 3 * GAP, row.y, row.width - 3 * GAP, row.height}, COLOUR_TEXT,
                  "%s", text);
    }
}

static char *describe_cost(const Meter *meter) {
    if (meter->bytes < 0) {
        return g_strdup(meter->thread != NULL || !meter->has_started ? "..." : "cannot be packed");
    }
    int change = meter->saved_bytes >= 0 ? meter->bytes - meter->saved_bytes : 0;
    return change == 0 ? g_strdup_printf("%d bytes", meter->bytes)
                       : g_strdup_printf("%d bytes (%+d)", meter->bytes, change);
}

static char *describe_checks(const Editor *editor) {
    guint count = editor->problems->len;
    if (count == 0) {
        return g_strdup(editor->project->rules->stated ? "no problems" : "no rules");
    }
    return g_strdup_printf("%u problem%s", count, count == 1 ? "" : "s");
}

static char *describe_pointer(const Editor *editor) {
    const TiledMap *map = editor_map(editor);
    const Control *control = pointer_control(editor);
    if (control != NULL && control->hint != NULL) {
        return g_strdup(control->hint);
    }
    if (control != NULL && control->command == pointer_press_palette) {
        uint32_t gid = palette_gid(map, control->argument, palette_grid(map, control->argument),
                                   palette_cell_at(editor, control->argument));
        const TiledTile *tile = tiled_find_tile(map, gid);
        return g_strdup_printf("tile %u  %s", gid, tile != NULL ? tile->kind : "");
    }
    if (editor->drag.kind == DRAG_RECTANGLE || editor->drag.kind == DRAG_PICK) {
        Box area = pointer_drag_area(editor);
        return g_strdup_printf("%dx%d cells", area.width, area.height);
    }
    const TiledLayer *layer = document_layer(editor->document, editor->tile_layer);
    uint32_t gid = layer ? layer->gids[editor->cursor.y * map->width + editor->cursor.x] : 0;
    return g_strdup_printf("cell %d,%d  tile %u  map %dx%d  zoom %g%%",
                           editor->cursor.x + map->origin_x, editor->cursor.y + map->origin_y,
                           gid & TILED_NUMBER, map->width, map->height, editor->zoom * 100);
}

// Draws text at the right of the box, and takes its room out of the box.
static void draw_at_right(View view, Box *box, uint32_t colour, const char *text) {
    int width = surface_text_width(text, TEXT_SCALE) + 2 * LETTER_WIDTH;
    box->width -= width;
    view_text(view, (Box){box->x + box->width + 2 * LETTER_WIDTH, box->y, width, box->height},
              colour, "%s", text);
}

static void draw_status_line(View view) {
    const Editor *editor = view.editor;
    view_fill(view, view.clip, COLOUR_PANEL);
    Box box = {GAP, view.clip.y, view.clip.width - 2 * GAP, view.clip.height};
    if (editor->status != NULL && editor->status_is_error) {
        view_text(view, box, COLOUR_BAD, "%s", editor->status);
        return;
    }
    g_autofree char *cost = describe_cost(&editor->meter);
    g_autofree char *checks = describe_checks(editor);
    g_autofree char *pointer = describe_pointer(editor);
    uint32_t calm = editor->project->rules->stated ? COLOUR_GOOD : COLOUR_DIM;
    draw_at_right(view, &box, COLOUR_ACCENT, cost);
    draw_at_right(view, &box, editor->problems->len > 0 ? COLOUR_BAD : calm, checks);
    view_text(view, box, editor->status != NULL ? COLOUR_GOOD : COLOUR_TEXT, "%s",
              editor->status != NULL ? editor->status : pointer);
}

void editor_draw(Editor *editor, Surface *surface) {
    View view = {editor, surface, surface_box(surface)};
    g_array_set_size(editor->controls, 0);
    int status_top = surface->height - STATUS_LINE;
    Box panel = {surface->width - PALETTE_WIDTH - 2 * GAP, TOOL_BAR, PALETTE_WIDTH + 2 * GAP,
                 status_top - TOOL_BAR};
    int problems_height = (int)MIN(editor->problems->len, MOST_PROBLEM_ROWS) * LIST_ROW;
    editor->canvas = (Box){0, TOOL_BAR, panel.x, panel.height - problems_height};
    if (editor->zoom == 0) {
        camera_start(editor);
    }
    view_canvas(view_within(view, editor->canvas));
    view_panel(view_within(view, panel));
    draw_tool_bar(view_within(view, (Box){0, 0, surface->width, TOOL_BAR}));
    draw_problems(view, (Box){0, status_top - problems_height, panel.x, problems_height});
    if (editor->popup.kind != POPUP_NONE) {
        view_popup(view_within(view, (Box){0, 0, surface->width, status_top}));
    }
    draw_status_line(view_within(view, (Box){0, status_top, surface->width, STATUS_LINE}));
}
