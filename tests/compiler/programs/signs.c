// Pointers that see the same integers with the other sign.
#include "show.h"

#include <string.h>

static char text[] = "\xff\x80z";
static int16_t shorts[] = {-1, -2, 3};
static uint16_t words[3];
static int8_t lone = -5;

static int sum(const unsigned char *bytes, int count) {
    return count == 0 ? 0 : *bytes + sum(bytes + 1, count - 1);
}

int main(void) {
    show(sum((const unsigned char *)text, 3));
    show(((uint16_t *)shorts)[1]);
    uint16_t *view = (uint16_t *)shorts;
    view[2] = 40000;
    show(shorts[2]);
    memcpy(words, shorts, sizeof words);
    show(words[0]);
    uint8_t *other = (uint8_t *)&lone;
    show(*other);
    *other = 200;
    show(lone);
    show(++*(uint8_t *)&lone);
    unsigned wide = 0xfffffff0;
    show(*(int *)&wide);
    return 0;
}
