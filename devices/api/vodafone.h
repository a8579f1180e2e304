// Vodafone's VSCL 1.0.1.
#ifndef DEVICES_API_VODAFONE_H
#define DEVICES_API_VODAFONE_H

#include "devices/api/java.h"

typedef struct JAVA_CLASS("com/vodafone/v10/system/device/DeviceControl")
    VodafoneControl VodafoneControl;
typedef struct JAVA_CLASS("com/vodafone/v10/sound/Sound") VodafoneSound VodafoneSound;
typedef struct JAVA_CLASS("com/vodafone/v10/sound/SoundPlayer") VodafonePlayer VodafonePlayer;
typedef struct JAVA_CLASS("com/vodafone/v10/sound/SoundTrack") VodafoneTrack VodafoneTrack;

enum { VODAFONE_VIBRATION = 4, VODAFONE_BACK_LIGHT = 5 };

JAVA_STATIC("com/vodafone/v10/system/device/DeviceControl", "getDefaultDeviceControl",
            "()Lcom/vodafone/v10/system/device/DeviceControl;")
JAVA_THROWS VodafoneControl *vodafone_control_get_default(void);

JAVA_VIRTUAL("com/vodafone/v10/system/device/DeviceControl", "setDeviceActive", "(IZ)Z")
JAVA_THROWS
bool vodafone_control_set_device_active(VodafoneControl *control, int device, bool active);

JAVA_NEW("com/vodafone/v10/sound/Sound", "([B)V")
VodafoneSound *vodafone_sound_new(JavaBytes *bytes);

JAVA_STATIC("com/vodafone/v10/sound/SoundPlayer", "getPlayer",
            "()Lcom/vodafone/v10/sound/SoundPlayer;")
VodafonePlayer *vodafone_player_get_player(void);

JAVA_VIRTUAL("com/vodafone/v10/sound/SoundPlayer", "getTrack",
             "()Lcom/vodafone/v10/sound/SoundTrack;")
VodafoneTrack *vodafone_player_get_track(VodafonePlayer *player);

JAVA_VIRTUAL("com/vodafone/v10/sound/SoundTrack", "setSound", "(Lcom/vodafone/v10/sound/Sound;)V")
void vodafone_track_set_sound(VodafoneTrack *track, VodafoneSound *sound);

JAVA_VIRTUAL("com/vodafone/v10/sound/SoundTrack", "removeSound", "()V")
void vodafone_track_remove_sound(VodafoneTrack *track);

// From 0 to 127.
JAVA_VIRTUAL("com/vodafone/v10/sound/SoundTrack", "setVolume", "(I)V")
void vodafone_track_set_volume(VodafoneTrack *track, int volume);

// 0 is for ever. It is ignored while the track plays.
JAVA_VIRTUAL("com/vodafone/v10/sound/SoundTrack", "play", "(I)V")
void vodafone_track_play(VodafoneTrack *track, int count);

JAVA_VIRTUAL("com/vodafone/v10/sound/SoundTrack", "stop", "()V")
void vodafone_track_stop(VodafoneTrack *track);

#endif
