// The look. Every measure comes from the screen, the sprites and the fonts, so it fits any handset
// and any art.
#include "game.h"

#include "core/fixed.h"
#include "core/menu.h"
#include "core/random.h"
#include "core/scores.h"
#include "core/sprite.h"

#define GRASS 0x88CC55
#define LEAF 0x227744
#define FOREST 0x114433
#define NIGHT 0x002222
#define GOLD 0xFFDD33
#define CREAM 0xFFFFEE

// Frames of things.png.
enum { APPLE_FRAME = 0, FIRST_PLANT_FRAME = 5, PLANT_FRAMES = 3 };

#define BAR_HEIGHT (FONT_BODY_HEIGHT + 2)
#define BANNER_HEIGHT (DEVICE_HEIGHT > 6 * SPRITE_HERO_HEIGHT ? SPRITE_HERO_HEIGHT * 3 / 2 : 0)
#define PLANT_COUNT 12

MenuSkin menu_skin = {
    .font = FONT_BODY,
    .title_font = FONT_TITLE,
    .background = FOREST,
    .bar = NIGHT,
    .cursor = LEAF,
    .accent = GOLD,
    .text = CREAM,
};

// These return where the middle of something that stands in the field is on the screen.
static int screen_x(int x) {
    return SPRITE_HERO_WIDTH / 2 + x * (DEVICE_WIDTH - SPRITE_HERO_WIDTH) / FIELD;
}

static int screen_y(int y) {
    int room = DEVICE_HEIGHT - BAR_HEIGHT - SPRITE_HERO_HEIGHT;
    return BAR_HEIGHT + SPRITE_HERO_HEIGHT / 2 + y * room / FIELD;
}

static void draw_thing(int frame, const Actor *actor) {
    sprite_draw(SPRITE_THINGS, frame, screen_x(actor->x) - SPRITE_THINGS_WIDTH / 2,
                screen_y(actor->y) - SPRITE_THINGS_HEIGHT / 2, actor->faces_left);
}

// Drawing must not take numbers from the game's random sequence, so the plants use a hash.
static void draw_meadow(void) {
    device_set_colour(GRASS);
    device_fill_rect(0, 0, DEVICE_WIDTH, DEVICE_HEIGHT);
    for (int i = 0; i < PLANT_COUNT; i++) {
        sprite_draw(SPRITE_THINGS, FIRST_PLANT_FRAME + i % PLANT_FRAMES,
                    random_hash(i) % (DEVICE_WIDTH - SPRITE_THINGS_WIDTH),
                    i * DEVICE_HEIGHT / PLANT_COUNT, false);
    }
}

static void draw_hero(void) {
    bool walking = hero.step_x != 0 || hero.step_y != 0;
    int frame = sprite_frame(SPRITE_HERO, SPRITE_HERO_WALK, walking ? mode_ticks : 0);
    sprite_draw(SPRITE_HERO, frame, screen_x(hero.x) - SPRITE_HERO_WIDTH / 2,
                screen_y(hero.y) - SPRITE_HERO_HEIGHT / 2, hero.faces_left);
}

static void draw_bar(void) {
    device_set_colour(FOREST);
    device_fill_rect(0, 0, DEVICE_WIDTH, BAR_HEIGHT);
    text_style(FONT_BODY, GOLD);
    text_draw(text_format(STRING_SCORE, score), 2, 1, TEXT_LEFT);
    text_style(FONT_BODY, CREAM);
    int best = fixed_max(scores_get(0), score);
    text_draw(text_format(STRING_BEST, best), DEVICE_WIDTH - 1, 1, TEXT_RIGHT);
}

void skin_draw_play(void) {
    draw_meadow();
    draw_thing(APPLE_FRAME, &apple);
    draw_hero();
    if (sparkle_ticks > 0) {
        int age = SPRITE_THINGS_SPARKLE_TICKS - sparkle_ticks;
        draw_thing(sprite_frame(SPRITE_THINGS, SPRITE_THINGS_SPARKLE, age), &sparkle);
    }
    for (int i = 0; i < bee_count; i++) {
        draw_thing(sprite_frame(SPRITE_THINGS, SPRITE_THINGS_BEE, mode_ticks + i), &bees[i]);
    }
    draw_bar();
}

// The hedgehog chases an apple under the title, where the screen has room for that.
void skin_open_title(void) {
    menu_header += BANNER_HEIGHT;
}

void skin_draw_title(void) {
    menu_draw();
    if (BANNER_HEIGHT > 0) {
        device_set_colour(GRASS);
        device_fill_rect(0, menu_header - BANNER_HEIGHT, DEVICE_WIDTH, BANNER_HEIGHT);
        int ground = menu_header - BANNER_HEIGHT / 6;
        sprite_draw(SPRITE_HERO, sprite_frame(SPRITE_HERO, SPRITE_HERO_WALK, mode_ticks),
                    DEVICE_WIDTH / 2 - SPRITE_HERO_WIDTH, ground - SPRITE_HERO_HEIGHT, false);
        sprite_draw(SPRITE_THINGS, APPLE_FRAME, (DEVICE_WIDTH + SPRITE_THINGS_WIDTH) / 2,
                    ground - SPRITE_THINGS_HEIGHT, false);
    }
}
