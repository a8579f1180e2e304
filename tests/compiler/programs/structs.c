// Structs that are nested, assigned, passed and returned.
#include "show.h"

typedef struct {
    int x, y;
} Vec;
typedef struct {
    Vec at, speed;
    int64_t score;
    const char *name;
    bool alive;
} Body;
typedef struct {
    int kind;
    struct {
        int low, high;
    };
    struct {
        struct {
            char deep;
        };
    } inner;
} Range;

static Body player = {{1, 2}, {3, 4}, 1LL << 40, "hero", true};
static Body crowd[4];

static Vec add(Vec a, Vec b) {
    a.x += b.x;
    a.y += b.y;
    return a;
}
static void scale(Vec *vec, int by) {
    vec->x *= by;
    vec->y *= by;
}
static Body moved(Body body) {
    body.at = add(body.at, body.speed);
    body.name++;
    return body;
}
static Vec fibonacci(int n) {
    if (n == 0) {
        return (Vec){0, 1};
    }
    Vec before = fibonacci(n - 1);
    return (Vec){before.y, before.x + before.y};
}

int main(void) {
    crowd[2] = crowd[1] = moved(player);
    scale(&crowd[2].speed, 5);
    scale(&player.at, -1);
    for (Body *body = crowd; body < crowd + 4; body++) {
        show(body->at.x + body->speed.y * 10 + body->score + (body->name ? *body->name : 0));
    }
    show(player.at.y), show(moved(moved(player)).at.x), show(fibonacci(30).x);
    Vec vec = {7, 8};
    vec = (Vec){vec.y, vec.x};
    vec = vec;
    show(vec.x * 10 + vec.y);
    show((vec.x > 7 ? vec : player.at).y), show((vec = add(vec, vec)).x), show((vec.x++, vec).x);
    Body kept = crowd[0];
    crowd[0] = crowd[2];
    crowd[2] = kept;
    show(crowd[0].speed.x), show(crowd[2].alive), show(sizeof(Body)), show(offsetof(Body, name));
    Range range = {1, .high = 9, .inner.deep = 'd'}, *pointer = &range;
    pointer->low = range.high - 2;
    show(pointer->low + range.inner.deep), show(_Alignof(Body));
    return 0;
}
