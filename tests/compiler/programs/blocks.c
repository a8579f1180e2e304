// memcpy, memmove and memset, with ranges that overlap or end inside an element.
#include "show.h"

#include <string.h>

typedef struct Mob {
    short x;
    int64_t y;
    uint8_t bag[3];
    struct Mob *foe;
    bool on;
} Mob;
typedef struct {
    int a;
    uint16_t b[2];
} Plain;

static Mob mobs[5];
static int numbers[6] = {0x01020304, 0x05060708, 3, 4, 5, 6};
static short grid[3][2];

static void show_numbers(void) {
    for (int i = 0; i < COUNT(numbers); i++) {
        show(numbers[i]);
    }
}
static void show_mobs(void) {
    for (Mob *mob = mobs; mob != mobs + 5; mob++) {
        show(mob->x + mob->y + mob->bag[2] * 100 + (mob->foe ? mob->foe - mobs : -9));
    }
}
static void slide(int *to, const int *from, size_t bytes) {
    memmove(to, from, bytes);
}
static void wipe(int *to, int byte, size_t bytes) {
    (void)memset((void *)to, byte, bytes);
}

int main(void) {
    for (int i = 0; i < 5; i++) {
        mobs[i] = (Mob){(short)i, i * 1000LL, {[2] = (uint8_t)i}, &mobs[4 - i], true};
    }
    int count = 3;
    memmove(mobs + 1, mobs, count * sizeof *mobs), show_mobs();
    size_t bytes = sizeof(Mob) * (size_t)(count - 1);
    memmove(&mobs[2], &mobs[3], bytes), show_mobs();
    memset(&mobs[1], 0, sizeof mobs[1]), memcpy(mobs[0].bag, mobs[4].bag, 3), show_mobs();
    memset(mobs, 0, sizeof mobs), show_mobs();
    slide(numbers + 1, numbers, 10), show_numbers();
    slide(numbers, numbers + 1, 0), slide(numbers, numbers + 2, 16), show_numbers();
    wipe(numbers, 0x1ab, 7), show_numbers();
    memset(grid, -1, sizeof grid), memset(grid[1], 1, sizeof grid[1]), memcpy(grid[2], grid[1], 3);
    show(grid[0][1]), show(grid[1][1]), show(grid[2][1]);
    Plain plain, other;
    memset(&plain, 0x80 + count, sizeof plain), memcpy(&other, &plain, sizeof other);
    show(other.a), show(other.b[1]);
    int64_t lone = 1;
    memset(&lone, 0xfe, (size_t)count), show(lone);
    memset(&lone, 0, (count - 3) * sizeof lone), show(lone);
    return 0;
}
