#include "tests/verifier/fixtures.h"

#include "packer/archive.h"

#include <string.h>

const char *fixture_path(const char *relative_path) {
    return g_build_filename(g_getenv("VERIFIER_JAVA"), relative_path, NULL);
}

GPtrArray *fixture_entries(const char *tool, const char *manifest) {
    GPtrArray *entries = entries_new();
    if (manifest != NULL) {
        entries_add(entries, "META-INF/MANIFEST.MF", g_bytes_new(manifest, strlen(manifest)));
    }
    for (char **name = files_list(fixture_path(tool)); *name != NULL; name++) {
        if (!g_str_has_prefix(*name, "Uses")) {
            entries_add(entries, *name,
                        test_read(g_build_filename(fixture_path(tool), *name, NULL)));
        }
    }
    return entries;
}

void fixture_write_jar(const GPtrArray *entries) {
    GBytes *jar = archive_write(entries, DEFLATE_QUICK);
    ck_assert(files_write_bytes("game.jar", jar, diagnostics_new()));
}
