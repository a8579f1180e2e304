// The state of play. A phone has no malloc: every array is as large as it will ever need to be.
#include "game.h"

Actor hero, apple, bees[MAX_BEES];
int bee_count;
int score;
Actor sparkle;
int sparkle_ticks;

void data_reset(void) {
    hero = (Actor){.x = FIELD / 4, .y = FIELD / 2};
    apple = (Actor){.x = FIELD * 3 / 4, .y = FIELD / 2};
    bee_count = 0;
    score = 0;
    sparkle_ticks = 0;
}
