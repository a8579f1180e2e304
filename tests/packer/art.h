// Games and pictures for the packer's tests.
#ifndef TESTS_PACKER_ART_H
#define TESTS_PACKER_ART_H

#include "tests/support/phone.h"

#define ART_READERS "#include <core/image.c>\n#include <core/tiles.c>\n#include <core/sprite.c>\n"

// Writes game/game.ini: [game], then `text`.
void art_write_game(const char *text);

// Writes ./own.ini, a profile like that handset but for `text`, and returns its path.
const char *art_write_profile(const char *like, const char *text);

// Writes a picture into the game's assets, named as by printf.
void art_write(const Picture *picture, const char *format, ...) G_GNUC_PRINTF(2, 3);

// Reads a PNG, making pixels with alpha under half transparent and the others opaque.
Picture *art_read(const char *path);

// Returns runs and specks of at most `colours` opaque colours, and of transparency if asked.
Picture *art_random(GRand *random, int width, int height, int colours, bool transparent);

// Returns noise, runs and repeats from near and far, to reach every kind of symbol of a compressor.
GBytes *art_random_data(GRand *random, int length);

// Returns a picture as the handset's screen shows it.
Picture *art_on_screen(const Picture *picture, int bits_per_pixel);

// Returns a whole number of what `inspect --json` printed.
int art_fact(TestRun run, const char *key);

#endif
