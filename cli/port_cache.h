// Skips the whole of a port's build when nothing that it read has changed.
#ifndef CLI_PORT_CACHE_H
#define CLI_PORT_CACHE_H

#include "cli/port.h"

// Returns all that decides which files a build of the port reads.
GBytes *port_cache_key(const Port *port, const PortOptions *options);

// As port_build, with the same messages, but only `limit`, `jar` and `attributes` are sure to be
// set afterwards.
bool port_cache_build(Port *port, const PortOptions *options, Diagnostics *diagnostics);

#endif
