// Written for size: every kind of symbol goes through one table of probabilities and one loop.
#include "core/lzma.h"

enum {
    LZMA_STATES = 12,
    LZMA_FIRST_MATCH_STATE = 7, // the states below follow a literal
    LZMA_LENGTH_MODEL = 2 + 16 + 256,

    // Where each model starts in lzma_odds.
    LZMA_IS_MATCH = 0,
    LZMA_IS_REPEAT = LZMA_IS_MATCH + LZMA_STATES,
    LZMA_IS_OLDER = LZMA_IS_REPEAT + LZMA_STATES, // three: than the last, second, third distance
    LZMA_IS_LONG = LZMA_IS_OLDER + 3 * LZMA_STATES,
    LZMA_ALIGN = LZMA_IS_LONG + LZMA_STATES,
    LZMA_NEAR = LZMA_ALIGN + 16,
    LZMA_SLOT = LZMA_NEAR + 128,
    LZMA_LENGTH = LZMA_SLOT + 4 * 64,
    LZMA_REPEAT_LENGTH = LZMA_LENGTH + LZMA_LENGTH_MODEL,
    LZMA_LITERAL = LZMA_REPEAT_LENGTH + LZMA_LENGTH_MODEL,
    LZMA_ODDS = LZMA_LITERAL + 0x300,

    LZMA_EVEN = -1, // in place of a model: a bit whose odds are even
};

static int16_t lzma_odds[LZMA_ODDS];
static int lzma_distances[4]; // the last used first, each less one
static uint32_t lzma_range, lzma_code;
static DeviceStream *lzma_stream;

static int lzma_bit(int model) {
    while (lzma_range >> 24 == 0) {
        lzma_range = lzma_range << 8;
        lzma_code = lzma_code << 8 | device_stream_byte(lzma_stream);
    }
    uint32_t bound = model == LZMA_EVEN ? lzma_range >> 1 : (lzma_range >> 11) * lzma_odds[model];
    int bit = lzma_code >= bound;
    if (bit) {
        lzma_code -= bound;
    }
    if (model != LZMA_EVEN) {
        if (bit) {
            bound = lzma_range - bound;
        }
        lzma_odds[model] += ((bit ? 31 : 2048) - lzma_odds[model]) >> 5;
    }
    lzma_range = bound;
    return bit;
}

// Reads bits down a tree of models until the path, which starts as 1, reaches `end`.
static int lzma_tree(int model, int path, int end) {
    while (path < end) {
        path = path * 2 + lzma_bit(model + path);
    }
    return path - end;
}

// After a match, the byte that would have gone on with it guides the models until it differs.
static int lzma_guided_literal(int guide) {
    int path = 1;
    do {
        guide *= 2;
        path = path * 2 + lzma_bit(LZMA_LITERAL + 0x100 + (guide & 0x100) + path);
    } while (path < 0x100 && ((guide >> 8 ^ path) & 1) == 0);
    return path;
}

// Returns a match's length less two.
static int lzma_length(int model) {
    if (!lzma_bit(model)) {
        return lzma_tree(model + 2, 1, 8);
    }
    return lzma_bit(model + 1) ? 16 + lzma_tree(model + 18, 1, 256)
                               : 8 + lzma_tree(model + 10, 1, 8);
}

static int lzma_distance(int length) {
    int slot = lzma_tree(LZMA_SLOT + 64 * (length < 3 ? length : 3), 1, 64);
    if (slot < 4) {
        return slot;
    }
    int bits = (slot >> 1) - 1;
    int distance = (2 | (slot & 1)) << bits;
    int model = LZMA_NEAR + distance - slot;
    if (slot >= 14) {
        for (model = LZMA_ALIGN; bits > 4;) {
            bits--;
            distance += lzma_bit(LZMA_EVEN) << bits;
        }
    }
    for (int i = 0, path = 1; i < bits; i++) {
        int bit = lzma_bit(model + path);
        path = path * 2 + bit;
        distance += bit << i;
    }
    return distance;
}

// Puts a distance first, in place of the one of that age.
static void lzma_remember(int distance, int age) {
    for (; age > 0; age--) {
        lzma_distances[age] = lzma_distances[age - 1];
    }
    lzma_distances[0] = distance;
}

void lzma_decode(DeviceStream *stream, JavaBytes *bytes) {
    for (int i = 0; i < LZMA_ODDS; i++) {
        lzma_odds[i] = 1024;
        lzma_distances[i & 3] = 0;
    }
    lzma_stream = stream;
    lzma_range = UINT32_MAX;
    lzma_code = (uint32_t)device_stream_short(stream) << 16;
    lzma_code |= device_stream_short(stream);
    for (int state = 0, at = 0; at < java_bytes_length(bytes);) {
        bool after_match = state >= LZMA_FIRST_MATCH_STATE;
        if (!lzma_bit(LZMA_IS_MATCH + state)) {
            int path = 1;
            if (after_match) {
                path = lzma_guided_literal(java_bytes_get(bytes, at - 1 - lzma_distances[0]));
            }
            java_bytes_set(bytes, at++, lzma_tree(LZMA_LITERAL, path, 0x100));
            state -= state < 4 ? state : state < 10 ? 3 : 6;
            continue;
        }
        int length = -1;
        if (lzma_bit(LZMA_IS_REPEAT + state)) {
            int age = 0;
            while (age < 3 && lzma_bit(LZMA_IS_OLDER + LZMA_STATES * age + state)) {
                age++;
            }
            lzma_remember(lzma_distances[age], age);
            if (age > 0 || lzma_bit(LZMA_IS_LONG + state)) {
                length = lzma_length(LZMA_REPEAT_LENGTH);
            }
            state = after_match ? 11 : length < 0 ? 9 : 8;
        } else {
            length = lzma_length(LZMA_LENGTH);
            lzma_remember(lzma_distance(length), 3);
            state = after_match ? 10 : 7;
        }
        for (; length > -2; length--, at++) {
            java_bytes_set(bytes, at, java_bytes_get(bytes, at - 1 - lzma_distances[0]));
        }
    }
    lzma_stream = NULL;
}
