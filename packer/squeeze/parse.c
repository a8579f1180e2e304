// The shortest path from the start to the end, where each literal and each match is a step. It is
// worked out backwards, in whole fractions of a bit.
#include "packer/squeeze/squeeze.h"

enum { BIT = 64 };

typedef struct {
    int literals[SQUEEZE_END_OF_BLOCK];
    int lengths[SQUEEZE_MAX_MATCH + 1];
    int slots[SQUEEZE_SLOTS];
} Prices;

static Prices prices_of(const float *bits) {
    Prices prices = {0};
    for (int i = 0; i < SQUEEZE_END_OF_BLOCK; i++) {
        prices.literals[i] = (int)(bits[i] * BIT);
    }
    for (int length = SQUEEZE_MIN_MATCH; length <= SQUEEZE_MAX_MATCH; length++) {
        Coding coding = squeeze_code_length(length);
        prices.lengths[length] = (int)(bits[coding.symbol] * BIT) + coding.extra_bits * BIT;
    }
    for (int slot = 0; slot < SQUEEZE_SLOTS; slot++) {
        prices.slots[slot] = (int)(bits[SQUEEZE_LETTERS + slot] * BIT) + MAX(slot / 2 - 1, 0) * BIT;
    }
    return prices;
}

// `rest` is the price from each position after this one to the end, which is `room` away. Each
// length takes the cheapest distance of the matches that are at least as long.
static int choose_step(const Token *match, const Token *last, int room, const Prices *prices,
                       const int *rest, Token *step) {
    int best = prices->literals[step->value] + rest[1];
    int distance = 0;
    int distance_price = INT_MAX;
    for (; match < last; match++) {
        int price = prices->slots[squeeze_code_distance(match->value).symbol - SQUEEZE_LETTERS];
        distance = price < distance_price ? match->value : distance;
        distance_price = MIN(price, distance_price);
        int shorter = match + 1 < last ? match[1].length : SQUEEZE_MIN_MATCH - 1;
        for (int length = MIN(match->length, room); length > shorter; length--) {
            int total = distance_price + prices->lengths[length] + rest[length];
            if (total < best) {
                best = total;
                *step = (Token){length, distance};
            }
        }
    }
    return best;
}

GArray *parse_cheapest(const Matches *matches, int start, int end, const float *bits) {
    Prices prices = prices_of(bits);
    const Token *all = (const Token *)matches->tokens->data;
    g_autofree int *rest = g_new0(int, end - start + 1);
    g_autofree Token *steps = g_new(Token, end - start);
    for (int at = end - 1; at >= start; at--) {
        steps[at - start] = (Token){1, matches->data[at]};
        rest[at - start] = choose_step(all + matches->starts[at], all + matches->starts[at + 1],
                                       end - at, &prices, rest + at - start, &steps[at - start]);
    }
    int count = 0;
    for (int at = 0; at < end - start; at += steps[count++].length) {
        steps[count] = steps[at];
    }
    return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(Token)), steps, count);
}
