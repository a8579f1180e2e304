// What passes between a session and its machine. The machine is a process of its own, so that no
// mistake in a game can bring down the tool. They share the screen and the gauges, and exchange
// messages over a socket.
#ifndef EMULATOR_LINK_H
#define EMULATOR_LINK_H

#include "formats/replay.h"

#include <signal.h>

// The shared memory. Only the machine writes it.
typedef struct {
    int ticks;  // that have begun
    int frames; // that have been shown
    int heap_used, peak_heap;
    int draw_calls, offscreen_draw_calls; // in the last tick: all, and those into images
    int max_draw_calls;
    bool vibrating;
    uint32_t pixels[]; // the screen in full colour
} Gauges;

typedef enum {
    // To the machine.
    LINK_RUN,   // an int: play until that many ticks are done
    LINK_EVENT, // a ReplayEvent. The machine sends them too, for the seeds that it makes up

    // From the machine.
    LINK_WAITING, // all the ticks asked for are done
    LINK_LOG,     // a line of text
    LINK_TRACE,   // a line of text
    LINK_AUDIO,   // samples
    LINK_WARNING, // a Report
    LINK_FAILED,  // a Report; the last message
    LINK_QUIT     // the last message
} LinkKind;

#define REPORT_MAX_CALLS 24

// Something that went wrong, and where in the game.
typedef struct {
    int call_count;
    uint32_t calls[REPORT_MAX_CALLS]; // offsets in the game's library, innermost first
    char text[2000];                  // the message, and then a note on each line
} Report;

#define LINK_MAX_MESSAGE 16384

// One end of the socket.
typedef struct {
    int socket;
    volatile sig_atomic_t sending; // a signal handler may send only while this is 0
    size_t unsent;
    char output[4 * LINK_MAX_MESSAGE];
    size_t taken, received;
    char input[4 * LINK_MAX_MESSAGE];
} Link;

typedef struct {
    LinkKind kind;
    uint32_t size;
    union {
        int ticks;
        ReplayEvent event;
        Report report;
        int16_t samples[LINK_MAX_MESSAGE / sizeof(int16_t)];
        char text[LINK_MAX_MESSAGE + 1];
    };
} LinkMessage;

typedef enum { LINK_RECEIVED, LINK_TIMED_OUT, LINK_CLOSED } LinkResult;

// Queues a message, cut to LINK_MAX_MESSAGE bytes. Nothing is allocated.
void link_send(Link *link, LinkKind kind, const void *data, size_t size);
void link_flush(Link *link);

// Waits that many milliseconds for a message, or for ever if negative.
LinkResult link_receive(Link *link, LinkMessage *message, int milliseconds);

#endif
