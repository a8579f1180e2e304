// The one limit that all sound formats share.
#ifndef FORMATS_DURATION_H
#define FORMATS_DURATION_H

#include "base/diagnostics.h"

#define DURATION_MAX_MINUTES 60

// Returns false after an error if a sound lasts longer than that.
static inline bool duration_check(double milliseconds, Location location,
                                  Diagnostics *diagnostics) {
    return milliseconds <= DURATION_MAX_MINUTES * 60000.0 ||
           diagnostics_error(diagnostics, location, "a sound may last at most %d minutes",
                             DURATION_MAX_MINUTES);
}

#endif
