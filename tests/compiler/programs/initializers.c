// Designators, missing braces, overriding, and addresses as first values.
#include "show.h"

typedef struct {
    int x, y;
} Point;
typedef struct {
    char tag[3];
    Point corners[2];
    int extra;
} Shape;
enum { NORTH, EAST, SOUTH, WEST };
#define FIXED(value) ((int)((value) * 256))

static const int speed = 3;
static int flat[] = {1, [5] = 6, 7, [2] = 3, 4, [5] = speed * 2 + 1};
static Shape shapes[] = {
    "abc", 1, 2, 3, 4, 5, {{'d'}, {{6}}}, [2].corners[1].x = 7, 8, 9, {.extra = 1, .tag = {"z"}}};
static Point steps[] = {[WEST] = {-1, 0}, [NORTH].y = -1, [EAST] = {.y = 5}, [EAST] = {1}};
static int ranged[8] = {[1 ... 3] = 4, 5, [6 ... 7] = -1};
static Point *const origin = &(Point){8, 9};
static Point copied = (Point){2, 3};
static const struct {
    const int *values;
    int count;
} lists[] = {{(const int[]){1, 2, 3}, 3}, {flat + 5, 2}};
static int braced = {4}, gravity = FIXED(0.35), drag = 0.75 * 256;
static const int *inside = &shapes[2].corners[1].y;
extern int later[];
int tentative;
int tentative;

static void show_shape(const Shape *shape) {
    show(shape->tag[0] + shape->tag[2] * 256), show(shape->extra);
    for (int i = 0; i < 2; i++) {
        show(shape->corners[i].x * 10 + shape->corners[i].y);
    }
}

int main(void) {
    for (int i = 0; i < COUNT(flat); i++) {
        show(flat[i] * 10 + ranged[i]);
    }
    for (int i = 0; i < COUNT(shapes); i++) {
        show_shape(&shapes[i]), show(steps[i].x * 10 + steps[i].y);
    }
    show(origin->y + copied.y), show(lists[0].values[2] + lists[1].values[1]),
        show(braced + gravity + drag);
    show(*inside), show(later[1] + tentative);
    Shape local = {.corners = {steps[WEST], [1].y = braced}, 3};
    show_shape(&local);
    Shape whole[2] = {local, "q", copied};
    show_shape(whole), show_shape(whole + 1);
    return 0;
}

int later[] = {1, 2};
