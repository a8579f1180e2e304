// A method's StackMap: the types that its writer claims at each place where paths meet.
#ifndef VERIFIER_STACK_MAP_H
#define VERIFIER_STACK_MAP_H

#include "verifier/frame.h"

// Fills `pass->maps`, once `pass->starts` is known. Each entry is one block, for g_free.
bool stack_map_read(Pass *pass);

// Checks that `frame` may flow to `target`, which must have an entry.
bool stack_map_check_edge(const Pass *pass, const Frame *frame, int64_t target);

// Makes the entry the pass's frame.
void stack_map_adopt(Pass *pass, const Frame *entry);

#endif
