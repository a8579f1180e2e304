// What a frame of games/panda costs. Its JAR plays every level's replay on the JVM host, which
// counts; so do two builds without the scroll buffer. rules.mk makes the three JARs.
//
//     panda-frames HANDSET BUFFERED.jar DIRECT.jar PARALLAX.jar
#include "tests/support/host.h"

#include <stdio.h>
#include <stdlib.h>

enum { LEVELS = 17, BUDGET = 15000, LEAST_SAVING = 10 };

typedef struct {
    GArray *bytecodes;                      // of int, for each tick with its frame
    double onscreen_draws, offscreen_draws; // for each frame, on average
} Costs;

static int compare_counts(const void *left, const void *right) {
    return *(const int *)left - *(const int *)right;
}

static Costs measure(const char *handset, const char *jar) {
    Costs costs = {g_array_new(FALSE, FALSE, sizeof(int)), 0, 0};
    for (int level = 1; level <= LEVELS; level++) {
        g_autofree char *replay = g_strdup_printf("games/panda/replays/level%02d.replay", level);
        HostRun run = host_run(
            (HostJob){.game = "games/panda", .handset = handset, .jar = jar, .replay = replay});
        if (run.status != 0) {
            fprintf(stderr, "%s: error: %s did not play it\n%s", replay, jar, run.err);
            exit(1);
        }
        for (int tick = 0; tick < run.tick_count; tick++) {
            const HostCounts *counts = &run.ticks[tick];
            int bytecodes = (int)counts->bytecodes;
            g_array_append_val(costs.bytecodes, bytecodes);
            costs.onscreen_draws += counts->draws - counts->offscreen_draws;
            costs.offscreen_draws += counts->offscreen_draws;
        }
    }
    costs.onscreen_draws /= costs.bytecodes->len;
    costs.offscreen_draws /= costs.bytecodes->len;
    g_array_sort(costs.bytecodes, compare_counts);
    return costs;
}

static int percentile(const Costs *costs, guint percent) {
    return g_array_index(costs->bytecodes, int, ((costs->bytecodes->len - 1) * percent + 99) / 100);
}

static void print_row(const char *name, const Costs *costs, double tile_draws) {
    printf("%-36s %8d %8d %8d %11.1f\n", name, percentile(costs, 50), percentile(costs, 90),
           percentile(costs, 99), tile_draws);
}

int main(int argc, char **argv) {
    if (argc != 5) {
        fputs("usage: panda-frames HANDSET BUFFERED.jar DIRECT.jar PARALLAX.jar\n", stderr);
        return 2;
    }
    Costs buffered = measure(argv[1], argv[2]);
    Costs direct = measure(argv[1], argv[3]);
    Costs parallax = measure(argv[1], argv[4]);

    // With the buffer, all that is drawn off the screen counts as a tile: menus and the status bar
    // too. Without it, tiles are what the screen gets beyond the sprites and text of the first.
    double without_buffer = direct.onscreen_draws - buffered.onscreen_draws;
    printf("Panda Isles on %s: %u frames of %d replays, menus and loading included\n", argv[1],
           buffered.bytecodes->len, LEVELS);
    printf("%-36s %8s %8s %8s %11s\n", "bytecodes a frame", "median", "90%", "99%", "tile draws");
    print_row("scroll buffer", &buffered, buffered.offscreen_draws);
    print_row("the same cells, drawn directly", &direct, without_buffer);
    print_row("parallax: only cells that hold tiles", &parallax,
              parallax.onscreen_draws - buffered.onscreen_draws);
    double saving = without_buffer / buffered.offscreen_draws;
    printf("The buffer draws %.1f times fewer tiles (wanted: %d). "
           "99%% of frames take at most %d bytecodes (wanted: %d).\n",
           saving, LEAST_SAVING, percentile(&buffered, 99), BUDGET);
    return saving < LEAST_SAVING || percentile(&buffered, 99) > BUDGET;
}
