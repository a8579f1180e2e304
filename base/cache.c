// A result is a file named by the hash of its input, holding its own hash and then its bytes, so
// that a file cut short by a crash or a full disk is never believed. Each build of the tool has a
// folder of its own.
#include "base/cache.h"

#include "base/files.h"

#include <glib/gstdio.h>
#include <stdint.h>
#include <string.h>

enum { DIGEST_LENGTH = 64, KEPT_SECONDS = 7 * 24 * 60 * 60 };

static GMutex lock;
static GCond finished;
static GHashTable *results; // key to GBytes, or to NULL while a thread makes it
static char *disk_folder;

static char *tool_identity(void) {
    GStatBuf status = {0};
    g_stat("/proc/self/exe", &status);
    return g_strdup_printf("%jx-%jx-%lx", (intmax_t)status.st_size, (intmax_t)status.st_mtime,
                           status.st_mtim.tv_nsec);
}

// Removes what is in `folder`, but for `kept` and for what was written after `since`.
static void prune(const char *folder, const char *kept, time_t since) {
    g_auto(GStrv) names = files_list(folder);
    for (int i = 0; names[i] != NULL; i++) {
        g_autofree char *path = g_build_filename(folder, names[i], NULL);
        GStatBuf status;
        if (g_strcmp0(names[i], kept) != 0 && g_lstat(path, &status) == 0 &&
            status.st_mtime <= since) {
            files_remove_tree(path);
        }
    }
}

void cache_use_folder(const char *folder) {
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    g_autofree char *identity = tool_identity();
    char *wanted = folder != NULL ? g_build_filename(folder, identity, NULL) : NULL;
    if (wanted != NULL && g_strcmp0(wanted, disk_folder) != 0) {
        prune(folder, identity, time(NULL));
        prune(wanted, NULL, time(NULL) - KEPT_SECONDS);
    }
    g_free(disk_folder);
    disk_folder = wanted;
}

static char *key_of(const char *purpose, GBytes *input) {
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(checksum, (const guchar *)purpose, (gssize)strlen(purpose) + 1);
    g_checksum_update(checksum, g_bytes_get_data(input, NULL), (gssize)g_bytes_get_size(input));
    return g_strdup(g_checksum_get_string(checksum));
}

static char *path_of(const char *key) {
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    return disk_folder != NULL ? g_build_filename(disk_folder, key, NULL) : NULL;
}

static GBytes *read_from_disk(const char *key) {
    g_autofree char *path = path_of(key);
    g_autofree char *content = NULL;
    gsize size = 0;
    if (path == NULL || !g_file_get_contents(path, &content, &size, NULL) || size < DIGEST_LENGTH) {
        return NULL;
    }
    g_autoptr(GBytes) result = g_bytes_new(content + DIGEST_LENGTH, size - DIGEST_LENGTH);
    g_autofree char *digest = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, result);
    return memcmp(digest, content, DIGEST_LENGTH) == 0 ? g_steal_pointer(&result) : NULL;
}

// A cache that cannot be written only costs time, so failure is not reported.
static void write_to_disk(const char *key, GBytes *result) {
    g_autofree char *path = path_of(key);
    if (path == NULL) {
        return;
    }
    g_autofree char *digest = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, result);
    g_autoptr(GString) content = g_string_new(digest);
    g_string_append_len(content, g_bytes_get_data(result, NULL), (gssize)g_bytes_get_size(result));
    g_autoptr(Diagnostics) ignored = diagnostics_new();
    files_write(path, content->str, content->len, ignored);
}

// Returns the result if a thread has made it. Otherwise the caller must, and then call `publish`.
static GBytes *claim(const char *key) {
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    if (results == NULL) {
        results =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    }
    void *result = NULL;
    while (g_hash_table_lookup_extended(results, key, NULL, &result)) {
        if (result != NULL) {
            return g_bytes_ref(result);
        }
        g_cond_wait(&finished, &lock);
    }
    g_hash_table_insert(results, g_strdup(key), NULL);
    return NULL;
}

static void publish(const char *key, GBytes *result) {
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    if (result != NULL) {
        g_hash_table_insert(results, g_strdup(key), g_bytes_ref(result));
    } else {
        g_hash_table_remove(results, key);
    }
    g_cond_broadcast(&finished);
}

GBytes *cache_get(const char *purpose, GBytes *input, CacheMaker make, void *context) {
    g_autofree char *key = key_of(purpose, input);
    GBytes *result = claim(key);
    if (result != NULL) {
        return result;
    }
    result = read_from_disk(key);
    if (result == NULL) {
        result = make(context);
        if (result != NULL) {
            write_to_disk(key, result);
        }
    }
    publish(key, result);
    return result;
}

GBytes *cache_load(const char *purpose, GBytes *input) {
    g_autofree char *key = key_of(purpose, input);
    return read_from_disk(key);
}

void cache_store(const char *purpose, GBytes *input, GBytes *result) {
    g_autofree char *key = key_of(purpose, input);
    write_to_disk(key, result);
}
