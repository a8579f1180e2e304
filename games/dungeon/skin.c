// The look of play: the view, the sword, the HUD and the log, and the automap.
#include "game.h"

#include "core/image.h"
#include "core/log.h"
#include "core/menu.h"

// Steps, turns and doors show their in-between views where those take less than a tick to paint.
#define ANIMATED                                                                                   \
    (HANDSET_SPEED * 2 >= HANDSET_MAX_WIDTH / RAYCAST_COLUMN_WIDTH * GAME_TICK_RATE * 3 / 2)

// The eye stands back from the middle of its cell, so that the wall ahead fits the view.
#define EYE_SETBACK 3 // a third of a cell
#define FLASH_TICKS 3

#define NIGHT 0x110011
#define STONE 0x443355
#define STONE_LIGHT 0x776688
#define STONE_DARK 0x221133
#define BLOOD 0xBB2233

#define ICON IMAGE_ICONS_HEIGHT
#define LOG_WIDTH (DEVICE_WIDTH - 3 * UNIT)
#define SWORD_WIDTH (IMAGE_SWORD_WIDTH / 2)

MenuSkin menu_skin = {
    .font = FONT_BODY,
    .title_font = FONT_BODY,
    .background = STONE_DARK,
    .bar = NIGHT,
    .cursor = 0x773333,
    .accent = GOOD,
    .text = PLAIN,
};

static int flash_colour, flash_ticks;

void skin_flash(int colour) {
    flash_colour = colour;
    flash_ticks = FLASH_TICKS;
}

void skin_load_level(void) {
    raycast_load(TILES_WALLS, hero.depth % TILES_WALLS_PALETTES, TILE_FLOOR, TILE_CEILING);
}

// Puts the eye where the hero is, less the part of the action that is still to be shown.
static void place_eye(void) {
    int left = ANIMATED ? action_ticks * RAYCAST_CELL / (ACTION_TICKS + 1) : 0;
    int x = RAYCAST_MIDDLE(hero.cell % SIDE);
    int y = RAYCAST_MIDDLE(hero.cell / SIDE);
    int angle = hero.facing * FIXED_QUARTER;
    if (action == ACTION_MOVE) {
        x -= FIXED_FLOOR(left * fixed_cosine(action_change * FIXED_QUARTER));
        y -= FIXED_FLOOR(left * fixed_sine(action_change * FIXED_QUARTER));
    } else if (action == ACTION_TURN) {
        angle -= action_change * left / (RAYCAST_CELL / FIXED_QUARTER);
    }
    raycast_slide_door(action_change, action == ACTION_OPEN ? RAYCAST_CELL - left : 0);
    int setback = EYE_SETBACK * FIXED_ONE / RAYCAST_CELL;
    raycast_look(x - fixed_cosine(angle) / setback, y - fixed_sine(angle) / setback, angle);
}

bool skin_update(bool changed) {
    // Within an action, only what is animated changes the view.
    if (changed && (action_ticks % ACTION_TICKS == 0 ||
                    (ANIMATED && action != ACTION_STRIKE && action != ACTION_WAIT))) {
        place_eye();
    }
    if (flash_ticks > 0) {
        flash_ticks--;
        return true;
    }
    return changed;
}

// A monster is white as it is struck, and glows while it winds up.
static void paint_scene(void) {
    raycast_draw();
    for (int i = 0; i < MAX_THINGS; i++) {
        const Thing *thing = &things[i];
        if (thing->kind != THING_NONE) {
            bool struck = action == ACTION_STRIKE && thing->cell == action_change;
            int tint = !IS_MONSTER(thing->kind)         ? 0
                       : struck                         ? 0xFFFFFF
                       : thing->mood == MOOD_WINDING_UP ? 0xFF9900
                                                        : 0;
            // An item lies a hair further off than a monster that stands on it.
            int nudge = IS_MONSTER(thing->kind) ? 0 : 2 * step_of(hero.facing);
            figure_add(&figures[thing->kind], RAYCAST_MIDDLE(thing->cell % SIDE) + nudge % SIDE,
                       RAYCAST_MIDDLE(thing->cell / SIDE) + nudge / SIDE, tint);
        }
    }
    figure_draw_all();
}

