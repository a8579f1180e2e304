// Opens a JAR by the KVM's rules for ZIP archives.
#ifndef VERIFIER_JAR_H
#define VERIFIER_JAR_H

#include "base/files.h"

// Far above what any handset installs.
#define JAR_MAX_ENTRIES 20000
#define JAR_MAX_INFLATED_BYTES (128 * 1024 * 1024)

// Returns the entries, inflated and without folders, or NULL after errors.
GPtrArray *jar_read(GBytes *jar, const char *path, Diagnostics *diagnostics);

#endif
