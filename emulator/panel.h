// A handset's display. Games draw in full colour, and the panel shows as much of it as it can.
#ifndef EMULATOR_PANEL_H
#define EMULATOR_PANEL_H

#include "base/diagnostics.h"
#include "base/surface.h"

// Returns the picture as a panel of that depth shows it, by the formula of docs/emulator.md.
Surface *panel_show(const Surface *drawn, int bits_per_pixel);

// Returns the CRC-32 of the red, green and blue bytes of all the pixels.
uint32_t panel_checksum(const Surface *shown);

bool panel_write_png(const char *path, const Surface *shown, Diagnostics *diagnostics);

#endif
