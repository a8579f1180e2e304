// Music and effects by cue. A cue is a [sound NAME] section of game.ini; each port carries the best
// form of it that its handset plays, or nothing, in which case these calls do nothing.
//
// There is one voice. An effect interrupts the music, which comes back afterwards, and gives way
// only to an effect of the same or a higher `priority`.
#ifndef CORE_SOUND_H
#define CORE_SOUND_H

#include <stdbool.h>

// The first use of a cue opens a JAR entry, which ends any reading of the pack and can stall a
// frame. Call this between levels to have that done. Cues stay loaded, up to SOUND_CACHE_BYTES.
void sound_load(int cue);

// Plays a SOUND_ cue once. Here and below, 0 is no cue.
void sound_play(int cue);

// Loops a SOUND_ cue until told otherwise. Asking for the tune that is on does not restart it.
void sound_play_music(int cue);

void sound_stop_music(void);

// Turns music and effects on or off; both start on. Music that was asked for while off starts now.
void sound_enable(bool music, bool effects);

// Sets the loudness of everything, from 0 to 100.
void sound_set_volume(int percent);

#endif
