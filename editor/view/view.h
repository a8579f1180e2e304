// Drawing the editor. Sizes are in the window's pixels.
#ifndef EDITOR_VIEW_VIEW_H
#define EDITOR_VIEW_VIEW_H

#include "editor/state.h"

#define TEXT_SCALE 2
#define LETTER_WIDTH (TEXT_SCALE * SURFACE_GLYPH_WIDTH)
#define LETTER_HEIGHT (TEXT_SCALE * SURFACE_GLYPH_HEIGHT)
#define GAP 8
#define HEADING 36 // the height of a title in the panel

enum {
    COLOUR_DESK = 0x14161c,
    COLOUR_PANEL = 0x232732,
    COLOUR_WELL = 0x1a1d25,
    COLOUR_BUTTON = 0x353b4b,
    COLOUR_EDGE = 0x475066,
    COLOUR_CHOSEN = 0x2f6fc4,
    COLOUR_TEXT = 0xe6e9f0,
    COLOUR_DIM = 0x98a1b6,
    COLOUR_ACCENT = 0xffcc4d,
    COLOUR_GOOD = 0x6fd48a,
    COLOUR_PLAY = 0x2c8a4b,
    COLOUR_BAD = 0xff6b6b,
    COLOUR_WHITE = 0xffffff,
};

// Each Tool is also the number of its own icon.
enum { ICON_EYE = TOOL_COUNT, ICON_UNDO, ICON_REDO, ICON_PLAY, ICON_PHONE };

// Where drawing goes. Outside `clip` nothing is drawn, and no control can be hit.
typedef struct {
    Editor *editor;
    Surface *surface;
    Box clip;
} View;

// widgets.c

// Returns the same view, narrowed to `box`.
View view_within(View view, Box box);

void view_fill(View view, Box box, uint32_t colour);
void view_tint(View view, Box box, uint32_t colour, int opacity);
void view_outline(View view, Box box, int thickness, uint32_t colour);
void view_line(View view, Spot from, Spot to, uint32_t colour);

// Stretches a tile over the box. One that has no picture shows as a colour with its number.
void view_tile(View view, Box box, uint32_t gid, int opacity);

// Draws one line at the left of a box, centred in its height and cut with ".." to its width.
// Returns the x at which it ends.
int view_text(View view, Box box, uint32_t colour, const char *format, ...) G_GNUC_PRINTF(4, 5);

// Draws a line in the small font, from its top left corner.
void view_small_text(View view, int x, int y, uint32_t colour, const char *text);

// Returns a bright colour that is always the same for a name.
uint32_t view_colour_of(const char *name);

// Makes a box clickable. Returns true when the pointer is over it.
bool view_control(View view, Control control);

// Draws a rounded button in `colour`, with a label unless that is NULL.
void view_button(View view, Control control, uint32_t colour, const char *label);

// Draws a row's background and makes it clickable.
void view_row(View view, Control control, bool is_chosen);

// Draws the well and scroll bar of a list whose content is `height` high. Returns the view to draw
// it in, and gives the y of its top.
View view_list(View view, List list, Box box, int height, int *top);

// icons.c
void view_icon(View view, Box box, int icon, uint32_t colour);

// Each of these draws one part of the window, in the view's clip.
void view_canvas(View view);
void view_objects(View view);
void view_panel(View view);
void view_popup(View view);

// inspector.c: the lower part of the panel, for the tools that work on objects.
void view_inspector(View view, Box box);
void view_classes(View view, Box box);

#endif
