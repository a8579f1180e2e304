// The part of the Mobile Media API that MIDP 2.0 includes. Any call may throw, so the sound
// back ends run under java_try.
#ifndef DEVICES_API_MMAPI_H
#define DEVICES_API_MMAPI_H

#include "devices/api/cldc.h"

typedef struct JAVA_CLASS("javax/microedition/media/Player") JavaPlayer JavaPlayer;
typedef struct JAVA_CLASS("javax/microedition/media/Control") JavaControl JavaControl;
typedef struct JAVA_CLASS("javax/microedition/media/control/VolumeControl")
    JavaVolumeControl JavaVolumeControl;
typedef struct JAVA_CLASS("javax/microedition/media/control/ToneControl")
    JavaToneControl JavaToneControl;

JAVA_STATIC("javax/microedition/media/Manager", "createPlayer",
            "(Ljava/io/InputStream;Ljava/lang/String;)Ljavax/microedition/media/Player;")
JavaPlayer *java_manager_create_player(JavaStream *stream, JavaString *type);

JAVA_STATIC("javax/microedition/media/Manager", "createPlayer",
            "(Ljava/lang/String;)Ljavax/microedition/media/Player;")
JavaPlayer *java_manager_create_player_at(JavaString *locator);

JAVA_INTERFACE("javax/microedition/media/Player", "realize", "()V")
void java_player_realize(JavaPlayer *player);

JAVA_INTERFACE("javax/microedition/media/Player", "prefetch", "()V")
void java_player_prefetch(JavaPlayer *player);

// Plays on from where it was stopped.
JAVA_INTERFACE("javax/microedition/media/Player", "start", "()V")
void java_player_start(JavaPlayer *player);

JAVA_INTERFACE("javax/microedition/media/Player", "stop", "()V")
void java_player_stop(JavaPlayer *player);

JAVA_INTERFACE("javax/microedition/media/Player", "close", "()V")
JAVA_THROWS bool java_player_close(JavaPlayer *player);

// -1 is for ever.
JAVA_INTERFACE("javax/microedition/media/Player", "setLoopCount", "(I)V")
void java_player_set_loop_count(JavaPlayer *player, int count);

JAVA_INTERFACE("javax/microedition/media/Player", "setMediaTime", "(J)J")
JAVA_THROWS int64_t java_player_set_media_time(JavaPlayer *player, int64_t microseconds);

// Returns NULL if the player has no such control.
JAVA_INTERFACE("javax/microedition/media/Player", "getControl",
               "(Ljava/lang/String;)Ljavax/microedition/media/Control;")
JavaControl *java_player_get_control(JavaPlayer *player, JavaString *name);

JAVA_DOWNCAST
JavaVolumeControl *java_control_as_volume(JavaControl *control);

JAVA_INTERFACE("javax/microedition/media/control/VolumeControl", "setLevel", "(I)I")
void java_volume_control_set_level(JavaVolumeControl *control, int percent);

JAVA_DOWNCAST
JavaToneControl *java_control_as_tone(JavaControl *control);

JAVA_INTERFACE("javax/microedition/media/control/ToneControl", "setSequence", "([B)V")
void java_tone_control_set_sequence(JavaToneControl *control, JavaBytes *sequence);

#endif
