// Tones through Siemens' MelodyComposer. It has no volume and does not loop.
#include "devices/api/siemens.h"
#include "devices/backend.h"

static int device_melody_byte(int index) {
    return (uint8_t)java_bytes_get(device_voice_bytes, index);
}

void device_voice_start(void) {
    SiemensComposer *composer = siemens_composer_new();
    siemens_composer_set_bpm(composer, device_melody_byte(0) << 8 | device_melody_byte(1));
    for (int i = 2; i < java_bytes_length(device_voice_bytes); i += 2) {
        siemens_composer_append_note(composer, device_melody_byte(i), device_melody_byte(i + 1));
    }
    siemens_melody_play(siemens_composer_get_melody(composer));
}

void device_voice_stop(void) {
    if (device_voice_bytes) {
        siemens_melody_stop();
    }
}

bool device_voice_can_loop(void) {
    return false;
}
