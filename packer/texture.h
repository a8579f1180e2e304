// Pictures as the phone's image_load takes them (core/image.h), for any kind that draws.
#ifndef PACKER_TEXTURE_H
#define PACKER_TEXTURE_H

#include "packer/kind.h"

// Makes `picture` the asset's parts, in the handset's colours. `table`, which may be NULL, is the
// kind's own data: the phone finds it in image_tables[id] once the asset is loaded. `palettes` may
// be NULL; otherwise its first row lists colours of the picture, and each later row is a palette
// that replaces them. A picture too large for one image is split, which image_draw_part hides.
void texture_pack(Asset *asset, const Picture *picture, const Picture *palettes,
                  const GByteArray *table, Diagnostics *diagnostics);

// Returns the picture that texture_pack packed, decoded from the asset's parts.
Picture *texture_unpack(const Asset *asset);

#endif
