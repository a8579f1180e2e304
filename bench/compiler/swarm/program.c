// A shooter's entities: an array of structs, reached through pointers.
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

enum { CAPACITY = 48, FIELD = 128 << 8, TICKS = 30000 };
enum { FREE, DRIFTER, HUNTER, BULLET, SPARK };

typedef struct {
    int x, y;
} Vector;

typedef struct {
    Vector place;
    Vector speed;
    int16_t life;
    uint8_t kind;
    bool is_hurt;
} Entity;

static Entity entities[CAPACITY];
static Vector player = {FIELD / 2, FIELD / 2};
static int score;
static uint32_t seed = 99;

static int random_below(int bound) {
    seed = seed * 1664525 + 1013904223;
    return (int)(seed >> 8) % bound;
}

static int distance(int a, int b) {
    return a > b ? a - b : b - a;
}

static Entity *spawn(int kind, int x, int y, int life) {
    for (Entity *entity = entities; entity < entities + CAPACITY; entity++) {
        if (entity->kind == FREE) {
            *entity = (Entity){.place = {x, y}, .life = (int16_t)life, .kind = (uint8_t)kind};
            entity->speed.x = random_below(513) - 256;
            entity->speed.y = random_below(513) - 256;
            return entity;
        }
    }
    return NULL;
}

static void move(Entity *entity) {
    entity->place.x += entity->speed.x;
    entity->place.y += entity->speed.y;
    if (entity->place.x < 0 || entity->place.x >= FIELD) {
        entity->speed.x = -entity->speed.x;
    }
    if (entity->place.y < 0 || entity->place.y >= FIELD) {
        entity->speed.y = -entity->speed.y;
    }
}

static bool touches(const Entity *a, const Entity *b) {
    return distance(a->place.x, b->place.x) < 1500 && distance(a->place.y, b->place.y) < 1500;
}

static void shoot(Entity *bullet) {
    for (int i = 0; i < CAPACITY; i++) {
        Entity *other = &entities[i];
        if ((other->kind == DRIFTER || other->kind == HUNTER) && touches(bullet, other)) {
            other->life -= 200;
            other->is_hurt = true;
            score += other->kind * 10;
            bullet->life = 0;
            spawn(SPARK, other->place.x, other->place.y, 6);
            return;
        }
    }
}

static void update(Entity *entity) {
    switch (entity->kind) {
    case FREE:
        return;
    case HUNTER:
        entity->speed.x += entity->place.x < player.x ? 6 : -6;
        entity->speed.y += entity->place.y < player.y ? 6 : -6;
        break;
    case BULLET:
        shoot(entity);
        break;
    case SPARK:
        entity->speed.y += 20;
        break;
    default:
        if (entity->is_hurt) {
            entity->kind = HUNTER;
        }
    }
    move(entity);
    if (--entity->life <= 0) {
        entity->kind = FREE;
    }
}

static void print(int number) {
    if (number >= 10) {
        print(number / 10);
    }
    putchar('0' + number % 10);
}

int main(void) {
    for (int tick = 0; tick < TICKS; tick++) {
        player.x = (player.x + 173) % FIELD;
        player.y = (player.y + 91) % FIELD;
        if (tick % 9 == 0) {
            int x = random_below(FIELD);
            spawn(tick % 2 == 0 ? DRIFTER : HUNTER, x, 0, 400);
        }
        Entity *bullet = tick % 3 == 0 ? spawn(BULLET, player.x, player.y, 30) : NULL;
        if (bullet != NULL) {
            bullet->speed.x *= 4;
            bullet->speed.y *= 4;
        }
        for (int i = 0; i < CAPACITY; i++) {
            update(&entities[i]);
        }
    }
    print(score);
    putchar('\n');
    return 0;
}
