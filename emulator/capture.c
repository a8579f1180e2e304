#include "emulator/capture.h"

#include "emulator/audio/clip.h"
#include "emulator/gif.h"
#include "emulator/panel.h"

#include <errno.h>
#include <sndfile.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

// The sound is kept in memory until the end.
enum { MOST_WAV_MINUTES = 120 };

struct Capture {
    const CapturePaths *paths;
    const Cartridge *cartridge;
    Diagnostics *diagnostics;
    GString *log, *trace, *stats;
    GArray *samples; // of int16_t
    Gif *gif;
    int ticks, frames; // as of the last tick
    bool failed;
};

static bool check_folder(const char *path, const char *folder, Diagnostics *diagnostics) {
    return (g_mkdir_with_parents(folder, 0777) == 0 && access(folder, W_OK) == 0) ||
           diagnostics_error(diagnostics, location_of_file(path), "cannot write: %s",
                             g_strerror(errno));
}

bool capture_check_paths(const CapturePaths *paths, Diagnostics *diagnostics) {
    const char *files[] = {paths->screenshot, paths->gif,   paths->wav, paths->record,
                           paths->trace,      paths->stats, paths->log};
    bool good = paths->frames == NULL || check_folder(paths->frames, paths->frames, diagnostics);
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        if (files[i] != NULL && g_file_test(files[i], G_FILE_TEST_IS_DIR)) {
            good = diagnostics_error(diagnostics, location_of_file(files[i]),
                                     "cannot write: it is a folder");
        } else if (files[i] != NULL && !g_file_test(files[i], G_FILE_TEST_EXISTS)) {
            g_autofree char *folder = g_path_get_dirname(files[i]);
            good &= check_folder(files[i], folder, diagnostics);
        }
    }
    return good;
}

Capture *capture_new(const CapturePaths *paths, const Cartridge *cartridge,
                     Diagnostics *diagnostics) {
    const Profile *profile = cartridge->profile;
    Capture *capture = g_new(Capture, 1);
    *capture = (Capture){
        .paths = paths,
        .cartridge = cartridge,
        .diagnostics = diagnostics,
        .log = g_string_new(NULL),
        .trace = g_string_new(NULL),
        .stats = g_string_new("tick,frames,heap,draw_calls,offscreen_draw_calls\n"),
        .samples = g_array_new(false, false, sizeof(int16_t)),
        .gif = paths->gif != NULL ? gif_new(profile->width, profile->height) : NULL,
    };
    return capture;
}

bool capture_needs_every_tick(const Capture *capture) {
    return capture->gif != NULL || capture->paths->stats != NULL || capture->paths->frames != NULL;
}

static void add_samples(Capture *capture, const int16_t *samples, guint count) {
    guint room = MOST_WAV_MINUTES * 60 * AUDIO_RATE - capture->samples->len;
    if (room > 0 && count >= room) {
        diagnostics_warning(capture->diagnostics, location_of_file(capture->paths->wav),
                            "the sound is cut after %d minutes", MOST_WAV_MINUTES);
    }
    g_array_append_vals(capture->samples, samples, MIN(count, room));
}

void capture_message(Capture *capture, const LinkMessage *message) {
    if (message->kind == LINK_TRACE) {
        g_string_append_printf(capture->trace, "%s\n", message->text);
    } else if (message->kind == LINK_AUDIO && capture->paths->wav != NULL) {
        add_samples(capture, message->samples, message->size / sizeof(int16_t));
    } else if (message->kind == LINK_LOG && capture->paths->log != NULL) {
        g_string_append_printf(capture->log, "%s\n", message->text);
    } else if (message->kind == LINK_LOG && !capture->paths->drops_log) {
        fprintf(stderr, "%s\n", message->text);
    }
}

static Surface *show(const Capture *capture, const Surface *screen) {
    return panel_show(screen, capture->cartridge->profile->bits_per_pixel);
}

