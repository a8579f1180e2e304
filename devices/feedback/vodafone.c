// Vibration and light by Vodafone's DeviceControl, which only switches. The light stays on.
#include "devices/api/vodafone.h"
#include "devices/backend.h"

static bool device_motor_on;
static int device_motor_end;

static void device_switch(int device, bool on) {
    vodafone_control_set_device_active(vodafone_control_get_default(), device, on);
}

void device_vibrate(int milliseconds) {
    device_switch(VODAFONE_VIBRATION, true);
    device_motor_on = true;
    device_motor_end = device_now() + milliseconds;
}

void device_backlight(int milliseconds) {
    (void)milliseconds;
    device_switch(VODAFONE_BACK_LIGHT, true);
}

void device_feedback_update(bool ending) {
    if (device_motor_on && (ending || device_now() - device_motor_end >= 0)) {
        device_motor_on = false;
        device_switch(VODAFONE_VIBRATION, false);
    }
}
