// zlib does the inflating and stops between blocks, where each block's header is read again here.
#define ZLIB_CONST
#include "verifier/inflate.h"

#include <stdbool.h>
#include <zlib.h>

enum {
    BLOCK_DYNAMIC = 2,
    LENGTH_CODES = 19,
    LONGEST_LENGTH_CODE = 7,
    REPEAT_PREVIOUS = 16,
    REPEAT_FEW_ZEROS = 17,

    // In z_stream.data_type.
    UNUSED_BITS = 63,
    IN_LAST_BLOCK = 64,
    BETWEEN_BLOCKS = 128,
};

typedef struct {
    const uint8_t *bytes;
    size_t size;
    size_t at; // in bits
} Bits;

static int take(Bits *bits, int count) {
    int value = 0;
    for (int i = 0; i < count; i++, bits->at++) {
        if (bits->at / 8 < bits->size) {
            value |= (bits->bytes[bits->at / 8] >> bits->at % 8 & 1) << i;
        }
    }
    return value;
}

// Returns the next symbol of the canonical Huffman code with those lengths, or -1.
static int take_symbol(Bits *bits, const int *lengths) {
    int code = 0;
    int next = 0;
    for (int length = 1; length <= LONGEST_LENGTH_CODE; length++, next <<= 1) {
        code = code << 1 | take(bits, 1);
        for (int symbol = 0; symbol < LENGTH_CODES; symbol++) {
            if (lengths[symbol] == length && next++ == code) {
                return symbol;
            }
        }
    }
    return -1;
}

// A header that cannot be read counts as sound here, and zlib reports it.
static bool lacks_distance_code(Bits bits) {
    static const int order[LENGTH_CODES] = {16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                            11, 4,  12, 3, 13, 2, 14, 1, 15};
    if (take(&bits, 3) >> 1 != BLOCK_DYNAMIC) {
        return false;
    }
    int literals = take(&bits, 5) + 257;
    int total = literals + take(&bits, 5) + 1;
    int lengths[LENGTH_CODES] = {0};
    for (int i = 0, count = take(&bits, 4) + 4; i < count; i++) {
        lengths[order[i]] = take(&bits, 3);
    }
    for (int done = 0, length = 0; done < total;) {
        int symbol = take_symbol(&bits, lengths);
        if (symbol < REPEAT_PREVIOUS) {
            length = symbol;
            done++;
        } else if (symbol == REPEAT_PREVIOUS) {
            done += 3 + take(&bits, 2);
        } else {
            length = 0;
            done += symbol == REPEAT_FEW_ZEROS ? 3 + take(&bits, 3) : 11 + take(&bits, 7);
        }
        if (symbol < 0 || (done > literals && length > 0)) {
            return false;
        }
    }
    return true;
}

static const char *inflate_blocks(z_stream *stream) {
    Bits bits = {stream->next_in, stream->avail_in, 0};
    bool at_header = true;
    for (int status = Z_OK; status != Z_STREAM_END;) {
        if (at_header && lacks_distance_code(bits)) {
            return "a deflate block has no distance code, which the KVM refuses";
        }
        status = inflate(stream, Z_BLOCK);
        if (status != Z_OK && status != Z_STREAM_END) {
            return status == Z_BUF_ERROR && stream->avail_out == 0 && stream->avail_in > 0
                       ? "it inflates to more than its declared size"
                       : "its deflate stream is damaged";
        }
        at_header = (stream->data_type & (BETWEEN_BLOCKS | IN_LAST_BLOCK)) == BETWEEN_BLOCKS;
        bits.at = stream->total_in * 8 - (stream->data_type & UNUSED_BITS);
    }
    if (stream->avail_in > 0) {
        return "bytes follow its deflate stream, which the KVM refuses";
    }
    return stream->avail_out > 0 ? "it inflates to less than its declared size" : NULL;
}

const char *inflate_strictly(const uint8_t *in, size_t in_size, uint8_t *out, size_t out_size) {
    z_stream stream = {.next_in = in, .avail_in = in_size, .avail_out = out_size};
    stream.next_out = out;
    if (inflateInit2(&stream, -MAX_WBITS) != Z_OK) {
        return "there is no memory to inflate it";
    }
    const char *fault = inflate_blocks(&stream);
    inflateEnd(&stream);
    return fault;
}
