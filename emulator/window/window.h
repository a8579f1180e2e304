// The SDL2 shell: shows the skin, turns the keyboard and the mouse into controls, and plays sound.
#ifndef EMULATOR_WINDOW_WINDOW_H
#define EMULATOR_WINDOW_WINDOW_H

#include "emulator/window/skin.h"

typedef struct Window Window;

typedef struct {
    Control control; // CONTROL_NONE when only the picture needs showing again
    bool pressed;
} WindowEvent;

// A zoom of 0 is the largest that suits the display. Returns NULL after an error.
Window *window_open(int zoom, Diagnostics *diagnostics);
void window_close(Window *window);

// Shows the view, fitting the window to its handset.
void window_show(Window *window, const SkinView *view);

// Waits that many milliseconds for an event, and tells whether one came. It does the zooming
// itself.
bool window_next_event(Window *window, WindowEvent *event, int milliseconds);

// Sound has threads of its own from opening to closing. Where there is none, a note says so once.
void window_open_sound(Window *window, Diagnostics *diagnostics);
void window_close_sound(Window *window);

// Queues sound, if it is open. The first argument is the Window.
void window_play(void *window, const int16_t *samples, int count);

#endif
