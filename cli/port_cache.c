// The key holds what decides which files a build reads: options, settings and the names in the
// folders that are searched. The entry holds the hashes of the files that it did read.
#include "cli/port_cache.h"

#include "base/cache.h"
#include "base/inputs.h"
#include "cli/breakdown.h"

#define PURPOSE "port"
#define ENTRY_TYPE "(" INPUTS_TYPE DIAGNOSTICS_TYPE "a(ss)iay)"

enum { MAX_FOLDER_DEPTH = 4 };

static void describe_sections(GString *key, const GPtrArray *sections) {
    for (guint i = 0; i < sections->len; i++) {
        const Section *section = sections->pdata[i];
        g_string_append_printf(key, "[%s %s] %d\n", section->kind, section->name,
                               section->location.line);
        for (guint j = 0; j < section->settings->len; j++) {
            const Setting *setting = section->settings->pdata[j];
            g_string_append_printf(key, "%s=%s %d\n", setting->key, setting->value,
                                   setting->location.line);
        }
    }
}

// Adds the paths under `folder`, less those of JARs and JADs, which a build itself leaves there.
static void describe_folder(GString *key, const char *folder, int depth) {
    g_auto(GStrv) names = files_list(folder);
    for (char **name = names; *name != NULL; name++) {
        g_autofree char *path = g_build_filename(folder, *name, NULL);
        if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
            if (depth < MAX_FOLDER_DEPTH) {
                describe_folder(key, path, depth + 1);
            }
        } else if (!g_str_has_suffix(path, ".jar") && !g_str_has_suffix(path, ".jad")) {
            g_string_append_printf(key, "%s\n", path);
        }
    }
}

GBytes *port_cache_key(const Port *port, const PortOptions *options) {
    GString *key = g_string_new("");
    g_autofree char *current = g_get_current_dir();
    g_autofree char *lineage = g_strjoinv(" ", port->profile->lineage);
    g_string_printf(key, "%s\n%s\n%d %d %d\n", current, lineage, options->limit, options->quick,
                    options->keep_names);
    describe_sections(key, port->profile->sections);
    describe_sections(key, port->game->sections);
    describe_folder(key, port->game->folder, 0);
    g_autofree char *devices = g_build_filename(files_data_folder(), "devices", NULL);
    g_autofree char *core = g_build_filename(files_data_folder(), "core", NULL);
    describe_folder(key, devices, MAX_FOLDER_DEPTH);
    describe_folder(key, core, MAX_FOLDER_DEPTH);
    return g_string_free_to_bytes(key);
}

static bool restore(Port *port, GBytes *key, Diagnostics *diagnostics) {
    g_autoptr(GBytes) bytes = cache_load(PURPOSE, key);
    if (bytes == NULL) {
        return false;
    }
    g_autoptr(GVariant) entry = g_variant_new_from_bytes(G_VARIANT_TYPE(ENTRY_TYPE), bytes, FALSE);
    g_autoptr(GVariant) inputs = NULL;
    g_autoptr(GVariant) messages = NULL;
    g_autoptr(GVariantIter) attributes = NULL;
    g_autoptr(GVariant) jar = NULL;
    int limit = 0;
    g_variant_get(entry, "(@" INPUTS_TYPE "@" DIAGNOSTICS_TYPE "a(ss)i@ay)", &inputs, &messages,
                  &attributes, &limit, &jar);
    if (!inputs_unchanged(inputs)) {
        return false;
    }
    diagnostics_restore(diagnostics, messages);
    port->limit = limit;
    port->jar = g_variant_get_data_as_bytes(jar);
    port->attributes = section_new("manifest", "", port->game->main->location);
    for (const char *name, *value; g_variant_iter_next(attributes, "(&s&s)", &name, &value);) {
        section_set(port->attributes, name, value, port->game->main->location);
    }
    return true;
}

static void save(const Port *port, GBytes *key, GVariant *inputs, const Diagnostics *diagnostics) {
    GVariantBuilder attributes;
    g_variant_builder_init(&attributes, G_VARIANT_TYPE("a(ss)"));
    for (guint i = 0; i < port->attributes->settings->len; i++) {
        const Setting *attribute = port->attributes->settings->pdata[i];
        g_variant_builder_add(&attributes, "(ss)", attribute->key, attribute->value);
    }
    GVariant *jar = g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING, port->jar, TRUE);
    g_autoptr(GVariant) entry =
        g_variant_new("(@" INPUTS_TYPE "@" DIAGNOSTICS_TYPE "a(ss)i@ay)", inputs,
                      diagnostics_save(diagnostics), &attributes, port->limit, jar);
    g_autoptr(GBytes) bytes = g_variant_get_data_as_bytes(entry);
    cache_store(PURPOSE, key, bytes);
}

bool port_cache_build(Port *port, const PortOptions *options, Diagnostics *diagnostics) {
    g_autoptr(GBytes) key = port_cache_key(port, options);
    if (restore(port, key, diagnostics)) {
        return true;
    }
    g_autoptr(Diagnostics) own = diagnostics_new();
    inputs_begin();
    bool built = port_build(port, options, own);
    g_autoptr(GVariant) inputs = g_variant_ref_sink(inputs_end());
    if (built) {
        save(port, key, inputs, own);
        json_auto_t *rows = breakdown_of(port);
        json_decref(breakdown_remember(port, rows));
    }
    diagnostics_add_all(diagnostics, own);
    return built;
}
