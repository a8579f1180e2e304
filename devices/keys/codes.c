// The profile's key codes. With `key_signs = both` their negatives count too, for handsets of one
// model differ in sign.
#include "devices/backend.h"

#ifdef DEVICE_KEY_SIGNS_BOTH
#define DEVICE_UNSIGN(code) ((code) < 0 ? -(code) : (code))
#else
#define DEVICE_UNSIGN(code) (code)
#endif

// In the order of the bits from DEVICE_KEY_UP.
static const int16_t device_key_codes[] = {
    DEVICE_UNSIGN(HANDSET_KEY_UP),         DEVICE_UNSIGN(HANDSET_KEY_DOWN),
    DEVICE_UNSIGN(HANDSET_KEY_LEFT),       DEVICE_UNSIGN(HANDSET_KEY_RIGHT),
    DEVICE_UNSIGN(HANDSET_KEY_FIRE),       DEVICE_UNSIGN(HANDSET_KEY_SOFT_LEFT),
    DEVICE_UNSIGN(HANDSET_KEY_SOFT_RIGHT), DEVICE_UNSIGN(HANDSET_KEY_CLEAR)};

// A handset may have a fire key that its profile does not know.
static bool device_acts_as_fire(int code) {
    return java_canvas_get_game_action(device_canvas, code) == JAVA_ACTION_FIRE;
}

int device_key_of_code(int code) {
#ifdef BARE_SOFT_KEY_MAPPED_TO_FIRE
    if (device_acts_as_fire(code)) {
        return DEVICE_KEY_FIRE;
    }
#endif
    for (int i = 0; DEVICE_KEY_UP << i <= DEVICE_KEY_CLEAR; i++) {
        if (DEVICE_UNSIGN(code) == device_key_codes[i]) {
            return DEVICE_KEY_UP << i;
        }
    }
    return device_acts_as_fire(code) ? DEVICE_KEY_FIRE : DEVICE_KEY_OTHER;
}
