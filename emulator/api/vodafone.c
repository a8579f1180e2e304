// Vodafone's VSCL. A track is a sound that borrows the clip of another.
#include "emulator/api/api.h"

#include <string.h>

#define DEVICE "com/vodafone/v10/system/device/"
#define SOUND "com/vodafone/v10/sound/"

enum { DEVICE_VIBRATION = 4, FULL_VOLUME = 127 };

static void set_device_active(Call *call) {
    if (call_int(call, 1) == DEVICE_VIBRATION) {
        api_vibrate(call->machine, call_int(call, 2) ? INT32_MAX : 0);
    }
}

// The class takes no type, so the bytes tell.
static void new_sound(Call *call) {
    Array *array = call_object(call, 0, &API_ARRAY);
    bool is_midi = array->length >= 4 && memcmp(array->elements, "MThd", 4) == 0;
    Clip *clip = api_load_clip(call->machine, is_midi ? CLIP_MIDI : CLIP_MMF, call_bytes(call, 0),
                               "java.io.IOException");
    call_return(call, api_new_sound(call->machine, clip, &array->object));
}

static void get_track(Call *call) {
    call_return(call, api_new_sound(call->machine, NULL, NULL));
}

static void load_track(const Call *call, Sound *sound) {
    Sound *track = call_object(call, 0, &API_SOUND);
    track->object.refers = (Object *)sound;
    track->voice->clip = sound != NULL ? sound->voice->clip : NULL;
    track->voice->playing = false;
}

static void set_sound(Call *call) {
    load_track(call, call_object(call, 1, &API_SOUND));
}

static void remove_sound(Call *call) {
    load_track(call, NULL);
}

static void set_volume(Call *call) {
    Sound *track = call_object(call, 0, &API_SOUND);
    track->voice->volume = (double)call_ranged(call, 1, 0, FULL_VOLUME) / FULL_VOLUME;
}

static void play(Call *call) {
    Sound *track = call_object(call, 0, &API_SOUND);
    if (!track->voice->playing) {
        api_play_sound(call->machine, track, call_ranged(call, 1, 0, 255));
    }
}

static const ApiRow ROWS[] = {
    {DEVICE "DeviceControl getDefaultDeviceControl ()L" DEVICE "DeviceControl;",
     api_return_plain_object},
    {DEVICE "DeviceControl setDeviceActive (IZ)Z", set_device_active},
    {SOUND "Sound <init> ([B)V", new_sound},
    {SOUND "SoundPlayer getPlayer ()L" SOUND "SoundPlayer;", api_return_plain_object},
    {SOUND "SoundPlayer getTrack ()L" SOUND "SoundTrack;", get_track},
    {SOUND "SoundTrack setSound (L" SOUND "Sound;)V", set_sound},
    {SOUND "SoundTrack removeSound ()V", remove_sound},
    {SOUND "SoundTrack setVolume (I)V", set_volume},
    {SOUND "SoundTrack play (I)V", play},
    {SOUND "SoundTrack stop ()V", api_stop_sound},
    {0},
};

const ApiTable api_vodafone_table = {.rows = ROWS, .traced = true};
