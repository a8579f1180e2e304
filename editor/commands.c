// Commands on the file, the view and the tools.
#include "editor/state.h"

enum { PAN_PIXELS = 64 };

static void close_now(Editor *editor, int unused G_GNUC_UNUSED) {
    editor->is_closed = true;
}

static void save_now(Editor *editor, int then_close) {
    if (document_save(editor->document, editor->diagnostics)) {
        editor->disk_change_declined = false;
        editor->is_closed = then_close;
        editor_say(editor, "saved");
    }
}

static void reload_now(Editor *editor, int unused G_GNUC_UNUSED) {
    editor_reload(editor);
}

void command_save(Editor *editor, int then_close) {
    if (editor->document->read_only != NULL || !g_file_test(editor->path, G_FILE_TEST_EXISTS) ||
        !document_changed_on_disk(editor->document)) {
        save_now(editor, then_close);
        return;
    }
    popup_ask(
        editor, "Another program changed the file. Saving would undo its work.",
        (Answer[MAX_ANSWERS]){{"Overwrite", 'o', save_now, then_close}, {"Cancel", 'c', 0, 0}});
}

void command_close(Editor *editor, int unused G_GNUC_UNUSED) {
    if (!document_is_modified(editor->document)) {
        close_now(editor, 0);
        return;
    }
    popup_ask(editor, "The map has edits that are not saved.",
              (Answer[MAX_ANSWERS]){{"Save", 's', command_save, true},
                                    {"Discard", 'd', close_now, 0},
                                    {"Cancel", 'c', NULL, 0}});
}

static void ask_to_reload(Editor *editor, const char *question) {
    popup_ask(editor, question,
              (Answer[MAX_ANSWERS]){{"Keep my edits", 'k', NULL, 0},
                                    {"Load it, losing them", 'l', reload_now, 0}});
}

void command_reload(Editor *editor, int unused G_GNUC_UNUSED) {
    if (document_is_modified(editor->document)) {
        ask_to_reload(editor, "The map has edits that the file has not.");
    } else {
        editor_reload(editor);
    }
}

void command_ask_about_disk(Editor *editor) {
    editor->disk_change_declined = true;
    ask_to_reload(editor, "The file has changed on disk, and you have unsaved edits.");
}

void command_undo(Editor *editor, int unused G_GNUC_UNUSED) {
    if (!document_undo(editor->document, (editor->held & EDITOR_SHIFT) != 0)) {
        editor_say(editor, "nothing to undo");
    }
}

void command_redo(Editor *editor, int unused G_GNUC_UNUSED) {
    if (!document_redo(editor->document, (editor->held & EDITOR_SHIFT) != 0)) {
        editor_say(editor, "nothing to redo");
    }
}

void command_play(Editor *editor, int unused G_GNUC_UNUSED) {
    g_clear_pointer(&editor->trial, trial_free);
    editor->trial =
        trial_start(editor->options.program, editor->folder, editor->project, editor->document,
                    editor->cursor.x, editor->cursor.y, editor->diagnostics);
    if (editor->trial != NULL) {
        editor_say(editor, "starting the game at %d,%d", editor->cursor.x, editor->cursor.y);
    }
}

void command_show_popup(Editor *editor, int kind) {
    popup_open(editor, kind, kind == POPUP_HELP ? "Keys" : "Handset");
}

void command_choose_handset(Editor *editor, int index) {
    popup_close(editor, 0);
    project_choose_handset(editor->project, index, editor->path, editor->diagnostics);
    g_clear_pointer(&editor->problems, g_array_unref);
    editor->shows_view = true;
}

void command_choose_tool(Editor *editor, int tool) {
    editor->tool = tool;
    if (tool <= TOOL_FILL) {
        editor->tile_tool = tool;
    }
    if (tool < TOOL_SELECT) {
        editor->object = NULL;
    }
}

void command_flip_brush(Editor *editor, int vertically) {
    brush_flip(editor->brush, vertically ? TILED_FLIP_VERTICAL : TILED_FLIP_HORIZONTAL);
}

void command_toggle_grid(Editor *editor, int unused G_GNUC_UNUSED) {
    editor->shows_grid = !editor->shows_grid;
}

void command_toggle_view(Editor *editor, int unused G_GNUC_UNUSED) {
    editor->shows_view = !editor->shows_view;
}

void command_visit_problem(Editor *editor, int index) {
    const TiledMap *map = editor_map(editor);
    const Problem *problem = &g_array_index(editor->problems, Problem, index);
    editor->problem = index;
    ListView *list = &editor->lists[LIST_PROBLEMS];
    list->scroll = CLAMP(list->scroll, (index + 1) * LIST_ROW - list->box.height, index * LIST_ROW);
    if (problem->has_cell) {
        editor->cursor =
            (Spot){CLAMP(problem->x, 0, map->width - 1), CLAMP(problem->y, 0, map->height - 1)};
        editor->anchor = editor->cursor;
        camera_centre(editor, editor->cursor);
    }
    if (problem->node != NULL) {
        editor->tool = TOOL_SELECT;
        editor->object = (xmlNode *)problem->node;
        editor->object_layer = problem->node->parent;
    }
}

void command_next_problem(Editor *editor, int unused G_GNUC_UNUSED) {
    if (editor->problems->len == 0) {
        editor_say(editor, "the checks find no problem");
        return;
    }
    command_visit_problem(editor, (editor->problem + 1) % (int)editor->problems->len);
}

void command_arrow(Editor *editor, int key) {
    int right = (key == EDITOR_KEY_RIGHT) - (key == EDITOR_KEY_LEFT);
    int down = (key == EDITOR_KEY_DOWN) - (key == EDITOR_KEY_UP);
    const TiledObject *object = document_object(editor->document, editor->object);
    if (object == NULL) {
        camera_move_to(editor, editor->corner.x + right * PAN_PIXELS / editor->zoom,
                       editor->corner.y + down * PAN_PIXELS / editor->zoom);
        return;
    }
    bool by_pixel = (editor->held & EDITOR_SHIFT) != 0;
    document_move_object(editor->document, editor->object,
                         object->x + right * (by_pixel ? 1 : editor_map(editor)->tile_width),
                         object->y + down * (by_pixel ? 1 : editor_map(editor)->tile_height),
                         editor->diagnostics);
}
