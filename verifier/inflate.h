// Inflates as strictly as the KVM does, which refuses some streams that zlib takes.
#ifndef VERIFIER_INFLATE_H
#define VERIFIER_INFLATE_H

#include <glib.h>
#include <stdint.h>

// Fills `out` from a raw deflate stream. Returns what is wrong with the stream, or NULL.
const char *inflate_strictly(const uint8_t *in, size_t in_size, uint8_t *out, size_t out_size);

#endif
