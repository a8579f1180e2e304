#include "compiler/compiler.h"

Program *compiler_compile(const char *unit G_GNUC_UNUSED,
                          const CompilerOptions *options G_GNUC_UNUSED, Diagnostics *diagnostics) {
    diagnostics_error(diagnostics, location_of_file(NULL), "the compiler's stages are not linked");
    return NULL;
}
