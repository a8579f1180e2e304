// A message log: the last few things that happened, wrapped, with the newest at the bottom.
//
//     log_add(STRING_HITS_YOU, STRING_RAT, 3, 0xFF6655);    // "%s hits you for %d"
//     ...
//     log_draw(FONT_SMALL, 0x888888, 2, width - 4, top, bottom);
//
// It keeps strings' numbers and not their text, so it follows a change of language.
#ifndef CORE_LOG_H
#define CORE_LOG_H

#include "core/text.h"

// Messages kept. A new one pushes the oldest out.
#ifndef LOG_MAX_MESSAGES
#define LOG_MAX_MESSAGES 8
#endif

// Adds a string of the PO files. With a `subject`, which is one too, its blanks take that and then
// the number; with STRING_NONE they take the number. It has its colour until log_age.
void log_add(int string, int subject, int number, int colour);

// Makes all messages so far old, as when a new turn begins.
void log_age(void);

void log_clear(void);

// Returns the height that the messages which are not old need, in the current text style.
int log_fresh_height(int width);

// Draws upwards from `bottom`, as many whole lines as fit below `top`.
void log_draw(int font, int old_colour, int x, int width, int top, int bottom);

#endif
