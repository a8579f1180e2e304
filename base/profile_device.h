// Holds a profile's [device] section to the choices of devices/choices.ini. Private to profile.c.
#ifndef BASE_PROFILE_DEVICE_H
#define BASE_PROFILE_DEVICE_H

#include "base/profile.h"

// Sets the profile's `back_ends`, and empties its `sound_formats` if it has chosen silence.
bool profile_device_read(Profile *profile, Diagnostics *diagnostics);

#endif
