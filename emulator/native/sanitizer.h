// What the tool's own process needs to play a game that was built for debugging.
#ifndef EMULATOR_NATIVE_SANITIZER_H
#define EMULATOR_NATIVE_SANITIZER_H

#include "base/diagnostics.h"

// AddressSanitizer must be a process's first library. If it is not loaded, this starts the tool
// again with it and with `arguments`, and returns only after an error.
bool sanitizer_load(char **arguments, Diagnostics *diagnostics);

bool sanitizer_sees_debugger(void);

#endif
