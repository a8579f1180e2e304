// The dungeon, compiled natively for tests.
#ifndef TESTS_DUNGEON_DUNGEON_H
#define TESTS_DUNGEON_DUNGEON_H

#include "tests/dungeon/rig/rig.h"
#include "tests/support/phone.h"

// Returns a phone with the whole game in it, not yet started.
Phone *dungeon_open(const char *handset);

#endif
