// `softkey run` in a window: paces a session by the real clock, and replaces it when asked to.
#include "cli/port.h"
#include "cli/run.h"
#include "cli/watch.h"
#include "emulator/panel.h"
#include "emulator/window/window.h"

#include <string.h>

enum {
    MILLISECOND = 1000, // in GLib's time
    TICK_WAIT_MILLISECONDS = 10,
    MOST_LATE_MILLISECONDS = 250, // beyond this the game slows down rather than catch up
    ERROR_SHOWN_MILLISECONDS = 3000,
    EXIT_WAIT_MILLISECONDS = 2000
};

typedef struct {
    const Run *run;
    Diagnostics *diagnostics;
    Window *window;
    char *handset;
    Playable *playable; // the last that has a cartridge
    Playable *broken;   // a later one that has none, or NULL
    Watch *watch;

    Session *session; // NULL when the build has failed
    SessionOptions options;
    char *usual_saves;
    SessionState state;
    Surface *picture;
    GArray *events; // of ReplayEvent, for the next tick

    bool paused;
    int steps; // asked for while paused
    char *message;
    bool stale; // the window should be drawn again
    bool closing;
    int64_t tick_due, watch_due, close_due;
} Player;

static bool is_running(const Player *player) {
    return player->session != NULL &&
           (player->state == SESSION_WAITING || player->state == SESSION_BUSY);
}

static const char *status_of(const Player *player) {
    if (player->session == NULL) {
        return "Build failed";
    }
    if (!is_running(player)) {
        return player->state == SESSION_QUIT ? "Ended" : "Stopped";
    }
    const Replay *replay = player->options.replay;
    if (player->paused) {
        return "Paused";
    }
    if (replay != NULL && session_gauges(player->session)->ticks < replay->length) {
        return "Replaying";
    }
    return player->options.paths->record != NULL ? "Recording" : "Running";
}

// `status` replaces the session's own, unless it is NULL.
static void show(Player *player, const char *status) {
    SkinView view = {.cartridge = player->playable->cartridge,
                     .gauges = player->session != NULL ? session_gauges(player->session) : NULL,
                     .picture = player->picture,
                     .status = status != NULL ? status : status_of(player),
                     .message = player->message,
                     .alarm = status == NULL &&
                              (player->session == NULL || player->state == SESSION_FAILED)};
    window_show(player->window, &view);
    player->stale = false;
}

static void set_message(Player *player, char *taken) {
    g_free(player->message);
    player->message = taken;
    player->stale = true;
}

// Prints the diagnostics, and puts the first error in the window.
static void report(Player *player) {
    const GPtrArray *items = player->diagnostics->items;
    for (guint i = items->len; i-- > 0;) {
        const Diagnostic *item = items->pdata[i];
        if (item->severity == SEVERITY_ERROR) {
            set_message(player, g_strndup(item->rendered, strcspn(item->rendered, "\n")));
        }
    }
    diagnostics_print(player->diagnostics);
}

// A replay must start as it did when it was recorded, so both go without the usual saves.
static void choose_saves(Player *player) {
    const SessionOptions *given = &player->run->session;
    g_free(player->usual_saves);
    player->usual_saves = g_build_filename(player->run->build.game_folder, PORT_STATE_FOLDER,
                                           "saves", player->playable->cartridge->profile->id, NULL);
    if (given->saves_folder == NULL && given->replay == NULL && given->paths->record == NULL) {
        player->options.saves_folder = player->usual_saves;
    }
}

static void start_session(Player *player) {
    g_clear_pointer(&player->picture, surface_free);
    set_message(player, NULL);
    if (player->broken == NULL && player->playable->built) {
        choose_saves(player);
        window_close_sound(player->window); // a session starts with no other thread at work
        player->session =
            session_start(player->playable->cartridge, &player->options, player->diagnostics);
        window_open_sound(player->window, player->diagnostics);
    }
    report(player);
    player->state = SESSION_WAITING;
    player->tick_due = g_get_monotonic_time();
    player->close_due = G_MAXINT64;
    player->steps = player->paused;
    g_array_set_size(player->events, 0);
}

