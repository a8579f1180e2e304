// _Generic, _Static_assert and the GNU forms that macros lean on.
#include "show.h"

#include <assert.h>
#include <limits.h>
#include <stdalign.h>
#include <stdlib.h>
#include <stdnoreturn.h>

_Static_assert(sizeof(long) == 8 && CHAR_MIN < 0, "as on the desktop");
typedef enum { SMALL, LARGE } Size;

static int of_int(int value) {
    return value + 1;
}
static int of_text(const char *text) {
    return *text;
}
#define KIND(value)                                                                                \
    _Generic((value),                                                                              \
        char: 1,                                                                                   \
        int: 2,                                                                                    \
        long: 3,                                                                                   \
        long long: 4,                                                                              \
        unsigned: 5,                                                                               \
        char *: 6,                                                                                 \
        const char *: 7,                                                                           \
        float: 8,                                                                                  \
        default: _Generic((value), bool: 9, default: 0))
#define DESCRIBE(value) _Generic((value), int: of_int, char *: of_text)(value)
#define LARGER(a, b)                                                                               \
    ({                                                                                             \
        __typeof__(a) first = (a), second = (b);                                                   \
        first > second ? first : second;                                                           \
    })

static noreturn void finish(int status) {
    exit(status);
}
static int old_style(value, factor)
char value;
int factor;
{
    return value * factor;
}

int main(int argc, char **argv) {
    (void)argv;
    alignas(16) volatile int calls = 0;
    register char letter = 'x';
    show(KIND(letter)), show(KIND('x')), show(KIND(1L)), show(KIND(1LL)), show(KIND(calls++ + 1U));
    show(KIND("text")), show(KIND(1.0F)), show(KIND((bool)2)), show(KIND((short)1));
    show(DESCRIBE(4) + DESCRIBE("a"));
    _Generic(1, default: calls) += 2;
    show(sizeof(calls++) + sizeof(double)), show(LARGER(calls++, 1)), show(calls), show(argc);
    Size size = SMALL;
    show(size - 1 > 0), show(SMALL - 1 > 0), show(old_style(300, 2));
    assert(calls == 3);
    if (__builtin_expect(calls, 0)) {
        finish(7);
    }
    return 0;
}
