#include "packer/squeeze/squeeze.h"

#include <math.h>

enum {
    CHUNK_BYTES = 1 << 17, // longer data is taken in pieces, to bound the memory
    PASSES = 5,            // over each block in each round
    SMALL_BLOCK_BITS = 4000,
    UNUSED_BITS = 13, // the price of a symbol that a block's code lacks
};

// Each round chooses blocks anew, with its own idea of what a header costs.
static const double header_weights[] = {0.6, 1, 0.8, 1.25, 0.7};

typedef struct {
    GPtrArray *blocks; // of GArray of Token
    int bits;
} Stream;

static Counts count_tokens(const GArray *tokens) {
    Counts counts = {0};
    counts_add(&counts, (const Token *)tokens->data, (int)tokens->len);
    return counts;
}

// `header_bits` is shared among a symbol's uses, which lets rare symbols die out.
static void price_by_entropy(const int *counts, int count, double header_bits, float *bits) {
    int total = 1;
    for (int i = 0; i < count; i++) {
        total += counts[i];
    }
    for (int i = 0; i < count; i++) {
        double uses = MAX(counts[i], 0.7);
        bits[i] = (float)MAX(log2(total / uses) + header_bits / uses, 1);
    }
}

// Two passes use the true lengths of the code. An extra one, for a small block, uses the fixed
// code.
static void price(const Counts *counts, int pass, float *bits) {
    if (pass == PASSES) {
        for (int i = 0; i < SQUEEZE_SYMBOLS; i++) {
            bits[i] = (float)block_fixed_length(i);
        }
        return;
    }
    if (pass == 2 || pass == PASSES - 1) {
        unsigned lengths[SQUEEZE_SYMBOLS];
        block_bits(counts, lengths);
        for (int i = 0; i < SQUEEZE_SYMBOLS; i++) {
            bits[i] = (float)(lengths[i] != 0 ? lengths[i] : UNUSED_BITS);
        }
        return;
    }
    price_by_entropy(counts->symbols, SQUEEZE_LETTERS, pass, bits);
    price_by_entropy(counts->symbols + SQUEEZE_LETTERS, SQUEEZE_SLOTS, pass,
                     bits + SQUEEZE_LETTERS);
}

// Replaces the tokens of the block at `start` by the best that it finds, and returns their bits.
static int improve(const Matches *matches, int start, GArray **tokens) {
    Counts counts = count_tokens(*tokens);
    int least = block_bits(&counts, NULL);
    for (int pass = 0; pass < PASSES + (least < SMALL_BLOCK_BITS); pass++) {
        float bits[SQUEEZE_SYMBOLS];
        price(&counts, pass, bits);
        g_autoptr(GArray) trial = parse_cheapest(matches, start, start + counts.bytes, bits);
        counts = count_tokens(trial);
        int size = block_bits(&counts, NULL);
        if (size < least) {
            least = size;
            g_array_unref(*tokens);
            *tokens = g_steal_pointer(&trial);
        }
    }
    return least;
}

// Replaces `tokens` by those of the blocks, end to end.
static Stream make_blocks(const Matches *matches, GArray *tokens, double header_weight) {
    Stream stream = {g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref), 0};
    g_autoptr(GArray) ends = split_into_blocks(tokens, header_weight);
    g_autoptr(GArray) old = g_array_copy(tokens);
    g_array_set_size(tokens, 0);
    for (int i = 0, first = 0, start = 0; i < (int)ends->len; i++) {
        int end = g_array_index(ends, int, i);
        GArray *block = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(Token)),
                                            &g_array_index(old, Token, first), end - first);
        stream.bits += improve(matches, start, &block);
        g_ptr_array_add(stream.blocks, block);
        g_array_append_vals(tokens, block->data, block->len);
        start += count_tokens(block).bytes;
        first = end;
    }
    return stream;
}

static void squeeze_chunk(BitWriter *writer, const uint8_t *data, int size, bool is_last) {
    Matches matches = matches_find(data, size);
    float bits[SQUEEZE_SYMBOLS];
    for (int i = 0; i < SQUEEZE_SYMBOLS; i++) {
        bits[i] = i < SQUEEZE_END_OF_BLOCK ? 8 : 5;
    }
    g_autoptr(GArray) tokens = parse_cheapest(&matches, 0, size, bits);
    Stream best = {g_ptr_array_new(), INT_MAX};
    for (size_t round = 0; round < G_N_ELEMENTS(header_weights); round++) {
        Stream stream = make_blocks(&matches, tokens, header_weights[round]);
        g_ptr_array_unref(stream.bits < best.bits ? best.blocks : stream.blocks);
        best = stream.bits < best.bits ? stream : best;
    }
    for (guint i = 0; i < best.blocks->len; i++) {
        block_write(writer, best.blocks->pdata[i], is_last && i + 1 == best.blocks->len);
    }
    g_ptr_array_unref(best.blocks);
    matches_clear(&matches);
}

GBytes *squeeze(const uint8_t *data, int size) {
    BitWriter writer = {g_byte_array_new(), 0};
    for (int at = 0; at < size; at += CHUNK_BYTES) {
        squeeze_chunk(&writer, data + at, MIN(size - at, CHUNK_BYTES), size - at <= CHUNK_BYTES);
    }
    return g_byte_array_free_to_bytes(writer.bytes);
}