static void fill(int colour, int x, int y, int width, int height) {
    device_set_colour(colour);
    device_fill_rect(x, y, width, height);
}

static void draw_gauge(int x, int y, int width, int height, int value, int most) {
    fill(NIGHT, x, y, width, height);
    width -= 2 * UNIT;
    fill(BLOOD, x + UNIT, y + UNIT, (width * value + most - 1) / most, height - 2 * UNIT);
}

// Draws an icon and its number on a line of text.
static void draw_stat(int stat, int x, int y) {
    image_draw_part(IMAGE_ICONS, stat * ICON, 0, ICON, ICON, x, y + (FONT_BODY_HEIGHT - ICON) / 2);
    text_style(FONT_BODY, stats[stat] > 0 ? PLAIN : FADED);
    text_draw_number(stats[stat], x + ICON + UNIT, y, TEXT_LEFT);
}

// Health takes the left two fifths, the compass the middle, and potions and keys the rest.
static void draw_hud(int top) {
    fill(STONE_LIGHT, 0, top, DEVICE_WIDTH, HUD_HEIGHT);
    fill(STONE_DARK, 0, top + UNIT, DEVICE_WIDTH, HUD_HEIGHT - UNIT);
    fill(STONE, 0, top + UNIT, DEVICE_WIDTH, HUD_HEIGHT - 2 * UNIT);
    int y = top + 2 * UNIT;
    int compass = DEVICE_WIDTH * 2 / 5;
    int side = HUD_HEIGHT - 2 * UNIT;
    draw_gauge(ICON + 2 * UNIT, y - UNIT, compass - ICON - 4 * UNIT, side, stats[HEALTH],
               most_health());
    image_draw_part(IMAGE_ICONS, HEALTH * ICON, 0, ICON, ICON, UNIT, top + (HUD_HEIGHT - ICON) / 2);
    menu_fill(NIGHT, compass, y - UNIT, side, side);
    text_style(FONT_BODY, PLAIN);
    text_draw_number(stats[HEALTH], (compass + ICON) / 2, y, TEXT_CENTRE);
    text_style(FONT_BODY, GOOD);
    text_draw(STRING_EAST + hero.facing, compass + side / 2 + UNIT, y, TEXT_CENTRE);
    int left = compass + side + 2 * UNIT;
    for (int stat = POTIONS; stat <= GOLD_KEYS; stat++) {
        draw_stat(stat, left + (DEVICE_WIDTH - left) * stat * 5 / 14, y);
    }
}

// The sword hangs low at rest, bobs with each step and swings across.
static void draw_sword(void) {
    int x = DEVICE_WIDTH * 2 / 3;
    int y = VIEW_HEIGHT - fixed_min(IMAGE_SWORD_HEIGHT, VIEW_HEIGHT * 2 / 3);
    bool swinging = action == ACTION_STRIKE;
    if (swinging) {
        x -= (ACTION_TICKS + 1 - action_ticks) * SWORD_WIDTH / 4;
        y += (ACTION_TICKS - action_ticks) * 3 * UNIT;
    } else {
        y += (3 + (action == ACTION_MOVE ? action_ticks : 0)) * UNIT;
    }
    image_draw_part(IMAGE_SWORD, swinging * SWORD_WIDTH, 0, SWORD_WIDTH, IMAGE_SWORD_HEIGHT, x, y);
}

static void draw_flash(int bottom) {
    int width = flash_ticks * 2 * UNIT;
    fill(flash_colour, 0, 0, DEVICE_WIDTH, width);
    device_fill_rect(0, bottom - width, DEVICE_WIDTH, width);
    device_fill_rect(0, 0, width, bottom);
    device_fill_rect(DEVICE_WIDTH - width, 0, width, bottom);
}

