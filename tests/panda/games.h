// Plays games/panda in the emulator.
#ifndef TESTS_PANDA_GAMES_H
#define TESTS_PANDA_GAMES_H

#include "formats/replay.h"
#include "tests/support/test.h"

enum { LEVELS = 17 };

// Returns the path of a level's replay, counting levels from 1.
const char *games_replay(int level);

// Plays a replay, keeping saves in the folder "saves", and returns what the game logged, without
// the ticks. The run must end well and the build must have no warning about a level.
const char *games_play(const char *handset, const char *replay);

// Keys for a replay of one's own, added at its end.
void games_tap(Replay *replay, ReplayKey key);
void games_hold(Replay *replay, ReplayKey key, int ticks);

// Adds the part of a level's replay from the key that starts the level, to its page of results.
void games_add_level(Replay *replay, int level);

// Writes a replay to a file, and returns its path.
const char *games_write(const Replay *replay);

#endif
