// The player's options, ready for a menu: music, effects, volume, vibration and language.
//
//     save_load();
//     options_apply();
//     ...
//     menu_open(STRING_OPTIONS, STRING_CHANGE, STRING_BACK);
//     menu_add_setting(STRING_MUSIC, options_music);
//     menu_add_setting(STRING_LANGUAGE, options_language);
//
// They live in the save (core/save.h): call save_store when the player leaves the page. At first
// everything is on, the volume is 60% and the language is the first.
#ifndef CORE_OPTIONS_H
#define CORE_OPTIONS_H

#include "core/menu.h"
#include "core/save.h"

// Puts the saved options into effect.
void options_apply(void);

// Each is a MenuSetting, and takes effect at once.
int options_music(int step);
int options_effects(int step);
int options_volume(int step);
int options_vibration(int step);
int options_language(int step);

// Vibrates, unless the player has turned that off.
void options_vibrate(int milliseconds);

#endif
