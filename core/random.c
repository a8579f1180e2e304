#include "core/random.h"

// The golden ratio in 32 bits. It is odd, so adding it again and again visits every state.
#define RANDOM_STRIDE 0x9E3779B9U

int random_state;

void random_seed(int seed) {
    random_state = seed;
}

int random_below(int count) {
    random_state = (int)((unsigned)random_state + RANDOM_STRIDE);
    return random_hash(random_state) % count;
}

int random_between(int least, int most) {
    return least + random_below(most - least + 1);
}

int random_hash(int value) {
    unsigned bits = (unsigned)value;
    for (int round = 0; round < 3; round++) {
        bits = (bits ^ bits >> 15) * RANDOM_STRIDE + 1;
    }
    return (int)(bits >> 1);
}
