// Runs one job for each port on all cores, with a progress line when standard error is a terminal.
#ifndef CLI_PARALLEL_H
#define CLI_PARALLEL_H

#include <glib.h>

// Calls `work` on every item of `jobs`, on as many threads as the process has cores, and returns
// when all those have ended. `doing` starts the progress line: "building".
void parallel_run(GPtrArray *jobs, void (*work)(void *job), const char *doing);

#endif
