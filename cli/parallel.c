#include "cli/parallel.h"

#include <sched.h>
#include <stdio.h>
#include <unistd.h>

typedef struct {
    void (*work)(void *job);
    GAsyncQueue *waiting, *finished;
} Crew;

static void *run_jobs(void *context) {
    Crew *crew = context;
    for (void *job; (job = g_async_queue_try_pop(crew->waiting)) != NULL;) {
        crew->work(job);
        g_async_queue_push(crew->finished, job);
    }
    return NULL;
}

// GLib counts the machine's cores, not those that taskset or a container leaves us.
static int usable_cores(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

void parallel_run(GPtrArray *jobs, void (*work)(void *job), const char *doing) {
    g_autoptr(GAsyncQueue) waiting = g_async_queue_new();
    g_autoptr(GAsyncQueue) finished = g_async_queue_new();
    for (guint i = 0; i < jobs->len; i++) {
        g_async_queue_push(waiting, jobs->pdata[i]);
    }
    // Not a GThreadPool, whose threads linger after it is freed: a caller may go on to fork.
    Crew crew = {work, waiting, finished};
    g_autoptr(GPtrArray) threads = g_ptr_array_new();
    for (int cores = usable_cores(); cores > 0; cores--) {
        g_ptr_array_add(threads, g_thread_new("port", run_jobs, &crew));
    }
    gboolean show_progress = isatty(STDERR_FILENO);
    for (guint done = 0; done < jobs->len; done++) {
        if (show_progress) {
            fprintf(stderr, "\r%s: %u of %u ports done", doing, done, jobs->len);
        }
        g_async_queue_pop(finished);
    }
    if (show_progress) {
        fputs("\r\033[K", stderr);
    }
    for (guint i = 0; i < threads->len; i++) {
        g_thread_join(threads->pdata[i]);
    }
}
