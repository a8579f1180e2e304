// Vibration and light by MIDP 2.0's Display.
#include "devices/api/midp2.h"
#include "devices/backend.h"

void device_vibrate(int milliseconds) {
    java_display_vibrate(device_display, milliseconds);
}

void device_backlight(int milliseconds) {
    java_display_flash_backlight(device_display, milliseconds);
}

void device_feedback_update(bool ending) {
    (void)ending;
}
