#include "core/sound.h"

#include "probe.h"

void cues_act(int digit) {
    switch (digit) {
    case 1:
        sound_play_music(SOUND_THEME);
        break;
    case 2:
        sound_play(SOUND_BLIP);
        break;
    case 3:
        sound_play(SOUND_ALARM);
        break;
    case 4:
        sound_play(SOUND_WHISPER);
        break;
    case 5:
        sound_stop_music();
        break;
    case 6:
    case 7:
        sound_set_volume(digit == 6 ? 0 : 40);
        break;
    case 8:
    case 9:
        sound_enable(digit == 9, digit == 9);
        break;
    }
}
