// No flipped drawing: DEVICE_CAN_FLIP is 0, and the packer mirrors art at build time.
#include "devices/backend.h"
