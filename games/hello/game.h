// A hedgehog gathers apples, and every third apple wakes another bee.
//
// data.c holds the state, game.c the rules, skin.c the look and menu.c the other screens. The
// constants that start with SPRITE_, FONT_, STRING_ and SOUND_ are made from game.ini.
#ifndef GAME_H
#define GAME_H

#include "core/mode.h"

#include <stdbool.h>

// Places run from 0 to FIELD both ways, whatever the screen, so all handsets play the same game.
#define FIELD 128

// Once all are awake, no more come.
#define MAX_BEES 8

typedef struct {
    int x, y;
    int step_x, step_y; // in this tick
    bool faces_left;
} Actor;

// data.c
extern Actor hero, apple, bees[MAX_BEES];
extern int bee_count;
extern int score;
extern Actor sparkle; // where the last apple lay
extern int sparkle_ticks;
void data_reset(void);

// game.c
extern const Mode play_mode;

// skin.c
void skin_draw_play(void);
void skin_open_title(void); // after menu_open
void skin_draw_title(void);

// menu.c
extern const Mode title_mode, pause_mode, over_mode;

#endif
