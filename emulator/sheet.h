// One picture of a game on many handsets, each at its true size in pixels.
#ifndef EMULATOR_SHEET_H
#define EMULATOR_SHEET_H

#include "base/profile.h"
#include "base/surface.h"

typedef struct {
    const Profile *profile;
    const Surface *picture; // NULL if the game did not run
    const char *remark;     // why not, or why it stopped; or NULL
    bool failed;
    int peak_heap;
} SheetTile;

// `tiles` holds at least one SheetTile, and is sorted from the smallest screen to the largest.
Surface *sheet_draw(const char *title, const char *subtitle, GArray *tiles);

#endif
