#include "core/animation.h"

void animation_step(Animation *animation, int wanted) {
    animation->ticks = animation->playing == wanted ? animation->ticks + 1 : 0;
    animation->playing = wanted;
}

int animation_frame(const Animation *animation, int sprite) {
    return animation->playing == 0 ? 0 : sprite_frame(sprite, animation->playing, animation->ticks);
}
