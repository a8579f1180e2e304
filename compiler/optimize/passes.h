// The optimiser's passes. Each takes tidy functions and leaves them tidy, and returns whether it
// changed anything that is worth another round.
#ifndef COMPILER_OPTIMIZE_PASSES_H
#define COMPILER_OPTIMIZE_PASSES_H

#include "compiler/ir/module.h"

// lower.c: the steps down to what the JVM has instructions for.

// Replaces fills and unsigned 64-bit division with calls.
void lower_to_calls(IrModule *module);

// Replaces the other unsigned operations with signed ones.
void lower_unsigned(IrFunction *function);

// Makes each call give at most one result, as its own value.
void lower_results(IrModule *module);

// Gives each catching call a handler block.
void lower_catches(IrFunction *function);

// Leaves comparisons only right in front of the one branch that uses them.
void lower_comparisons(IrFunction *function);

#endif
