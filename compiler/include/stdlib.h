// The few general utilities that make sense without a heap.
#ifndef SOFTKEY_STDLIB_H
#define SOFTKEY_STDLIB_H

#include <softkey_library.h>
#include <stddef.h>

#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define RAND_MAX 2147483647

SOFTKEY_LIBRARY int abs(int value) {
    return value < 0 ? -value : value;
}

SOFTKEY_LIBRARY long labs(long value) {
    return value < 0 ? -value : value;
}

SOFTKEY_LIBRARY long long llabs(long long value) {
    return value < 0 ? -value : value;
}

SOFTKEY_LIBRARY int atoi(const char *text) {
    while (*text == ' ' || (*text >= '\t' && *text <= '\r')) {
        text++;
    }
    int sign = *text == '-' ? -1 : 1;
    int value = 0;
    for (text += *text == '-' || *text == '+'; *text >= '0' && *text <= '9'; text++) {
        value = value * 10 + sign * (*text - '0');
    }
    return value;
}

// Only for plain programs, those of `softkey compile`.
_Noreturn void exit(int status);
_Noreturn void abort(void);

// Declared so that a call that can be reached is refused with advice.
void *malloc(size_t size);
void *calloc(size_t count, size_t size);
void *realloc(void *block, size_t size);
void free(void *block);
int rand(void);
void srand(unsigned seed);
long strtol(const char *restrict text, char **restrict end, int base);
void qsort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *));

#endif
