// Pointers to integers: into several arrays, to members, to locals, and stored.
#include "show.h"

typedef struct {
    int x, y;
    short path[3];
} Mob;

static int first[4] = {1, 2, 3, 4}, second[3] = {10, 20, 30}, lone = 7;
static int *cursor = &first[2], *const ends[] = {first + 4, second + 3, NULL, &lone};
static Mob mobs[3] = {[1] = {5, 6, {7, 8, 9}}};
static int *watched = &mobs[1].y;
static uint8_t only[8];
static uint8_t *marks[2];

static void swap(int *a, int *b) {
    int kept = *a;
    *a = *b;
    *b = kept;
}
static int *largest(int *from, const int *to) {
    int *best = NULL;
    for (; from < to; from++) {
        if (!best || *from > *best) {
            best = from;
        }
    }
    return best;
}
static void skip(int **pointer, ptrdiff_t count) {
    *pointer += count;
}
static void divide(int a, int b, int *quotient, int *rest) {
    *quotient = a / b;
    if (rest != NULL) {
        *rest = a % b;
    }
}

int main(void) {
    int local = 99, rest;
    swap(&local, &mobs[1].x);
    swap(first, &second[2]);
    swap(&lone, watched);
    show(local), show(mobs[1].x), show(first[0]), show(lone), show(mobs[1].y);
    show(*largest(first, ends[0]) + *largest(second, ends[1]));
    show(largest(first, first) == ends[2]);
    show(first == second), show(cursor == first + 2), show(cursor != &second[2]);
    skip(&cursor, -1);
    show(*cursor++), show(cursor[-2]), show(1 [cursor]), show(*--cursor), show(cursor - first);
    cursor -= 1U;
    show(cursor >= first && cursor <= first);
    divide(17, 5, &local, &rest);
    divide(local, 2, &lone, NULL);
    show(local * 100 + rest * 10 + *ends[3]);
    Mob *mob = mobs;
    short *step = (++mob)->path;
    step[2] += *step;
    show(mobs[1].path[2]), show(&mob->path[3] - step), show(*(local > 1 ? &mob->x : &mob->y));
    show(marks[0] == NULL), marks[0] = only, show(marks[0] == NULL), show(marks[0] == marks[1]);
    size_t far = 5;
    *(only + far) = 3;
    show(marks[0][far]);
    return 0;
}
