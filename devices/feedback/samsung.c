// Vibration and light by Samsung's classes. Sources differ on whether a vibration's duration is in
// seconds or milliseconds, so it is given in the smaller unit and stopped by the clock.
#include "devices/api/samsung.h"
#include "devices/backend.h"

static bool device_vibrating;
static int device_vibration_end;

void device_vibrate(int milliseconds) {
    device_vibrating = samsung_vibration_start(milliseconds, 3);
    device_vibration_end = device_now() + milliseconds;
}

void device_backlight(int milliseconds) {
    samsung_light_on((milliseconds + 999) / 1000);
}

void device_feedback_update(bool ending) {
    if (device_vibrating && (ending || device_now() - device_vibration_end >= 0)) {
        device_vibrating = false;
        samsung_vibration_stop();
    }
}
