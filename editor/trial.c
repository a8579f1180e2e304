#include "editor/trial.h"

#include "base/files.h"

#include <gio/gio.h>
#include <stdio.h>
#include <string.h>

struct Trial {
    GSubprocess *process;
    char *log; // the path of its standard error
};

char *trial_copy_map(const Document *document, const char *folder, const char *name,
                     Diagnostics *diagnostics) {
    if (document->read_only != NULL) {
        return g_canonicalize_filename(document->map->path, NULL);
    }
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GBytes) content = tiled_write_portable(document->map);
    return files_write_bytes(path, content, diagnostics) ? g_steal_pointer(&path) : NULL;
}

static bool check_playable(const Project *project, Diagnostics *diagnostics) {
    if (project->game == NULL) {
        return diagnostics_error(diagnostics, (Location){0}, "there is no game to play: %s",
                                 project->folder != NULL
                                     ? "game.ini has errors"
                                     : "no folder above the map has a game.ini");
    }
    return project->section != NULL ||
           diagnostics_error(diagnostics, (Location){0},
                             "no [map] in game.ini uses this file on %s",
                             project_profile(project)->id);
}

Trial *trial_start(const char *program, const char *folder, const Project *project,
                   const Document *document, int x, int y, Diagnostics *diagnostics) {
    g_autofree char *copy = check_playable(project, diagnostics)
                                ? trial_copy_map(document, folder, "trial.tmx", diagnostics)
                                : NULL;
    if (copy == NULL) {
        return NULL;
    }
    g_autofree char *settings = g_build_filename(folder, "trial.ini", NULL);
    g_autofree char *text = g_strdup_printf("[map %s]\nfile = %s\ntrial = %d, %d\n",
                                            project->section->name, copy, x, y);
    if (!files_write(settings, text, strlen(text), diagnostics)) {
        return NULL;
    }
    g_autofree char *log = g_build_filename(folder, "trial.log", NULL);
    remove(log);
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_NONE);
    g_subprocess_launcher_set_stderr_file_path(launcher, log);
    g_autoptr(GError) error = NULL;
    const char *handset = project->names->pdata[project->handset];
    GSubprocess *process =
        g_subprocess_launcher_spawn(launcher, &error, program, "run", project->folder, "--handset",
                                    handset, "--settings", settings, NULL);
    if (process == NULL) {
        diagnostics_error(diagnostics, (Location){0}, "%s", error->message);
        return NULL;
    }
    Trial *trial = g_new(Trial, 1);
    *trial = (Trial){process, g_steal_pointer(&log)};
    return trial;
}

bool trial_has_ended(Trial *trial, Diagnostics *diagnostics) {
    if (g_subprocess_get_identifier(trial->process) != NULL) {
        return false;
    }
    if (g_subprocess_get_successful(trial->process)) {
        return true;
    }
    g_autofree char *log = NULL;
    g_file_get_contents(trial->log, &log, NULL, NULL);
    fputs(log != NULL ? log : "", stderr);
    const char *error = log != NULL ? strstr(log, "error: ") : NULL;
    const char *reason = error != NULL ? error + strlen("error: ") : "see the terminal";
    diagnostics_error(diagnostics, (Location){0}, "the game failed: %.*s",
                      (int)strcspn(reason, "\n"), reason);
    return true;
}

void trial_free(Trial *trial) {
    if (trial != NULL) {
        g_subprocess_send_signal(trial->process, SIGTERM);
        g_object_unref(trial->process);
        g_free(trial->log);
        g_free(trial);
    }
}
