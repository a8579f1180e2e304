// The save: the one record that the device keeps, shared by the options, the high scores and the
// game's own progress. Each has a fixed place in it, so a later version of a game may add options
// or scores, or append to its progress, and still read what its players have saved.
//
//     save_load();                        // once, at the start
//     level = save_get(SAVED_LEVEL);      // the game's own enum, from 0
//     ...
//     save_set(SAVED_LEVEL, level);
//     save_store();
//
// With no save, or a damaged one, everything is 0. Let 0 be each value's default.
#ifndef CORE_SAVE_H
#define CORE_SAVE_H

#include <stdint.h>

// Bytes of the game's own progress.
#ifndef SAVE_GAME_BYTES
#define SAVE_GAME_BYTES 32
#endif

// Raise it when the meaning of the game's bytes changes, and convert what save_load finds.
#ifndef SAVE_VERSION
#define SAVE_VERSION 1
#endif

// Where each part begins. This is a stored format: it never changes.
enum { SAVE_OPTIONS = 0, SAVE_SCORES = 8, SAVE_GAME = 128 };

// The record. The game's bytes are save_bytes[SAVE_GAME] and on, to use directly or as numbers.
extern int8_t save_bytes[SAVE_GAME + SAVE_GAME_BYTES];

// Reads the record. Returns the SAVE_VERSION that wrote it, or 0 when there is none.
int save_load(void);

// Writes the record. That can take a phone a second, so do it between levels and not during play.
void save_store(void);

// The game's bytes as ints: number `index` is the four from SAVE_GAME + 4 * index.
#define save_get(index) save_get_at(SAVE_GAME + 4 * (index))
#define save_set(index, value) save_set_at(SAVE_GAME + 4 * (index), value)

// The int in the four bytes from `offset`, high byte first.
int save_get_at(int offset);
void save_set_at(int offset, int value);

#endif
