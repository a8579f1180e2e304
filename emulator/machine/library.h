// The game's library, loaded: calls from it to the Java classes, and from the handset into it.
#ifndef EMULATOR_MACHINE_LIBRARY_H
#define EMULATOR_MACHINE_LIBRARY_H

#include "emulator/machine/machine.h"

// Sets machine->library, or fails the run.
void library_load(Machine *machine, const char *path);

const char *library_base(const Library *library);

// Returns whether class C extends `name` itself.
bool library_canvas_extends(const Library *library, const char *name);

// Calls a method such as "keyPressed (I)V", if the game defines it.
void library_call(Machine *machine, const char *method, const Object *receiver, int64_t first,
                  int64_t second);

// Calls a function of the game that takes nothing. Returns what it threw, or NULL.
Object *library_try(Machine *machine, void (*function)(void));

#endif
