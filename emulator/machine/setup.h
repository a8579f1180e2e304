// How a machine is started: all of it that the session sees.
#ifndef EMULATOR_MACHINE_SETUP_H
#define EMULATOR_MACHINE_SETUP_H

#include "emulator/cartridge.h"
#include "emulator/link.h"

// The processor time that one tick may take. A phone would need many minutes for as much.
#define MACHINE_TICK_SECONDS 3

typedef struct {
    const Cartridge *cartridge;
    const Replay *replay;
    bool live;                     // after the replay, seeds are fresh
    const char *saves_folder;      // NULL: saves last only for the run
    const char *const *properties; // "NAME=VALUE"; NULL-terminated, or NULL
    bool wants_trace, wants_audio;
} MachineSetup;

// Plays the library at that path for as long as the other end of `socket` asks. With `guarded`, the
// caller must be a process of its own, which a crash of the game ends after a report.
void machine_run(const MachineSetup *setup, const char *library_path, int socket, Gauges *gauges,
                 bool guarded);

#endif
