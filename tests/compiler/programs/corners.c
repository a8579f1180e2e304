// Corners of the memory model: lone elements, pointers that are always null, and empty things.
#include "show.h"

typedef struct Opaque Opaque;
typedef struct {
    int value;
    int64_t list[1];
} Lone;
typedef struct {
    Lone inner[2];
} Outer;
typedef enum __attribute__((packed)) { LOW, HIGH = 200 } Small;

static Lone only[1], single = {4, {5}};
static Outer *never;
static int *nowhere[3];
static char big[40000];
static char *far[] = {big + 39999, big};
static Small smalls[] = {HIGH, LOW};
static const Lone fixed = {1, {2}};

static int is_set(Opaque *handle) {
    return handle != NULL;
}
static int value_or(const Lone *lone, int otherwise) {
    return lone ? lone->value : otherwise;
}
static int (*first_row(int (*rows)[2]))[2] {
    return rows;
}
static void nothing(void) {
    return (void)0;
}

int main(void) {
    int index = 0;
    only[index].list[index] = 6;
    for (Lone *each = only; each != only + 1; each++) {
        show(*each->list);
    }
    show(value_or(&single, 1) + value_or(NULL, 10) + value_or(&fixed, 0));
    if (never) {
        never->inner[1].value = *nowhere[index];
    }
    show(is_set(NULL)), show(nowhere[1] == nowhere[2]), show(&single + 1 - &single);
    *far[0] = 9;
    show(far[0] - far[1]), show(big[sizeof big - 1]), show(smalls[0] + smalls[1]),
        show(sizeof smalls);
    show((*first_row((int[][2]){{1, 2}, {3, 4}}))[1]);
    show(&index != NULL), show(!&single), show(*&*&index), show((&single)->value),
        show((*&only)->list[0]);
    int *chosen = index ? NULL : &index;
    show(chosen == &index), show((index ? &single : only)->list[0]), show(-(uint8_t)1),
        show(!!chosen + ~0U);
    nothing();
    return 0;
}
