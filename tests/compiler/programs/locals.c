// Locals start afresh on each entry, though phones keep some of them in statics.
#include "show.h"

typedef struct {
    int total;
    int parts[3];
} Tally;

static void bump(int *value) {
    ++*value;
}
static int counter(void) {
    static int count = 10, history[2] = {1};
    history[count & 1] += count;
    return count++ + history[0];
}
static int other_counter(void) {
    static int count;
    return count--;
}

static int fresh(int seed) {
    int few[4] = {seed};
    int many[10] = {1, 2, 3, seed, 5, 6, 7, 8};
    const int table[] = {3, 1, 4, 1, 5, 9, 2, 6};
    char word[12] = "a long word";
    Tally tally = {.parts[1] = 2};
    int lone = 5;
    bump(&few[seed]), bump(many + 9), bump(many), bump(&lone), bump(&tally.total), bump(&seed);
    word[seed]++;
    return few[1] + few[2] + many[0] + many[3] + many[9] + table[seed] + word[2] + tally.total +
           lone;
}

static int digits(int value) {
    int own[3] = {value, value * 2};
    static const int weights[] = {1, 2, 3};
    if (value > 0) {
        own[2] = digits(value - 1);
    }
    return own[value % 2] * weights[value % 3] + own[2];
}

static int unused_twice(void) {
    int never_set[4];
    never_set[1] = 2;
    return never_set[1];
}

int main(void) {
    for (int i = 0; i < 4; i++) {
        int zeros[3] = {0};
        int *literal = (int[]){i, 7};
        zeros[i % 3] += 5;
        literal[1]++;
        show(fresh(i % 3)), show(zeros[0] + literal[0] + literal[1]), show(counter()),
            show(other_counter());
    }
    show(digits(6)), show(unused_twice());
    int shadow = 1;
    {
        int shadow = 2;
        {
            extern int outer;
            show(shadow + outer);
        }
    }
    show(shadow);
}

int outer = 40;
