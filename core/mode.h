// Modes: the screens that a game is made of, such as title, play and pause. One is current.
//
//     const Mode play_mode = {.enter = play_enter, .update = play_update, .draw = play_draw};
//
// Call mode_set once at the start, then mode_update on every tick and mode_draw for every frame.
// A game with few screens can as well switch on an enum of its own; nothing else needs this.
#ifndef CORE_MODE_H
#define CORE_MODE_H

typedef struct {
    void (*enter)(void);  // when it becomes current; may be NULL
    void (*update)(void); // every tick
    void (*draw)(void);   // every frame
} Mode;

// Read these, and leave the writing to mode_set.
extern const Mode *mode_current;
extern const Mode *mode_previous; // where "Back" leads; NULL at first
extern int mode_ticks;            // since the current mode was entered, for blinking and delays

// Makes `mode` current and enters it, at once. It is first updated on the next tick, so the key
// that led to it does not act there too. Setting the current mode enters it afresh.
void mode_set(const Mode *mode);

void mode_update(void);
void mode_draw(void);

#endif
