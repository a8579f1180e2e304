// The files that a run leaves behind.
#ifndef EMULATOR_CAPTURE_H
#define EMULATOR_CAPTURE_H

#include "base/surface.h"
#include "emulator/cartridge.h"
#include "emulator/link.h"

// Each is NULL unless it is wanted.
typedef struct {
    char *screenshot, *gif, *wav, *record, *trace, *stats;
    char *log;      // without it, the game's log goes to standard error
    char *frames;   // a folder
    bool drops_log; // nobody wants it at all
} CapturePaths;

// Makes the paths' folders, and fails for a path that could not be written at the end.
bool capture_check_paths(const CapturePaths *paths, Diagnostics *diagnostics);

typedef struct Capture Capture;

// The arguments must outlive it.
Capture *capture_new(const CapturePaths *paths, const Cartridge *cartridge,
                     Diagnostics *diagnostics);

// Tells whether capture_tick must follow every tick.
bool capture_needs_every_tick(const Capture *capture);

// Takes a message of the log, the trace or the sound.
void capture_message(Capture *capture, const LinkMessage *message);

void capture_tick(Capture *capture, const Gauges *gauges, const Surface *screen);

// Writes the files and frees the capture. `played` is all that happened in the run.
bool capture_finish(Capture *capture, const Surface *screen, const Replay *played);

#endif