static int centiseconds_at(const Capture *capture, int tick) {
    return (int)(tick * INT64_C(100) / capture->cartridge->tick_rate);
}

void capture_tick(Capture *capture, const Gauges *gauges, const Surface *screen) {
    if (gauges->ticks == capture->ticks) {
        return;
    }
    int tick = gauges->ticks - 1;
    int new_frames = gauges->frames - capture->frames;
    capture->ticks = gauges->ticks;
    capture->frames = gauges->frames;
    if (capture->paths->stats != NULL) {
        g_string_append_printf(capture->stats, "%d,%d,%d,%d,%d\n", tick, new_frames,
                               gauges->heap_used, gauges->draw_calls, gauges->offscreen_draw_calls);
    }
    if (new_frames > 0 && capture->gif != NULL) {
        gif_add(capture->gif, show(capture, screen), centiseconds_at(capture, tick));
    }
    if (new_frames > 0 && capture->paths->frames != NULL && !capture->failed) {
        g_autofree char *path = g_strdup_printf("%s/%06d.png", capture->paths->frames, tick);
        g_autoptr(Surface) shown = show(capture, screen);
        capture->failed = !panel_write_png(path, shown, capture->diagnostics);
    }
}

// Goes through a file in memory, so that the real one is replaced in one step.
static bool write_wav(const char *path, const GArray *samples, Diagnostics *diagnostics) {
    int memory = memfd_create("wav", MFD_CLOEXEC);
    SF_INFO format = {
        .samplerate = AUDIO_RATE, .channels = 1, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    SNDFILE *sound = sf_open_fd(memory, SFM_WRITE, &format, false);
    bool made = sound != NULL &&
                sf_write_short(sound, (const int16_t *)samples->data, samples->len) == samples->len;
    made &= sound != NULL && sf_close(sound) == 0;
    g_autoptr(GMappedFile) file = made ? g_mapped_file_new_from_fd(memory, false, NULL) : NULL;
    close(memory);
    if (file == NULL) {
        return diagnostics_error(diagnostics, location_of_file(path), "no memory for the sound");
    }
    return files_write(path, g_mapped_file_get_contents(file), g_mapped_file_get_length(file),
                       diagnostics);
}

static bool write_pictures(Capture *capture, const Surface *screen, int ticks) {
    g_autoptr(Surface) shown = show(capture, screen);
    const CapturePaths *paths = capture->paths;
    bool good = paths->screenshot == NULL ||
                panel_write_png(paths->screenshot, shown, capture->diagnostics);
    if (capture->gif != NULL) {
        gif_add(capture->gif, g_steal_pointer(&shown), centiseconds_at(capture, ticks));
        g_autoptr(GBytes) file = gif_finish(capture->gif, centiseconds_at(capture, ticks));
        good &= files_write_bytes(paths->gif, file, capture->diagnostics);
    }
    return good;
}

// Takes the text.
static bool write_text(const char *path, char *text, Diagnostics *diagnostics) {
    bool good = path == NULL || files_write(path, text, strlen(text), diagnostics);
    g_free(text);
    return good;
}

bool capture_finish(Capture *capture, const Surface *screen, const Replay *played) {
    const CapturePaths *paths = capture->paths;
    Diagnostics *diagnostics = capture->diagnostics;
    bool good = !capture->failed;
    good &= write_text(paths->record, replay_text(played), diagnostics);
    good &= write_text(paths->log, g_string_free(capture->log, false), diagnostics);
    good &= write_text(paths->trace, g_string_free(capture->trace, false), diagnostics);
    good &= write_text(paths->stats, g_string_free(capture->stats, false), diagnostics);
    good &= write_pictures(capture, screen, played->length);
    good &= paths->wav == NULL || write_wav(paths->wav, capture->samples, diagnostics);
    g_array_unref(capture->samples);
    g_free(capture);
    return good;
}
