#include "cli/playable.h"

#include "base/cache.h"
#include "base/inputs.h"
#include "base/spelling.h"
#include "cli/port_cache.h"
#include "emulator/native/native.h"
#include "formats/replay.h"

#include <string.h>

#define PURPOSE "playable"
#define ENTRY_TYPE "(" INPUTS_TYPE DIAGNOSTICS_TYPE CARTRIDGE_TYPE ")"

static const PortOptions PORT_OPTIONS = {.to_play = true};

static bool lay_settings(const Port *port, const char *path, Diagnostics *diagnostics) {
    g_autoptr(GPtrArray) overrides = settings_read(path, diagnostics);
    for (guint i = 0; overrides != NULL && i < overrides->len; i++) {
        const Section *section = overrides->pdata[i];
        if (section->name[0] == '\0' ||
            settings_find(port->game->sections, section->kind, section->name) == NULL) {
            return diagnostics_error(diagnostics, section->location,
                                     "--settings can change only assets that game.ini has");
        }
    }
    if (overrides != NULL) {
        settings_override(port->game->sections, overrides);
    }
    return overrides != NULL;
}

static GBytes *key_of(const Port *port, const PlayableOptions *options) {
    GByteArray *key = g_bytes_unref_to_array(port_cache_key(port, &PORT_OPTIONS));
    for (GStrv quirk = options->disabled_workarounds; quirk != NULL && *quirk != NULL; quirk++) {
        g_byte_array_append(key, (const uint8_t *)*quirk, strlen(*quirk) + 1);
    }
    g_byte_array_append(key, &(uint8_t){options->debug}, 1);
    return g_byte_array_free_to_bytes(key);
}

static bool restore(Playable *playable, GBytes *key, Diagnostics *diagnostics) {
    g_autoptr(GBytes) bytes = cache_load(PURPOSE, key);
    if (bytes == NULL) {
        return false;
    }
    g_autoptr(GVariant) entry = g_variant_new_from_bytes(G_VARIANT_TYPE(ENTRY_TYPE), bytes, false);
    g_autoptr(GVariant) inputs = g_variant_get_child_value(entry, 0);
    g_autoptr(GVariant) messages = g_variant_get_child_value(entry, 1);
    g_autoptr(GVariant) parts = g_variant_get_child_value(entry, 2);
    if (!inputs_unchanged(inputs)) {
        return false;
    }
    diagnostics_restore(diagnostics, messages);
    cartridge_restore(playable->cartridge, parts);
    g_variant_unref(playable->inputs);
    playable->inputs = g_steal_pointer(&inputs);
    return true;
}

static void save(const Playable *playable, GBytes *key, const Diagnostics *diagnostics) {
    GVariant *parts[] = {playable->inputs, diagnostics_save(diagnostics),
                         cartridge_save(playable->cartridge)};
    g_autoptr(GVariant) entry = g_variant_new_tuple(parts, G_N_ELEMENTS(parts));
    g_autoptr(GBytes) bytes = g_variant_get_data_as_bytes(entry);
    cache_store(PURPOSE, key, bytes);
}

// Returns the library of a port whose assets are loaded. The port's own build gives the warnings.
static GBytes *compile_natively(const Port *port, const PlayableOptions *options,
                                Diagnostics *diagnostics) {
    g_autoptr(Diagnostics) own = diagnostics_new();
    g_autofree char *unit =
        port_emulator_unit(port, (const char *const *)options->disabled_workarounds, own);
    GBytes *library = unit != NULL ? native_compile(unit, options->debug, own) : NULL;
    if (library == NULL) {
        diagnostics_add_all(diagnostics, own);
    }
    return library;
}

static int limit_unless_bare(int limit, const char *quirk, const PlayableOptions *options) {
    const char *const *bare = (const char *const *)options->disabled_workarounds;
    return bare != NULL && spelling_find(quirk, bare) >= 0 ? 0 : limit;
}

// Splitting assets is the workaround for limits of size, so the packer must not see a bare one.
static bool build_port(Port *port, const PlayableOptions *options, Diagnostics *diagnostics) {
    Profile real = *port->profile;
    port->profile->max_object = limit_unless_bare(real.max_object, "maxObjectSize", options);
    port->profile->max_png = limit_unless_bare(real.max_png, "maxPngSize", options);
    port->profile->video_ram = limit_unless_bare(real.video_ram, "usesVideoRam", options);
    bool built = port_build(port, &PORT_OPTIONS, diagnostics);
    *port->profile = real;
    return built;
}

