// LZMA as core/lzma.c decodes it: lc = lp = pb = 0, with no header, no first byte and no
// end mark.
#ifndef PACKER_PACK_LZMA_H
#define PACKER_PACK_LZMA_H

#include <glib.h>

// About what the decoder adds to a JAR.
#define LZMA_DECODER_BYTES 850

GBytes *lzma_stream(GBytes *plain);

#endif
