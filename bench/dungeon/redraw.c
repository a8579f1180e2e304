// Counts the dungeon's bytecodes at 128x128 on the JVM host: for every view that its levels have,
// and for whole ticks of the winning replay.
#include "base/files.h"
#include "tests/support/host.h"

#include <stdio.h>
#include <stdlib.h>

#define HANDSET "nokia-6100"

enum { TARGET = 60000, TOUR_TICKS = 100000 };

static int compare_counts(const void *left, const void *right) {
    return (*(const int *)left > *(const int *)right) - (*(const int *)left < *(const int *)right);
}

static HostRun run_or_exit(HostJob job) {
    HostRun run = host_run(job);
    if (run.status != 0) {
        g_error("%s", run.err);
    }
    return run;
}

// Prints the spread of every `stride`th tick that painted the view. Returns the most.
static int report(const char *what, HostRun run, int stride) {
    g_autoptr(GArray) counts = g_array_new(FALSE, FALSE, sizeof(int));
    for (int tick = stride - 1; tick < run.tick_count; tick += stride) {
        int count = (int)run.ticks[tick].bytecodes;
        if (run.ticks[tick].offscreen_draws > 0) {
            g_array_append_val(counts, count);
        }
    }
    g_assert(counts->len > 0);
    g_array_sort(counts, compare_counts);
    const int *sorted = (const int *)counts->data;
    printf("%-36s %6u %8d %8d %8d\n", what, counts->len, sorted[counts->len / 2],
           sorted[counts->len * 99 / 100], sorted[counts->len - 1]);
    return sorted[counts->len - 1];
}

static HostRun run_tour(void) {
    g_autofree char *folder = g_dir_make_tmp("softkey-tour-XXXXXX", NULL);
    const char *copy[] = {"cp", "-r", "games/dungeon/.", "bench/dungeon/tour/.", folder, NULL};
    int status = 1;
    if (folder == NULL ||
        !g_spawn_sync(NULL, (char **)copy, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL,
                      &status, NULL) ||
        status != 0) {
        g_error("the dungeon cannot be copied");
    }
    HostRun run = run_or_exit((HostJob){.game = folder, .handset = HANDSET, .ticks = TOUR_TICKS});
    files_remove_tree(folder);
    g_assert(run.tick_count < TOUR_TICKS);
    return run;
}

int main(void) {
    printf("%-36s %6s %8s %8s %8s\n", "Dungeon, bytecodes on " HANDSET, "count", "median", "99%",
           "most");
    HostRun tour = run_tour();
    int most = report("Redrawing the view", tour, 2);
    report("Whole ticks of the replay that do so",
           run_or_exit((HostJob){.game = "games/dungeon",
                                 .handset = HANDSET,
                                 .replay = "games/dungeon/replays/win.replay"}),
           1);
    printf("The target for a redraw is %d: %s\n", TARGET, most <= TARGET ? "met" : "MISSED");
    return most <= TARGET ? EXIT_SUCCESS : EXIT_FAILURE;
}
