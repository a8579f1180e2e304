// Questions, prompts and lists that take all input until they are closed.
#include "editor/state.h"

#include <string.h>

void popup_close(Editor *editor, int unused G_GNUC_UNUSED) {
    g_free(editor->popup.title);
    if (editor->popup.text != NULL) {
        g_string_free(editor->popup.text, TRUE);
    }
    editor->popup = (Popup){0};
    g_array_set_size(editor->controls, 0);
}

void popup_open(Editor *editor, PopupKind kind, const char *title) {
    popup_close(editor, 0);
    editor->popup = (Popup){.kind = kind, .title = g_strdup(title)};
}

void popup_ask(Editor *editor, const char *question, const Answer answers[MAX_ANSWERS]) {
    popup_open(editor, POPUP_QUESTION, question);
    memcpy(editor->popup.answers, answers, sizeof editor->popup.answers);
}

void popup_prompt(Editor *editor, const char *title, const char *text, Accept accept,
                  int argument) {
    if (editor->document->read_only != NULL) {
        editor_complain(editor, "%s", editor->document->read_only);
        return;
    }
    popup_open(editor, POPUP_PROMPT, title);
    editor->popup.text = g_string_new(text);
    editor->popup.is_fresh = true;
    editor->popup.accept = accept;
    editor->popup.argument = argument;
}

void popup_answer(Editor *editor, int index) {
    Answer answer = editor->popup.answers[index];
    popup_close(editor, 0);
    if (answer.command != NULL) {
        answer.command(editor, answer.argument);
    }
}

static void key_in_prompt(Editor *editor, int key) {
    Popup *popup = &editor->popup;
    if (key == EDITOR_KEY_ENTER) {
        if (popup->accept(editor, popup->text->str, popup->argument)) {
            popup_close(editor, 0);
        }
    } else if (key == EDITOR_KEY_BACKSPACE || (key == EDITOR_KEY_DELETE && popup->is_fresh)) {
        const char *text = popup->text->str;
        const char *last = g_utf8_find_prev_char(text, text + popup->text->len);
        g_string_truncate(popup->text, last == NULL || popup->is_fresh ? 0 : last - text);
        popup->is_fresh = false;
    } else if (key == EDITOR_KEY_RIGHT) {
        popup->is_fresh = false;
    }
}

void popup_key(Editor *editor, int key) {
    Popup *popup = &editor->popup;
    if (key == EDITOR_KEY_ESCAPE || popup->kind == POPUP_HELP ||
        (popup->kind == POPUP_HANDSETS && (key == EDITOR_KEY_ENTER || key == 'h'))) {
        popup_close(editor, 0);
    } else if (popup->kind == POPUP_PROMPT) {
        key_in_prompt(editor, key);
    }
    for (int i = 0; popup->kind == POPUP_QUESTION && i < MAX_ANSWERS; i++) {
        if (popup->answers[i].label != NULL && popup->answers[i].key == key) {
            popup_answer(editor, i);
            return;
        }
    }
}

void editor_type(Editor *editor, const char *text) {
    Popup *popup = &editor->popup;
    if (popup->kind == POPUP_PROMPT) {
        g_string_append(g_string_truncate(popup->text, popup->is_fresh ? 0 : popup->text->len),
                        text);
        popup->is_fresh = false;
    }
}
