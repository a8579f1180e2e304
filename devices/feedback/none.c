// Neither vibration nor light.
#include "devices/backend.h"

void device_vibrate(int milliseconds) {
    (void)milliseconds;
}

void device_backlight(int milliseconds) {
    (void)milliseconds;
}

void device_feedback_update(bool ending) {
    (void)ending;
}