// Presses the red key, so that the game can save.
static void let_game_exit(Player *player) {
    Session *session = player->session;
    const Replay *replay = player->options.replay;
    if (session_wait(session, EXIT_WAIT_MILLISECONDS) == SESSION_WAITING &&
        (replay == NULL || session_gauges(session)->ticks >= replay->length)) {
        session_add_event(session, REPLAY_EXIT, 0);
        session_run(session, session_gauges(session)->ticks + 1);
        session_wait(session, EXIT_WAIT_MILLISECONDS);
    }
}

static void build(Player *player) {
    g_clear_pointer(&player->watch, watch_free);
    g_clear_pointer(&player->broken, playable_free);
    player->watch = watch_new(player->run->build.game_folder);
    Playable *playable = playable_build(player->handset, &player->run->build, player->diagnostics);
    if (playable->cartridge == NULL && player->playable != NULL) {
        player->broken = playable;
    } else {
        g_clear_pointer(&player->playable, playable_free);
        player->playable = playable;
    }
}

static void restart(Player *player) {
    show(player, "Building");
    if (player->session != NULL) {
        let_game_exit(player);
        session_finish(g_steal_pointer(&player->session));
    }
    build(player);
    start_session(player);
}

// Goes to the nearest handset in that direction that the game does not rule out.
static void change_handset(Player *player, int direction) {
    const char *folder = player->run->build.game_folder;
    g_auto(GStrv) ids = profile_list(folder);
    int count = (int)g_strv_length(ids);
    int index = count - 1;
    while (index >= 0 && strcmp(ids[index], player->playable->cartridge->profile->id) != 0) {
        index--;
    }
    for (int tries = 0; tries < count; tries++) {
        index = (index + direction + count) % count;
        g_autoptr(Diagnostics) ignored = diagnostics_new();
        g_autoptr(Port) port = port_open(folder, ids[index], ignored);
        if (port != NULL && port->skipped == NULL) {
            g_free(player->handset);
            player->handset = g_strdup(ids[index]);
            break;
        }
    }
    restart(player);
}

static void save_screenshot(Player *player) {
    g_autofree char *path = NULL;
    for (int number = 1; path == NULL || g_file_test(path, G_FILE_TEST_EXISTS); number++) {
        g_free(path);
        path = g_strdup_printf("%s-%03d.png", player->playable->cartridge->profile->id, number);
    }
    if (player->picture != NULL && panel_write_png(path, player->picture, player->diagnostics)) {
        set_message(player, g_strdup_printf("Saved %s", path));
    }
    report(player);
}

static void queue_event(Player *player, ReplayAction action, ReplayKey key) {
    ReplayEvent event = {.action = action, .key = key};
    g_array_append_val(player->events, event);
}

static void obey(Player *player, Control control) {
    if (control == CONTROL_CALL || control == CONTROL_EXIT) {
        queue_event(player, control == CONTROL_CALL ? REPLAY_CALL : REPLAY_EXIT, 0);
    } else if (control == CONTROL_PAUSE || control == CONTROL_STEP) {
        player->steps += control == CONTROL_STEP && player->paused;
        player->paused = control == CONTROL_STEP || !player->paused;
    } else if (control == CONTROL_SCREENSHOT) {
        save_screenshot(player);
    } else if (control == CONTROL_NEXT_HANDSET || control == CONTROL_PREVIOUS_HANDSET) {
        change_handset(player, control == CONTROL_NEXT_HANDSET ? 1 : -1);
    } else if (control == CONTROL_RESTART) {
        restart(player);
    } else if (control == CONTROL_CLOSE) {
        player->closing = true;
    }
}

static void take_input(Player *player, int milliseconds) {
    WindowEvent event;
    for (; window_next_event(player->window, &event, milliseconds); milliseconds = 0) {
        player->stale = true;
        if (event.control > CONTROL_NONE && (int)event.control < REPLAY_KEY_COUNT) {
            queue_event(player, event.pressed ? REPLAY_PRESS : REPLAY_RELEASE,
                        (ReplayKey)event.control);
        } else if (event.pressed) {
            obey(player, event.control);
        }
    }
}

