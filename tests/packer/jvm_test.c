// The readers as the compiler makes them, on a JVM and with its PNG decoder.
#include "tests/packer/art.h"
#include "tests/support/host.h"

static const char source[] = "#include \"core/sprite.h\"\n"
                             "#include \"core/tiles.h\"\n"
                             "#include \"devices/device.h\"\n"
                             "void game_start(void) { image_load(SPRITE_MAN, 1); }\n"
                             "void game_tick(void) {}\n"
                             "void game_draw(void) {\n"
                             "    image_draw(IMAGE_BACK, 0, 0);\n"
                             "    image_draw(IMAGE_CELLS, 1, 2);\n"
                             "    tiles_draw(TILES_LAND, 299, 60, 3);\n"
                             "    sprite_draw(SPRITE_MAN, 1, 5, 40, true);\n"
                             "    sprite_draw(SPRITE_MAN, 2, 35, 40, false);\n"
                             "}\n";

TEST_LOOP(every_format_is_drawn_alike_on_a_jvm, 2) {
    GRand *random = g_rand_new_with_seed(iteration);
    Picture *back = art_random(random, 260, 330, 200, false);
    Picture *cells = art_random(random, 18, 13, 3, true);
    Picture *land = art_random(random, 160, 160, 12, true);
    Picture *man = art_random(random, 60, 20, 6, true);
    uint32_t palettes[] = {man->pixels[0], 0xffff8800};
    art_write(back, "back.png");
    art_write(cells, "cells.png");
    art_write(land, "land.png");
    art_write(man, "man.png");
    art_write(&(Picture){1, 2, palettes}, "palettes.png");
    art_write_game("compression = lzma\n"
                   "[image back]\nfile = back.png\n"
                   "[image cells]\nfile = cells.png\nformat = cells\nscale = 2\n"
                   "[tiles land]\nfile = land.png\ntile = 8x8\n"
                   "[sprite man]\nfile = man.png\nframe = 20x20\npalettes = palettes.png\n");
    test_write("game/game.c", source);
    const char *handset =
        art_write_profile(iteration == 0 ? "nokia-6300" : "generic-midp1",
                          "bits_per_pixel = 24\nmax_jar = 999999\nheap = 999999\n");
    host_expect_as_emulator(
        (HostJob){.game = "game", .handset = handset, .ticks = 2, .screenshot = "shot.png"});

    for (int i = 1; i < man->width * man->height; i++) {
        man->pixels[i] = man->pixels[i] == palettes[0] ? palettes[1] : man->pixels[i];
    }
    Picture *second = picture_crop(man, (Rectangle){20, 0, 20, 20});
    picture_draw(back, picture_scale(cells, 2), 1, 2);
    picture_draw(back, picture_crop(land, (Rectangle){152, 112, 8, 8}), 60, 3);
    picture_draw(back, picture_flip(second, true, false, false), 5, 40);
    picture_draw(back, picture_crop(man, (Rectangle){40, 0, 20, 20}), 35, 40);
    Picture *shot = art_read("shot.png");
    phone_expect_picture(shot, picture_crop(back, picture_bounds(shot)), "the screen");
}
