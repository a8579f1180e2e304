// Vibration and light by Nokia's DeviceControl. The handset puts the light out itself.
#include "devices/api/nokia.h"
#include "devices/backend.h"

void device_vibrate(int milliseconds) {
    nokia_start_vibra(100, milliseconds);
}

void device_backlight(int milliseconds) {
    (void)milliseconds;
    nokia_set_lights(0, 100);
}

void device_feedback_update(bool ending) {
    (void)ending;
}
