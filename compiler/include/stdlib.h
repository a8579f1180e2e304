// Only the absolute values work on phones.
#ifndef SOFTKEY_STDLIB_H
#define SOFTKEY_STDLIB_H

#include <stddef.h>

#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define RAND_MAX 2147483647

int abs(int value);
long labs(long value);
long long llabs(long long value);

// Declared so that a call that can be reached is refused with advice.
void *malloc(size_t size);
void *calloc(size_t count, size_t size);
void *realloc(void *block, size_t size);
void free(void *block);
int rand(void);
void srand(unsigned seed);
int atoi(const char *text);
long strtol(const char *restrict text, char **restrict end, int base);
void qsort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *));
_Noreturn void exit(int status);
_Noreturn void abort(void);

#endif
