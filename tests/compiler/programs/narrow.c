// Narrow types in compound assignment: in locals, statics, arrays and members.
#include "show.h"

#define TRY(object)                                                                                \
    (object) = 100, show((object) += 100), show((object) *= 3), show((object) -= 1000),            \
    show((object) >>= 1), show((object) <<= 7), show((object) /= -3), show((object) |= 0x8081),    \
    show((object) %= 77U), show((object) ^= -1LL), show((object) /= 3ULL), (object) = 0,           \
    show((object)--), show(object), show(++(object)), show((object) = 0x18080)

#define TRY_TYPE(Type)                                                                             \
    {                                                                                              \
        static Type global, array[3];                                                              \
        static struct {                                                                            \
            Type member;                                                                           \
        } rows[2];                                                                                 \
        Type local, *pointer = array;                                                              \
        TRY(global), TRY(array[one]), TRY(rows[one].member), TRY(local), TRY(*pointer);            \
    }

int one = 1;

int main(void) {
    TRY_TYPE(char)
    TRY_TYPE(uint8_t)
    TRY_TYPE(int16_t)
    TRY_TYPE(uint16_t)
    TRY_TYPE(uint32_t)
    TRY_TYPE(int64_t)
    TRY_TYPE(bool)
    bool big = 1LL << 40;
    show(big);
    return 0;
}
