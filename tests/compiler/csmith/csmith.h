// What csmith's programs need, in the dialect. Their own header is full of floating point.
// Each operation gives its left operand where C would leave the result undefined.
#ifndef CSMITH_H
#define CSMITH_H

#include <stdint.h>
#include <stdio.h>

#define printf(...) 0

#define CSMITH_OPERATIONS(Type, s, lowest)                                                         \
    static inline Type safe_unary_minus_func_##Type##_##s(Type a) {                                \
        return (Type) - a;                                                                         \
    }                                                                                              \
    static inline Type safe_add_func_##Type##_##s##_##s(Type a, Type b) {                          \
        return (Type)(a + b);                                                                      \
    }                                                                                              \
    static inline Type safe_sub_func_##Type##_##s##_##s(Type a, Type b) {                          \
        return (Type)(a - b);                                                                      \
    }                                                                                              \
    static inline Type safe_mul_func_##Type##_##s##_##s(Type a, Type b) {                          \
        return (Type)(a * b);                                                                      \
    }                                                                                              \
    static inline Type safe_div_func_##Type##_##s##_##s(Type a, Type b) {                          \
        return b == 0 || (a == (lowest) && b == (Type) - 1) ? a : (Type)(a / b);                   \
    }                                                                                              \
    static inline Type safe_mod_func_##Type##_##s##_##s(Type a, Type b) {                          \
        return b == 0 || (a == (lowest) && b == (Type) - 1) ? a : (Type)(a % b);                   \
    }                                                                                              \
    static inline Type safe_lshift_func_##Type##_##s##_s(Type a, int b) {                          \
        return b < 0 || b >= 8 * (int)sizeof a ? a : (Type)(a << b);                               \
    }                                                                                              \
    static inline Type safe_lshift_func_##Type##_##s##_u(Type a, unsigned b) {                     \
        return b >= 8 * sizeof a ? a : (Type)(a << b);                                             \
    }                                                                                              \
    static inline Type safe_rshift_func_##Type##_##s##_s(Type a, int b) {                          \
        return b < 0 || b >= 8 * (int)sizeof a ? a : (Type)(a >> b);                               \
    }                                                                                              \
    static inline Type safe_rshift_func_##Type##_##s##_u(Type a, unsigned b) {                     \
        return b >= 8 * sizeof a ? a : (Type)(a >> b);                                             \
    }

CSMITH_OPERATIONS(int8_t, s, INT8_MIN)
CSMITH_OPERATIONS(int16_t, s, INT16_MIN)
CSMITH_OPERATIONS(int32_t, s, INT32_MIN)
CSMITH_OPERATIONS(int64_t, s, INT64_MIN)
CSMITH_OPERATIONS(uint8_t, u, 0)
CSMITH_OPERATIONS(uint16_t, u, 0)
CSMITH_OPERATIONS(uint32_t, u, 0)
CSMITH_OPERATIONS(uint64_t, u, 0)

static uint32_t crc32_context;

#define platform_main_begin() (void)0
#define crc32_gentab() (crc32_context = 1)
#define transparent_crc(value, name, verbose) csmith_mix(value)

static inline void csmith_mix(uint64_t value) {
    crc32_context = (crc32_context ^ (uint32_t)value) * 16777619U + (uint32_t)(value >> 32);
    crc32_context ^= crc32_context >> 15;
}

static inline void platform_main_end(uint32_t checksum, int verbose) {
    (void)verbose;
    for (int shift = 28; shift >= 0; shift -= 4) {
        putchar("0123456789abcdef"[checksum >> shift & 15]);
    }
    putchar('\n');
}

#endif
