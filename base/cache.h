// Remembers the results of slow, pure work, so that equal work is done once: across the ports of
// one build, which run on threads, and across builds.
#ifndef BASE_CACHE_H
#define BASE_CACHE_H

#include <glib.h>

// Does the work. Returns NULL on failure, which is not remembered.
typedef GBytes *(*CacheMaker)(void *context);

// Keeps results in `folder` from now on. Until then, or with NULL, they stay in memory only.
void cache_use_folder(const char *folder);

// Returns the result of the work that `purpose` and `input` describe in full, calling `make` only
// if nobody has. A thread that wants what another is making waits for it.
GBytes *cache_get(const char *purpose, GBytes *input, CacheMaker make, void *context);

// For a result that `input` does not describe in full, and that the caller checks for itself:
// returns what was last stored on disk, or NULL.
GBytes *cache_load(const char *purpose, GBytes *input);
void cache_store(const char *purpose, GBytes *input, GBytes *result);

#endif
