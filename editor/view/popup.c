#include "editor/view/view.h"

enum { PADDING = 20, TITLE = 40, BUTTON = 36, DIALOGUE_WIDTH = 800, TABLE_WIDTH = 920 };

// Draws the frame and the title. Returns the room inside.
static Box draw_frame(View view, int width, int height) {
    Box outer = {0, 0, width, height + TITLE + 2 * PADDING};
    outer.x = (view.clip.width - outer.width) / 2;
    outer.y = MAX((view.clip.height - outer.height) / 2, 0);
    surface_fill_rounded(view.surface, box_grow(outer, 1), GAP, COLOUR_EDGE);
    surface_fill_rounded(view.surface, outer, GAP, COLOUR_PANEL);
    view_control(view, (Control){.box = outer});
    Box inner = box_grow(outer, -PADDING);
    view_text(view, (Box){inner.x, inner.y, inner.width, LETTER_HEIGHT}, COLOUR_TEXT, "%s",
              view.editor->popup.title);
    return (Box){inner.x, inner.y + TITLE, inner.width, height};
}

static void draw_question(View view) {
    Box room = draw_frame(view, DIALOGUE_WIDTH, BUTTON);
    const Answer *answers = view.editor->popup.answers;
    for (int i = 0, x = room.x; i < MAX_ANSWERS && answers[i].label != NULL; i++) {
        Box box = {x, room.y, surface_text_width(answers[i].label, TEXT_SCALE) + 2 * PADDING,
                   BUTTON};
        view_button(view, (Control){box, popup_answer, i, NULL}, COLOUR_BUTTON, answers[i].label);
        // The first letter is the key.
        view_fill(view, (Box){box.x + PADDING, box.y + BUTTON - 7, LETTER_WIDTH - 2, 2},
                  COLOUR_ACCENT);
        x += box.width + GAP;
    }
}

static void draw_prompt(View view) {
    const Popup *popup = &view.editor->popup;
    Box field = draw_frame(view, DIALOGUE_WIDTH, BUTTON);
    view_fill(view, field, COLOUR_WELL);
    view_outline(view, field, 2, COLOUR_CHOSEN);
    Box line = box_grow(field, -GAP);
    long length = g_utf8_strlen(popup->text->str, -1);
    long shown = MIN(length, line.width / LETTER_WIDTH - 1);
    if (popup->is_fresh) {
        view_fill(view, (Box){line.x, line.y, (int)shown * LETTER_WIDTH, line.height},
                  COLOUR_CHOSEN);
    }
    int end = view_text(view, line, COLOUR_TEXT, "%s",
                        g_utf8_offset_to_pointer(popup->text->str, length - shown));
    view_fill(view, (Box){end, line.y, 2, line.height}, COLOUR_ACCENT);
}

static void draw_handsets(View view) {
    enum { COLUMNS = 3 };
    const Project *project = view.editor->project;
    int count = (int)project->handsets->len, rows = (count + COLUMNS - 1) / COLUMNS;
    Box room = draw_frame(view, TABLE_WIDTH, rows * LIST_ROW);
    for (int i = 0; i < count; i++) {
        const Profile *profile = project->handsets->pdata[i];
        int width = room.width / COLUMNS;
        Box row = {room.x + i / rows * width, room.y + i % rows * LIST_ROW, width - GAP, LIST_ROW};
        g_autofree char *skipped = project->game ? game_skip_reason(project->game, profile) : NULL;
        const char *hint = skipped != NULL ? "the game rules this handset out" : NULL;
        view_row(view, (Control){row, command_choose_handset, i, hint}, i == project->handset);
        g_autofree char *size = g_strdup_printf("%dx%d", profile->width, profile->height);
        int size_width = surface_text_width(size, 1) + GAP;
        view_text(view, (Box){row.x + GAP, row.y, row.width - size_width - GAP, row.height},
                  skipped != NULL ? COLOUR_DIM : COLOUR_TEXT, "%s", profile->id);
        view_small_text(view, row.x + row.width - size_width, row.y + GAP + 1, COLOUR_ACCENT, size);
    }
}

static void draw_help(View view) {
    enum { KEYS_WIDTH = 11 * LETTER_WIDTH };
    static const char *const notes[] = {
        "Drag in the palette, or with the right button, to take a block of tiles.",
        "Drag with the middle button or Space to pan. Shift moves by pixels."};
    int count = 0;
    for (const Binding *binding = editor_bindings; binding->command != NULL; binding++) {
        count += binding->keys_text != NULL;
    }
    int rows = (count + 1) / 2, index = 0;
    Box room = draw_frame(view, TABLE_WIDTH, (rows + 1 + (int)G_N_ELEMENTS(notes)) * LIST_ROW);
    for (const Binding *binding = editor_bindings; binding->command != NULL; binding++) {
        if (binding->keys_text != NULL) {
            Box row = {room.x + index / rows * room.width / 2, room.y + index % rows * LIST_ROW,
                       room.width / 2, LIST_ROW};
            view_text(view, row, COLOUR_ACCENT, "%s", binding->keys_text);
            row.x += KEYS_WIDTH;
            view_text(view, row, COLOUR_TEXT, "%s", binding->help);
            index++;
        }
    }
    for (int i = 0; i < (int)G_N_ELEMENTS(notes); i++) {
        view_text(view, (Box){room.x, room.y + (rows + 1 + i) * LIST_ROW, room.width, LIST_ROW},
                  COLOUR_DIM, "%s", notes[i]);
    }
}

void view_popup(View view) {
    static void (*const draw[])(View) = {[POPUP_QUESTION] = draw_question,
                                         [POPUP_PROMPT] = draw_prompt,
                                         [POPUP_HANDSETS] = draw_handsets,
                                         [POPUP_HELP] = draw_help};
    PopupKind kind = view.editor->popup.kind;
    g_array_set_size(view.editor->controls, 0);
    view_tint(view, view.clip, 0, 130);
    view_control(view, (Control){view.clip, kind >= POPUP_HANDSETS ? popup_close : NULL, 0, NULL});
    draw[kind](view);
}
