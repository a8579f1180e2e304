// What the sound classes share.
#include "emulator/api/api.h"

static void clear_sound(Object *object) {
    voice_release(((Sound *)object)->voice);
}

const ObjectType API_SOUND = {"a sound", sizeof(Sound), clear_sound, false};

Clip *api_load_clip(Machine *machine, ClipFormat format, GBytes *bytes, const char *exception) {
    const char *name = clip_format_name(format);
    size_t size = g_bytes_get_size(bytes);
    Clip *clip = speaker_load(machine->speaker, format, bytes);
    g_bytes_unref(bytes);
    if (!profile_plays(machine->profile, name)) {
        machine_warn(machine, "%s does not play the sound format %s", machine->profile->id, name);
        machine_throw(machine, exception, "the format %s is not supported", name);
    }
    if (clip == NULL) {
        machine_warn(machine, "a sound of %zu bytes is not valid %s, and stays silent", size, name);
    } else if (format == CLIP_MMF) {
        machine_warn(
            machine,
            "the emulator cannot play MMF, so these sounds are silent here; --trace lists them");
    }
    return clip;
}

Sound *api_new_sound(Machine *machine, Clip *clip, Object *array) {
    Sound *sound = machine_new(machine, &API_SOUND, 0, NULL);
    sound->object.refers = array;
    sound->voice = voice_new();
    sound->voice->clip = clip;
    return sound;
}

void api_play_sound(Machine *machine, Sound *sound, int plays) {
    speaker_stop_all(machine->speaker);
    sound->voice->position = 0;
    sound->voice->plays = plays == 0 ? VOICE_FOR_EVER : plays;
    speaker_start(machine->speaker, sound->voice);
}

void api_stop_sound(Call *call) {
    ((Sound *)call_object(call, 0, &API_SOUND))->voice->playing = false;
}
