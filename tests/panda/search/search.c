// Finds the keys that clear a level of games/panda, and prints them as a replay:
//
//     panda-search games/panda/assets/maps/level03.tmx 3
//
// It is a beam search over the game's own rules, and knows nothing of any level. Each round plays
// every move from every state kept, and keeps the states in the situations seen least so far, which
// is what makes it wait for a lift, fetch a key or fight the dragon. A state is dropped if the hero
// was hurt or has a feather or a chilli, so a replay shows that none of those is needed.
#include "formats/replay.h"
#include "tests/panda/search/rules.h"

#include <stdio.h>
#include <stdlib.h>

enum { BEAM = 400, MOVE_TICKS = 3, MAX_ROUNDS = 1200 };
enum { TICKS_TO_READ = 30 }; // the level's name is shown, and a player waits
enum { MENU_KEY_TICKS = 4, RESULTS_TICKS = 4 };

enum { KEY_UP = 1 << REPLAY_KEY_UP, KEY_DOWN = 1 << REPLAY_KEY_DOWN };
enum { KEY_LEFT = 1 << REPLAY_KEY_LEFT, KEY_RIGHT = 1 << REPLAY_KEY_RIGHT };
enum { KEY_FIRE = 1 << REPLAY_KEY_FIRE };

static const int moves[] = {KEY_RIGHT,
                            KEY_LEFT,
                            0,
                            KEY_RIGHT | KEY_UP,
                            KEY_LEFT | KEY_UP,
                            KEY_UP,
                            KEY_RIGHT | KEY_DOWN,
                            KEY_LEFT | KEY_DOWN,
                            KEY_DOWN,
                            KEY_FIRE};

// The keys held for one move, and the moves before it.
typedef struct Path {
    const struct Path *before;
    int keys;
    int merit; // the score, less a little for each change of keys, so that play looks purposeful
    int presses;
} Path;

typedef struct {
    Path path;
    int parent; // in the beam
    guint situation;
    int seen;
} Candidate;

typedef struct {
    size_t state_size;
    uint8_t *states, *next_states; // BEAM of each
    const Path *paths[BEAM];
    int count;
    GHashTable *seen; // of counts, by situation
    GPtrArray *kept;  // of Path
} Search;

// Returns what game.c makes of the keys.
static int input_of(int held, int pressed) {
    return (held & KEY_LEFT ? INPUT_LEFT : 0) | (held & KEY_RIGHT ? INPUT_RIGHT : 0) |
           (held & KEY_UP ? INPUT_UP : 0) | (held & KEY_DOWN ? INPUT_DOWN : 0) |
           (pressed & KEY_UP ? INPUT_JUMP : 0) | (pressed & KEY_FIRE ? INPUT_STRIKE : 0);
}

// Returns false if the move did the hero harm, or gave him more than his own strength.
static bool play_move(int keys, int keys_before) {
    for (int tick = 0; tick < MOVE_TICKS; tick++) {
        level_tick(input_of(keys, tick == 0 ? keys & ~keys_before : 0));
    }
    return hero.safe == 0 && level.phase != PHASE_DYING && (purse.powers & ~POWER_HAT) == 0;
}

// Returns a number for how far the locks, keys and dragon have been dealt with.
static guint progress(void) {
    guint sum = (guint)level.keys * 31 + hero.flying;
    for (int at = 0; at < entity_count; at++) {
        const Entity *thing = entity_order[at];
        int kind = thing->kind->look;
        sum += kind == KIND_DRAGON ? 1000 * (guint)thing->health : 0;
        sum += kind == KIND_KEY ? 7 : kind == KIND_CHEST && thing->value == KIND_KEY ? 300 : 0;
    }
    return sum;
}

static guint situation_of(int grain) {
    guint place = (guint)(hero.body.x / grain) * 509 + (guint)(hero.body.y / grain);
    return (place * 2 + (hero.grace == 0)) * 20011 + progress();
}

static int compare_candidates(const void *left, const void *right) {
    const Candidate *one = left;
    const Candidate *other = right;
    return one->seen != other->seen ? one->seen - other->seen : other->path.merit - one->path.merit;
}

