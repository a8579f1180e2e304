// Keys of an unknown handset. Only it can tell its arrows, whose codes are other makers' soft
// keys; but it may call a soft key FIRE, so the common soft-key codes come before that.
#include "devices/backend.h"

int device_key_of_code(int code) {
    int action = java_canvas_get_game_action(device_canvas, code);
    switch (action) {
    case JAVA_ACTION_UP:
        return DEVICE_KEY_UP;
    case JAVA_ACTION_DOWN:
        return DEVICE_KEY_DOWN;
    case JAVA_ACTION_LEFT:
        return DEVICE_KEY_LEFT;
    case JAVA_ACTION_RIGHT:
        return DEVICE_KEY_RIGHT;
    }
    switch (code) {
    case -6:  // Nokia, Sony Ericsson, Samsung and most others
    case -1:  // Siemens
    case -21: // Motorola
    case 21:  // Motorola, Sharp
        return DEVICE_KEY_SOFT_LEFT;
    case -7:
    case -4:
    case -22:
    case 22:
        return DEVICE_KEY_SOFT_RIGHT;
    case -8:
        return DEVICE_KEY_CLEAR;
    }
    return action == JAVA_ACTION_FIRE ? DEVICE_KEY_FIRE : DEVICE_KEY_OTHER;
}
