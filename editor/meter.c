#include "editor/meter.h"

#include "editor/trial.h"

static void *measure(void *data) {
    Meter *meter = data;
    int bytes = meter->weigh(meter->path);
    g_atomic_int_set(&meter->is_done, 1);
    return GINT_TO_POINTER(bytes);
}

static void collect(Meter *meter) {
    meter->bytes = GPOINTER_TO_INT(g_thread_join(g_steal_pointer(&meter->thread)));
    g_clear_pointer(&meter->path, g_free);
}

void meter_reset(Meter *meter) {
    if (meter->thread != NULL) {
        collect(meter);
    }
    *meter = (Meter){.weigh = meter->weigh, .bytes = -1, .saved_bytes = -1};
}

bool meter_update(Meter *meter, const Document *document, const char *folder) {
    bool has_result = meter->thread != NULL && g_atomic_int_get(&meter->is_done);
    if (has_result) {
        collect(meter);
    }
    if (meter->thread != NULL) {
        return false;
    }
    if (meter->state == document->saved_state && meter->saved_bytes != meter->bytes) {
        meter->saved_bytes = meter->bytes;
        has_result = true;
    }
    if (!meter->has_started || meter->state != history_state(document->history)) {
        g_autoptr(Diagnostics) unheard = diagnostics_new();
        meter->has_started = true;
        meter->state = history_state(document->history);
        meter->is_done = 0;
        meter->path = trial_copy_map(document, folder, "meter.tmx", unheard);
        meter->thread = meter->path != NULL ? g_thread_new("meter", measure, meter) : NULL;
    }
    return has_result;
}
