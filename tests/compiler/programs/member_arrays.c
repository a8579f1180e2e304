// Arrays inside structs, which travel by reference until they are stored.
#include "show.h"

typedef struct {
    int cells[2][2];
} Matrix;
typedef struct {
    uint8_t kind;
    uint16_t counts[2];
} Item;
typedef struct {
    char name[6];
    Item items[3];
    const char *tags[2];
} Hero;

static Hero heroes[2] = {{"ann", {{1, {2, 60000}}, [2].counts[1] = 5}, {"a", "bc"}},
                         {.name = "bobbie"}};

static Matrix times(Matrix a, Matrix b) {
    Matrix product = {0};
    for (int i = 0; i < 8; i++) {
        product.cells[i / 4][i / 2 % 2] += a.cells[i / 4][i % 2] * b.cells[i % 2][i / 2 % 2];
    }
    return product;
}
static Matrix power(Matrix base, int exponent) {
    if (exponent == 1) {
        return base;
    }
    Matrix half = power(base, exponent / 2);
    return exponent % 2 ? times(times(half, half), base) : times(half, half);
}
static Matrix diagonal(int value) {
    return (Matrix){{{value, 0}, {0, value + 1}}};
}
static Hero renamed(Hero hero, char letter) {
    hero.name[0] = letter;
    hero.items[1] = hero.items[0];
    return hero;
}
static int spend(Item *item) {
    return item->counts[1]--;
}

int main(void) {
    show(power((Matrix){{{1, 1}, {1, 0}}}, 23).cells[0][1]);
    show(times(diagonal(2), diagonal(5)).cells[1][1]);
    show(diagonal(1).cells[0][0] * 10 + diagonal(7).cells[0][0]);
    heroes[1] = renamed(heroes[0], 'z');
    heroes[0] = renamed(renamed(heroes[0], 'x'), 'y');
    Hero copy = heroes[1];
    show(spend(&heroes[1].items[1])), show(spend(heroes[1].items + 1)), show(spend(&copy.items[2]));
    show(copy.items[1].counts[1]), show(copy.tags[1][1]);
    puts(heroes[0].name), puts(copy.name);
    Matrix (*make)(int) = diagonal;
    Matrix pair[2] = {make(3), make(4)};
    show(pair[0].cells[1][1] * 10 + pair[1].cells[1][1]);
    return 0;
}