// When this turn's messages need more room, the log pushes the HUD up over the view.
void skin_draw_play(void) {
    view_draw(paint_scene);
    draw_sword();
    const Thing *foe = monster_at(hero.cell + step_of(hero.facing));
    if (foe) {
        draw_gauge(DEVICE_WIDTH / 3, 2 * UNIT, DEVICE_WIDTH / 3, 4 * UNIT, foe->health,
                   monsters[foe->kind].health);
    }
    text_style(FONT_BODY, PLAIN);
    int room = fixed_max(log_fresh_height(LOG_WIDTH) + 2 * UNIT, LOG_HEIGHT(DEVICE_HEIGHT));
    int top = DEVICE_HEIGHT - room;
    draw_flash(top - HUD_HEIGHT);
    draw_hud(top - HUD_HEIGHT);
    fill(NIGHT, 0, top, DEVICE_WIDTH, room);
    log_draw(FONT_BODY, FADED, 2 * UNIT, LOG_WIDTH, top + UNIT, DEVICE_HEIGHT - UNIT);
}

void skin_draw_splash(void) {
    view_draw(paint_scene);
    int prompt = DEVICE_HEIGHT - FONT_BODY_HEIGHT;
    int top = fixed_min(VIEW_HEIGHT, prompt - IMAGE_TITLE_HEIGHT);
    fill(0, 0, top, DEVICE_WIDTH, DEVICE_HEIGHT);
    int gap = (prompt - top - IMAGE_TITLE_HEIGHT) / 3;
    image_draw(IMAGE_TITLE, (DEVICE_WIDTH - IMAGE_TITLE_WIDTH) / 2, top + gap);
    text_style(FONT_BODY, mode_ticks & 8 ? FADED : PLAIN);
    text_draw(STRING_PRESS_ANY_KEY, DEVICE_WIDTH / 2, prompt - gap, TEXT_CENTRE);
}

static int map_colour(int tile) {
    static const int from_stairs[] = {0x66DD44, 0xAA6633, 0x99BBDD, GOOD, BAD};
    return tile == 0            ? STONE_DARK
           : tile < TILE_STAIRS ? STONE_LIGHT
                                : from_stairs[tile - TILE_STAIRS];
}

// The level as far as it has been seen, with the hero's measures beside it.
void skin_draw_map(void) {
    fill(NIGHT, 0, 0, DEVICE_WIDTH, DEVICE_HEIGHT);
    text_style(FONT_BODY, GOOD);
    text_draw(STRING_LEVEL_1 + hero.depth, DEVICE_WIDTH / 2, UNIT, TEXT_CENTRE);
    int column = ICON + 2 * FONT_BODY_HEIGHT + 2 * UNIT;
    int height = DEVICE_HEIGHT - FONT_BODY_HEIGHT - 2 * UNIT;
    int size = fixed_max(fixed_min(DEVICE_WIDTH - column, height) / SIDE, 1);
    int left = (DEVICE_WIDTH - column - size * SIDE) / 2;
    int top = DEVICE_HEIGHT - (height + size * SIDE) / 2;
    for (int cell = 0; cell < CELLS; cell++) {
        if (seen[cell]) {
            fill(map_colour(map_cells[cell]), left + cell % SIDE * size, top + cell / SIDE * size,
                 size, size);
        }
    }
    // The hero is a square with a nose.
    int x = left + hero.cell % SIDE * size;
    int y = top + hero.cell / SIDE * size;
    int nose = step_of(hero.facing) * (size * 3 / 4);
    fill(BAD, x + size / 4 + nose % SIDE, y + size / 4 + nose / SIDE, (size + 1) / 2,
         (size + 1) / 2);
    fill(0xFFFFFF, x, y, size, size);
    for (int stat = ATTACK; stat < STAT_COUNT; stat++) {
        draw_stat(stat, DEVICE_WIDTH - column + UNIT, top + (stat - ATTACK) * size * SIDE / 5);
    }
}
