// Tables of functions, callbacks, and functions that return functions.
#include "show.h"

#include <string.h>

typedef struct Actor Actor;
typedef int Operation(int, int);
typedef struct {
    void (*think)(Actor *self);
    const char *(*name)(void);
} Behaviour;
struct Actor {
    const Behaviour *behaviour;
    int health;
};

static int add(int a, int b) {
    return a + b;
}
static int subtract(int a, int b) {
    return a - b;
}
static int multiply(int a, int b) {
    return a * b;
}
static Operation *const operations[] = {add, &subtract, NULL, multiply};
static Operation *choose(int index) {
    return operations[index] ? operations[index] : add;
}
static int fold(const int *values, int count, Operation operation) {
    return count == 1 ? *values
                      : (*operation)(fold(values, count - 1, operation), values[count - 1]);
}

static void flee(Actor *self);
static const char *coward(void) {
    return "coward";
}
static const Behaviour fleeing = {flee, coward};
static void fight(Actor *self) {
    if ((self->health -= 4) < 3) {
        self->behaviour = &fleeing;
    }
}
static void flee(Actor *self) {
    self->health++;
}
static const Behaviour fighting = {.think = fight};
static void (*never_set)(void);
static void replace(Operation **slot) {
    *slot = multiply;
}

int main(void) {
    static const int values[] = {9, 4, 2};
    for (int i = 0; i < 4; i++) {
        show(fold(values, 3, choose(i))), show(choose(i)(i, 5)), show(choose(i) == add);
    }
    Actor actor = {&fighting, 10};
    for (int i = 0; i < 4; i++) {
        actor.behaviour->think(&actor);
        show(actor.health), puts(actor.behaviour->name ? actor.behaviour->name() : "?");
    }
    if (never_set) {
        never_set();
    }
    Operation *local = &*add;
    replace(&local);
    int (*write)(int) = putchar;
    size_t (*measure)(const char *) = strlen;
    write('!'), show((**local)(6, 7)), show(measure("four")),
        show((actor.health ? add : subtract)(1, 2));
    return 0;
}
