// A port built for the emulator: what `run` and `sheet` share.
#ifndef CLI_PLAYABLE_H
#define CLI_PLAYABLE_H

#include "cli/verb.h"
#include "emulator/cartridge.h"

typedef struct {
    const char *game_folder;
    char *settings;             // an INI file to lay over game.ini, or NULL
    GStrv disabled_workarounds; // quirk ids, or NULL
    gboolean debug;
    bool in_a_hurry; // somebody waits: spend a second core, and a little more work
} PlayableOptions;

typedef struct {
    Cartridge *cartridge; // has its profile and names once those are read, and is otherwise NULL
    bool built;           // the cartridge is whole
    char *skipped;        // why the game rules the handset out, or NULL
    GVariant *inputs;     // the files that were read, of INPUTS_TYPE
} Playable;

// Builds the port, unless nothing that it reads has changed since the last time. Never NULL.
Playable *playable_build(const char *handset, const PlayableOptions *options,
                         Diagnostics *diagnostics);
void playable_free(Playable *playable);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Playable, playable_free)

// These check an option's value, which may be NULL, and return false after a usage error. Without
// a value the ticks are left alone.
bool playable_parse_ticks(const Verb *verb, const char *text, int *ticks);
bool playable_check_properties(const Verb *verb, GStrv properties);

#endif
