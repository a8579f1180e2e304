// Raw deflate streams that a KVM accepts.
#ifndef PACKER_DEFLATE_H
#define PACKER_DEFLATE_H

#include <glib.h>

typedef enum {
    DEFLATE_QUICK,   // zlib: for --quick, and for estimates
    DEFLATE_SMALLEST // a long search (packer/squeeze); remembered in the cache
} DeflateEffort;

// Returns `bytes` deflated, with no zlib header.
GBytes *deflate_bytes(GBytes *bytes, DeflateEffort effort);

// Returns the size of the quick form.
size_t deflate_estimate(const void *data, size_t size);

#endif
