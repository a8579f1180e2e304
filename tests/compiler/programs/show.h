// Output for the programs of this folder, each of which must print what gcc's build prints.
#ifndef SHOW_H
#define SHOW_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline void show_digits(uint64_t value) {
    if (value >= 10) {
        show_digits(value / 10);
    }
    putchar('0' + (int)(value % 10));
}

static inline void show_at(int line, int64_t value) {
    show_digits((uint64_t)line);
    putchar(':');
    if (value < 0) {
        putchar('-');
    }
    show_digits(value < 0 ? 0 - (uint64_t)value : (uint64_t)value);
    putchar('\n');
}

#define show(value) show_at(__LINE__, (int64_t)(value))

#endif
