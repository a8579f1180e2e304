// The rules of play: one level, a tick at a time. They are data.c, level.c, hero.c and things.c,
// and know nothing of the screen, the sound or the handset, so a replay plays alike everywhere.
#ifndef PANDA_PLAY_H
#define PANDA_PLAY_H

#include "data.h"

enum { FULL_HEARTS = 3, FIRST_LIVES = 4, MOST_LIVES = 9, COINS_FOR_A_LIFE = 100 };

// In the order of their kinds.
enum {
    POWER_HAT = 1,    // takes one hit
    POWER_CHILLI = 2, // the staff throws fire
    POWER_FEATHER = 4 // a second jump in the air
};

// What the player asks for in one tick.
enum {
    INPUT_LEFT = 1,
    INPUT_RIGHT = 2,
    INPUT_UP = 4,
    INPUT_DOWN = 8,
    INPUT_JUMP = 16,  // up has just been pressed
    INPUT_LEAP = 32,  // with a jump and a direction: keep going that way until landing
    INPUT_STRIKE = 64 // fire has just been pressed
};

// What lasts from level to level, and is saved.
typedef struct {
    int lives, score, coins, powers;
} Purse;

typedef enum { PHASE_PLAYING, PHASE_DYING, PHASE_CHEERING, PHASE_CLEARED, PHASE_OVER } Phase;

typedef struct {
    Phase phase;
    int wait;  // ticks left of dying or cheering
    int ticks; // since the level began
    int hearts, keys;
    int coins_found, coins_placed;
    int restart_x, restart_y; // after a death
    bool restart_flying;
} Level;

// Hero.strike counts down from the first; the staff is out from the second and harms to the third.
enum { STRIKE_TICKS = 7, STRIKE_OUT = 6, STRIKE_BACK = 2 };

enum { HERO_SAFE_TICKS = 40 };

typedef struct {
    Body body;
    Body staff; // what it reaches
    int dx, dy;
    int facing;
    int step;   // its place in data_steps
    int strike; // these four count ticks down:
    int safe;   // it cannot be hurt
    int grace;  // it may still jump, just past an edge
    int eager;  // a jump was asked for, a moment too early
    int leap;   // the direction that a leap keeps
    bool spare_jump, swimming, flying;
} Hero;

extern Purse purse;
extern Level level;
extern Hero hero;

// Starts the level that has just been loaded, turning its marks into things. Call hero_restart
// next.
void level_start(void);

void level_tick(int input);

// Makes the hero's present state, at that place, what a death goes back to.
void level_set_restart(int x, int y);

// Adds to the score, and shows the number there.
void level_reward(int score, const Body *where);

void level_add_life(void);

// Returns the land's tile at a place.
int level_tile_at(int x, int y);

// Changes the land's tile at a place.
void level_set_tile_at(int x, int y, int tile);

// Breaks the crate at a place, if there is one.
void level_break_crate(int x, int y);

// Puts the hero at the level's restart, with full hearts.
void hero_restart(void);

void hero_tick(int input);

// Sends the hero upwards from that place in data_steps.
void hero_launch(int step);

// Takes the hat or a heart, unless the hero has just been hurt.
void hero_hurt(void);

// True while the staff is out and touches that body.
bool hero_strikes(const Body *body);

// ---- What the rules tell the skin ----

typedef enum {
    EFFECT_DUST,
    EFFECT_SPLASH,
    EFFECT_PUFF,
    EFFECT_COIN,
    EFFECT_ITEM,
    EFFECT_POWER,
    EFFECT_HIT,
    EFFECT_DEFEAT,
    EFFECT_BREAK,
    EFFECT_SPRING,
    EFFECT_HURT,
    EFFECT_DEATH,
    EFFECT_ARRIVE,
    EFFECT_CLEAR,
    EFFECT_COUNT
} Effect;

// Something happened, to be seen, heard and felt at that place.
void effect_show(Effect effect, int x, int y);
void effect_show_score(int score, int x, int y);

// A cell of the map has changed.
void effect_touch_cell(int column, int row);

#endif
