// Would every class and member that the code names be found on the handset? A KVM that fails to
// find one stops, and no handler can catch that.
#ifndef VERIFIER_LINKING_H
#define VERIFIER_LINKING_H

#include "verifier/suite.h"

// What classes run on.
typedef struct {
    const char *name;        // for messages, as in "NAME lacks it"
    int cldc, midp;          // 10, 11 and 10, 20; MIDP may be 0 for none
    const char *const *apis; // NULL-terminated; or NULL, and then any optional API may be there
} Platform;

// Reports what is missing or may not be used, floating point included. Returns true if nothing is.
bool linking_check(const Suite *suite, const Platform *platform, Diagnostics *diagnostics);

#endif
