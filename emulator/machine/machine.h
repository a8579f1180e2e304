// The handset: a game's library, and all that the Java classes of emulator/api/ keep between calls.
//
// The game's thread is the only one. Each of its sleeps ends a tick and begins the next, and only
// then, or in serviceRepaints, does the handset call the game back.
#ifndef EMULATOR_MACHINE_MACHINE_H
#define EMULATOR_MACHINE_MACHINE_H

#include "base/surface.h"
#include "emulator/audio/speaker.h"
#include "emulator/link.h"
#include "emulator/machine/heap.h"
#include "emulator/machine/setup.h"

#include <setjmp.h>

// The faults that every drawing call must know of. The others are looked up in the profile.
typedef struct {
    bool empty_clip_draws_all;
    bool inaccessible_first_row;
} DrawingFaults;

typedef struct {
    Object *canvas;   // the one that was made
    bool current;     // setCurrent has named it
    bool full_screen; // by its superclass or by setFullScreenMode
    bool repaint_wanted;
    Object *commands[2]; // on the left and the right soft key
    Object *command_listener;
    int frames_without_collection;
    int64_t vibrating_until;
} Display;

typedef struct Library Library;

typedef struct {
    const MachineSetup *setup;
    const Profile *profile;
    Link *link;
    Gauges *gauges;
    Library *library;
    Heap *heap;
    Speaker *speaker;

    Surface screen; // its pixels are those of `gauges`
    DrawingFaults faults;
    Display display;
    int draw_calls, offscreen_draw_calls; // in this tick

    int64_t now; // milliseconds since the start
    int until;   // the ticks that may be played before the session is asked again
    Replay *replay;
    guint next_event;
    uint32_t keys_down; // a bit for each ReplayKey

    Object *midlet;
    Object *runnable; // of the thread that was started
    bool destroying;  // destroyApp is running
    bool destroyed;   // it has returned

    GHashTable *literals; // the address of a C string to its Java string
    GHashTable *stores;   // name to record store
    GHashTable *warnings; // the texts of those given, each of which is given once

    jmp_buf *catcher;
    Object *thrown;
    Report last_throw;
    jmp_buf power_off;
} Machine;

// ---- machine.c ----

// Returns the tick in progress; 0 before the first.
int machine_tick(const Machine *machine);

bool machine_has_fault(const Machine *machine, const char *quirk);

// Lets time pass, and begins the next tick once the session allows it.
void machine_sleep(Machine *machine, int64_t milliseconds);

// Returns the date and a seed, as the replay has them.
int64_t machine_date(const Machine *machine);
int32_t machine_seed(Machine *machine);

// ---- reports.c ----

// Adds a line to the trace, if one is wanted.
void machine_trace(Machine *machine, const char *format, ...) G_GNUC_PRINTF(2, 3);

// Fills a report with a message and with the game's calls in progress. Nothing is allocated.
void machine_describe(const Machine *machine, Report *report, const char *text);

void machine_warn(Machine *machine, const char *format, ...) G_GNUC_PRINTF(2, 3);

// These end the run: well, with a report, or with a message about the call in progress.
G_NORETURN void machine_quit(Machine *machine);
G_NORETURN void machine_fail_with(Machine *machine, const Report *report);
G_NORETURN void machine_fail(Machine *machine, const char *format, ...) G_GNUC_PRINTF(2, 3);

// ---- exceptions.c ----

// Throws a Java exception of that class. The format makes its message, and notes on later lines.
// It does not return through its callers, which must therefore own nothing.
G_NORETURN void machine_throw(Machine *machine, const char *class, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

// Runs `work`. Returns what it threw, or NULL.
Object *machine_try(Machine *machine, void (*work)(void *context), void *context);

// Returns what toString says of a thrown object.
const char *machine_throwable_text(const Object *throwable);

// As heap_allocate, but throws OutOfMemoryError.
void *machine_new(Machine *machine, const ObjectType *type, int64_t bytes, const char *label);

// ---- guard.c ----

// From now on a crash, or a tick that takes too long, ends the process with a report.
void machine_guard(Machine *machine);

// ---- keypad.c ----

// Tells the game of a key, as this handset would.
void machine_change_key(Machine *machine, ReplayKey key, bool pressed);

// Returns what getGameAction says of a key code.
int machine_game_action(const Machine *machine, int code);

// ---- canvas.c ----

// Returns the part of the screen that the canvas has.
Box machine_canvas_box(const Machine *machine);

// Brings the canvas to the front, or takes it away.
void machine_show_canvas(Machine *machine);
void machine_hide_canvas(Machine *machine);

// Has the game paint, and shows the frame.
void machine_repaint(Machine *machine);

// Replaces the picture with a page of text, as a Form does.
void machine_show_text(Machine *machine, const char *title, const char *text);

#endif
