// The MIDlet's life, and time.
#include "emulator/machine/machine.h"

#include "emulator/api/api.h"
#include "emulator/machine/library.h"

// The date of a replay that gives none: the start of 2005.
#define DEFAULT_DATE INT64_C(1104537600000)

// A sleep is cut to this, so that no sum of them overflows.
#define LONGEST_SLEEP 60000

int machine_tick(const Machine *machine) {
    return MAX(machine->gauges->ticks - 1, 0);
}

bool machine_has_fault(const Machine *machine, const char *quirk) {
    return profile_has_quirk(machine->profile, quirk);
}

int64_t machine_date(const Machine *machine) {
    int tick = machine_tick(machine);
    const ReplayEvent *set = replay_latest(machine->replay, REPLAY_CLOCK, tick);
    ReplayEvent clock = set != NULL ? *set : (ReplayEvent){.value = DEFAULT_DATE};
    return clock.value + (tick - clock.tick) * INT64_C(1000) / machine->setup->cartridge->tick_rate;
}

int32_t machine_seed(Machine *machine) {
    int tick = machine_tick(machine);
    const ReplayEvent *seed = replay_latest(machine->replay, REPLAY_SEED, tick);
    bool is_live = machine->setup->live && tick >= machine->setup->replay->length;
    if (is_live && (seed == NULL || seed->tick < tick)) {
        ReplayEvent fresh = {tick, REPLAY_SEED, .value = g_random_int_range(0, INT32_MAX)};
        replay_add(machine->replay, fresh);
        link_send(machine->link, LINK_EVENT, &fresh, sizeof fresh);
        return (int32_t)fresh.value;
    }
    return seed != NULL ? (int32_t)seed->value : 0;
}

static void take_call(Machine *machine) {
    machine_hide_canvas(machine);
    if (!machine_has_fault(machine, "IncomingCallDoesNotCallPause")) {
        library_call(machine, "pauseApp ()V", machine->midlet, 0, 0);
        library_call(machine, "startApp ()V", machine->midlet, 0, 0);
    }
    machine_show_canvas(machine);
}

// On a phone destroyApp waits on another thread while the game's thread ends. Here its sleeps take
// no time, and the game's thread then runs until it ends or sleeps again.
static void press_red_key(Machine *machine) {
    machine->destroying = true;
    library_call(machine, "destroyApp (Z)V", machine->midlet, true, 0);
    machine->destroying = false;
    machine->destroyed = true;
}

static void deliver_events(Machine *machine) {
    const GArray *events = machine->replay->events;
    for (; machine->next_event < events->len; machine->next_event++) {
        ReplayEvent event = g_array_index(events, ReplayEvent, machine->next_event);
        if (event.tick > machine_tick(machine)) {
            break;
        }
        if (event.action == REPLAY_PRESS || event.action == REPLAY_RELEASE) {
            machine_change_key(machine, event.key, event.action == REPLAY_PRESS);
        } else if (event.action == REPLAY_CALL) {
            take_call(machine);
        } else if (event.action == REPLAY_EXIT) {
            press_red_key(machine);
        }
    }
}

// Takes the session's events, up to its word to go on.
static void await_session(Machine *machine) {
    link_flush(machine->link);
    LinkMessage message;
    while (link_receive(machine->link, &message, -1) == LINK_RECEIVED) {
        if (message.kind == LINK_RUN) {
            machine->until = message.ticks;
            return;
        }
        replay_add(machine->replay, message.event);
    }
    longjmp(machine->power_off, 1);
}

static void pass_time(Machine *machine, int64_t milliseconds) {
    int64_t played = machine->now * AUDIO_RATE / 1000;
    machine->now += CLAMP(milliseconds, 0, LONGEST_SLEEP);
    int16_t samples[LINK_MAX_MESSAGE / sizeof(int16_t)];
    bool heard = machine->setup->wants_audio;
    for (int64_t due = machine->now * AUDIO_RATE / 1000; played < due;) {
        int count = (int)MIN(due - played, (int)G_N_ELEMENTS(samples));
        speaker_play(machine->speaker, heard ? samples : NULL, count);
        if (heard) {
            link_send(machine->link, LINK_AUDIO, samples, count * sizeof *samples);
        }
        played += count;
    }
}

// What game_start draws belongs to no frame, and is not counted.
static void close_tick(Machine *machine) {
    Gauges *gauges = machine->gauges;
    if (gauges->ticks > 0) {
        gauges->draw_calls = machine->draw_calls;
        gauges->offscreen_draw_calls = machine->offscreen_draw_calls;
        gauges->max_draw_calls = MAX(gauges->max_draw_calls, machine->draw_calls);
    }
    machine->draw_calls = 0;
    machine->offscreen_draw_calls = 0;
    gauges->vibrating = machine->now < machine->display.vibrating_until;
}

void machine_sleep(Machine *machine, int64_t milliseconds) {
    if (machine->destroying) {
        return;
    }
    if (machine->destroyed) {
        machine_quit(machine);
    }
    close_tick(machine);
    pass_time(machine, milliseconds);
    while (machine->gauges->ticks >= machine->until) {
        link_send(machine->link, LINK_WAITING, NULL, 0);
        await_session(machine);
    }
    machine->gauges->ticks++;
    deliver_events(machine);
}

static void live(void *context) {
    Machine *machine = context;
    g_autofree char *refusal = heap_load_classes(machine->heap);
    if (refusal != NULL) {
        machine_show_text(machine, "Error", "Out of memory");
        machine_fail(machine, "%s", refusal);
    }
    machine->midlet = api_new_permanent(machine, "the MIDlet");
    library_call(machine, "startApp ()V", machine->midlet, 0, 0);
    machine_show_canvas(machine);
    if (machine->runnable == NULL) {
        machine_fail(machine, "the game has started no thread by the time its canvas is painted");
    }
    library_call(machine, "run ()V", machine->runnable, 0, 0);
    close_tick(machine);
}

static void switch_on(Machine *machine, const char *library_path, bool guarded) {
    if (setjmp(machine->power_off) != 0) {
        return;
    }
    library_load(machine, library_path);
    machine->heap =
        heap_new(machine->setup->cartridge, library_base(machine->library), machine->gauges);
    if (guarded) {
        machine_guard(machine);
    }
    await_session(machine);
    if (machine_try(machine, live, machine) != NULL) {
        machine_fail_with(machine, &machine->last_throw);
    }
    machine_quit(machine);
}

// Nothing is freed: a machine lasts as long as its process, except under a debugger.
void machine_run(const MachineSetup *setup, const char *library_path, int socket, Gauges *gauges,
                 bool guarded) {
    const Profile *profile = setup->cartridge->profile;
    Machine *machine = g_new(Machine, 1);
    *machine = (Machine){
        .setup = setup,
        .profile = profile,
        .link = g_new0(Link, 1),
        .gauges = gauges,
        .speaker = speaker_new(),
        .screen = {profile->width, profile->height, gauges->pixels},
        .faults = {profile_has_quirk(profile, "emptyClipDrawsAll"),
                   profile_has_quirk(profile, "inaccessibleFirstRow")},
        .replay = replay_copy(setup->replay),
        .literals = g_hash_table_new(NULL, NULL),
        .stores = g_hash_table_new(g_str_hash, g_str_equal),
        .warnings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
    machine->link->socket = socket;
    switch_on(machine, library_path, guarded);
}
