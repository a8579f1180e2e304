// The least that builds, for tests of the tools around a game.
#ifndef TESTS_SUPPORT_SMALL_GAME_H
#define TESTS_SUPPORT_SMALL_GAME_H

#include "tests/support/test.h"

// Writes a game named Small, whose game.c fills the screen with COLOUR. `more_settings` follows the
// name in game.ini, from line 3.
void small_game_write(const char *folder, const char *more_settings);

#endif
