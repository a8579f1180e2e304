// Plays the animation tables of a sprite (core/sprite.h), and remembers how far it has got.
//
//     static Animation hero_look;
//     animation_step(&hero_look, running ? SPRITE_HERO_RUN : SPRITE_HERO_STAND);   // every tick
//     sprite_draw(SPRITE_HERO, animation_frame(&hero_look, SPRITE_HERO), x, y, false);
#ifndef CORE_ANIMATION_H
#define CORE_ANIMATION_H

#include "core/sprite.h"

// All zeros is a valid start.
typedef struct {
    int playing; // a SPRITE_NAME_ANIMATION constant
    int ticks;   // since it began; it has played through when this reaches its _TICKS
} Animation;

// Goes on by a tick, or starts from the beginning if `wanted` is not what is playing.
void animation_step(Animation *animation, int wanted);

// Returns the frame to draw; before the first step, frame 0.
int animation_frame(const Animation *animation, int sprite);

#endif
