// Small blocks of pixels are hashed into chains, as in an LZ compressor. Each block of a frame
// votes for the overlays that would put an equal block on it.
#include "packer/sprite/library.h"

enum {
    BLOCK_WIDTH = 3,
    BLOCK_HEIGHT = 2,
    CHAIN_FOLLOWED = 24,
    MOST_BLOCKS = 1 << 21, // a sheet beyond this is far too large for a phone
    HASH_BITS = 14,
    OFFSET_BITS = 16,
    OFFSET_BIAS = 1 << (OFFSET_BITS - 1),
};

typedef struct {
    uint32_t hash;
    int source;
    int16_t x, y;
    int next; // one more than the index of an older block in its chain, or 0
} Block;

struct Library {
    bool may_mirror;
    GArray *sources;     // of Overlay, at 0,0
    GPtrArray *pictures; // theirs
    GArray *blocks;
    int chains[1 << HASH_BITS];
};

typedef struct {
    uint64_t overlay; // the source, x and y
    int votes;
} Tally;

Library *library_new(bool may_mirror) {
    Library *library = g_new0(Library, 1);
    library->may_mirror = may_mirror;
    library->sources = g_array_new(FALSE, FALSE, sizeof(Overlay));
    library->pictures = pictures_new();
    library->blocks = g_array_new(FALSE, FALSE, sizeof(Block));
    return library;
}

void library_free(Library *library) {
    g_array_unref(library->sources);
    g_ptr_array_unref(library->pictures);
    g_array_unref(library->blocks);
    g_free(library);
}

// Returns 0 for a block of one colour, which says nothing of where it lies.
static uint32_t hash_block(const Picture *picture, int x, int y) {
    uint32_t hash = 0;
    bool plain = true;
    for (int i = 0; i < BLOCK_WIDTH * BLOCK_HEIGHT; i++) {
        uint32_t pixel = *picture_at(picture, x + i % BLOCK_WIDTH, y + i / BLOCK_WIDTH);
        hash = (hash ^ hash >> 15 ^ pixel) * 2654435761U + 1;
        plain &= pixel == *picture_at(picture, x, y);
    }
    return plain ? 0 : hash;
}

static void add_source(Library *library, const Picture *fragment, int number, bool mirrored) {
    Picture *picture = picture_flip(fragment, mirrored, false, false);
    for (int y = 0; y + BLOCK_HEIGHT <= picture->height; y++) {
        for (int x = 0; x + BLOCK_WIDTH <= picture->width; x++) {
            uint32_t hash = hash_block(picture, x, y);
            int *chain = &library->chains[hash >> (32 - HASH_BITS)];
            if (hash != 0 && library->blocks->len < MOST_BLOCKS) {
                Block block = {hash, (int)library->sources->len, (int16_t)x, (int16_t)y, *chain};
                g_array_append_val(library->blocks, block);
                *chain = (int)library->blocks->len;
            }
        }
    }
    Overlay source = {number, mirrored, picture, 0, 0};
    g_array_append_val(library->sources, source);
    g_ptr_array_add(library->pictures, picture);
}

void library_add(Library *library, const Picture *fragment, int number) {
    if (library->may_mirror) {
        add_source(library, fragment, number, true);
    }
    add_source(library, fragment, number, false);
}

// `tallies` is an open hash table of `size`, a power of two, that never fills.
static void vote(Tally *tallies, size_t size, const Block *block, int x, int y) {
    uint64_t overlay = (uint64_t)block->source << 2 * OFFSET_BITS |
                       (uint64_t)(x - block->x + OFFSET_BIAS) << OFFSET_BITS |
                       (uint64_t)(y - block->y + OFFSET_BIAS);
    size_t slot = overlay * 0x9e3779b97f4a7c15U >> 32 & (size - 1);
    while (tallies[slot].votes != 0 && tallies[slot].overlay != overlay) {
        slot = (slot + 1) & (size - 1);
    }
    tallies[slot] = (Tally){overlay, tallies[slot].votes + 1};
}

// Keeps `best` sorted, the most votes first. Returns its new length.
static int rank(Tally *best, int count, int most, Tally tally) {
    int place = count;
    for (; place > 0 && best[place - 1].votes < tally.votes; place--) {
        best[place] = best[place - 1];
    }
    best[place] = tally;
    return MIN(count + 1, most);
}

int library_search(const Library *library, const Picture *frame, int step, Overlay *overlays,
                   int most) {
    size_t samples = (size_t)(frame->width / step + 1) * (frame->height / step + 1);
    size_t size = (size_t)1 << g_bit_storage(samples * CHAIN_FOLLOWED);
    g_autofree Tally *tallies = g_new0(Tally, size);
    for (int y = 0; y + BLOCK_HEIGHT <= frame->height; y += step) {
        for (int x = 0; x + BLOCK_WIDTH <= frame->width; x += step) {
            uint32_t hash = hash_block(frame, x, y);
            int next = hash != 0 ? library->chains[hash >> (32 - HASH_BITS)] : 0;
            for (int i = 0; i < CHAIN_FOLLOWED && next != 0; i++) {
                const Block *block = &g_array_index(library->blocks, Block, next - 1);
                if (block->hash == hash) {
                    vote(tallies, size, block, x, y);
                }
                next = block->next;
            }
        }
    }
    g_autofree Tally *best = g_new(Tally, most + 1);
    int count = 0;
    for (size_t i = 0; i < size; i++) {
        count = tallies[i].votes > 0 ? rank(best, count, most, tallies[i]) : count;
    }
    for (int i = 0; i < count; i++) {
        overlays[i] = g_array_index(library->sources, Overlay, best[i].overlay >> 2 * OFFSET_BITS);
        overlays[i].x = (uint16_t)(best[i].overlay >> OFFSET_BITS) - OFFSET_BIAS;
        overlays[i].y = (uint16_t)best[i].overlay - OFFSET_BIAS;
    }
    return count;
}
