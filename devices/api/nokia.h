// The Nokia UI API. Its FullCanvas is only ever a superclass: see classes.h.
#ifndef DEVICES_API_NOKIA_H
#define DEVICES_API_NOKIA_H

#include "devices/api/midp.h"

typedef struct JAVA_CLASS("com/nokia/mid/ui/DirectGraphics") NokiaGraphics NokiaGraphics;
typedef struct JAVA_CLASS("com/nokia/mid/sound/Sound") NokiaSound NokiaSound;

enum { NOKIA_FLIP_HORIZONTAL = 8192, NOKIA_FLIP_VERTICAL = 16384 };

enum { NOKIA_FORMAT_TONE = 1 };

// The result shares the clip and the translation of `graphics`.
JAVA_STATIC("com/nokia/mid/ui/DirectUtils", "getDirectGraphics",
            "(Ljavax/microedition/lcdui/Graphics;)Lcom/nokia/mid/ui/DirectGraphics;")
NokiaGraphics *nokia_get_direct_graphics(JavaGraphics *graphics);

JAVA_INTERFACE("com/nokia/mid/ui/DirectGraphics", "drawImage",
               "(Ljavax/microedition/lcdui/Image;IIII)V")
void nokia_graphics_draw_image(NokiaGraphics *graphics, JavaImage *image, int x, int y, int anchor,
                               int manipulation);

JAVA_STATIC("com/nokia/mid/ui/DeviceControl", "startVibra", "(IJ)V")
JAVA_THROWS bool nokia_start_vibra(int percent, int64_t milliseconds);

JAVA_STATIC("com/nokia/mid/ui/DeviceControl", "setLights", "(II)V")
JAVA_THROWS bool nokia_set_lights(int light, int percent);

JAVA_NEW("com/nokia/mid/sound/Sound", "([BI)V")
NokiaSound *nokia_sound_new(JavaBytes *bytes, int format);

// From 0 to 255.
JAVA_VIRTUAL("com/nokia/mid/sound/Sound", "setGain", "(I)V")
void nokia_sound_set_gain(NokiaSound *sound, int gain);

// 0 is for ever.
JAVA_VIRTUAL("com/nokia/mid/sound/Sound", "play", "(I)V")
void nokia_sound_play(NokiaSound *sound, int count);

JAVA_VIRTUAL("com/nokia/mid/sound/Sound", "stop", "()V")
void nokia_sound_stop(NokiaSound *sound);

JAVA_VIRTUAL("com/nokia/mid/sound/Sound", "release", "()V")
void nokia_sound_release(NokiaSound *sound);

#endif
