// What the two halves of `softkey run` share.
#ifndef CLI_RUN_H
#define CLI_RUN_H

#include "cli/playable.h"
#include "emulator/session.h"

#define RUN_WITHOUT_END (-1)

typedef struct {
    char *handset;
    PlayableOptions build;
    SessionOptions session;
    int ticks; // or RUN_WITHOUT_END
    int zoom;  // or 0 for the largest that suits the display
    gboolean watch;
    gboolean as_json;
} Run;

// Prints a session's figures, and finishes it. Returns what session_finish does.
bool run_conclude(const Run *run, Session *session, const Cartridge *cartridge);

// Plays in a window until that is closed.
bool run_in_window(const Run *run, Diagnostics *diagnostics);

#endif
