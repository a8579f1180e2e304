// Shows a level in play: the map, its things, the hero.
#include "core/animation.h"
#include "core/camera.h"
#include "game.h"
#include "play.h"
#include "skin.h"
#include "things.h"

enum { STAGE_BANNER_TICKS = 44, STAGE_LOOK_AHEAD = DEVICE_LESSER_LIMIT(HANDSET_WIDTH / 2, 56) };

// When a thing shows the second of its two frames, or how else it moves.
typedef enum {
    MOTION_NONE,
    MOTION_QUICK,
    MOTION_SLOW,
    MOTION_IN_AIR,
    MOTION_WINDING_UP,
    MOTION_USED, // it has a value
    MOTION_OPENED,
    MOTION_FADING,
    MOTION_FLOAT,
    MOTION_SHIVER,
    MOTION_UNSEEN
} Motion;

typedef struct {
    uint8_t sprite, frame, motion;
} Look;

static const Look stage_looks[KIND_COUNT] = {
    [KIND_BEETLE] = {SPRITE_FOES, 0, MOTION_SLOW},
    [KIND_HEDGEHOG] = {SPRITE_FOES, 2, MOTION_SLOW},
    [KIND_FROG] = {SPRITE_FOES, 4, MOTION_IN_AIR},
    [KIND_BEE] = {SPRITE_FOES, 6, MOTION_QUICK},
    [KIND_CRAB] = {SPRITE_FOES, 8, MOTION_QUICK},
    [KIND_FISH] = {SPRITE_FOES, 10, MOTION_SLOW},
    [KIND_JELLYFISH] = {SPRITE_FOES, 12, MOTION_SLOW},
    [KIND_BAT] = {SPRITE_FOES, 14, MOTION_QUICK},
    [KIND_SPITTER] = {SPRITE_FOES, 16, MOTION_WINDING_UP},
    [KIND_SNOWMAN] = {SPRITE_FOES, 18, MOTION_WINDING_UP},
    [KIND_PENGUIN] = {SPRITE_FOES, 20, MOTION_QUICK},
    [KIND_CROW] = {SPRITE_FOES, 22, MOTION_SLOW},
    [KIND_STORM] = {SPRITE_FOES, 24, MOTION_WINDING_UP},
    [KIND_FLAME] = {SPRITE_FOES, 26, MOTION_QUICK},
    [KIND_DRAGON] = {SPRITE_DRAGON, 0, MOTION_SLOW},
    [KIND_ICICLE] = {SPRITE_THINGS, 4, MOTION_SHIVER},
    [KIND_CHEST] = {SPRITE_THINGS, 5, MOTION_OPENED},
    [KIND_SPRING] = {SPRITE_THINGS, 7, MOTION_USED},
    [KIND_LIFT] = {SPRITE_THINGS, 9, MOTION_NONE},
    [KIND_BLINKER] = {SPRITE_THINGS, 10, MOTION_FADING},
    [KIND_LANTERN] = {SPRITE_THINGS, 12, MOTION_USED},
    [KIND_PORTAL] = {SPRITE_THINGS, 14, MOTION_SLOW},
    [KIND_GATE] = {SPRITE_LARGE, 0, MOTION_NONE},
    [KIND_PLANE] = {SPRITE_LARGE, FRAME_PLANE, MOTION_QUICK},
    [KIND_RUNWAY] = {SPRITE_THINGS, 0, MOTION_UNSEEN},
    [KIND_KEY] = {SPRITE_THINGS, FRAME_KEY, MOTION_FLOAT},
    [KIND_HEART] = {SPRITE_THINGS, FRAME_HEART, MOTION_FLOAT},
    [KIND_GEM] = {SPRITE_THINGS, 18, MOTION_FLOAT},
    [KIND_LIFE] = {SPRITE_THINGS, FRAME_HEAD, MOTION_FLOAT},
    [KIND_HAT] = {SPRITE_THINGS, 20, MOTION_FLOAT},
    [KIND_CHILLI] = {SPRITE_THINGS, 21, MOTION_FLOAT},
    [KIND_FEATHER] = {SPRITE_THINGS, 22, MOTION_FLOAT},
    [KIND_SEED] = {SPRITE_THINGS, 0, MOTION_NONE},
    [KIND_SNOWBALL] = {SPRITE_THINGS, 1, MOTION_NONE},
    [KIND_BREATH] = {SPRITE_THINGS, 2, MOTION_QUICK},
    [KIND_BOLT] = {SPRITE_THINGS, 34, MOTION_NONE},
    [KIND_FIREBALL] = {SPRITE_THINGS, 2, MOTION_QUICK},
    [KIND_RUBBLE] = {SPRITE_THINGS, 31, MOTION_SHIVER},
};

static Animation stage_hero;

static int stage_hero_animation(void) {
    if (level.phase == PHASE_DYING || hero.safe > HERO_SAFE_TICKS - 8) {
        return SPRITE_HERO_HURT;
    }
    if (hero.flying) {
        return SPRITE_HERO_STAND;
    }
    if (hero.strike > STRIKE_BACK) {
        return SPRITE_HERO_STRIKE;
    }
    if (hero.swimming) {
        return SPRITE_HERO_SWIM;
    }
    if (!(hero.body.contacts & COLLISION_FLOOR)) {
        return hero.dy < 0 ? SPRITE_HERO_JUMP : SPRITE_HERO_FALL;
    }
    if (level.phase == PHASE_CHEERING) {
        return SPRITE_HERO_CHEER;
    }
    return hero.dx != 0 ? SPRITE_HERO_WALK : SPRITE_HERO_STAND;
}