static int times_seen(const Search *search, guint situation) {
    return GPOINTER_TO_INT(g_hash_table_lookup(search->seen, GUINT_TO_POINTER(situation)));
}

// Keeps the best of the candidates that are much alike.
static void offer(GArray *candidates, GHashTable *alike, Candidate candidate) {
    guint likeness = (situation_of(CELL / 2) * 8 + (guint)hero.step / 3) * 2 + (hero.strike > 0);
    guint place = GPOINTER_TO_UINT(g_hash_table_lookup(alike, GUINT_TO_POINTER(likeness)));
    if (place == 0) {
        g_array_append_val(candidates, candidate);
        g_hash_table_insert(alike, GUINT_TO_POINTER(likeness), GUINT_TO_POINTER(candidates->len));
    } else if (candidate.path.merit > g_array_index(candidates, Candidate, place - 1).path.merit) {
        g_array_index(candidates, Candidate, place - 1) = candidate;
    }
}

static const Path *keep_path(Search *search, Path path) {
    Path *kept = g_memdup2(&path, sizeof path);
    g_ptr_array_add(search->kept, kept);
    return kept;
}

// Plays every move from every state. Returns a path that reaches the gate, or NULL.
static const Path *expand(Search *search, GArray *candidates) {
    g_autoptr(GHashTable) alike = g_hash_table_new(NULL, NULL);
    for (int parent = 0; parent < search->count; parent++) {
        const Path *before = search->paths[parent];
        for (size_t move = 0; move < G_N_ELEMENTS(moves); move++) {
            rules_restore(search->states + parent * search->state_size);
            int keys = moves[move];
            bool useless = keys & KEY_DOWN && !hero.swimming && !hero.flying;
            if (useless || !play_move(keys, before->keys)) {
                continue;
            }
            int presses = before->presses + (keys != before->keys);
            Path path = {before, keys, purse.score - 4 * presses, presses};
            if (level.phase == PHASE_CHEERING) {
                return keep_path(search, path);
            }
            guint situation = situation_of(CELL);
            offer(candidates, alike,
                  (Candidate){path, parent, situation, times_seen(search, situation)});
        }
    }
    return NULL;
}

// The furthest right and up that the hero has stood, in cells: a hint where a level is impassable.
static int frontier_column, frontier_row = G_MAXINT;

static void choose(Search *search, GArray *candidates) {
    g_array_sort(candidates, compare_candidates);
    search->count = MIN((int)candidates->len, BEAM);
    for (int at = 0; at < search->count; at++) {
        const Candidate *chosen = &g_array_index(candidates, Candidate, at);
        rules_restore(search->states + chosen->parent * search->state_size);
        play_move(chosen->path.keys, chosen->path.before->keys);
        if (hero.grace > 0) {
            frontier_column = MAX(frontier_column, hero.body.x / CELL);
            frontier_row = MIN(frontier_row, (hero.body.y - 1) / CELL);
        }
        rules_save(search->next_states + at * search->state_size);
        search->paths[at] = keep_path(search, chosen->path);
        g_hash_table_insert(search->seen, GUINT_TO_POINTER(chosen->situation),
                            GINT_TO_POINTER(times_seen(search, chosen->situation) + 1));
    }
    uint8_t *spare = search->states;
    search->states = search->next_states;
    search->next_states = spare;
}

// Returns the keys of each move that leads to the gate, where it leaves the rules; or NULL.
static GArray *search_level(void) {
    size_t size = rules_state_size();
    g_autofree uint8_t *states = g_malloc_n((size_t)2 * BEAM, size);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) kept = g_ptr_array_new_with_free_func(g_free);
    Path start = {0};
    Search search = {size, states, states + BEAM * size, {&start}, 1, seen, kept};
    rules_save(search.states);
    for (int round = 0; round < MAX_ROUNDS && search.count > 0; round++) {
        g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
        const Path *path = expand(&search, candidates);
        if (path != NULL) {
            GArray *keys = g_array_new(FALSE, FALSE, sizeof(int));
            for (; path != &start; path = path->before) {
                g_array_prepend_val(keys, path->keys);
            }
            return keys;
        }
        choose(&search, candidates);
    }
    return NULL;
}

