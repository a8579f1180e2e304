// The Nokia UI API. A Graphics is its own DirectGraphics.
#include "emulator/api/graphics.h"

#define UI "com/nokia/mid/ui/"
#define SOUND "com/nokia/mid/sound/Sound "

enum { FLIP_HORIZONTAL = 8192, FLIP_VERTICAL = 16384, FORMAT_TONE = 1 };

static void get_direct_graphics(Call *call) {
    call_return(call, call_object(call, 0, &API_GRAPHICS));
}

// A manipulation turns anticlockwise first, and then flips what that gives.
static int transform_of(const Call *call, int manipulation) {
    static const int turns[] = {0, TRANSFORM_SWAP | TRANSFORM_FLIP_X,
                                TRANSFORM_FLIP_X | TRANSFORM_FLIP_Y,
                                TRANSFORM_SWAP | TRANSFORM_FLIP_Y};
    int degrees = manipulation & ~(FLIP_HORIZONTAL | FLIP_VERTICAL);
    if (degrees < 0 || degrees > 270 || degrees % 90 != 0) {
        machine_throw(call->machine, ILLEGAL_ARGUMENT, "%d is no manipulation", manipulation);
    }
    int transform = turns[degrees / 90];
    bool swapped = transform & TRANSFORM_SWAP;
    if (manipulation & FLIP_HORIZONTAL) {
        transform ^= swapped ? TRANSFORM_FLIP_Y : TRANSFORM_FLIP_X;
    }
    if (manipulation & FLIP_VERTICAL) {
        transform ^= swapped ? TRANSFORM_FLIP_X : TRANSFORM_FLIP_Y;
    }
    return transform;
}

static void draw_image(Call *call) {
    const Image *image = call_object(call, 1, &API_IMAGE);
    graphics_draw_part(call->machine, call_object(call, 0, &API_GRAPHICS), image,
                       surface_box(image->surface), transform_of(call, call_int(call, 5)),
                       call_int(call, 2), call_int(call, 3), call_int(call, 4));
}

static const ApiRow GRAPHICS_ROWS[] = {
    {UI "DirectUtils getDirectGraphics (Ljavax/microedition/lcdui/Graphics;)L" UI "DirectGraphics;",
     get_direct_graphics},
    {UI "DirectGraphics drawImage (Ljavax/microedition/lcdui/Image;IIII)V", draw_image},
    {0},
};

const ApiTable api_nokia_graphics_table = {.rows = GRAPHICS_ROWS};

static void start_vibration(Call *call) {
    api_vibrate(call->machine, call_ranged(call, 0, 0, 100) > 0 ? call->arguments[1] : 0);
}

static void new_sound(Call *call) {
    call_ranged(call, 1, FORMAT_TONE, FORMAT_TONE);
    Clip *clip = api_load_clip(call->machine, CLIP_OTA, call_bytes(call, 0), ILLEGAL_ARGUMENT);
    call_return(call, api_new_sound(call->machine, clip, call_object(call, 0, NULL)));
}

static void set_gain(Call *call) {
    Sound *sound = call_object(call, 0, &API_SOUND);
    sound->voice->volume = CLAMP(call_int(call, 1), 0, 255) / 255.0;
}

static void play(Call *call) {
    api_play_sound(call->machine, call_object(call, 0, &API_SOUND), call_ranged(call, 1, 0, 255));
}

static const ApiRow ROWS[] = {
    {UI "DeviceControl startVibra (IJ)V", start_vibration},
    {UI "DeviceControl setLights (II)V", api_do_nothing},
    {SOUND "<init> ([BI)V", new_sound},
    {SOUND "setGain (I)V", set_gain},
    {SOUND "play (I)V", play},
    {SOUND "stop ()V", api_stop_sound},
    {SOUND "release ()V", api_stop_sound},
    {0},
};

const ApiTable api_nokia_table = {.rows = ROWS, .traced = true};
