// Vibration and light by the Siemens game API. The light stays on.
#include "devices/api/siemens.h"
#include "devices/backend.h"

void device_vibrate(int milliseconds) {
    siemens_vibrator_trigger(milliseconds);
}

void device_backlight(int milliseconds) {
    (void)milliseconds;
    siemens_light_set_on();
}

void device_feedback_update(bool ending) {
    (void)ending;
}
