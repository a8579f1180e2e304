// The pages from which a phone downloads a release.
#ifndef CLI_DOWNLOAD_PAGE_H
#define CLI_DOWNLOAD_PAGE_H

#include "cli/port.h"

typedef struct {
    const Port *port;
    char *stem; // of its JAR's and its JAD's names
} Download;

// Writes index.html, in XHTML Mobile Profile, and index.wml, for WAP 1 browsers. `downloads` is an
// array of Download.
bool download_page_write(const char *folder, const Game *game, const GArray *downloads,
                         Diagnostics *diagnostics);

#endif
