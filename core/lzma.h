// The decoder for packs that use LZMA. Games do not call it: core/pack.c does.
#ifndef CORE_LZMA_H
#define CORE_LZMA_H

#include "devices/device.h"

// Fills `bytes` from a stream with lc = lp = pb = 0 that lacks its first byte, which is always 0.
void lzma_decode(DeviceStream *stream, JavaBytes *bytes);

#endif
