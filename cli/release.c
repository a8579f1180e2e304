#include "cli/batch.h"
#include "cli/dist.h"
#include "cli/download_page.h"
#include "cli/verb.h"

#include <stdio.h>
#include <string.h>

// With a hyphen, a number and ".jar", a name stays under the 32 characters that some handsets
// allow.
enum { GAME_LETTERS = 12, HANDSET_LETTERS = 10 };

typedef struct {
    const char *folder;
    const char *base_url; // "", or ends in a slash
    const Game *game;     // without overlays
    GHashTable *stems;    // those given out so far
    GArray *downloads;    // of Download
} Release;

static void append_letters(GString *out, const char *text, int most) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *ascii = g_str_to_ascii(valid, "C");
    for (const char *next = ascii; *next != '\0' && most > 0; next++) {
        if (g_ascii_isalnum(*next)) {
            g_string_append_c(out, g_ascii_tolower(*next));
            most--;
        }
    }
}

// The game's name, the first letter of the id and all after its first hyphen. The result belongs to
// the release.
static char *new_stem(Release *release, const char *id) {
    g_autoptr(GString) stem = g_string_new("");
    append_letters(stem, release->game->file_name, GAME_LETTERS);
    g_string_append_c(stem, '-');
    const char *hyphen = strchr(id, '-');
    append_letters(stem, id, hyphen != NULL ? 1 : 0);
    append_letters(stem, hyphen != NULL ? hyphen : id, HANDSET_LETTERS - 1);
    size_t length = stem->len;
    for (int number = 2; g_hash_table_contains(release->stems, stem->str); number++) {
        g_string_append_printf(g_string_truncate(stem, length), "-%d", number);
    }
    char *kept = g_strdup(stem->str);
    g_hash_table_add(release->stems, kept);
    return kept;
}

// A port that failed or was skipped still takes its name, so that the others' names do not move.
static bool publish(Release *release, const BatchJob *job, Diagnostics *diagnostics) {
    Download download = {job->port, new_stem(release, job->handset)};
    if (!job->ok || job->port->skipped != NULL) {
        dist_remove_pair(release->folder, download.stem);
        printf("%-20s%s%s\n", job->handset, job->ok ? "skipped: " : "failed",
               job->ok ? job->port->skipped : "");
        return job->ok;
    }
    g_autofree char *url = g_strconcat(release->base_url, download.stem, ".jar", NULL);
    if (!dist_write_pair(release->folder, download.stem, url, job->port, diagnostics)) {
        return false;
    }
    g_array_append_val(release->downloads, download);
    printf("%-20s%7zu bytes  %s.jar\n", job->handset, g_bytes_get_size(job->port->jar),
           download.stem);
    return true;
}

static bool release_all(const char *game_folder, Release release, const PortOptions *options,
                        Diagnostics *diagnostics) {
    g_autoptr(Game) game = game_load(game_folder, NULL, diagnostics);
    if (game == NULL) {
        return false;
    }
    port_use_cache(game_folder);
    g_auto(GStrv) handsets = profile_list(game_folder);
    g_autoptr(GPtrArray) jobs =
        batch_build(game_folder, (const char *const *)handsets, options, diagnostics);
    diagnostics_print(diagnostics);
    g_autoptr(GHashTable) stems = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GArray) downloads = g_array_new(FALSE, FALSE, sizeof(Download));
    release.game = game;
    release.stems = stems;
    release.downloads = downloads;
    bool all_ok = true;
    for (guint i = 0; i < jobs->len; i++) {
        all_ok &= publish(&release, jobs->pdata[i], diagnostics);
    }
    if (!download_page_write(release.folder, game, downloads, diagnostics)) {
        return false;
    }
    printf("%u ports and their page, index.html, are in %s\n", downloads->len, release.folder);
    return all_ok;
}

// Returns the URL, escaped and ending in a slash, or NULL if a file's name cannot follow it.
static char *folder_url(const char *typed) {
    g_autofree char *escaped =
        g_uri_escape_string(typed, G_URI_RESERVED_CHARS_GENERIC_DELIMITERS "!$&'()*+,;=%", FALSE);
    if (!g_regex_match_simple("^https?://[^/?#%]+(/[^?#]*)?$", escaped, G_REGEX_CASELESS, 0) ||
        strpbrk(typed, "\t\r\n") != NULL || !g_uri_is_valid(escaped, G_URI_FLAGS_ENCODED, NULL)) {
        return NULL;
    }
    return g_strconcat(escaped, g_str_has_suffix(escaped, "/") ? "" : "/", NULL);
}

static Status run_release(int argc, char **argv, Diagnostics *diagnostics) {
    g_autofree char *folder = NULL;
    g_autofree char *url = NULL;
    gboolean quick = FALSE;
    const GOptionEntry options[] = {
        {"out", 'o', 0, G_OPTION_ARG_FILENAME, &folder, "Write the release into this folder",
         "DIR"},
        {"url", 0, 0, G_OPTION_ARG_FILENAME, &url,
         "Where the folder will be served; the JADs name their JARs under it", "BASE"},
        {"quick", 0, 0, G_OPTION_ARG_NONE, &quick,
         "Compress with zlib: sooner done, a little larger", NULL},
        G_OPTION_ENTRY_NULL,
    };
    if (!verb_parse(&verb_release, options, 0, 1, &argc, &argv)) {
        return STATUS_BAD_USAGE;
    }
    if (folder == NULL || folder[0] == '\0') {
        return verb_usage_error(&verb_release, "give the folder to write, with -o");
    }
    g_autofree char *base_url = url != NULL ? folder_url(url) : g_strdup("");
    if (base_url == NULL) {
        return verb_usage_error(&verb_release,
                                "--url takes a folder's address, like http://example.org/games/");
    }
    Release release = {.folder = folder, .base_url = base_url};
    PortOptions port_options = {.quick = quick};
    return release_all(argc > 1 ? argv[1] : ".", release, &port_options, diagnostics)
               ? STATUS_DONE
               : STATUS_BAD_INPUT;
}

const Verb verb_release = {"release", "[GAME] -o DIR",
                           "Build every port under a name of its own, with a download page",
                           run_release};
