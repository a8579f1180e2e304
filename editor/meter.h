// What the map costs in the JAR, found on another thread so that painting never waits for it.
#ifndef EDITOR_METER_H
#define EDITOR_METER_H

#include "editor/document/document.h"

// Returns the deflated size of the map in that file, or -1 when it cannot be packed.
typedef int (*WeighMap)(const char *path);

typedef struct {
    WeighMap weigh;
    int bytes;       // the latest result, or -1
    int saved_bytes; // the result for the map as it is on disk, or -1

    // The measurement that is under way, or the last.
    bool has_started;
    uint64_t state;
    char *path;
    GThread *thread;
    int is_done; // atomic
} Meter;

// Forgets all results, as for another document.
void meter_reset(Meter *meter);

// Collects a result, and starts on the document if it has changed since. `folder` takes a copy of
// the map. Returns true when there is a new result.
bool meter_update(Meter *meter, const Document *document, const char *folder);

#endif
