#include "core/log.h"

typedef struct {
    int string, subject, number, colour;
} LogMessage;

static LogMessage log_messages[LOG_MAX_MESSAGES];

// Counts since log_clear: of all messages, and of the old ones.
static int log_count, log_old_count;

void log_add(int string, int subject, int number, int colour) {
    log_messages[log_count++ % LOG_MAX_MESSAGES] = (LogMessage){string, subject, number, colour};
}

void log_age(void) {
    log_old_count = log_count;
}

void log_clear(void) {
    log_count = log_old_count = 0;
}

static int log_text(int index) {
    const LogMessage *message = &log_messages[index % LOG_MAX_MESSAGES];
    return message->subject == STRING_NONE
               ? text_format(message->string, message->number)
               : text_format_both(message->string, message->subject, message->number);
}

int log_fresh_height(int width) {
    int height = 0;
    for (int index = log_count - 1; index >= log_old_count && index >= log_count - LOG_MAX_MESSAGES;
         index--) {
        height += text_box_height(log_text(index), width);
    }
    return height;
}

void log_draw(int font, int old_colour, int x, int width, int top, int bottom) {
    for (int index = log_count - 1;
         index >= 0 && index >= log_count - LOG_MAX_MESSAGES && bottom > top; index--) {
        text_style(font, index < log_old_count ? old_colour
                                               : log_messages[index % LOG_MAX_MESSAGES].colour);
        int text = log_text(index);
        int end = bottom;
        bottom -= text_box_height(text, width);
        text_draw_box_between(text, x, bottom, width, TEXT_LEFT, top + text_height - 1, end);
    }
}
