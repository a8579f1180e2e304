// Logical keys to what the handset sends.
#include "emulator/machine/library.h"

enum { ACTION_UP = 1, ACTION_LEFT = 2, ACTION_RIGHT = 5, ACTION_DOWN = 6, ACTION_FIRE = 8 };

// Returns 0 for a key that the handset lacks. Without a fire key, people press 5.
static int code_of(const Profile *profile, ReplayKey key) {
    if (key >= REPLAY_KEY_0) {
        return '0' + (int)key - REPLAY_KEY_0;
    }
    if (key == REPLAY_KEY_STAR || key == REPLAY_KEY_POUND) {
        return key == REPLAY_KEY_STAR ? '*' : '#';
    }
    return key == REPLAY_KEY_FIRE && profile->key_codes[key] == 0 ? '5' : profile->key_codes[key];
}

int machine_game_action(const Machine *machine, int code) {
    static const struct {
        ReplayKey key;
        char digit;
        int action;
    } actions[] = {
        {REPLAY_KEY_UP, '2', ACTION_UP},       {REPLAY_KEY_LEFT, '4', ACTION_LEFT},
        {REPLAY_KEY_RIGHT, '6', ACTION_RIGHT}, {REPLAY_KEY_DOWN, '8', ACTION_DOWN},
        {REPLAY_KEY_FIRE, '5', ACTION_FIRE},
    };
    const Profile *profile = machine->profile;
    if (machine_has_fault(machine, "SoftKeyMappedToFire") &&
        (code == code_of(profile, REPLAY_KEY_SOFT_LEFT) ||
         code == code_of(profile, REPLAY_KEY_SOFT_RIGHT))) {
        return ACTION_FIRE;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
        if (code == code_of(profile, actions[i].key) || code == actions[i].digit) {
            return actions[i].action;
        }
    }
    return 0;
}

// Returns whether the game is to get a key event too.
static bool change_soft_key(Machine *machine, ReplayKey key, bool pressed) {
    const Display *display = &machine->display;
    const Object *command = display->commands[key == REPLAY_KEY_SOFT_RIGHT];
    if (command == NULL) {
        return !machine_has_fault(machine, "noSoftKeyEvents") &&
               (pressed || !machine_has_fault(machine, "noSoftKeyReleasedEvents"));
    }
    if (pressed && display->command_listener != NULL) {
        library_call(machine,
                     "commandAction (Ljavax/microedition/lcdui/Command;"
                     "Ljavax/microedition/lcdui/Displayable;)V",
                     display->command_listener, command->handle, display->canvas->handle);
    }
    return false;
}

void machine_change_key(Machine *machine, ReplayKey key, bool pressed) {
    if (pressed == (machine->keys_down >> key & 1) || !machine->display.current) {
        return;
    }
    machine->keys_down ^= 1U << key;
    bool soft = key == REPLAY_KEY_SOFT_LEFT || key == REPLAY_KEY_SOFT_RIGHT;
    int code = code_of(machine->profile, key);
    if ((!soft || change_soft_key(machine, key, pressed)) && code != 0) {
        library_call(machine, pressed ? "keyPressed (I)V" : "keyReleased (I)V",
                     machine->display.canvas, code, 0);
    }
}
