// All that the emulator needs of one built port.
#ifndef EMULATOR_CARTRIDGE_H
#define EMULATOR_CARTRIDGE_H

#include "base/files.h"
#include "base/profile.h"

typedef struct {
    Profile *profile;
    char *name; // of the game
    int tick_rate;

    GBytes *library;         // from native_compile
    GPtrArray *entries;      // of Entry: all that is in the JAR
    GArray *array_bytes;     // of int: the payload of each Java array made at start
    GStrv reference_statics; // C names of the variables that can hold Java objects
} Cartridge;

// The GVariant type of what a build adds to a cartridge: `library` and all that follows it.
#define CARTRIDGE_TYPE "(aya(ayay)aiaay)"

// Returns those parts as a floating reference, and sets them from one.
GVariant *cartridge_save(const Cartridge *cartridge);
void cartridge_restore(Cartridge *cartridge, GVariant *saved);

void cartridge_free(Cartridge *cartridge);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Cartridge, cartridge_free)

#endif
