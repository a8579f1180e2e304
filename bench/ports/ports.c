// How long ports take, each figure beside what it is held against.
// Usage: ports SOFTKEY SCRATCH JAVA-BUILD-COMMAND
#include "base/files.h"
#include "bench/ports/generated_game.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>

enum { SHORT_RUNS = 3, FEW_SETS = 5 };

static const char *const games[] = {"panda", "dungeon"};
static const char *const handsets[] = {"nokia-6100", "sonyericsson-k750"};

typedef struct {
    double seconds;
    double megabytes; // the most that one of its processes held
} Cost;

static Cost run_once(const char *command) {
    g_autofree char *quiet = g_strdup_printf("exec >$SCRATCH/log 2>&1; %s", command);
    char *argv[] = {"/bin/sh", "-ec", quiet, NULL};
    gint64 start = g_get_monotonic_time();
    GPid child = 0;
    int status = 1;
    struct rusage usage = {0};
    if (!g_spawn_async(NULL, argv, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, &child, NULL) ||
        wait4(child, &status, 0, &usage) != child || status != 0) {
        fprintf(stderr, "This failed; see %s/log: %s\n", g_getenv("SCRATCH"), command);
        exit(EXIT_FAILURE);
    }
    return (Cost){(double)(g_get_monotonic_time() - start) / 1e6, (double)usage.ru_maxrss / 1024};
}

// Returns the quickest of several runs of a shell command.
G_GNUC_PRINTF(2, 3) static Cost run(int runs, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *command = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    Cost best = {.seconds = INFINITY};
    for (int i = 0; i < runs; i++) {
        Cost cost = run_once(command);
        best = cost.seconds < best.seconds ? cost : best;
    }
    return best;
}

static void print_row(const char *what, double ours, double against, const char *unit,
                      double goal) {
    printf("  %-58s %7.2f %7.2f %-2s %6.3f %5.2f\n", what, ours, against, unit, ours / against,
           goal);
    fflush(stdout);
}

static void measure_one_port(const char *java_build) {
    Cost java = run(SHORT_RUNS, "%s", java_build);
    for (size_t i = 0; i < G_N_ELEMENTS(games) * G_N_ELEMENTS(handsets); i++) {
        const char *game = games[i / G_N_ELEMENTS(handsets)];
        const char *handset = handsets[i % G_N_ELEMENTS(handsets)];
        Cost port = run(SHORT_RUNS, "$SOFTKEY build $SCRATCH/%s --handset %s --quick --no-cache",
                        game, handset);
        g_autofree char *what = g_strdup_printf("%s, %s, quick : ecj and ProGuard", game, handset);
        print_row(what, port.seconds, java.seconds, "s", 1);
    }
}

static void measure_all_ports(void) {
    Cost singly = run(1, "for handset in $($SOFTKEY handsets | sed '1d; s/ .*//'); do taskset -c 0 "
                         "$SOFTKEY build $SCRATCH/panda --handset $handset --no-cache; done");
    Cost together = run(1, "taskset -c 0,1 $SOFTKEY build $SCRATCH/panda --all --out $SCRATCH/all");
    Cost again =
        run(SHORT_RUNS, "taskset -c 0,1 $SOFTKEY build $SCRATCH/panda --all --out $SCRATCH/all");
    run(1, "diff -r $SCRATCH/all $SCRATCH/panda/dist");
    print_row("panda, all ports on two cores : one by one on one", together.seconds, singly.seconds,
              "s", 0.5);
    print_row("panda, all ports again, nothing changed : the first time", again.seconds,
              together.seconds, "s", 0.1);
}

static Cost build_generated(int sets) {
    g_autofree char *folder = g_strdup_printf("%s/sets-%d", g_getenv("SCRATCH"), sets);
    g_autoptr(Diagnostics) diagnostics = diagnostics_new();
    generated_game_write(folder, sets, diagnostics);
    diagnostics_print(diagnostics);
    return run(SHORT_RUNS, "$SOFTKEY build %s --handset sonyericsson-k750 --no-cache", folder);
}

static void measure_growth(void) {
    Cost few = build_generated(FEW_SETS);
    Cost many = build_generated(FEW_SETS * 10);
    g_autofree char *what =
        g_strdup_printf("a game of %d assets : one of %d", FEW_SETS * GENERATED_ASSETS_A_SET * 10,
                        FEW_SETS * GENERATED_ASSETS_A_SET);
    print_row(what, many.seconds, few.seconds, "s", 12);
    print_row(what, many.megabytes, few.megabytes, "MB", 12);
}

int main(int argc, char **argv) {
    g_assert(argc == 4);
    g_setenv("SOFTKEY", argv[1], TRUE);
    g_setenv("SCRATCH", argv[2], TRUE);
    files_remove_tree(argv[2]);
    g_mkdir_with_parents(argv[2], 0777);
    run(1, "packaging/copy.sh $SCRATCH games/panda games/dungeon; mv $SCRATCH/games/* $SCRATCH");
    printf("%-60s %7s %7s    %6s %5s\n", "Building ports", "ours", "against", "ratio", "goal");
    measure_one_port(argv[3]);
    measure_all_ports();
    measure_growth();
    return EXIT_SUCCESS;
}
