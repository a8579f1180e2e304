// MIDI through Siemens' copy of the Mobile Media API, one player at a time.
#include "devices/api/siemens_media.h"
#include "devices/backend.h"

static SiemensPlayer *device_player;

void device_voice_start(void) {
    JavaStream *stream = java_bytes_stream_as_stream(java_bytes_stream_new(device_voice_bytes));
    SiemensPlayer *player = siemens_manager_create_player(stream, java_string("audio/x-mid"));
    device_player = player;
    siemens_player_realize(player);
    if (device_voice_is_music) {
        siemens_player_set_loop_count(player, -1);
    }
    siemens_player_prefetch(player);
    if (device_voice_is_music && device_music_position > 0) {
        siemens_player_set_media_time(player, (int64_t)device_music_position * 1000);
    }
    SiemensControl *control = siemens_player_get_control(player, java_string("VolumeControl"));
    if (control) {
        siemens_volume_control_set_level(siemens_control_as_volume(control), device_voice_volume);
    }
    siemens_player_start(player);
}

void device_voice_stop(void) {
    if (device_player) {
        siemens_player_close(device_player);
        device_player = NULL;
    }
}

bool device_voice_can_loop(void) {
    return true;
}