static bool wants_tick(const Player *player) {
    return is_running(player) && player->state == SESSION_WAITING &&
           (!player->paused || player->steps > 0) &&
           session_gauges(player->session)->ticks != player->run->ticks;
}

static void begin_tick(Player *player, int64_t now) {
    for (guint i = 0; i < player->events->len; i++) {
        const ReplayEvent *event = &g_array_index(player->events, ReplayEvent, i);
        session_add_event(player->session, event->action, event->key);
    }
    g_array_set_size(player->events, 0);
    session_run(player->session, session_gauges(player->session)->ticks + 1);
    player->state = SESSION_BUSY;
    player->steps = MAX(player->steps - 1, 0);
    if (player->paused || now - player->tick_due > MOST_LATE_MILLISECONDS * MILLISECOND) {
        player->tick_due = now;
    }
    player->tick_due += G_USEC_PER_SEC / player->playable->cartridge->tick_rate;
}

static void await_tick(Player *player) {
    player->state = session_wait(player->session, TICK_WAIT_MILLISECONDS);
    report(player);
    if (player->state == SESSION_BUSY) {
        return;
    }
    surface_free(player->picture);
    player->picture = session_picture(player->session);
    player->stale = true;
    if (!is_running(player) && !player->run->watch) {
        bool lingers = player->state == SESSION_FAILED && player->run->ticks == RUN_WITHOUT_END;
        player->close_due =
            g_get_monotonic_time() + lingers * ERROR_SHOWN_MILLISECONDS * MILLISECOND;
    }
}

static bool has_played_its_ticks(const Player *player) {
    return player->session != NULL && player->state != SESSION_BUSY && !player->run->watch &&
           session_gauges(player->session)->ticks == player->run->ticks;
}

static void take_turn(Player *player) {
    int64_t now = g_get_monotonic_time();
    if (wants_tick(player) && now >= player->tick_due) {
        begin_tick(player, now);
    }
    if (player->session != NULL && player->state == SESSION_BUSY) {
        await_tick(player);
    }
    if (player->run->watch && now >= player->watch_due) {
        player->watch_due = now + WATCH_MILLISECONDS * MILLISECOND;
        if (watch_sees_change(player->watch, player->broken ? player->broken : player->playable)) {
            restart(player);
        }
    }
    if (player->stale) {
        show(player, NULL);
    }
    int64_t idle = (player->tick_due - g_get_monotonic_time() + MILLISECOND - 1) / MILLISECOND;
    idle = player->state == SESSION_BUSY ? 0 : wants_tick(player) ? idle : WATCH_MILLISECONDS;
    take_input(player, (int)CLAMP(idle, 0, WATCH_MILLISECONDS / 2));
}

static bool play(Player *player) {
    player->options.listen = window_play;
    player->options.listener = player->window;
    start_session(player);
    while (!player->closing && g_get_monotonic_time() < player->close_due &&
           !has_played_its_ticks(player)) {
        take_turn(player);
    }
    if (player->session == NULL) {
        return false;
    }
    if (player->closing) {
        let_game_exit(player);
    }
    return run_conclude(player->run, player->session, player->playable->cartridge);
}

bool run_in_window(const Run *run, Diagnostics *diagnostics) {
    g_autoptr(GArray) events = g_array_new(false, false, sizeof(ReplayEvent));
    Player player = {.run = run,
                     .diagnostics = diagnostics,
                     .handset = g_strdup(run->handset),
                     .options = run->session,
                     .events = events};
    build(&player);
    if (player.playable->built || (run->watch && player.playable->cartridge != NULL)) {
        player.window = window_open(run->zoom, diagnostics);
    }
    bool good = player.window != NULL && play(&player);
    g_clear_pointer(&player.window, window_close);
    g_clear_pointer(&player.broken, playable_free);
    playable_free(player.playable);
    watch_free(player.watch);
    surface_free(player.picture);
    g_free(player.usual_saves);
    g_free(player.message);
    g_free(player.handset);
    return good;
}
