// The glue between a game and the emulator: a C body for each binding that the unit declares.
// Bindings are matched by their Java signature, never by their C name, so that anyone's header may
// bind any method.
#ifndef EMULATOR_NATIVE_GLUE_H
#define EMULATOR_NATIVE_GLUE_H

#include "base/diagnostics.h"

#include <stdint.h>

// The library's one public name, a GlueExports. The glue spells out these structures again.
#define GLUE_EXPORTS "softkey_exports"

typedef struct {
    const char *signature; // the annotation without "java "
    const char *function;  // its name in C
    unsigned c_arrays;     // a bit for each Java argument that is a C pointer
    int throws;
    int failure; // the result when it fails
} GlueBinding;

typedef struct {
    const char *signature; // "C keyPressed (I)V"
    void (*call)(const int64_t *arguments);
    const void *definition; // NULL if the game only declares it
} GlueMethod;

// Each list ends with a zeroed item.
typedef struct {
    int64_t (*call)(int binding, const int64_t *arguments); // for the emulator to set
    const GlueBinding *bindings;
    const GlueMethod *methods;
    const char *const *classes; // "name superclass interfaces..."
} GlueExports;

// The file name under which the glue appears in debugging information.
#define GLUE_FILE "softkey-bindings"

// Returns C to append to the unit, or NULL after an error.
char *glue_generate(const char *unit, Diagnostics *diagnostics);

#endif
