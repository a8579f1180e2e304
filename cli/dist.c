// Several games may share one folder, so only JARs of this game's names are ever removed. The
// names that it has had are kept in its state folder: they are needed after it is renamed, and
// when game.ini is the very thing that failed.
#include "cli/dist.h"

#include "packer/manifest.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

static char *names_path(const Dist *dist) {
    return g_build_filename(dist->game_folder, PORT_STATE_FOLDER, "names", NULL);
}

static GStrv read_names(const Dist *dist) {
    g_autofree char *path = names_path(dist);
    g_autofree char *text = NULL;
    g_file_get_contents(path, &text, NULL, NULL);
    return g_strsplit(text != NULL ? text : "", "\n", -1);
}

// A game in a read-only folder still builds; it only forgets its names.
static void remember_name(const Dist *dist, GStrv names, const char *name) {
    if (!g_strv_contains((const char *const *)names, name)) {
        g_autofree char *path = names_path(dist);
        g_autofree char *old_text = g_strjoinv("\n", names);
        g_autofree char *text = g_strconcat(name, "\n", old_text, NULL);
        g_autoptr(Diagnostics) ignored = diagnostics_new();
        files_write(path, text, strlen(text), ignored);
    }
}

void dist_remove_pair(const char *folder, const char *stem) {
    if (stem[0] != '\0' && strchr(stem, '/') == NULL) {
        g_autofree char *jad = g_strconcat(folder, "/", stem, ".jad", NULL);
        g_autofree char *jar = g_strconcat(folder, "/", stem, ".jar", NULL);
        g_remove(jad);
        g_remove(jar);
    }
}

static bool holds(const char *path, GBytes *bytes) {
    g_autoptr(Diagnostics) ignored = diagnostics_new();
    g_autoptr(GBytes) present = files_read(path, ignored);
    return present != NULL && g_bytes_equal(present, bytes);
}

// The old JAD goes first and the new one comes last, so no moment has a JAD of another JAR. The
// lock keeps two builds from taking turns in between.
bool dist_write_pair(const char *folder, const char *stem, const char *jar_url, const Port *port,
                     Diagnostics *diagnostics) {
    g_autofree char *jar_path = g_strconcat(folder, "/", stem, ".jar", NULL);
    g_autofree char *jad_path = g_strconcat(folder, "/", stem, ".jad", NULL);
    g_autoptr(GBytes) jad = manifest_jad(port->attributes, jar_url, g_bytes_get_size(port->jar));
    g_mkdir_with_parents(folder, 0777);
    int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    flock(lock, LOCK_EX);
    bool written = holds(jar_path, port->jar) && holds(jad_path, jad);
    if (!written) {
        g_remove(jad_path);
        written = files_write_bytes(jar_path, port->jar, diagnostics) &&
                  files_write_bytes(jad_path, jad, diagnostics);
    }
    if (!written) {
        dist_remove_pair(folder, stem);
    }
    close(lock);
    return written;
}

char *dist_write(const Dist *dist, const Port *port, Diagnostics *diagnostics) {
    const char *stem = port->game->file_name;
    g_autofree char *folder = g_build_filename(dist->folder, port->profile->id, NULL);
    g_autofree char *jar_name = g_strconcat(stem, ".jar", NULL);
    g_auto(GStrv) names = read_names(dist);
    remember_name(dist, names, stem);
    for (int i = 0; !dist->is_shared && names[i] != NULL; i++) {
        if (strcmp(names[i], stem) != 0) {
            dist_remove_pair(folder, names[i]);
        }
    }
    if (!dist_write_pair(folder, stem, jar_name, port, diagnostics)) {
        return NULL;
    }
    return g_build_filename(folder, jar_name, NULL);
}

void dist_withdraw(const Dist *dist, const char *id, const Port *port) {
    g_autofree char *folder = g_build_filename(dist->folder, id, NULL);
    g_auto(GStrv) names = read_names(dist);
    for (int i = 0; names[i] != NULL; i++) {
        dist_remove_pair(folder, names[i]);
    }
    if (port != NULL) {
        dist_remove_pair(folder, port->game->file_name);
    }
}
