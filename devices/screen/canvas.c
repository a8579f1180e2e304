// A plain MIDP 1.0 Canvas: it has no way to ask for more of the screen.
#include "devices/backend.h"

void device_screen_open(void) {
}
