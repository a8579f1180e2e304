// The game's own rules, built for the desktop with no screen, and with state that can be copied.
#ifndef TESTS_PANDA_SEARCH_RULES_H
#define TESTS_PANDA_SEARCH_RULES_H

#define MAP_MAX_CELLS 16384
#define MAP_MAX_TILE 255
#define MAP_MAX_OBJECTS 0

#include "base/diagnostics.h"
#include "games/panda/config.h"
#include "games/panda/play.h"

// Starts a level, with the purse of a new game. Returns false after an error.
bool rules_start(const char *map_path, Diagnostics *diagnostics);

// The state of play, as that many bytes. It holds pointers, so it serves this process only.
size_t rules_state_size(void);
void rules_save(uint8_t *state);
void rules_restore(const uint8_t *state);

#endif
