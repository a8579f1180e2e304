// The keyboard. The help screen is made from this table.
#include "editor/state.h"

#define CONTROL EDITOR_CONTROL

const Binding editor_bindings[] = {
    {'b', 0, command_choose_tool, TOOL_PENCIL, "B", "pencil"},
    {'r', 0, command_choose_tool, TOOL_RECTANGLE, "R", "rectangle"},
    {'f', 0, command_choose_tool, TOOL_FILL, "F", "fill"},
    {'e', 0, command_choose_tool, TOOL_ERASER, "E", "eraser"},
    {'i', 0, command_choose_tool, TOOL_PICKER, "I", "picker (right button)"},
    {'x', 0, command_flip_brush, false, "X Y", "flip the brush"},
    {'y', 0, command_flip_brush, true, NULL, NULL},
    {'s', 0, command_choose_tool, TOOL_SELECT, "S", "select, move objects"},
    {'o', 0, command_choose_tool, TOOL_PLACE, "O", "place objects"},
    {'d', CONTROL, edit_duplicate_object, 0, "Ctrl+D", "duplicate the object"},
    {EDITOR_KEY_DELETE, 0, edit_remove_object, 0, "Delete", "delete the object"},
    {EDITOR_KEY_BACKSPACE, 0, edit_remove_object, 0, NULL, NULL},
    {EDITOR_KEY_ENTER, 0, edit_add_property, 0, "Enter", "set a property"},
    {EDITOR_KEY_ESCAPE, 0, edit_deselect, 0, "Esc", "select nothing"},
    {EDITOR_KEY_PAGE_UP, 0, edit_step_layer, 1, "PgUp PgDn", "choose a layer"},
    {EDITOR_KEY_PAGE_DOWN, 0, edit_step_layer, -1, NULL, NULL},
    {EDITOR_KEY_F2, 0, edit_rename_layer, 0, "F2", "rename the layer"},
    {'z', CONTROL, command_undo, 0, "Ctrl+Z", "undo (Shift: whole)"},
    {'y', CONTROL, command_redo, 0, "Ctrl+Y", "redo (Shift: whole)"},
    {'s', CONTROL, command_save, false, "Ctrl+S", "save"},
    {'r', CONTROL, command_reload, 0, "Ctrl+R", "read the files again"},
    {'q', CONTROL, command_close, 0, "Ctrl+Q", "close"},
    {'p', 0, command_play, 0, "P", "play from the cursor"},
    {'h', 0, command_show_popup, POPUP_HANDSETS, "H", "choose the handset"},
    {'v', 0, command_toggle_view, 0, "V", "show its view"},
    {'g', 0, command_toggle_grid, 0, "G", "show the grid"},
    {EDITOR_KEY_TAB, 0, command_next_problem, 0, "Tab", "next problem"},
    {'=', 0, camera_zoom, 1, "+ -", "zoom (wheel)"},
    {'+', 0, camera_zoom, 1, NULL, NULL},
    {'-', 0, camera_zoom, -1, NULL, NULL},
    {'0', 0, camera_fit, 0, "0", "show the whole map"},
    {EDITOR_KEY_LEFT, 0, command_arrow, EDITOR_KEY_LEFT, "Arrows", "pan, or nudge object"},
    {EDITOR_KEY_RIGHT, 0, command_arrow, EDITOR_KEY_RIGHT, NULL, NULL},
    {EDITOR_KEY_UP, 0, command_arrow, EDITOR_KEY_UP, NULL, NULL},
    {EDITOR_KEY_DOWN, 0, command_arrow, EDITOR_KEY_DOWN, NULL, NULL},
    {EDITOR_KEY_F1, 0, command_show_popup, POPUP_HELP, NULL, NULL},
    {0},
};

static void run_binding(Editor *editor, int key, int held) {
    for (const Binding *binding = editor_bindings; binding->command != NULL; binding++) {
        if (binding->key == key && binding->held == (held & CONTROL)) {
            binding->command(editor, binding->argument);
            // The map may have moved under the pointer.
            if (binding->command != command_next_problem) {
                editor_move_pointer(editor, editor->pointer.x, editor->pointer.y, held);
            }
            return;
        }
    }
}

// A key in the middle of a drag could take away what is being dragged, so the drag ends first.
// Escape gives it up.
void editor_key(Editor *editor, int key, int held) {
    editor->held = held;
    if (editor->popup.kind != POPUP_NONE) {
        popup_key(editor, key);
    } else if (editor->drag.kind != DRAG_NONE && key == EDITOR_KEY_ESCAPE) {
        editor->drag.kind = DRAG_NONE;
    } else if (key != ' ') {
        editor_release(editor, editor->drag.button);
        run_binding(editor, key, held);
    }
    editor_settle(editor);
}
