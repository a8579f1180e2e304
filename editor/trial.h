// Playing the map as it is in the editor, saved or not, from a chosen cell.
//
// The map is copied to a folder of the editor's own, with settings that point its [map] section at
// the copy and give it a `trial` cell. `softkey run --settings` does the rest.
#ifndef EDITOR_TRIAL_H
#define EDITOR_TRIAL_H

#include "editor/document/document.h"
#include "editor/project.h"

typedef struct Trial Trial;

// Writes a copy of the map into `folder`, and returns its path. For a map that cannot be edited
// that is its own path. NULL after an error.
char *trial_copy_map(const Document *document, const char *folder, const char *name,
                     Diagnostics *diagnostics);

// `program` is softkey itself. Returns NULL after an error.
Trial *trial_start(const char *program, const char *folder, const Project *project,
                   const Document *document, int x, int y, Diagnostics *diagnostics);

// Returns false while the game runs. If it failed, reports why.
bool trial_has_ended(Trial *trial, Diagnostics *diagnostics);

// Ends the game if it still runs.
void trial_free(Trial *trial);

#endif
