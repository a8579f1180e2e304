#include "core/image.h"
#include "tests/packer/art.h"

static const uint32_t colodore[] = {0x000000, 0xffffff, 0x813338, 0x75cec8, 0x8e3c97, 0x56ac4d,
                                    0x2e2c9b, 0xedf171, 0x8e5029, 0x553800, 0xc46c71, 0x4a4a4a,
                                    0x7b7b7b, 0xa9ff9f, 0x706deb, 0xb2b2b2};

static Picture *random_cells(GRand *random, int width, int height, uint32_t background) {
    Picture *picture = picture_new(width, height);
    for (int top = 0; top < height; top += 8) {
        for (int left = 0; left < width; left += 4) {
            uint32_t colours[4] = {background};
            for (int i = 1; i < 4; i++) {
                colours[i] = PICTURE_OPAQUE | colodore[g_rand_int_range(random, 0, 16)];
            }
            Picture cell = {4, 8, (uint32_t[32]){0}};
            for (int i = 0; i < 32; i++) {
                cell.pixels[i] = colours[g_rand_int_range(random, 0, 4)];
            }
            picture_draw(picture, &cell, left, top);
        }
    }
    return picture;
}

TEST_LOOP(random_cells_come_back_as_the_screen_shows_them, 2) {
    GRand *random = g_rand_new_with_seed(iteration);
    GString *text = g_string_new("");
    Picture *pictures[16];
    for (int i = 0; i < 16; i++) {
        uint32_t background = i % 4 == 0 ? 0 : PICTURE_OPAQUE | colodore[i];
        Picture *picture = random_cells(random, g_rand_int_range(random, 1, 70),
                                        g_rand_int_range(random, 1, 70), background);
        art_write(picture, "%d.png", i);
        g_string_append_printf(text, "[image n%d]\nfile = %d.png\nformat = Cells\nscale = %d\n", i,
                               i, 1 + i % 3);
        pictures[i] = art_on_screen(picture_scale(picture, 1 + i % 3), iteration == 0 ? 12 : 16);
    }
    art_write_game(text->str);
    const char *profile =
        iteration == 0 ? "nokia-6100" : art_write_profile("sharp-gx10", "max_png = 6000\n");
    Phone *phone = phone_open("game", profile, ART_READERS);
    for (int i = 0; i < 16; i++) {
        phone_clear(phone, pictures[i]->width, pictures[i]->height);
        PHONE(phone, image_draw)(i + 1, 0, 0);
        phone_expect_picture(phone->screen, pictures[i], "the cells");
    }
}

TEST(a_crowded_cell_is_refused_with_its_place) {
    Picture *picture = random_cells(g_rand_new_with_seed(1), 40, 40, PICTURE_OPAQUE);
    for (int i = 0; i < 4; i++) {
        *picture_at(picture, 12 + i, 17) = 0xff010101 + i;
    }
    art_write(picture, "a.png");
    art_write_game("[image a]\nfile = a.png\nformat = cells\n");
    test_contains(phone_refusal("game", "nokia-6100"),
                  "a.png: error: the cell in column 3, row 2 (pixels 12,16 to 15,23)");
}

TEST(a_given_background_is_held_to) {
    art_write(random_cells(g_rand_new_with_seed(1), 40, 40, PICTURE_OPAQUE), "a.png");
    art_write_game("[image a]\nfile = a.png\nformat = cells\nbackground = #FFffff\n");
    test_contains(phone_refusal("game", "nokia-6100"), "beside the background (#ffffff)");
}

// Reads the file as the video chip would: bitmap, screen memory, colour memory, background.
TEST(a_koala_file_shows_the_same_picture) {
    Picture *picture =
        random_cells(g_rand_new_with_seed(2), 160, 200, PICTURE_OPAQUE | colodore[6]);
    art_write(picture, "a.png");
    test_expect(test_softkey("inspect", "game/assets/a.png", "--koala", "a.koa", "--png", "b.png"),
                0);
    phone_expect_picture(art_read("b.png"), picture, "the packed picture");
    gsize size = 0;
    const uint8_t *file = g_bytes_get_data(test_read("a.koa"), &size);
    ck_assert_int_eq(size, 10003);
    ck_assert_mem_eq(file, "\x00\x60", 2);
    Picture *shown = picture_new(160, 200);
    for (int i = 0; i < 160 * 200; i++) {
        int cell = i / 160 / 8 * 40 + i % 160 / 4;
        const int colours[] = {file[10002], file[8002 + cell] >> 4, file[8002 + cell] & 15,
                               file[9002 + cell] & 15};
        int bits = file[2 + cell * 8 + i / 160 % 8] >> (6 - i % 4 * 2) & 3;
        shown->pixels[i] = PICTURE_OPAQUE | colodore[colours[bits]];
    }
    phone_expect_picture(shown, picture, "the Koala file");
}

TEST(a_koala_file_needs_the_size_and_the_colours) {
    art_write(picture_new(160, 100), "short.png");
    art_write(picture_scale(&(Picture){4, 5, (uint32_t[20]){0xff00ffff, 0xffff00ff}}, 40),
              "neon.png");
    TestRun run = test_softkey("inspect", "game/assets/short.png", "--koala", "a.koa");
    test_contains(test_expect(run, 1).err, "holds 160x200");
    run = test_softkey("inspect", "game/assets/neon.png", "--koala", "a.koa");
    test_contains(test_expect(run, 1).err, "not one of the Commodore 64's colours");
    ck_assert(!g_file_test("a.koa", G_FILE_TEST_EXISTS));
}
