// Each parser of ours, as a function of bytes. libFuzzer calls them, and so does a test, with all
// that it ever found.
#ifndef TESTS_FUZZ_TARGETS_H
#define TESTS_FUZZ_TARGETS_H

#include "base/diagnostics.h"

// Gives the bytes to the parser of that name, by way of a file in the current folder where it reads
// files. Returns whether it took them, and aborts if it refuses them with no error.
bool fuzz_run(const char *target, GBytes *input);

#endif
