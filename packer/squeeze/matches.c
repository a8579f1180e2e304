// Pictures repeat so much that one hash chain would have to be followed for thousands of steps.
// There are several instead, for ever longer prefixes, and each is mostly followed a short way.
#include "packer/squeeze/squeeze.h"

#include <string.h>

enum { CHAINS = 5, HASH_BITS = 16 };

// A chain is followed far only where no long match is known: in code, every short one counts.
enum { FEW_STEPS = 24, MANY_STEPS = 1024, LONG_MATCH = 12 };

static const int prefixes[CHAINS] = {SQUEEZE_MIN_MATCH, 5, 10, 24, 64};

typedef struct {
    const uint8_t *data;
    int size;
    int heads[CHAINS][1 << HASH_BITS]; // one more than a position, or 0
    int links[CHAINS][SQUEEZE_WINDOW];
    Token best[SQUEEZE_SLOTS];
} Finder;

static int common_length(const uint8_t *first, const uint8_t *second, int most) {
    int length = 0;
    while (length + 8 <= most && memcmp(first + length, second + length, 8) == 0) {
        length += 8;
    }
    while (length < most && first[length] == second[length]) {
        length++;
    }
    return length;
}

static void consider(Finder *finder, int at, int distance) {
    Token *best = &finder->best[squeeze_code_distance(distance).symbol - SQUEEZE_LETTERS];
    const uint8_t *here = finder->data + at;
    int most = MIN(finder->size - at, SQUEEZE_MAX_MATCH);
    if (best->length < most && here[best->length] == here[best->length - distance]) {
        int length = common_length(here, here - distance, most);
        *best = length > best->length ? (Token){length, distance} : *best;
    }
}

// What matched at the last position matches here too, a byte shorter. Returns the longest.
static int carry_over(Finder *finder, int at) {
    int longest = 0;
    for (int slot = 0; slot < SQUEEZE_SLOTS; slot++) {
        Token *best = &finder->best[slot];
        best->length -= best->length > 0;
        int end = at + best->length;
        if (best->length == SQUEEZE_MAX_MATCH - 1 && end < finder->size &&
            finder->data[end] == finder->data[end - best->value]) {
            best->length++;
        }
        longest = MAX(longest, best->length);
    }
    return longest;
}

static void search(Finder *finder, int at, int steps) {
    uint32_t hash = 0;
    for (int chain = 0, i = 0; chain < CHAINS && at + prefixes[chain] <= finder->size; chain++) {
        for (; i < prefixes[chain]; i++) {
            hash = (hash + finder->data[at + i] + 1) * 2654435761U;
        }
        int *head = &finder->heads[chain][hash >> (32 - HASH_BITS)];
        int next = *head;
        for (int step = 0; step < steps && next > 0 && at - next < SQUEEZE_WINDOW; step++) {
            consider(finder, at, at - next + 1);
            next = finder->links[chain][(next - 1) % SQUEEZE_WINDOW];
        }
        finder->links[chain][at % SQUEEZE_WINDOW] = *head;
        *head = at + 1;
    }
}

static void record(const Finder *finder, GArray *tokens) {
    Token sorted[SQUEEZE_SLOTS];
    int count = 0;
    for (int slot = 0; slot < SQUEEZE_SLOTS; slot++) {
        Token token = finder->best[slot];
        if (token.length >= SQUEEZE_MIN_MATCH) {
            int place = count++;
            for (; place > 0 && sorted[place - 1].length < token.length; place--) {
                sorted[place] = sorted[place - 1];
            }
            sorted[place] = token;
        }
    }
    g_array_append_vals(tokens, sorted, count);
}

Matches matches_find(const uint8_t *data, int size) {
    // With room for one, the tokens have an address even where nothing matches.
    Matches matches = {data, g_new0(int, size + 1),
                       g_array_sized_new(FALSE, FALSE, sizeof(Token), 1)};
    g_autofree Finder *finder = g_new0(Finder, 1);
    finder->data = data;
    finder->size = size;
    for (int at = 0; at < size; at++) {
        search(finder, at, carry_over(finder, at) < LONG_MATCH ? MANY_STEPS : FEW_STEPS);
        record(finder, matches.tokens);
        matches.starts[at + 1] = (int)matches.tokens->len;
    }
    return matches;
}

void matches_clear(Matches *matches) {
    g_free(matches->starts);
    g_array_unref(matches->tokens);
}
