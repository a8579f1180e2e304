// Arrays of several ranks, as parameters and behind pointers.
#include "show.h"

typedef int Row[4];

static Row grid[3] = {{1, 2, 3, 4}, {5}, 9, 10};
static signed char cube[2][3][2];
static int64_t one[1];

static int total(int rows, int cells[][4]) {
    int sum = 0;
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < 4; x++) {
            sum += cells[y][x] * (y + 1);
        }
    }
    return sum + (int)sizeof *cells;
}
static int last(const Row row, int length) {
    row += length;
    return *(row - 1);
}
static int at_least(int values[static 2]) {
    int **self = &values;
    return (*self)[1];
}
static int sized(int count, const int values[count]) {
    return values[count - 1];
}
static Row *pick(int index) {
    return &grid[index];
}

int main(void) {
    int local[2][4] = {[1][2] = 8, 9};
    show(total(3, grid)), show(total(2, local)), show(total(1, grid + 2));
    show(last(grid[0], 4)), show(at_least(grid[2])), show(sized(3, *grid));
    int(*row)[4] = grid;
    row++;
    show(**row), show(row[1][1]), show(pick(2) - row), show((*pick(0))[3]), show(row < pick(2));
    for (int i = 0; i < 12; i++) {
        cube[i / 6][i / 2 % 3][i % 2] = (signed char)(i * 23);
    }
    signed char(*plane)[3][2] = &cube[1];
    show((*plane)[2][1]), show(*cube[1][1]), show(sizeof cube + sizeof cube[0] + sizeof **cube);
    for (int64_t *each = one; each != one + 1; each++) {
        *each = INT64_MIN;
    }
    show(one[0]), show(*(&grid + 1) - grid);
    return 0;
}
