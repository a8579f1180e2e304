// Samsung's API.
#ifndef DEVICES_API_SAMSUNG_H
#define DEVICES_API_SAMSUNG_H

#include "devices/api/java.h"

typedef struct JAVA_CLASS("com/samsung/util/AudioClip") SamsungClip SamsungClip;

enum { SAMSUNG_TYPE_MMF = 1, SAMSUNG_TYPE_MIDI = 3 };

JAVA_NEW("com/samsung/util/AudioClip", "(I[BII)V")
SamsungClip *samsung_clip_new(int type, JavaBytes *bytes, int offset, int length);

// `count` is up to 255, and `volume` from 0 to 5.
JAVA_VIRTUAL("com/samsung/util/AudioClip", "play", "(II)V")
void samsung_clip_play(SamsungClip *clip, int count, int volume);

JAVA_VIRTUAL("com/samsung/util/AudioClip", "stop", "()V")
void samsung_clip_stop(SamsungClip *clip);

// `strength` is from 1 to 5. The duration is in seconds by the manual, and milliseconds by others.
JAVA_STATIC("com/samsung/util/Vibration", "start", "(II)V")
JAVA_THROWS bool samsung_vibration_start(int duration, int strength);

JAVA_STATIC("com/samsung/util/Vibration", "stop", "()V")
JAVA_THROWS bool samsung_vibration_stop(void);

JAVA_STATIC("com/samsung/util/LCDLight", "on", "(I)V")
JAVA_THROWS bool samsung_light_on(int seconds);

#endif
