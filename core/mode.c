#include "core/mode.h"

const Mode *mode_current;
const Mode *mode_previous;
int mode_ticks;

void mode_set(const Mode *mode) {
    if (mode != mode_current) {
        mode_previous = mode_current;
    }
    mode_current = mode;
    mode_ticks = 0;
    if (mode->enter) {
        mode->enter();
    }
}

void mode_update(void) {
    mode_ticks++;
    mode_current->update();
}

void mode_draw(void) {
    mode_current->draw();
}
