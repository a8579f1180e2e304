// A call as a line of the trace: "Player.setLoopCount -1".
#include "emulator/api/api.h"

#include <string.h>
#include <zlib.h>

static void append_bytes(GString *line, GBytes *taken) {
    g_autoptr(GBytes) bytes = taken;
    size_t size = 0;
    const void *data = g_bytes_get_data(bytes, &size);
    g_string_append_printf(line, " %zu:%08lx", size, crc32_z(0, data, size));
}

// Appends the argument whose type starts at `type`, and returns the next type.
static const char *append_argument(GString *line, const Call *call, int index, const char *type) {
    if (*type != 'L' && *type != '[') {
        g_string_append_printf(line, " %jd", (intmax_t)call->arguments[index]);
    } else if (call->arguments[index] == 0 || call->c_arrays >> index & 1) {
        g_string_append(line, " -");
    } else if (*type == '[') {
        append_bytes(line, call_bytes(call, index));
    } else if (g_str_has_prefix(type, "Ljava/io/InputStream;")) {
        append_bytes(line, api_stream_rest(call, index));
    } else if (g_str_has_prefix(type, "Ljava/lang/String;")) {
        g_string_append_printf(line, " %s", call_string(call, index));
    }
    type += strspn(type, "[");
    return *type == 'L' ? strchr(type, ';') + 1 : type + 1;
}

void api_trace(const Call *call) {
    g_auto(GStrv) parts = g_strsplit(call->method->signature, " ", 3);
    g_autoptr(GString) line = g_string_new(strrchr(parts[0], '/') + 1);
    g_string_append_printf(line, ".%s", strcmp(parts[1], "<init>") == 0 ? "new" : parts[1]);
    int index = call->method->has_receiver;
    for (const char *type = parts[2] + 1; *type != ')'; index++) {
        type = append_argument(line, call, index, type);
    }
    machine_trace(call->machine, "%s", line->str);
}
