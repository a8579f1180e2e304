// A game with as many assets as asked for, no two alike, so that no work on them can be shared.
#ifndef BENCH_PORTS_GENERATED_GAME_H
#define BENCH_PORTS_GENERATED_GAME_H

#include "base/diagnostics.h"

enum { GENERATED_ASSETS_A_SET = 5 }; // a sprite, a tile set, a map, a table and a tune

// The art is that of games/panda, recoloured. Returns false after an error.
bool generated_game_write(const char *folder, int sets, Diagnostics *diagnostics);

#endif
