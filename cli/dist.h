// The folder that `build` fills. Whatever JAR and JAD stand in it are whole, and agree.
#ifndef CLI_DIST_H
#define CLI_DIST_H

#include "cli/port.h"

typedef struct {
    const char *game_folder;
    const char *folder;
    bool is_shared; // a copy of the game may still have one of its former names there
} Dist;

// Writes FOLDER/ID/NAME.jar and .jad, in place of any under a former name unless the folder is
// shared. Returns the JAR's path, or NULL after an error.
char *dist_write(const Dist *dist, const Port *port, Diagnostics *diagnostics);

// Removes this game's JAR and JAD for a handset whose build failed or was skipped, so that they
// cannot be taken for new. `port` is NULL where game.ini could not be read.
void dist_withdraw(const Dist *dist, const char *id, const Port *port);

// Writes STEM.jar and STEM.jad in `folder`; the JAD gives the JAR's place as `jar_url`.
bool dist_write_pair(const char *folder, const char *stem, const char *jar_url, const Port *port,
                     Diagnostics *diagnostics);

// Removes what dist_write_pair wrote.
void dist_remove_pair(const char *folder, const char *stem);

#endif
