// Pictures of different sizes, packed tightly into one.
#ifndef PACKER_SPRITE_ATLAS_H
#define PACKER_SPRITE_ATLAS_H

#include "formats/picture.h"

// Returns the atlas, and fills `places` with where each picture lies in it.
Picture *atlas_pack(const GPtrArray *pictures, Rectangle *places);

#endif
