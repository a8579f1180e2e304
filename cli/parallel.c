#include "cli/parallel.h"

#include <sched.h>
#include <stdio.h>
#include <unistd.h>

typedef struct {
    void (*work)(void *job);
    GAsyncQueue *finished;
} Crew;

static void run_job(void *job, void *context) {
    Crew *crew = context;
    crew->work(job);
    g_async_queue_push(crew->finished, job);
}

// GLib counts the machine's cores, not those that taskset or a container leaves us.
static int usable_cores(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

void parallel_run(GPtrArray *jobs, void (*work)(void *job), const char *doing) {
    g_autoptr(GAsyncQueue) finished = g_async_queue_new();
    Crew crew = {work, finished};
    GThreadPool *pool = g_thread_pool_new(run_job, &crew, usable_cores(), TRUE, NULL);
    for (guint i = 0; i < jobs->len; i++) {
        g_thread_pool_push(pool, jobs->pdata[i], NULL);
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
    g_thread_pool_free(pool, FALSE, TRUE);
}
