#include "editor/view/view.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SCROLL_BAR = 4, CORNER_RADIUS = 5 };

View view_within(View view, Box box) {
    view.clip = box_intersect(view.clip, box);
    return view;
}

void view_fill(View view, Box box, uint32_t colour) {
    surface_fill(view.surface, box_intersect(box, view.clip), colour);
}

void view_tint(View view, Box box, uint32_t colour, int opacity) {
    surface_tint(view.surface, box_intersect(box, view.clip), colour, opacity);
}

void view_outline(View view, Box box, int thickness, uint32_t colour) {
    view_fill(view, (Box){box.x, box.y, box.width, thickness}, colour);
    view_fill(view, (Box){box.x, box.y + box.height - thickness, box.width, thickness}, colour);
    view_fill(view, (Box){box.x, box.y, thickness, box.height}, colour);
    view_fill(view, (Box){box.x + box.width - thickness, box.y, thickness, box.height}, colour);
}

// Walks only the part of the longer axis that is in the clip: a line may be millions long.
void view_line(View view, Spot from, Spot to, uint32_t colour) {
    bool is_flat = abs(to.x - from.x) >= abs(to.y - from.y);
    int start = is_flat ? from.x : from.y, end = is_flat ? to.x : to.y;
    int least = is_flat ? view.clip.x : view.clip.y;
    int most = least + (is_flat ? view.clip.width : view.clip.height);
    for (int along = MAX(MIN(start, end), least); along <= MIN(MAX(start, end), most); along++) {
        double share = start == end ? 0 : (double)(along - start) / (end - start);
        view_fill(view,
                  (Box){from.x + (int)lround((to.x - from.x) * share) - 1,
                        from.y + (int)lround((to.y - from.y) * share) - 1, 2, 2},
                  colour);
    }
}

static void stretch(View view, Box box, const Picture *picture, int opacity) {
    Box shown = box_intersect(box, view.clip);
    // In 32.32 fixed point, rounded up so that whole zooms give even pixels.
    int64_t step = ((int64_t)picture->width << 32) / MAX(box.width, 1) + 1;
    for (int y = shown.y; y < shown.y + shown.height; y++) {
        const uint32_t *from =
            picture_at(picture, 0, (int)((int64_t)(y - box.y) * picture->height / box.height));
        uint32_t *to = view.surface->pixels + (size_t)y * view.surface->width;
        for (int x = shown.x; x < shown.x + shown.width; x++) {
            uint32_t pixel = from[MIN((x - box.x) * step >> 32, picture->width - 1)];
            int alpha = (int)(pixel >> 24) * opacity / 255;
            if (alpha != 0) {
                to[x] = alpha == 255 ? pixel & ~PICTURE_OPAQUE : surface_mix(to[x], pixel, alpha);
            }
        }
    }
}

void view_tile(View view, Box box, uint32_t gid, int opacity) {
    const Picture *picture = gid != 0 ? tiled_art_tile(view.editor->art, gid) : NULL;
    if (picture != NULL) {
        stretch(view, box, picture, opacity);
    } else if (gid != 0) {
        char number[sizeof "4294967295"];
        g_snprintf(number, sizeof number, "%u", gid & TILED_NUMBER);
        view_tint(view, box, view_colour_of(number), opacity / 2);
        view_small_text(view_within(view, box), box.x + 1, box.y + 1, COLOUR_WHITE, number);
    }
}

// The surface's own text knows no clip, so it is drawn on a copy of what is visible.
static void draw_text(View view, int x, int y, int scale, uint32_t colour, const char *text) {
    Box box = {x, y, surface_text_width(text, scale) + scale, scale * SURFACE_GLYPH_HEIGHT};
    Box shown = box_intersect(box, view.clip);
    if (shown.width > 0 && shown.height > 0) {
        g_autoptr(Surface) copy = surface_new(shown.width, shown.height, 0);
        surface_blit(copy, view.surface, -shown.x, -shown.y, 1);
        surface_text(copy, x - shown.x, y - shown.y, scale, colour, text);
        surface_blit(view.surface, copy, shown.x, shown.y, 1);
    }
}

int view_text(View view, Box box, uint32_t colour, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *raw = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *text = g_strdelimit(g_utf8_make_valid(raw, -1), "\n\t", ' ');
    int room = MAX(box.width / LETTER_WIDTH, 2);
    if (g_utf8_strlen(text, -1) > room) {
        memcpy(g_utf8_offset_to_pointer(text, room - 2), "..", sizeof "..");
    }
    draw_text(view, box.x, box.y + (box.height - LETTER_HEIGHT) / 2 + 1, TEXT_SCALE, colour, text);
    return box.x + LETTER_WIDTH * (int)g_utf8_strlen(text, -1);
}

void view_small_text(View view, int x, int y, uint32_t colour, const char *text) {
    draw_text(view, x, y, 1, colour, text);
}

uint32_t view_colour_of(const char *name) {
    static const uint32_t colours[] = {0x5ec8ff, 0xffa24d, 0x8be07a, 0xe58cff, 0x4de0cf,
                                       0xff8fb3, 0xd6e05e, 0x9d9dff, 0xe0b48a, 0x7aa8ff,
                                       0xb8f0d0, 0xf5f0a8, 0xc9a0dc};
    return colours[g_str_hash(name) % G_N_ELEMENTS(colours)];
}

bool view_control(View view, Control control) {
    const Editor *editor = view.editor;
    control.box = box_intersect(control.box, view.clip);
    g_array_append_val(editor->controls, control);
    return editor->drag.kind == DRAG_NONE &&
           box_contains(control.box, editor->pointer.x, editor->pointer.y);
}

void view_button(View view, Control control, uint32_t colour, const char *label) {
    bool is_hovered = view_control(view, control);
    surface_fill_rounded(view.surface, control.box, CORNER_RADIUS,
                         is_hovered ? surface_mix(colour, COLOUR_WHITE, 32) : colour);
    if (label != NULL) {
        Box box = control.box;
        box.x += (box.width - surface_text_width(label, TEXT_SCALE)) / 2;
        view_text(view, box, COLOUR_TEXT, "%s", label);
    }
}

void view_row(View view, Control control, bool is_chosen) {
    if (view_control(view, control) || is_chosen) {
        view_fill(view, control.box, is_chosen ? COLOUR_CHOSEN : COLOUR_BUTTON);
    }
}

View view_list(View view, List list, Box box, int height, int *top) {
    ListView *state = &view.editor->lists[list];
    state->box = box;
    state->scroll = CLAMP(state->scroll, 0, MAX(height - box.height, 0));
    view_fill(view, box, COLOUR_WELL);
    if (height > box.height) {
        int length = MAX((int)((int64_t)box.height * box.height / height), GAP);
        int offset = (int)((int64_t)(box.height - length) * state->scroll / (height - box.height));
        view_fill(view, (Box){box.x + box.width + 2, box.y + offset, SCROLL_BAR, length},
                  COLOUR_DIM);
    }
    *top = box.y - state->scroll;
    return view_within(view, box);
}
