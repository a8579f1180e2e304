#include "base/profile.h"
#include "cli/verb.h"

#include <stdio.h>

static char *version_text(int version) {
    return g_strdup_printf("%d.%d", version / 10, version % 10);
}

static json_t *profile_json(const Profile *profile) {
    json_t *quirks = json_array();
    for (int i = 0; profile->quirks[i] != NULL; i++) {
        json_array_append_new(quirks, json_string(profile->quirks[i]));
    }
    g_autofree char *cldc = version_text(profile->cldc);
    g_autofree char *midp = version_text(profile->midp);
    return json_pack("{so si si so si ss ss so}", "id", verb_json_text(profile->id), "width",
                     profile->width, "height", profile->height, "max_jar",
                     verb_json_limit(profile->max_jar), "heap", profile->heap, "cldc", cldc, "midp",
                     midp, "quirks", quirks);
}

static void print_profile(const Profile *profile) {
    g_autofree char *screen = g_strdup_printf("%dx%d", profile->width, profile->height);
    g_autofree char *limit = g_strdup_printf("%d", profile->max_jar);
    g_autofree char *cldc = version_text(profile->cldc);
    g_autofree char *midp = version_text(profile->midp);
    g_autofree char *sound = g_strjoinv(", ", profile->sound_formats);
    printf("%-20s %-8s %4d %9s %7d  %-4s %-4s %s\n", profile->id,
           profile->measured ? "measured" : screen, profile->bits_per_pixel,
           profile->max_jar > 0 ? limit : "none", profile->heap / 1024, cldc, midp,
           sound[0] != '\0' ? sound : "none");
}

static Status run_handsets(int argc, char **argv, Diagnostics *diagnostics) {
    gboolean as_json = FALSE;
    const GOptionEntry options[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, "Print the list as JSON", NULL},
        G_OPTION_ENTRY_NULL,
    };
    if (!verb_parse(&verb_handsets, options, 0, 1, &argc, &argv)) {
        return STATUS_BAD_USAGE;
    }
    const char *game_folder = argc > 1 ? argv[1] : ".";
    g_auto(GStrv) ids = profile_list(game_folder);
    json_auto_t *list = json_array();
    if (!as_json) {
        puts("handset              screen   bits JAR limit heap KB  CLDC MIDP sound");
    }
    for (int i = 0; ids[i] != NULL; i++) {
        g_autoptr(Profile) profile = profile_load(ids[i], game_folder, diagnostics);
        if (profile != NULL && as_json) {
            json_array_append_new(list, profile_json(profile));
        } else if (profile != NULL) {
            print_profile(profile);
        }
    }
    if (as_json) {
        verb_print_json(g_steal_pointer(&list));
    }
    return diagnostics->error_count == 0 ? STATUS_DONE : STATUS_BAD_INPUT;
}

const Verb verb_handsets = {"handsets", "[GAME]", "List the handset profiles", run_handsets};
