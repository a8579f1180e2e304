// One run of a game, from the tool's side: starts a machine, feeds it events and ticks, and turns
// what comes back into files and diagnostics. The window and headless runs both go through here.
#ifndef EMULATOR_SESSION_H
#define EMULATOR_SESSION_H

#include "emulator/capture.h"

typedef struct {
    const Replay *replay;          // or NULL
    bool live;                     // a person plays: after any replay, the date and seeds are real
    const char *saves_folder;      // NULL: saves last only for the run
    const char *const *properties; // "NAME=VALUE"; NULL-terminated, or NULL
    const CapturePaths *paths;     // or NULL

    // The game runs unguarded in this very process, where a debugger sees it.
    bool for_debugger;

    // If set, is given the sound as it is made.
    void (*listen)(void *listener, const int16_t *samples, int count);
    void *listener;
} SessionOptions;

typedef enum {
    SESSION_WAITING, // for more ticks to play
    SESSION_BUSY,
    SESSION_QUIT, // the game has ended
    SESSION_FAILED
} SessionState;

typedef struct Session Session;

// The arguments must outlive the session. No other thread may be at work, for the machine is a fork
// and would wait for ever on a lock that the thread held. Returns NULL after an error.
Session *session_start(const Cartridge *cartridge, const SessionOptions *options,
                       Diagnostics *diagnostics);

// Adds an event to the next tick of a waiting session. It is ignored while a replay plays.
void session_add_event(Session *session, ReplayAction action, ReplayKey key);

// Has a waiting session play until that many ticks are done.
void session_run(Session *session, int ticks);

// Takes what the machine sends until it is no longer busy, or for about that many milliseconds.
SessionState session_wait(Session *session, int milliseconds);

// Plays until that many ticks are done or the game ends, and waits for it.
SessionState session_play(Session *session, int ticks);

const Gauges *session_gauges(const Session *session);

// Returns the picture on the handset's panel.
Surface *session_picture(const Session *session);

// Stops the machine, writes the files and frees the session. Returns false if the game failed or a
// file could not be written.
bool session_finish(Session *session);

#endif
