// The fragments so far, indexed to find where they look like a part of a new frame.
#ifndef PACKER_SPRITE_LIBRARY_H
#define PACKER_SPRITE_LIBRARY_H

#include "formats/picture.h"

typedef struct Library Library;

// A fragment laid over a frame.
typedef struct {
    int fragment;
    bool mirrored;
    const Picture *picture; // the fragment, mirrored if so
    int x, y;               // of its corner in the frame
} Overlay;

Library *library_new(bool may_mirror);
void library_free(Library *library);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Library, library_free)

void library_add(Library *library, const Picture *fragment, int number);

// Fills `overlays` with at most `most` that agree best with the frame, and returns how many. It
// samples every `step`th pixel across and down.
int library_search(const Library *library, const Picture *frame, int step, Overlay *overlays,
                   int most);

#endif
