// A software renderer: several byte arrays go through the same few functions.
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { WIDTH = 96, HEIGHT = 64, PIXELS = WIDTH * HEIGHT, SPRITE = 16, FRAMES = 700 };

static uint8_t sky[PIXELS], hills[PIXELS], screen[PIXELS], previous[PIXELS];
static uint8_t ship[SPRITE * SPRITE], rock[SPRITE * SPRITE];
static uint8_t day[256], night[256];
static uint32_t seed = 12345;

static int next_random(void) {
    seed = seed * 1103515245 + 12345;
    return (int)(seed >> 16) & 0x7fff;
}

static void scatter(uint8_t *pixels, size_t count, int density) {
    for (size_t i = 0; i < count; i++) {
        if (next_random() % 100 < density) {
            pixels[i] = (uint8_t)next_random();
        }
    }
}

static void scroll_layer(uint8_t *to, const uint8_t *from, int shift) {
    for (int y = 0; y < HEIGHT; y++) {
        int row = y * WIDTH;
        for (int x = 0; x < WIDTH; x++) {
            uint8_t colour = from[row + (x + shift) % WIDTH];
            if (colour != 0) {
                to[row + x] = colour;
            }
        }
    }
}

static void draw_sprite(uint8_t *to, const uint8_t *sprite, int left, int top) {
    for (int y = 0; y < SPRITE; y++) {
        if (top + y < 0 || top + y >= HEIGHT) {
            continue;
        }
        for (int x = 0; x < SPRITE; x++) {
            if (left + x >= 0 && left + x < WIDTH && sprite[y * SPRITE + x] != 0) {
                to[(top + y) * WIDTH + left + x] = sprite[y * SPRITE + x];
            }
        }
    }
}

static void blend(uint8_t *to, const uint8_t *first, const uint8_t *second, const uint8_t *palette,
                  size_t count) {
    for (size_t i = 0; i < count; i++) {
        to[i] = palette[(first[i] + second[i]) / 2];
    }
}

static uint32_t checksum(const uint8_t *pixels, size_t count) {
    uint32_t sum = 0;
    while (count-- > 0) {
        sum = sum * 31 + *pixels++;
    }
    return sum;
}

static void print(uint32_t number) {
    for (int shift = 28; shift >= 0; shift -= 4) {
        putchar('a' + (int)(number >> shift & 15));
    }
    putchar('\n');
}

int main(void) {
    scatter(sky, PIXELS, 100);
    scatter(hills, PIXELS, 40);
    scatter(ship, sizeof ship, 70);
    scatter(rock, sizeof rock, 85);
    for (int i = 0; i < 256; i++) {
        day[i] = (uint8_t)(255 - i);
        night[i] = (uint8_t)(i * 3 / 4);
    }
    uint32_t sum = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        memcpy(screen, sky, PIXELS);
        scroll_layer(screen, hills, frame);
        for (int i = 0; i < 6; i++) {
            draw_sprite(screen, rock, (frame * (i + 1)) % (WIDTH + SPRITE) - SPRITE, i * 12 - 6);
        }
        draw_sprite(screen, ship, 20, frame % HEIGHT - 8);
        if (frame % 64 < 32) {
            blend(previous, previous, screen, day, PIXELS);
        } else {
            blend(previous, screen, sky, night, PIXELS);
            scroll_layer(hills, previous, 1);
        }
        sum += checksum(previous, PIXELS);
    }
    print(sum);
    print(checksum(screen, PIXELS));
    return 0;
}