// True when the moves, but for `count` from `from` on, lead to the gate with the very last.
static bool still_clears(const uint8_t *start, const GArray *keys, guint from, guint count) {
    rules_restore(start);
    int held = 0;
    for (guint move = 0; move < keys->len; move++) {
        if (move >= from && move < from + count) {
            continue;
        }
        if (level.phase != PHASE_PLAYING || !play_move(g_array_index(keys, int, move), held)) {
            return false;
        }
        held = g_array_index(keys, int, move);
    }
    return level.phase == PHASE_CHEERING;
}

// Cuts out waiting that serves no purpose, and leaves the rules at the gate.
static void cut_idling(const uint8_t *start, GArray *keys) {
    for (guint from = 0; from < keys->len; from++) {
        guint idle = 0;
        while (from + idle < keys->len && g_array_index(keys, int, from + idle) == 0) {
            idle++;
        }
        while (idle > 0 && !still_clears(start, keys, from, idle)) {
            idle--;
        }
        g_array_remove_range(keys, from, idle);
    }
    still_clears(start, keys, 0, 0);
}

// ---- The replay ----

static void tap(Replay *replay, int *tick, ReplayKey key) {
    *tick += MENU_KEY_TICKS;
    replay_add(replay, (ReplayEvent){.tick = *tick, .action = REPLAY_PRESS, .key = key});
    replay_add(replay, (ReplayEvent){.tick = *tick + 1, .action = REPLAY_RELEASE, .key = key});
}

// Goes from the title to the level by its password. Returns the first tick of play.
static int add_menus(Replay *replay, int number) {
    int tick = 0;
    tap(replay, &tick, REPLAY_KEY_FIRE);
    if (number > 0) {
        tap(replay, &tick, REPLAY_KEY_DOWN);
    }
    tap(replay, &tick, REPLAY_KEY_FIRE);
    for (int unit = 1000; number > 0 && unit > 0; unit /= 10) {
        tap(replay, &tick, REPLAY_KEY_0 + data_password(number) / unit % 10);
    }
    tick += 2 * MENU_KEY_TICKS;
    tap(replay, &tick, REPLAY_KEY_FIRE);
    return tick + 1;
}

static void change_keys(Replay *replay, int tick, int from, int to) {
    for (ReplayKey key = 0; key <= REPLAY_KEY_FIRE; key++) {
        if ((from ^ to) & 1 << key) {
            ReplayAction action = to & 1 << key ? REPLAY_PRESS : REPLAY_RELEASE;
            replay_add(replay, (ReplayEvent){.tick = tick, .action = action, .key = key});
        }
    }
}

static void print_replay(const GArray *keys, int number) {
    g_autoptr(Replay) replay = replay_new();
    int tick = add_menus(replay, number) + TICKS_TO_READ;
    int held = 0;
    for (guint move = 0; move < keys->len; move++, tick += MOVE_TICKS) {
        change_keys(replay, tick, held, g_array_index(keys, int, move));
        held = g_array_index(keys, int, move);
    }
    change_keys(replay, tick, held, 0);
    replay->length = tick + level.wait + RESULTS_TICKS;
    g_autofree char *text = replay_text(replay);
    fputs(text, stdout);
}

int main(int argc, char **argv) {
    guint64 number = 0;
    if (argc != 3 || !g_ascii_string_to_unsigned(argv[2], 10, 1, LEVEL_COUNT, &number, NULL)) {
        fprintf(stderr, "usage: panda-search MAP LEVEL, with a level from 1 to %d\n", LEVEL_COUNT);
        return 2;
    }
    g_autoptr(Diagnostics) diagnostics = diagnostics_new();
    if (!rules_start(argv[1], diagnostics)) {
        diagnostics_print(diagnostics);
        return 1;
    }
    for (int tick = 0; tick < TICKS_TO_READ; tick++) {
        level_tick(0);
    }
    g_autofree uint8_t *start = g_malloc(rules_state_size());
    rules_save(start);
    g_autoptr(GArray) keys = search_level();
    if (keys == NULL) {
        fprintf(stderr,
                "%s: error: no way to the gate was found; it reached column %d and row %d\n",
                argv[1], frontier_column, frontier_row);
        return 1;
    }
    cut_idling(start, keys);
    print_replay(keys, (int)number - 1);
    return 0;
}
