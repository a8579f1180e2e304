// What tests may call in a dungeon that is compiled with rig.c and player.c.
#ifndef TESTS_DUNGEON_RIG_RIG_H
#define TESTS_DUNGEON_RIG_RIG_H

#include <stdbool.h>

// Starts the game afresh, with no saves.
void rig_start(int seed);

// Runs a tick in which these DEVICE_KEY_ bits are pressed.
void rig_tick(int keys);

// Returns a checksum of all the state of play.
unsigned rig_checksum(void);

// An incoming call.
void rig_interrupt(void);

typedef enum { RIG_MENU, RIG_BUSY, RIG_READY, RIG_DEAD, RIG_WON } RigState;
RigState rig_state(void);

// Returns the key that a thorough player presses next, or 0 when nothing is left to do. That player
// clears each level before leaving it. A `careful` one also steps away from announced blows.
int player_choose(bool careful);

// The monsters and items that the player has left behind, in all levels.
extern int player_missed;

#endif