void skin_tick_level(void) {
    animation_step(&stage_hero, stage_hero_animation());
    effects_tick();
    // The view stays where the hero died, and leads the plane by more than it leads a walk.
    static int x, y;
    if (level.phase != PHASE_DYING) {
        x = hero.body.x + hero.facing * (STAGE_LOOK_AHEAD << hero.flying);
        y = hero.body.y - CELL;
    }
    skin_follow(x, y);
}

// Returns 1 when a thing shows its second frame.
static int stage_second_frame(const Entity *thing, int motion) {
    switch (motion) {
    case MOTION_QUICK:
        return thing->age >> 1 & 1;
    case MOTION_SLOW:
        return thing->age >> 2 & 1;
    case MOTION_IN_AIR:
        return !(thing->body.contacts & COLLISION_FLOOR);
    case MOTION_WINDING_UP:
        return thing->age % SHOOT_PERIOD >= SHOOT_WIND_UP;
    case MOTION_USED:
        return thing->value != 0;
    case MOTION_OPENED:
        return thing->health == 0;
    case MOTION_FADING:
        return thing->timer < 12 && !(thing->timer & 2);
    default:
        return 0;
    }
}

static void stage_draw_dragon_health(const Entity *dragon) {
    int x = SKIN_PIXELS(dragon->body.x) - camera_x - 12 * SKIN_SCALE;
    int y = SKIN_PIXELS(dragon->body.y) - camera_y + SKIN_BAR - 36 * SKIN_SCALE;
    device_set_colour(COLOUR_INK);
    device_fill_rect(x - 1, y - 1, dragon->kind->health * 2 * SKIN_SCALE + 2, 2 * SKIN_SCALE + 2);
    device_set_colour(COLOUR_GOLD);
    device_fill_rect(x, y, dragon->health * 2 * SKIN_SCALE, 2 * SKIN_SCALE);
}

static void stage_draw_thing(const Entity *thing) {
    int kind = thing->kind->look;
    const Look *look = &stage_looks[kind];
    int x = thing->body.x;
    int y = thing->body.y;
    bool mirrored = thing->facing < 0 && (kind < KIND_ICICLE || kind >= KIND_SEED);
    if (look->motion == MOTION_UNSEEN || (kind <= KIND_DRAGON && thing->timer & 2) ||
        (kind == KIND_RUBBLE && thing->age > CRUMBLE_TICKS)) {
        return;
    }
    if (look->motion == MOTION_FLOAT) {
        y -= thing->age & 8 ? 4 : 0;
    } else if (look->motion == MOTION_SHIVER) {
        x += (kind == KIND_RUBBLE ? thing->age : thing->value) & 1 ? 4 : 0;
        mirrored = false;
    } else if (kind == KIND_LIFT || kind == KIND_BLINKER) {
        y -= 12; // a thin board at the top of its cell
    } else if (kind == KIND_DRAGON) {
        mirrored = hero.body.x < x;
        stage_draw_dragon_health(thing);
    }
    skin_draw_sprite(look->sprite, look->frame + stage_second_frame(thing, look->motion),
                     look->sprite == SPRITE_LARGE || kind == KIND_DRAGON ? 32 : 16, x, y, mirrored);
}

static void stage_draw_hero(void) {
    int x = hero.body.x;
    int y = hero.body.y;
    if (level.keys > 0) {
        skin_draw_sprite(SPRITE_THINGS, FRAME_KEY, 16, x - hero.facing * 36,
                         y - 44 - (level.ticks & 4), false);
    }
    if (hero.safe & 2) {
        return;
    }
    skin_draw_panda(animation_frame(&stage_hero, SPRITE_HERO), x, y - 8 * hero.flying,
                    hero.facing < 0);
    if (hero.flying) {
        skin_draw_sprite(SPRITE_LARGE, FRAME_PLANE + (level.ticks & 1), 32, x, y + 4, false);
    }
}

void skin_draw_level(void) {
    skin_draw_map();
    // No sprite reaches further than two cells from its middle.
    int left = camera_x * (CELL / SKIN_TILE) - 2 * CELL;
    int right = left + DEVICE_WIDTH * (CELL / SKIN_TILE) + 4 * CELL;
    for (int at = entity_find(left); at < entity_count && entity_order[at]->body.x < right; at++) {
        int below = entity_order[at]->body.y - camera_y * (CELL / SKIN_TILE);
        if (below > 0 && below < SKIN_VIEW_HEIGHT * (CELL / SKIN_TILE) + 4 * CELL) {
            stage_draw_thing(entity_order[at]);
        }
    }
    stage_draw_hero();
    effects_draw();
    status_draw();
    if (level.ticks < STAGE_BANNER_TICKS) {
        skin_draw_banner(skin_level_name(game_level),
                         DEVICE_HEIGHT / 8 * (DEVICE_HEIGHT > 80) + SKIN_BAR);
    }
    skin_draw_blinds(level.phase == PHASE_PLAYING ? level.ticks : level.wait);
}
