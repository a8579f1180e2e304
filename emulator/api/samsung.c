// Samsung's API.
#include "emulator/api/api.h"

#define UTIL "com/samsung/util/"

enum { TYPE_MMF = 1, TYPE_MIDI = 3, FULL_VOLUME = 5 };

static void new_clip(Call *call) {
    ClipFormat format =
        call_ranged(call, 0, TYPE_MMF, TYPE_MIDI) == TYPE_MIDI ? CLIP_MIDI : CLIP_MMF;
    Clip *clip = api_load_clip(call->machine, format, call_byte_range(call, 1), ILLEGAL_ARGUMENT);
    Object *array = heap_find(call->machine->heap, call->arguments[1]);
    call_return(call, api_new_sound(call->machine, clip, array));
}

static void play(Call *call) {
    Sound *sound = call_object(call, 0, &API_SOUND);
    sound->voice->volume = (double)call_ranged(call, 2, 0, FULL_VOLUME) / FULL_VOLUME;
    api_play_sound(call->machine, sound, call_ranged(call, 1, 0, 255));
}

// The manual's unit: seconds.
static void start_vibration(Call *call) {
    call_ranged(call, 1, 1, 5);
    api_vibrate(call->machine, call->arguments[0] * 1000);
}

static void stop_vibration(Call *call) {
    api_vibrate(call->machine, 0);
}

static const ApiRow ROWS[] = {
    {UTIL "AudioClip <init> (I[BII)V", new_clip},
    {UTIL "AudioClip play (II)V", play},
    {UTIL "AudioClip stop ()V", api_stop_sound},
    {UTIL "Vibration start (II)V", start_vibration},
    {UTIL "Vibration stop ()V", stop_vibration},
    {UTIL "LCDLight on (I)V", api_do_nothing},
    {0},
};

const ApiTable api_samsung_table = {.rows = ROWS, .traced = true};
