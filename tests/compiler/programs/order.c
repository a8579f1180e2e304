// Sequences that C does define, though calls change what is being used.
#include "show.h"

static int score, index_now, slots[4];

static int earn(void) {
    score += 100;
    return 1;
}
static int next(void) {
    return index_now++;
}

int main(void) {
    score += earn();
    show(score);
    score = earn();
    show(score);
    slots[next()] += 5;
    slots[next()]++;
    show(index_now * 100 + slots[0] * 10 + slots[1]);
    show(next() && next() == 3 ? next() : -1);
    int a = 1, b = a++, c = a++;
    int pair[2] = {next(), next()};
    a = b = c += 2;
    show(a + b + c), show(pair[0] * 10 + pair[1]);
    return 0;
}
