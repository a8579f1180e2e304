// A small game as a C programmer would write it: a pool of entities, a queue, a search and a score
// table.
#include "show.h"

#include <string.h>

enum { WIDTH = 9, HEIGHT = 6, MOST_ENTITIES = 6 };
typedef struct {
    int8_t x, y;
} Cell;
typedef struct Entity Entity;
typedef struct {
    Cell cells[WIDTH * HEIGHT];
    size_t head, tail;
} Queue;
typedef struct {
    char name[4];
    uint32_t points;
} Score;
typedef struct {
    uint32_t state;
} Dice;
struct Entity {
    Cell at;
    Entity *target;
    void (*act)(Entity *, Dice *);
    int *wallet;
};

static const char *const level[HEIGHT] = {"#########", "#...#...#", "#.#.#.#.#",
                                          "#.#...#.#", "#...#...#", "#########"};
static const Cell steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
static struct {
    Entity entities[MOST_ENTITIES];
    int count;
    Score scores[3];
    int gold;
} world;

static unsigned roll(Dice *dice, unsigned sides) {
    dice->state ^= dice->state << 13, dice->state ^= dice->state >> 17,
        dice->state ^= dice->state << 5;
    return dice->state % sides;
}
static Cell beside(Cell cell, int way) {
    return (Cell){cell.x + steps[way].x, cell.y + steps[way].y};
}
static bool is_open(Cell cell) {
    return level[cell.y][cell.x] != '#';
}

static void flood(Cell from, uint8_t distances[HEIGHT][WIDTH]) {
    Queue queue = {{from}, .tail = 1};
    memset(distances, 0xff, HEIGHT * sizeof distances[0]);
    distances[from.y][from.x] = 0;
    while (queue.head != queue.tail) {
        Cell cell = queue.cells[queue.head++];
        for (size_t way = 0; way < sizeof steps / sizeof *steps; way++) {
            Cell next = beside(cell, (int)way);
            uint8_t *distance = &distances[next.y][next.x];
            if (is_open(next) && *distance == UINT8_MAX) {
                *distance = distances[cell.y][cell.x] + 1;
                queue.cells[queue.tail++] = next;
            }
        }
    }
}

static void wander(Entity *self, Dice *dice) {
    Cell next = beside(self->at, (int)roll(dice, 4));
    self->at = is_open(next) ? next : self->at;
}

static void chase(Entity *self, Dice *dice) {
    uint8_t distances[HEIGHT][WIDTH];
    flood(self->target->at, distances);
    for (int way = 4; way--;) {
        Cell next = beside(self->at, way);
        if (distances[next.y][next.x] < distances[self->at.y][self->at.x]) {
            self->at = next;
            return;
        }
    }
    *self->wallet += (int)roll(dice, 50);
    self->act = wander;
}

static void record(const char *name, uint32_t points) {
    Score *place = world.scores, *end = place + COUNT(world.scores);
    while (place < end && place->points >= points) {
        place++;
    }
    if (place != end) {
        memmove(place + 1, place, (size_t)(end - place - 1) * sizeof *place);
        strncpy(place->name, name, sizeof place->name - 1);
        place->points = points;
    }
}

int main(void) {
    Dice dice = {2463534242};
    int purse = 0;
    for (; world.count < MOST_ENTITIES; world.count++) {
        int i = world.count;
        world.entities[i] = (Entity){{i % 2 ? 7 : 1, 1 + i % 4},
                                     i ? &world.entities[i - 1] : NULL,
                                     i ? chase : wander,
                                     i % 3 ? &world.gold : &purse};
    }
    for (int tick = 0; tick < 24; tick++) {
        for (Entity *each = world.entities; each < &world.entities[world.count]; ++each) {
            each->act(each, &dice);
        }
        record(level[tick % HEIGHT] + tick % 5, (uint32_t)(world.gold * (tick % 7) + purse));
        show(world.entities[tick % MOST_ENTITIES].at.x);
    }
    for (int i = 0; i < COUNT(world.scores); i++) {
        puts(world.scores[i].name), show(world.scores[i].points);
    }
    return 0;
}
