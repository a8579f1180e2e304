#include "emulator/native/sanitizer.h"

#include "emulator/native/native.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

// An abort is what both the machine's guard and gdb stop at. The collector must find locals on the
// real stack.
#define ADDRESS_OPTIONS                                                                            \
    "detect_leaks=0:abort_on_error=1:detect_stack_use_after_return=0:print_legend=0"

// NULL unless AddressSanitizer is loaded.
__attribute__((weak)) void start_sanitizer(void) __asm__("__asan_init");

// Left to itself it starts in the first malloc, which some libraries' constructors call with a lock
// of the locale held. That lock then stays broken, and the tool hangs.
static void start_sanitizer_first(void) {
    if (start_sanitizer != NULL) {
        start_sanitizer();
    }
}

__attribute__((used, section(".preinit_array"))) static void (*const BEFORE_LIBRARIES)(void) =
    start_sanitizer_first;

bool sanitizer_load(char **arguments, Diagnostics *diagnostics) {
    g_setenv("UBSAN_OPTIONS", "abort_on_error=1", true);
    bool is_second_start = g_strcmp0(g_getenv("ASAN_OPTIONS"), ADDRESS_OPTIONS) == 0;
    bool is_loaded = start_sanitizer != NULL;
    if (is_second_start) {
        g_unsetenv("LD_PRELOAD"); // or cc would get it too
        return is_loaded || diagnostics_error(diagnostics, location_of_file(NULL),
                                              "AddressSanitizer's library does not load");
    }
    g_autofree char *library = is_loaded ? g_strdup("") : native_sanitizer_path(diagnostics);
    if (library == NULL) {
        return false;
    }
    g_setenv("LD_PRELOAD", library, true);
    g_setenv("ASAN_OPTIONS", ADDRESS_OPTIONS, true);
    g_autofree char *tool = g_file_read_link("/proc/self/exe", NULL);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, tool);
    g_strv_builder_addv(builder, (const char **)arguments);
    g_auto(GStrv) argv = g_strv_builder_end(builder);
    execv(tool, argv);
    return diagnostics_error(diagnostics, location_of_file(tool), "cannot start again: %s",
                             g_strerror(errno));
}

bool sanitizer_sees_debugger(void) {
    g_autofree char *status = NULL;
    return g_file_get_contents("/proc/self/status", &status, NULL, NULL) &&
           strstr(status, "TracerPid:\t0\n") == NULL;
}
