// Other people's packers, run on files in memory. Any failure ends the benchmark.
#ifndef BENCH_JAR_TOOLS_H
#define BENCH_JAR_TOOLS_H

#include "base/files.h"

// Ends the benchmark, showing the messages, unless `succeeded`.
void tools_require(bool succeeded, Diagnostics *diagnostics);

// Each returns the size of that tool's archive of the entries.
int tools_zip(const GPtrArray *entries);
int tools_advzip(const GPtrArray *entries);
int tools_7zip(const GPtrArray *entries);

GBytes *tools_optipng(GBytes *png);

// Returns the classes shrunk, optimised, renamed and preverified. `library` holds the handset's.
GPtrArray *tools_proguard(const GPtrArray *classes, const char *library);

#endif
