// A seeded random generator: one seed gives one sequence, on every handset and in the emulator.
//
// For a game that differs each time, seed it from the device's fresh seed, which replays record.
// Keep the rules' numbers apart from the screen's: if drawing takes numbers too, a handset that
// skips a frame or shows more of the level plays another game. Use random_hash for scenery.
#ifndef CORE_RANDOM_H
#define CORE_RANDOM_H

// The generator's whole state. Save it and put it back to resume a sequence.
extern int random_state;

// Starts a sequence. Any int will do, 0 too.
void random_seed(int seed);

// Returns a number from 0 to count - 1. The count must be positive.
int random_below(int count);

// Returns a number from `least` to `most`, both included.
int random_between(int least, int most);

// Returns a well-mixed number from 0 to INT_MAX that depends on `value` alone, and leaves the
// sequence as it is: the place of star number 7, the height of a hill at x.
int random_hash(int value);

#endif
