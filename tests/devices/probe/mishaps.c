#include "devices/device.h"
#include "probe.h"

static DeviceImage *picture;
static bool drawing_fails;

// As much as 20,000 bytes, in as few arrays as the handset allows.
static void allocate(void) {
    for (int left = 20000; left > 0; left -= DEVICE_MAX_BYTES) {
        java_bytes_new(left < DEVICE_MAX_BYTES ? left : DEVICE_MAX_BYTES);
    }
}

// Each image is dropped before the next is made.
static void replace_images(void) {
    for (int i = 0; i < 8; i++) {
        picture = NULL;
        picture = device_image_new(100, 100);
    }
}

void mishaps_act(int digit) {
    if (digit == 1) {
        digit = (uint8_t)java_bytes_get(java_bytes_new(1), digit);
    } else if (digit == 2) {
        drawing_fails = true;
    } else if (digit == 3) {
        device_quit();
    } else if (digit == 4) {
        device_assert(digit != 4 && "an assertion's text");
    } else if (digit == 5) {
        allocate();
    } else if (digit == 6) {
        replace_images();
    }
    probe_report(REPORT_DONE, digit);
}

void mishaps_draw(void) {
    if (drawing_fails) {
        device_set_colour((uint8_t)java_bytes_get(java_bytes_new(1), -1));
    }
}
