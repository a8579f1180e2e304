// What phones lack may stand in code that cannot run.
#include "show.h"

#include <stdlib.h>

#define TRACING 0
static const bool verbose = false;

union Unused {
    float real;
    int bits;
};
struct Packed {
    unsigned flag : 1;
};
double scale = 1.5;

void *never_called(int count, ...) {
    return malloc((size_t)(count * scale));
}

int main(void) {
    if (TRACING) {
        printf("%f\n", scale);
    }
    if (!verbose) {
        show(1);
    } else {
        never_called(1, 2);
    }
    while (TRACING && never_called(0)) {
        scale++;
    }
    show(TRACING ? printf("x") : 2);
    show(sizeof(union Unused) + sizeof(struct Packed));
    return 0;
}
