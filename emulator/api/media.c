// The Mobile Media API. A player is each of its own controls.
#include "emulator/api/api.h"

#include <string.h>

#define MEDIA "javax/microedition/media/"
#define MEDIA_EXCEPTION "javax.microedition.media.MediaException"

enum { CLOSED = 0, UNREALIZED = 100, REALIZED = 200, PREFETCHED = 300, STARTED = 400 };

typedef struct {
    Object object; // refers to its stream
    Voice *voice;
    int state; // at most PREFETCHED: the voice knows whether it is playing
    int loops;
    bool takes_tones;
} Player;

static void clear_player(Object *object) {
    voice_release(((Player *)object)->voice);
}

static const ObjectType PLAYER = {"a player", sizeof(Player), clear_player, false};

static int state_of(const Player *player) {
    return player->voice->playing ? STARTED : player->state;
}

// Returns the receiver, which must be in one of those states.
static Player *player_in(const Call *call, int least, int most) {
    Player *player = call_object(call, 0, &PLAYER);
    if (state_of(player) < least || state_of(player) > most) {
        machine_throw(call->machine, ILLEGAL_STATE, "the player is in state %d", state_of(player));
    }
    return player;
}

static Player *return_player(Call *call, Clip *clip) {
    Player *player = machine_new(call->machine, &PLAYER, 0, NULL);
    player->object.pin = "a player that is not closed";
    player->voice = voice_new();
    player->voice->clip = clip;
    player->state = UNREALIZED;
    player->loops = 1;
    call_return(call, player);
    return player;
}

static ClipFormat format_of_type(const Call *call, const char *type) {
    static const struct {
        const char *type;
        ClipFormat format;
    } types[] = {
        {"audio/midi", CLIP_MIDI},        {"audio/x-mid", CLIP_MIDI},
        {"audio/x-midi", CLIP_MIDI},      {"audio/sp-midi", CLIP_MIDI},
        {"audio/amr", CLIP_AMR},          {"audio/x-tone-seq", CLIP_TONES},
        {"application/x-smaf", CLIP_MMF}, {"application/vnd.smaf", CLIP_MMF},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++) {
        if (g_ascii_strcasecmp(type, types[i].type) == 0) {
            return types[i].format;
        }
    }
    machine_warn(call->machine, "the emulator cannot play sound of the type '%s'", type);
    machine_throw(call->machine, MEDIA_EXCEPTION, "the type '%s' is not supported", type);
}

static void create_from_stream(Call *call) {
    ClipFormat format = format_of_type(call, call_string(call, 1));
    Clip *clip = api_load_clip(call->machine, format, api_stream_rest(call, 0), MEDIA_EXCEPTION);
    return_player(call, clip)->object.refers = call_object(call, 0, NULL);
}

static void create_from_locator(Call *call) {
    if (strcmp(call_string(call, 0), "device://tone") != 0) {
        machine_throw(call->machine, MEDIA_EXCEPTION, "nothing is at '%s'", call_string(call, 0));
    }
    return_player(call, NULL)->takes_tones = true;
}

static void realize(Call *call) {
    Player *player = player_in(call, UNREALIZED, STARTED);
    player->state = MAX(player->state, REALIZED);
}

static gboolean holds_sound_device(void *handle G_GNUC_UNUSED, void *object,
                                   void *unused G_GNUC_UNUSED) {
    return ((const Object *)object)->type == &PLAYER &&
           ((const Player *)object)->state == PREFETCHED;
}

static void prefetch(Call *call) {
    Player *player = player_in(call, UNREALIZED, STARTED);
    if (player->state < PREFETCHED && machine_has_fault(call->machine, "singleSound") &&
        g_hash_table_find(call->machine->heap->objects, holds_sound_device, NULL) != NULL) {
        machine_throw(call->machine, MEDIA_EXCEPTION,
                      "another player holds the sound device (singleSound)");
    }
    player->state = PREFETCHED;
}

static void start(Call *call) {
    prefetch(call);
    const Player *player = call_object(call, 0, &PLAYER);
    if (player->voice->plays == 0) {
        player->voice->plays = player->loops;
    }
    speaker_start(call->machine->speaker, player->voice);
}

static void stop(Call *call) {
    player_in(call, UNREALIZED, STARTED)->voice->playing = false;
}

static void deallocate(Call *call) {
    Player *player = player_in(call, UNREALIZED, STARTED);
    player->voice->playing = false;
    player->state = MIN(player->state, REALIZED);
}

static void close_player(Call *call) {
    Player *player = player_in(call, CLOSED, STARTED);
    player->voice->playing = false;
    player->state = CLOSED;
    player->object.pin = NULL;
    player->object.refers = NULL;
}

static void get_state(Call *call) {
    call->result = state_of(player_in(call, CLOSED, STARTED));
}

static void set_loop_count(Call *call) {
    Player *player = player_in(call, UNREALIZED, PREFETCHED);
    player->loops = call_int(call, 1) == -1 ? VOICE_FOR_EVER : call_ranged(call, 1, 1, INT32_MAX);
    player->voice->plays = player->loops;
}

static void set_media_time(Call *call) {
    Voice *voice = player_in(call, REALIZED, STARTED)->voice;
    call->result = CLAMP(call->arguments[1], 0, (int64_t)CLIP_MAX_SECONDS * G_USEC_PER_SEC);
    voice->position = (int)(call->result * AUDIO_RATE / G_USEC_PER_SEC);
}

static void get_control(Call *call) {
    const Player *player = player_in(call, REALIZED, STARTED);
    const char *name = call_string(call, 1);
    bool has = g_str_has_suffix(name, "VolumeControl") ||
               (player->takes_tones && g_str_has_suffix(name, "ToneControl"));
    call_return(call, has ? player : NULL);
}

static void set_level(Call *call) {
    call->result = CLAMP(call_int(call, 1), 0, 100);
    player_in(call, CLOSED, STARTED)->voice->volume = (double)call->result / 100;
}

static void set_sequence(Call *call) {
    Player *player = player_in(call, REALIZED, REALIZED);
    player->voice->clip =
        api_load_clip(call->machine, CLIP_TONES, call_bytes(call, 1), ILLEGAL_ARGUMENT);
    player->object.refers = call_object(call, 1, NULL);
}

const ApiRow api_media_rows[] = {
    {MEDIA "Manager createPlayer (Ljava/io/InputStream;Ljava/lang/String;)L" MEDIA "Player;",
     create_from_stream},
    {MEDIA "Manager createPlayer (Ljava/lang/String;)L" MEDIA "Player;", create_from_locator},
    {MEDIA "Player realize ()V", realize},
    {MEDIA "Player prefetch ()V", prefetch},
    {MEDIA "Player start ()V", start},
    {MEDIA "Player stop ()V", stop},
    {MEDIA "Player deallocate ()V", deallocate},
    {MEDIA "Player close ()V", close_player},
    {MEDIA "Player getState ()I", get_state},
    {MEDIA "Player setLoopCount (I)V", set_loop_count},
    {MEDIA "Player setMediaTime (J)J", set_media_time},
    {MEDIA "Player getControl (Ljava/lang/String;)L" MEDIA "Control;", get_control},
    {MEDIA "control/VolumeControl setLevel (I)I", set_level},
    {MEDIA "control/ToneControl setSequence ([B)V", set_sequence},
    {0},
};

const ApiTable api_media_table = {.rows = api_media_rows, .traced = true};
