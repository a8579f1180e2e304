#include "base/profile_device.h"

#include "base/files.h"

static const char *key_at(const Section *section, guint index) {
    return ((const Setting *)section->settings->pdata[index])->key;
}

static bool check_keys(const Section *device, const Section *back_ends, const Section *options,
                       Diagnostics *diagnostics) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (guint i = 0; i < back_ends->settings->len; i++) {
        g_strv_builder_add(builder, key_at(back_ends, i));
    }
    for (guint i = 0; i < options->settings->len; i++) {
        g_strv_builder_add(builder, key_at(options, i));
    }
    g_auto(GStrv) known = g_strv_builder_end(builder);
    return section_check_keys(device, (const char *const *)known, diagnostics);
}

static bool check_values(const Section *device, const Section *choices, Diagnostics *diagnostics) {
    bool good = true;
    for (guint i = 0; i < choices->settings->len; i++) {
        g_auto(GStrv) words = section_list(choices, key_at(choices, i));
        int chosen = 0;
        good &=
            words[0] == NULL || section_choice(device, key_at(choices, i),
                                               (const char *const *)words, &chosen, diagnostics);
    }
    return good;
}

static bool read_back_ends(Profile *profile, const Section *choices, Diagnostics *diagnostics) {
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    for (guint i = 0; i < choices->settings->len; i++) {
        const char *key = key_at(choices, i);
        g_autofree char *name = g_ascii_strdown(profile_text(profile, "device", key, ""), -1);
        if (name[0] == '\0') {
            return diagnostics_error(diagnostics,
                                     settings_find(profile->sections, "handset", "")->location,
                                     "the profile needs '%s' in [device], or a 'like' that has it, "
                                     "such as generic-midp1",
                                     key);
        }
        g_autofree char *path = g_strdup_printf("devices/%s/%s.c", key, name);
        g_strv_builder_add(paths, path);
    }
    profile->back_ends = g_strv_builder_end(paths);
    return true;
}

// A back end would hand the handset any bytes as its own format, and the port would be mute.
static bool check_sound(Profile *profile, const Section *plays, Diagnostics *diagnostics) {
    const char *back_end = profile_text(profile, "device", "sound", "");
    g_auto(GStrv) playable = section_list(plays, back_end);
    if (playable[0] == NULL) {
        g_strfreev(profile->sound_formats);
        profile->sound_formats = g_steal_pointer(&playable);
    }
    const Section *handset = settings_find(profile->sections, "handset", "");
    for (char **format = profile->sound_formats; *format != NULL; format++) {
        if (!g_strv_contains((const char *const *)playable, *format)) {
            return diagnostics_error(diagnostics, handset->location,
                                     "sound_formats has %s, but 'sound = %s' of [device] plays "
                                     "only %s; change one of them",
                                     *format, back_end, section_text(plays, back_end, ""));
        }
    }
    return true;
}

bool profile_device_read(Profile *profile, Diagnostics *diagnostics) {
    g_autofree char *path = g_build_filename(files_data_folder(), "devices/choices.ini", NULL);
    g_autoptr(GPtrArray) choices = settings_read(path, diagnostics);
    if (choices == NULL) {
        return false;
    }
    const Section *back_ends = settings_find(choices, "back_ends", "");
    const Section *options = settings_find(choices, "options", "");
    const Section *device = settings_find(profile->sections, "device", "");
    return check_keys(device, back_ends, options, diagnostics) &&
           check_values(device, back_ends, diagnostics) &&
           check_values(device, options, diagnostics) &&
           read_back_ends(profile, back_ends, diagnostics) &&
           check_sound(profile, settings_find(choices, "plays", ""), diagnostics);
}
