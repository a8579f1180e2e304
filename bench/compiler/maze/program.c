// A roguelike's levels: caves from an automaton, then a search for paths. Arrays of rank two.
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { WIDTH = 40, HEIGHT = 30, LEVELS = 150, FAR = 9999 };

typedef struct {
    int8_t x, y;
} Cell;

static const Cell steps[4] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

static bool walls[HEIGHT][WIDTH];
static bool grown[HEIGHT][WIDTH];
static int16_t distances[HEIGHT][WIDTH];
static Cell queue[WIDTH * HEIGHT];
static uint32_t state = 2463534242U;

static uint32_t next_random(void) {
    state ^= state << 13;
    state ^= state >> 17;
    state ^= state << 5;
    return state;
}

static bool is_inside(int x, int y) {
    return x > 0 && x < WIDTH - 1 && y > 0 && y < HEIGHT - 1;
}

static int count_walls(int x, int y) {
    int count = 0;
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            count += walls[y + dy][x + dx];
        }
    }
    return count;
}

static void dig(void) {
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            walls[y][x] = (next_random() & 127) < 54;
        }
    }
    for (int pass = 0; pass < 3; pass++) {
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                grown[y][x] = !is_inside(x, y) || count_walls(x, y) >= 5;
            }
        }
        memcpy(walls, grown, sizeof walls);
    }
}

// Returns the distance to the furthest cell that can be reached.
static int flood(int x, int y) {
    for (int row = 0; row < HEIGHT; row++) {
        for (int column = 0; column < WIDTH; column++) {
            distances[row][column] = FAR;
        }
    }
    int head = 0, tail = 0, furthest = 0;
    distances[y][x] = 0;
    queue[tail++] = (Cell){(int8_t)x, (int8_t)y};
    while (head < tail) {
        Cell cell = queue[head++];
        furthest = distances[cell.y][cell.x];
        for (int i = 0; i < 4; i++) {
            Cell next = {(int8_t)(cell.x + steps[i].x), (int8_t)(cell.y + steps[i].y)};
            if (!walls[next.y][next.x] && distances[next.y][next.x] == FAR) {
                distances[next.y][next.x] = (int16_t)(furthest + 1);
                queue[tail++] = next;
            }
        }
    }
    return furthest;
}

static void print(int number) {
    if (number >= 10) {
        print(number / 10);
    }
    putchar('0' + number % 10);
}

int main(void) {
    int total = 0;
    for (int level = 0; level < LEVELS; level++) {
        dig();
        for (int monster = 0; monster < 12; monster++) {
            int x = (int)(next_random() >> 8) % WIDTH;
            int y = (int)(next_random() >> 8) % HEIGHT;
            if (is_inside(x, y) && !walls[y][x]) {
                total += flood(x, y);
            }
        }
    }
    print(total);
    putchar('\n');
    return 0;
}
