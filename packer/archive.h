// The JAR itself: the least ZIP that holds the entries, the same bytes every time.
#ifndef PACKER_ARCHIVE_H
#define PACKER_ARCHIVE_H

#include "base/files.h"
#include "packer/deflate.h"

// Returns the archive of `entries`, in their order.
GBytes *archive_write(const GPtrArray *entries, DeflateEffort effort);

// Returns what an entry adds to an archive, headers included.
int archive_entry_size(const Entry *entry, DeflateEffort effort);

#endif
