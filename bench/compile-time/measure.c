// Times softkey compile on game-like programs of 10,000 and 100,000 lines. All of each can be
// reached, and none of it can be folded away.
// Usage: compile-time SOFTKEY WORK-FOLDER
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

enum { SMALL_LINES = 10000, LARGE_LINES = 100000, RUNS = 3, PARTS_IN_GROUP = 16 };

static const char prelude[] = "#include <stdint.h>\n"
                              "#include <stdio.h>\n"
                              "typedef struct { int x, y; } Vec;\n"
                              "static uint32_t seed = 1;\n"
                              "static int roll(int sides) {\n"
                              "    seed = seed * 1103515245 + 12345;\n"
                              "    return (int)(seed >> 16) % sides;\n"
                              "}\n"
                              "static void say(const char *text) {\n"
                              "    while (*text) putchar(*text++);\n"
                              "}\n"
                              "static void push(Vec *at, const Vec *by) {\n"
                              "    at->x += by->x;\n"
                              "    at->y += by->y;\n"
                              "}\n";

// One kind of creature. Each @ becomes the part's number.
static const char part[] =
    "typedef struct Mob@ {\n"
    "    Vec at, speed;\n"
    "    uint8_t state, timer;\n"
    "    struct Mob@ *next;\n"
    "} Mob@;\n"
    "static Mob@ mobs@[8], *awake@;\n"
    "static uint8_t map@[8][16];\n"
    "static const int8_t wobble@[8] = {0, 1, 2, @ % 5, 0, -1, -2, -1};\n"
    "static int score@;\n"
    "static int blocked@(int x, int y) {\n"
    "    if (x < 0 || y < 0 || x >= 128 || y >= 64) {\n"
    "        return 1;\n"
    "    }\n"
    "    return map@[y >> 3][x >> 3] > @ % 3;\n"
    "}\n"
    "static void wander@(Mob@ *mob) {\n"
    "    mob->speed.x = roll(3) - 1;\n"
    "    mob->speed.y = wobble@[mob->timer++ & 7];\n"
    "    if (!blocked@(mob->at.x + mob->speed.x, mob->at.y)) {\n"
    "        push(&mob->at, &mob->speed);\n"
    "    }\n"
    "}\n"
    "static void dig@(Mob@ *mob) {\n"
    "    for (int y = 0; y < 8; y++) {\n"
    "        uint8_t *row = map@[y];\n"
    "        row[mob->at.x >> 3 & 15] += blocked@(y * @, mob->at.y);\n"
    "    }\n"
    "    say(\"creature @ digs\\n\");\n"
    "}\n"
    "static void (*const actions@[])(Mob@ *) = {wander@, dig@};\n"
    "static int tick@(void) {\n"
    "    Mob@ *fresh = &mobs@[roll(8)];\n"
    "    if (fresh->state == 0) {\n"
    "        *fresh = (Mob@){.at = {@ % 100, 8}, .state = 1, .next = awake@};\n"
    "        awake@ = fresh;\n"
    "    }\n"
    "    for (Mob@ *mob = awake@; mob != NULL; mob = mob->next) {\n"
    "        switch (roll(4)) {\n"
    "        case 0:\n"
    "            actions@[mob->timer & 1](mob);\n"
    "            break;\n"
    "        case 1:\n"
    "            score@ += mob->at.x * @ / (mob->timer + 1);\n"
    "            break;\n"
    "        default:\n"
    "            mob->timer ^= (uint8_t)score@;\n"
    "        }\n"
    "    }\n"
    "    return score@;\n"
    "}\n";

static int count_lines(const char *text) {
    int lines = 0;
    for (; *text != '\0'; text++) {
        lines += *text == '\n';
    }
    return lines;
}

static char *make_program(int lines) {
    GString *text = g_string_new(prelude);
    g_autoptr(GString) calls = g_string_new("");
    g_auto(GStrv) pieces = g_strsplit(part, "@", -1);
    int parts = lines / (count_lines(part) + 1) + 1;
    for (int first = 0; first < parts; first += PARTS_IN_GROUP) {
        g_autoptr(GString) group = g_string_new("");
        for (int i = first; i < MIN(first + PARTS_IN_GROUP, parts); i++) {
            g_autofree char *number = g_strdup_printf("%d", i + 1);
            g_autofree char *copy = g_strjoinv(number, pieces);
            g_string_append(text, copy);
            g_string_append_printf(group, "    total += tick%s();\n", number);
        }
        g_string_append_printf(text, "static int group%d(int total) {\n%s    return total;\n}\n",
                               first, group->str);
        g_string_append_printf(calls, "    total = group%d(total);\n", first);
    }
    g_string_append_printf(
        text, "int main(void) {\n    int total = 0;\n%s    return total & 63;\n}\n", calls->str);
    return g_string_free(text, FALSE);
}

static double children_seconds(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / G_USEC_PER_SEC;
}

// Returns the least processor time of a few runs, with that of the preprocessor and the verifier.
static double measure(const char *softkey, const char *folder, int lines) {
    g_autofree char *source = g_strdup_printf("%s/lines-%d.c", folder, lines);
    g_autofree char *out = g_strdup_printf("%s/lines-%d", folder, lines);
    g_autofree char *text = make_program(lines);
    const char *command[] = {softkey, "compile", source, "-o", out, NULL};
    g_autoptr(GError) error = NULL;
    g_file_set_contents(source, text, -1, &error);
    double least = G_MAXDOUBLE;
    for (int run = 0; run < RUNS && error == NULL; run++) {
        double before = children_seconds();
        int status = 0;
        if (g_spawn_sync(NULL, (char **)command, NULL, 0, NULL, NULL, NULL, NULL, &status,
                         &error)) {
            g_spawn_check_wait_status(status, &error);
        }
        double seconds = children_seconds() - before;
        least = MIN(least, seconds);
    }
    if (error != NULL) {
        g_printerr("%s: %s\n", source, error->message);
        exit(EXIT_FAILURE);
    }
    printf("compile %6d lines: %5.2f s of processor time\n", count_lines(text), least);
    return least;
}

int main(int argc, char **argv) {
    if (argc != 3 || g_mkdir_with_parents(argv[2], 0777) != 0) {
        g_printerr("usage: compile-time SOFTKEY WORK-FOLDER\n");
        return EXIT_FAILURE;
    }
    double small = measure(argv[1], argv[2], SMALL_LINES);
    double large = measure(argv[1], argv[2], LARGE_LINES);
    printf("ten times the lines take %.1f times as long\n", large / small);
    return EXIT_SUCCESS;
}
