// PNG files, through libpng. Every colour type, depth and interlacing is read. Samples are taken as
// they stand, with no gamma correction, as phones take them.
#ifndef FORMATS_PNG_H
#define FORMATS_PNG_H

#include "base/diagnostics.h"
#include "formats/picture.h"

// True when the bytes start as a PNG does.
bool png_file_recognise(const void *data, size_t size);

// Returns the picture, or NULL after an error that names `name` and the damage.
Picture *png_file_decode(const void *data, size_t size, const char *name, Diagnostics *diagnostics);
Picture *png_file_read(const char *path, Diagnostics *diagnostics);

// Returns the picture as an 8-bit RGBA PNG.
GBytes *png_file_encode(const Picture *picture);
bool png_file_write(const char *path, const Picture *picture, Diagnostics *diagnostics);

#endif
