// Falling blocks that play themselves: tables, a table of functions, and strings.
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { COLUMNS = 10, ROWS = 20, PIECES = 900 };

static const uint16_t shapes[7][4] = {
    {0x0f00, 0x2222, 0x00f0, 0x4444}, {0x8e00, 0x6440, 0x0e20, 0x44c0},
    {0x2e00, 0x4460, 0x0e80, 0xc440}, {0x6600, 0x6600, 0x6600, 0x6600},
    {0x6c00, 0x4620, 0x06c0, 0x8c40}, {0x4e00, 0x4640, 0x0e40, 0x4c40},
    {0xc600, 0x2640, 0x0c60, 0x4c80},
};
static const int rewards[5] = {0, 40, 100, 300, 1200};

static char well[ROWS * COLUMNS];
static struct {
    int shape, turn, x, y;
} piece;
static int score, lines, games, placed;
static unsigned seed = 7;

static bool fits(int mask, int left, int top) {
    for (int i = 0; i < 16; i++) {
        if (mask & 0x8000 >> i) {
            int x = left + i % 4, y = top + i / 4;
            if (x < 0 || x >= COLUMNS || y >= ROWS || well[y * COLUMNS + x]) {
                return false;
            }
        }
    }
    return true;
}

static void stamp(int mask, int left, int top, char colour) {
    for (int i = 0; i < 16; i++) {
        if (mask & 0x8000 >> i) {
            well[(top + i / 4) * COLUMNS + left + i % 4] = colour;
        }
    }
}

static int judge(void) {
    int penalty = 0;
    for (int x = 0; x < COLUMNS; x++) {
        bool is_covered = false;
        for (int y = 0; y < ROWS; y++) {
            if (well[y * COLUMNS + x]) {
                is_covered = true;
                penalty += ROWS - y;
            } else if (is_covered) {
                penalty += 12;
            }
        }
    }
    return penalty;
}

static int choose(void) {
    seed = seed * 214013 + 2531011;
    piece.shape = (int)((seed >> 16) % 7);
    int best = 1 << 20;
    for (int turn = 0; turn < 4; turn++) {
        int mask = shapes[piece.shape][turn];
        for (int x = -2; x < COLUMNS; x++) {
            int y = -1;
            while (fits(mask, x, y + 1)) {
                y++;
            }
            if (y < 0) {
                continue;
            }
            stamp(mask, x, y, 1);
            int penalty = judge();
            stamp(mask, x, y, 0);
            if (penalty < best) {
                best = penalty;
                piece.turn = turn;
                piece.x = x;
                piece.y = y;
            }
        }
    }
    return best < 1 << 20 ? 1 : 3;
}

static int drop(void) {
    stamp(shapes[piece.shape][piece.turn], piece.x, piece.y, (char)(piece.shape + 1));
    placed++;
    return 2;
}

static int sweep(void) {
    int cleared = 0;
    for (int y = 0; y < ROWS; y++) {
        int x = 0;
        while (x < COLUMNS && well[y * COLUMNS + x]) {
            x++;
        }
        if (x == COLUMNS) {
            memmove(well + COLUMNS, well, (size_t)y * COLUMNS);
            memset(well, 0, COLUMNS);
            cleared++;
        }
    }
    lines += cleared;
    score += rewards[cleared];
    return 0;
}

static int restart(void) {
    memset(well, 0, sizeof well);
    games++;
    return 0;
}

static int (*const phases[])(void) = {choose, drop, sweep, restart};

static void print(int number) {
    if (number >= 10) {
        print(number / 10);
    }
    putchar('0' + number % 10);
}

static void report(const char *label, int number) {
    while (*label) {
        putchar(*label++);
    }
    print(number);
    putchar('\n');
}

int main(void) {
    int phase = 0;
    while (placed < PIECES) {
        phase = phases[phase]();
    }
    report("Score: ", score);
    report("Lines cleared: ", lines);
    report("Games lost: ", games);
    return 0;
}
