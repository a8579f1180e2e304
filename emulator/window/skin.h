// The picture in the window: a handset with its keypad, and a column of gauges beside it.
#ifndef EMULATOR_WINDOW_SKIN_H
#define EMULATOR_WINDOW_SKIN_H

#include "base/surface.h"
#include "emulator/cartridge.h"
#include "emulator/link.h"

#define SKIN_MAX_ZOOM 8

// What a person can press: a ReplayKey, or one of these.
typedef enum {
    CONTROL_NONE = -1,
    CONTROL_CALL = REPLAY_KEY_COUNT,
    CONTROL_EXIT,
    CONTROL_PAUSE,
    CONTROL_STEP,
    CONTROL_SCREENSHOT,
    CONTROL_NEXT_HANDSET,
    CONTROL_PREVIOUS_HANDSET,
    CONTROL_RESTART,
    CONTROL_ZOOM_IN,
    CONTROL_ZOOM_OUT,
    CONTROL_CLOSE
} Control;

typedef struct {
    const Cartridge *cartridge; // it need not be built
    const Gauges *gauges;       // NULL before the game runs
    const Surface *picture;     // likewise
    const char *status;         // a word or two
    const char *message;        // or NULL
    bool alarm;                 // the status and the message tell of an error
} SkinView;

// Returns the size of the whole picture.
Box skin_size(const Profile *profile, int zoom);

// `held` has a bit for each control that is down.
Surface *skin_draw(const SkinView *view, int zoom, uint32_t held);

Control skin_control_at(const Profile *profile, int zoom, int x, int y);

#endif