static bool build(Cartridge *cartridge, Port *port, const PlayableOptions *options,
                  Diagnostics *diagnostics) {
    if (!build_port(port, options, diagnostics)) {
        return false;
    }
    cartridge->library = compile_natively(port, options, diagnostics);
    cartridge->entries = g_ptr_array_ref(port->entries);
    cartridge->array_bytes = g_array_ref(port->program->array_bytes);
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (guint i = 0; i < port->program->reference_statics->len; i++) {
        g_strv_builder_add(names, port->program->reference_statics->pdata[i]);
    }
    cartridge->reference_statics = g_strv_builder_end(names);
    return cartridge->library != NULL;
}

static Port *open_port(const char *handset, const PlayableOptions *options,
                       Diagnostics *diagnostics) {
    g_autoptr(Port) port = port_open(options->game_folder, handset, diagnostics);
    bool good = port != NULL &&
                (options->settings == NULL || lay_settings(port, options->settings, diagnostics));
    return good ? g_steal_pointer(&port) : NULL;
}

// Starts a record of inputs with the files of an earlier one.
static void resume_inputs(GVariant *record) {
    inputs_begin();
    GVariantIter files;
    g_variant_iter_init(&files, record);
    for (const char *path; g_variant_iter_next(&files, "(^&ays)", &path, NULL);) {
        inputs_note_path(path);
    }
}

typedef struct {
    const char *handset;
    const PlayableOptions *options;
} Request;

// Puts the library in the cache while the JAR is being built. It is the right one unless fitting
// the JAR changes assets.h.
static void *compile_ahead(void *context) {
    const Request *request = context;
    g_autoptr(Diagnostics) ignored = diagnostics_new();
    g_autoptr(Port) port = open_port(request->handset, request->options, ignored);
    if (port != NULL && port_load_assets(port, ignored)) {
        g_bytes_unref(compile_natively(port, request->options, ignored));
    }
    return NULL;
}

static void build_or_restore(Playable *playable, Port *port, Request request,
                             Diagnostics *diagnostics) {
    const PlayableOptions *options = request.options;
    g_autoptr(GBytes) key = key_of(port, options);
    playable->built = restore(playable, key, diagnostics);
    if (playable->built) {
        return;
    }
    g_autoptr(Diagnostics) own = diagnostics_new();
    resume_inputs(playable->inputs);
    GThread *ahead = options->in_a_hurry ? g_thread_new("cc", compile_ahead, &request) : NULL;
    playable->built = build(playable->cartridge, port, options, own);
    g_clear_pointer(&ahead, g_thread_join);
    g_variant_unref(playable->inputs);
    playable->inputs = g_variant_ref_sink(inputs_end());
    if (playable->built) {
        save(playable, key, own);
    }
    diagnostics_add_all(diagnostics, own);
}

Playable *playable_build(const char *handset, const PlayableOptions *options,
                         Diagnostics *diagnostics) {
    Playable *playable = g_new0(Playable, 1);
    inputs_begin();
    g_autoptr(Port) port = open_port(handset, options, diagnostics);
    playable->inputs = g_variant_ref_sink(inputs_end());
    if (port != NULL) {
        playable->skipped = g_strdup(port->skipped);
        playable->cartridge = g_new0(Cartridge, 1);
        playable->cartridge->name = g_strdup(port->game->name);
        playable->cartridge->tick_rate = port->game->tick_rate;
        build_or_restore(playable, port, (Request){handset, options}, diagnostics);
        port_keep_only_results(port);
        playable->cartridge->profile = g_steal_pointer(&port->profile);
    }
    return playable;
}

void playable_free(Playable *playable) {
    g_clear_pointer(&playable->cartridge, cartridge_free);
    g_free(playable->skipped);
    g_variant_unref(playable->inputs);
    g_free(playable);
}

bool playable_parse_ticks(const Verb *verb, const char *text, int *ticks) {
    guint64 number = 0;
    if (text != NULL && !g_ascii_string_to_unsigned(text, 10, 0, REPLAY_MAX_TICK, &number, NULL)) {
        verb_usage_error(verb, "--ticks takes a number from 0 to %d, not '%s'", REPLAY_MAX_TICK,
                         text);
        return false;
    }
    *ticks = text != NULL ? (int)number : *ticks;
    return true;
}

bool playable_check_properties(const Verb *verb, GStrv properties) {
    for (; properties != NULL && *properties != NULL; properties++) {
        const char *equals = strchr(*properties, '=');
        if (equals == NULL || equals == *properties ||
            !g_ascii_string_to_signed(equals + 1, 10, INT32_MIN, INT32_MAX, NULL, NULL)) {
            verb_usage_error(verb, "--property takes NAME=NUMBER, not '%s'", *properties);
            return false;
        }
    }
    return true;
}
