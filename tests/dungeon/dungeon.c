#include "tests/dungeon/dungeon.h"

#include <glib/gstdio.h>

Phone *dungeon_open(const char *handset) {
    // The phone's prelude would look for config.h beside itself, so the source includes it instead.
    files_remove_tree("game");
    test_expect(test_run("cp", "-r", test_source("games/dungeon"), "game"), 0);
    ck_assert_int_eq(g_unlink("game/config.h"), 0);
    const char *modules[] = {
        "core/figure",
        "core/fixed",
        "core/image",
        "core/log",
        "core/map",
        "core/menu",
        "core/mode",
        "core/options",
        "core/random",
        "core/raycast",
        "core/strips",
        "core/text",
        "core/trigger",
        "core/view",
        "games/dungeon/data",
        "games/dungeon/fight",
        "games/dungeon/game",
        "games/dungeon/level",
        "games/dungeon/menu",
        "games/dungeon/save",
        "games/dungeon/skin",
        "tests/dungeon/rig/player",
        "tests/dungeon/rig/rig",
    };
    GString *source = g_string_new("#include <games/dungeon/config.h>\n");
    for (size_t i = 0; i < G_N_ELEMENTS(modules); i++) {
        g_string_append_printf(source, "#include <%s.c>\n", modules[i]);
    }
    return phone_open("game", handset, source->str);
}
