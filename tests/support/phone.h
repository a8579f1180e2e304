// Runs the phone's readers natively against the packer's output, inside a test.
//
//     test_write("game/game.ini", "[game]\nname = T\n[table jump]\nfile = jump.csv\n");
//     Phone *phone = phone_open("game", "nokia-6100", "#include <core/table.c>\n");
//     int length = PHONE(phone, table_open)(phone_constant(phone, "TABLE_JUMP"));
//
// Opening one runs cc, so put the cases of a property test into one game. Arrays and streams are
// checked as on a phone, and a fault fails the test. Of devices/device.h there are the streams, the
// images, the clip and the filling of rectangles; `source` defines anything else that it calls.
#ifndef TESTS_SUPPORT_PHONE_H
#define TESTS_SUPPORT_PHONE_H

#include "devices/api/java.h"
#include "formats/picture.h"
#include "packer/packer.h"
#include "tests/support/test.h"

typedef struct {
    Packer *packer;
    char *header;       // assets.h
    GPtrArray *entries; // of Entry: the pack, with every asset in it
    char *messages;     // the packer's notes and warnings
    void *library;

    Picture *screen;                               // transparent until drawn on; set by phone_clear
    int draws;                                     // of images, since phone_clear
    int opens;                                     // of entries
    int largest_array, largest_png, largest_image; // in bytes, bytes and pixels
} Phone;

// Packs the game, and compiles `source` after assets.h, core/pack.c and whatever that needs.
// `handset` is an id or the path of a profile. Only the phone that was opened last may be used.
Phone *phone_open(const char *game_folder, const char *handset, const char *source);

// Returns the messages of packing a game, which must fail.
const char *phone_refusal(const char *game_folder, const char *handset);

// Returns the value of an id or a measure in assets.h, named as by printf.
int phone_constant(const Phone *phone, const char *format, ...) G_GNUC_PRINTF(2, 3);

// A function or a variable of the phone's, which the test has seen declared.
void *phone_symbol(const Phone *phone, const char *name);
#define PHONE(phone, name) (*(__typeof__(name) *)phone_symbol(phone, #name))

// Gives the phone a transparent screen of that size, and makes it the target.
void phone_clear(Phone *phone, int width, int height);

// Returns what a Java array of the phone's holds.
GBytes *phone_bytes(JavaBytes *bytes);

// Fails, naming the first pixel that differs, unless the pictures are equal.
void phone_expect_picture(const Picture *found, const Picture *wanted, const char *what);

#endif
