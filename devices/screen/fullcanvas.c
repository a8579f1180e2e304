// Nokia's FullCanvas, which api/classes.h makes the superclass of C. It takes no Commands.
#include "devices/backend.h"

#if DEVICE_USES_COMMANDS
#error "screen = fullcanvas cannot have Commands, which noSoftKeyEvents needs: use screen = canvas"
#endif

void device_screen_open(void) {
}
