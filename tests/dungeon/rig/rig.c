// The devices that tests/support/phone.h leaves out, as far as the dungeon needs them.
#include "tests/dungeon/rig/rig.h"

#include "core/options.h"
#include "core/sound.h"
#include "games/dungeon/game.h"

#include <string.h>

static int rig_keys, rig_seed;
static void (*rig_pause_notice)(void);
static struct {
    int version; // -1 when empty
    uint8_t bytes[2000];
} rig_saves[DEVICE_SAVE_SLOTS];

int device_pressed(int keys) {
    return keys & rig_keys;
}

int device_held(int keys) {
    return keys & rig_keys;
}

int device_repeated(int keys) {
    return keys & rig_keys;
}

int32_t device_seed(void) {
    return rig_seed;
}

void device_on_pause(void (*notice)(void)) {
    rig_pause_notice = notice;
}

bool device_save_write(int slot, int version, const uint8_t *bytes, int length) {
    rig_saves[slot].version = version;
    memcpy(rig_saves[slot].bytes, bytes, length);
    return true;
}

int device_save_read(int slot, uint8_t *bytes, int capacity) {
    if (rig_saves[slot].version >= 0) {
        memcpy(bytes, rig_saves[slot].bytes, capacity);
    }
    return rig_saves[slot].version;
}

void device_save_erase(int slot) {
    rig_saves[slot].version = -1;
}

void device_on_exit(void (*notice)(void)) {
    (void)notice;
}

// The joints of the floor are left to the tests that run the emulator.
void device_draw_line(int x1, int y1, int x2, int y2) {
    (void)x1;
    (void)y1;
    (void)x2;
    (void)y2;
}

void device_keep_frame(void) {
}

void device_vibrate(int milliseconds) {
    (void)milliseconds;
}

void sound_play(int cue) {
    (void)cue;
}

void sound_play_music(int cue) {
    (void)cue;
}

void sound_stop_music(void) {
}

void sound_enable(bool music, bool effects) {
    (void)music;
    (void)effects;
}

void sound_set_volume(int percent) {
    (void)percent;
}

void rig_start(int seed) {
    for (int slot = 0; slot < DEVICE_SAVE_SLOTS; slot++) {
        device_save_erase(slot);
    }
    rig_seed = seed;
    player_missed = 0;
    game_start();
}

void rig_tick(int keys) {
    rig_keys = keys;
    game_tick();
}

void rig_interrupt(void) {
    rig_pause_notice();
}

unsigned rig_checksum(void) {
    unsigned sum = ((hero.depth * 31U + hero.cell) * 31 + hero.facing) * 31 + hero.experience;
    sum = sum * 31 + hero.turns;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        sum = sum * 31 + stats[stat];
    }
    for (const Thing *thing = things; thing < things + thing_count; thing++) {
        sum = (sum * 31 + thing->kind) * 31 + thing->cell;
        sum = sum * 31 + (IS_MONSTER(thing->kind) ? thing->health * 31 + thing->mood : 0);
    }
    for (int cell = 0; cell < CELLS; cell++) {
        sum = sum * 31 + map_cells[cell] * 2 + seen[cell];
    }
    for (int object = 0; object < map_object_count; object++) {
        sum = sum * 31 + map_objects[object].kind;
    }
    return sum;
}

RigState rig_state(void) {
    if (mode_current == &play_mode) {
        return action == ACTION_NONE ? RIG_READY : RIG_BUSY;
    }
    return mode_current == &death_mode    ? RIG_DEAD
           : mode_current == &ending_mode ? RIG_WON
                                          : RIG_MENU;
}
