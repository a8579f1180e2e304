// Every statement, with fall-through, jumps into blocks and each shape of `for`.
#include "show.h"

#define FOREVER for (;;)
#define UNTIL(test) for (; !(test);)
#define STEPPING(step) for (;; step)

enum Colour { RED = -1, GREEN = 5, BLUE };

static int classify(int value) {
    int score = 0;
    switch (value) {
    case RED:
        score += 1;
        __attribute__((fallthrough));
    default:
        score += 10;
    case GREEN:
        score += 100;
        break;
    case BLUE:
    case 1000000:
        return -1;
    case 'a' ... 'c':
        switch (value) {
        case 'b':
            score = 7;
            break;
        }
        score++;
    }
    return score;
}

static int wide(uint64_t value) {
    switch (value) {
    case 1:
        return 1;
    case 0x100000001:
        return 2;
    case UINT64_MAX:
        return 3;
    case 0xffffffff:
        return 4;
    }
    return 0;
}

static int duff(int count) {
    int total = 0;
    int turns = (count + 3) / 4;
    switch (count % 4) {
    case 0:
        do {
            total += 1;
        case 3:
            total += 2;
        case 2:
            total += 3;
        case 1:
            total += 4;
        } while (--turns > 0);
    }
    return total;
}

static int tangle(int value) {
    if (value & 1) {
        goto inside;
    }
    if (0) {
    hidden:
        return -value;
    }
    while (value < 50) {
        value *= 2;
    inside:
        value += 3;
        if (value == 20) {
            goto hidden;
        }
    }
    return value;
}

int main(void) {
    int values[] = {-1, 0, 5, 6, 1000000, 'a', 'b', 'd', 7};
    for (int i = 0; i < COUNT(values); i++) {
        show(classify(values[i]));
        show(tangle(values[i] & 15));
        show(duff(i + 1));
    }
    show(wide(1) + wide(0x100000001) * 10 + wide(-1) * 100 + wide(0xffffffff) * 1000 +
         wide(0x200000001));
    int n = 0;
    FOREVER {
        if (++n == 3) {
            break;
        }
    }
    UNTIL(n == 6) {
        n++;
    }
    STEPPING(n += 2) {
        if (n > 10) {
            break;
        }
    }
    for (n++;;) {
        break;
    }
    do {
        if (++n & 1) {
            continue;
        }
        n += 4;
    } while (n < 30);
    for (int i = 0, j = 9; i < j; i++, j--) {
        switch (i) {
        case 1:
            continue;
        }
        n += i * j;
    }
    show(n);
    show((n++, n > 3) && (n++, 0) || (n += 5));
    n > 0 ? (void)n++ : (void)0;
    show(n);
    switch ((unsigned char)n) {}
    return n & 63;
}
