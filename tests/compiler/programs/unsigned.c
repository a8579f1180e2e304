// Unsigned division, shifts and comparison, at every width and at the edges.
#include "show.h"

static uint64_t edges[] = {0,
                           1,
                           2,
                           7,
                           127,
                           128,
                           255,
                           256,
                           32767,
                           32768,
                           65535,
                           0x7fffffff,
                           0x80000000,
                           0xfffffffe,
                           0xffffffff,
                           0x100000000,
                           INT64_MAX,
                           1ULL << 63,
                           UINT64_MAX - 1,
                           UINT64_MAX};
static uint64_t hash;

static void mix(uint64_t value) {
    hash = (hash ^ value) * 1099511628211U + (hash >> 29);
}

#define TRY(Left, Right)                                                                           \
    for (int i = 0; i < COUNT(edges); i++) {                                                       \
        for (int j = 0; j < COUNT(edges); j++) {                                                   \
            Left a = (Left)edges[i];                                                               \
            Right b = (Right)edges[j];                                                             \
            mix(a + b), mix(a - b), mix(a *b), mix(a &b), mix(a | b), mix(a ^ b);                  \
            mix(a < b), mix(a <= b), mix(a > b), mix(a >= b), mix(a == b), mix(-a), mix(~a);       \
            mix(a >> (b & 31)), mix(a << (b & 31)), mix(a / 7), mix(a % 16), mix(a ? a : b);       \
            if (b != 0 && (int64_t)b != -1) {                                                      \
                mix(a / b), mix(a % b);                                                            \
            }                                                                                      \
        }                                                                                          \
    }                                                                                              \
    show(hash)

int main(void) {
    TRY(uint32_t, uint32_t);
    TRY(uint32_t, int32_t);
    TRY(int32_t, int32_t);
    TRY(uint64_t, uint64_t);
    TRY(int64_t, uint32_t);
    TRY(int32_t, uint64_t);
    TRY(uint8_t, int8_t);
    TRY(uint16_t, uint16_t);
    TRY(int16_t, uint32_t);
    TRY(bool, int64_t);
    show(-1 < 1U);
    show(-1L < 1U);
    show(0x80000000 >> 31);
    show(-7 / 2 * 10 + -7 % 2);
    show('\377');
    return 0;
}
