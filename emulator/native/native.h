// A game's unit as a shared library for this machine, made by `cc`.
#ifndef EMULATOR_NATIVE_NATIVE_H
#define EMULATOR_NATIVE_NATIVE_H

#include "base/diagnostics.h"

#include <stdint.h>

// Returns the library, from the cache if it was made before, or NULL after errors. With `debug` it
// has AddressSanitizer, UBSan and all that gdb needs.
GBytes *native_compile(const char *unit, bool debug, Diagnostics *diagnostics);

// Returns the path of the library that a process must load first to run such a game, or
// NULL after an error.
char *native_sanitizer_path(Diagnostics *diagnostics);

// A variable of the library that can be written.
typedef struct {
    char *name;
    size_t offset; // from the address at which the library is loaded
    size_t size;
} NativeVariable;

// Returns every NativeVariable, in an array that owns them.
GArray *native_variables(GBytes *library);

// A line of the game's source.
typedef struct {
    char *function;
    char *file;
    int line;
} NativePlace;

// Returns a NativePlace for each offset of code in the library that is open as `descriptor`, and
// for each call that was inlined there, in an array that owns them. The glue is left out.
GArray *native_places(int descriptor, const uint32_t *offsets, int count);

#endif
