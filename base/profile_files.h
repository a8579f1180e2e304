// Finds a profile's file and lays it over the files that it is like. Private to base/.
#ifndef BASE_PROFILE_FILES_H
#define BASE_PROFILE_FILES_H

#include "base/profile.h"

// Fills in the profile's id, lineage and sections. Returns false after errors.
bool profile_files_read(Profile *profile, const char *name, const char *game_folder,
                        Diagnostics *diagnostics);

#endif
