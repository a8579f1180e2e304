// Feedback: particles, rising scores, sound, shake and vibration. None of it acts on play.
#include "core/camera.h"
#include "core/options.h"
#include "core/sound.h"
#include "play.h"
#include "skin.h"

// A new particle takes the place of the oldest. Each costs a sprite a frame.
#define EFFECTS_MAX_PARTICLES (HANDSET_SPEED >= 3000 ? 24 : 8)

enum { EFFECTS_FRAME_TICKS = 2, EFFECTS_FLIGHT_TICKS = 12, EFFECTS_BUZZ_MILLISECONDS = 50 };

typedef struct {
    int x, y, dx, dy;
    int ticks; // left
    int frame; // the first of three, or one that flies; or, if negative, a score
} Particle;

typedef struct {
    uint8_t frame, count;
    uint8_t sound; // or 0. Each effect interrupts the music, so small ones are silent
    uint8_t shake; // pixels; from 2 the handset vibrates too
} Feedback;

static const Feedback effects_feedback[EFFECT_COUNT] = {
    [EFFECT_DUST] = {FRAME_PUFF, 1, 0, 0},
    [EFFECT_SPLASH] = {FRAME_DROP, 4, 0, 0},
    [EFFECT_PUFF] = {FRAME_PUFF, 1, 0, 0},
    [EFFECT_COIN] = {FRAME_SPARKLE, 1, SOUND_COIN, 0},
    [EFFECT_ITEM] = {FRAME_SPARKLE, 2, SOUND_ITEM, 0},
    [EFFECT_POWER] = {FRAME_SPARKLE, 4, SOUND_POWER, 0},
    [EFFECT_HIT] = {FRAME_SPARKLE, 1, SOUND_HIT, 1},
    [EFFECT_DEFEAT] = {FRAME_PUFF, 3, 0, 0},
    [EFFECT_BREAK] = {FRAME_CHIP, 4, SOUND_HIT, 0},
    [EFFECT_SPRING] = {FRAME_PUFF, 2, SOUND_SPRING, 0},
    [EFFECT_HURT] = {FRAME_SPARKLE, 2, SOUND_HURT, 2},
    [EFFECT_DEATH] = {FRAME_PUFF, 4, SOUND_LOSE, 4},
    [EFFECT_ARRIVE] = {FRAME_SPARKLE, 4, 0, 0},
    [EFFECT_CLEAR] = {FRAME_SPARKLE, 4, SOUND_CLEAR, 0},
};

static Particle effects_particles[EFFECTS_MAX_PARTICLES];
static int effects_next;

void effects_clear(void) {
    for (int index = 0; index < EFFECTS_MAX_PARTICLES; index++) {
        effects_particles[index].ticks = 0;
    }
}

static void effects_add(int frame, int x, int y, int dx, int dy) {
    effects_next = (effects_next + 1) % EFFECTS_MAX_PARTICLES;
    bool in_place = frame > 0 && frame < FRAME_CHIP;
    effects_particles[effects_next] =
        (Particle){x, y, dx, dy, in_place ? 3 * EFFECTS_FRAME_TICKS : EFFECTS_FLIGHT_TICKS, frame};
}

void effect_show(Effect effect, int x, int y) {
    const Feedback *feedback = &effects_feedback[effect];
    int spread = feedback->count > 1 ? 6 : 0;
    int lift = feedback->frame >= FRAME_CHIP ? -12 : 0;
    for (int index = 0; index < feedback->count; index++) {
        // The sprites are drawn from their feet, half a cell below their middle.
        effects_add(feedback->frame, x, y + CELL / 2 - (effect == EFFECT_DUST) * 8,
                    index & 1 ? spread : -spread, lift + (index & 2 ? spread : -spread));
    }
    if (feedback->sound != 0) {
        sound_play(feedback->sound);
    }
    if (feedback->shake > 0) {
        camera_shake(feedback->shake * SKIN_SCALE);
    }
    if (feedback->shake > 1) {
        options_vibrate(feedback->shake * EFFECTS_BUZZ_MILLISECONDS);
    }
    if (effect == EFFECT_ARRIVE) {
        camera_jump(SKIN_PIXELS(x), SKIN_PIXELS(y));
    }
}

void effect_show_score(int score, int x, int y) {
    effects_add(-score, x, y - CELL, 0, -4);
}

void effects_tick(void) {
    for (int index = 0; index < EFFECTS_MAX_PARTICLES; index++) {
        Particle *particle = &effects_particles[index];
        if (particle->ticks > 0) {
            particle->ticks--;
            particle->x += particle->dx;
            particle->y += particle->dy;
            particle->dy += particle->frame >= FRAME_CHIP ? 3 : 0;
        }
    }
}

static void effects_draw_particle(const Particle *particle) {
    int frame = particle->frame;
    if (frame < 0) {
        text_style(SKIN_FONT_DIGITS, COLOUR_WHITE);
        text_draw_number(-frame, SKIN_PIXELS(particle->x) - camera_x,
                         SKIN_PIXELS(particle->y) - camera_y + SKIN_BAR, TEXT_CENTRE);
        return;
    }
    if (frame < FRAME_CHIP) {
        frame += 2 - (particle->ticks - 1) / EFFECTS_FRAME_TICKS;
    }
    skin_draw_sprite(SPRITE_THINGS, frame, 16, particle->x, particle->y, false);
}

void effects_draw(void) {
    for (int index = 0; index < EFFECTS_MAX_PARTICLES; index++) {
        if (effects_particles[index].ticks > 0) {
            effects_draw_particle(&effects_particles[index]);
        }
    }
}
