#include "core/animation.h"

void animation_step(Animation *animation, int wanted) {
    animation->ticks = animation->playing == wanted ? animation->ticks + 1 : 0;
    animation->playing = wanted;
}

void animation_draw(const Animation *animation, int sprite, int x, int y, bool mirrored) {
    sprite_draw(sprite, sprite_frame(sprite, animation->playing, animation->ticks), x, y, mirrored);
}
