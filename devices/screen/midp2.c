// MIDP 2.0's full-screen mode.
#include "devices/api/midp2.h"
#include "devices/backend.h"

void device_screen_open(void) {
    java_canvas_set_full_screen_mode(device_canvas, true);
}
