// What the packer makes of one file, outside any game.
#ifndef PACKER_INSPECT_H
#define PACKER_INSPECT_H

#include "packer/kind.h"

typedef struct {
    const char *kind;       // NULL: told from the file
    const Profile *profile; // NULL: full depth, every sound format and no limits
    // NULL-terminated pairs of key and value, as in a section of game.ini; may be NULL.
    const char *const *settings;
} InspectOptions;

// Fills `inspection`, whose `wants_picture` the caller has set. Returns false after errors.
bool inspect_file(const char *path, const InspectOptions *options, Inspection *inspection,
                  Diagnostics *diagnostics);

void inspection_clear(Inspection *inspection);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Inspection, inspection_clear)

#endif
