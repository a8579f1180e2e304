// What the machine tells its session.
#include "emulator/machine/library.h"

#include <execinfo.h>
#include <string.h>

#define FORMATTED(format, text)                                                                    \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        g_vsnprintf(text, sizeof(text), format, arguments);                                        \
        va_end(arguments);                                                                         \
    } while (0)

void machine_trace(Machine *machine, const char *format, ...) {
    if (machine->setup->wants_trace) {
        char text[500];
        FORMATTED(format, text);
        g_autofree char *line = g_strdup_printf("%d %s", machine_tick(machine), text);
        link_send(machine->link, LINK_TRACE, line, strlen(line));
    }
}

void machine_describe(const Machine *machine, Report *report, const char *text) {
    void *addresses[4 * REPORT_MAX_CALLS];
    int count = machine->library != NULL ? backtrace(addresses, G_N_ELEMENTS(addresses)) : 0;
    *report = (Report){0};
    for (int i = 0; i < count && report->call_count < REPORT_MAX_CALLS; i++) {
        // A return address is that of the instruction after the call.
        uintptr_t offset = (uintptr_t)addresses[i] - 1 - (uintptr_t)library_base(machine->library);
        if (offset < g_bytes_get_size(machine->setup->cartridge->library)) {
            report->calls[report->call_count++] = (uint32_t)offset;
        }
    }
    g_strlcpy(report->text, text, sizeof report->text);
}

void machine_warn(Machine *machine, const char *format, ...) {
    char text[500];
    FORMATTED(format, text);
    if (g_hash_table_add(machine->warnings, g_strdup(text))) {
        Report report;
        machine_describe(machine, &report, text);
        link_send(machine->link, LINK_WARNING, &report, sizeof report);
    }
}

G_NORETURN static void end_with(Machine *machine, LinkKind kind, const void *data, size_t size) {
    link_send(machine->link, kind, data, size);
    link_flush(machine->link);
    longjmp(machine->power_off, 1);
}

void machine_quit(Machine *machine) {
    end_with(machine, LINK_QUIT, NULL, 0);
}

void machine_fail_with(Machine *machine, const Report *report) {
    machine_trace(machine, "error");
    end_with(machine, LINK_FAILED, report, sizeof *report);
}

void machine_fail(Machine *machine, const char *format, ...) {
    Report report;
    char text[sizeof report.text];
    FORMATTED(format, text);
    machine_describe(machine, &report, text);
    machine_fail_with(machine, &report);
}
