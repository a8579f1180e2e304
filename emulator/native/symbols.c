// What the library's symbols and line tables say about the game's source.
#include "emulator/native/glue.h"
#include "emulator/native/native.h"

#include <elf.h>
#include <gio/gio.h>
#include <string.h>
#include <unistd.h>

static void clear_variable(void *variable) {
    g_free(((NativeVariable *)variable)->name);
}

static void add_variables(GArray *variables, const char *file, const Elf64_Shdr *sections,
                          const Elf64_Shdr *table) {
    const Elf64_Sym *symbols = (const Elf64_Sym *)(file + table->sh_offset);
    const char *names = file + sections[table->sh_link].sh_offset;
    for (size_t i = 0; i < table->sh_size / sizeof *symbols; i++) {
        const Elf64_Sym *symbol = &symbols[i];
        if (ELF64_ST_TYPE(symbol->st_info) == STT_OBJECT && symbol->st_shndx < SHN_LORESERVE &&
            (sections[symbol->st_shndx].sh_flags & SHF_WRITE) != 0) {
            // A static inside a function is named "name.3".
            const char *name = names + symbol->st_name;
            NativeVariable variable = {g_strndup(name, strcspn(name, ".")), symbol->st_value,
                                       symbol->st_size};
            g_array_append_val(variables, variable);
        }
    }
}

GArray *native_variables(GBytes *library) {
    GArray *variables = g_array_new(false, false, sizeof(NativeVariable));
    g_array_set_clear_func(variables, clear_variable);
    const char *file = g_bytes_get_data(library, NULL);
    const Elf64_Ehdr *header = (const Elf64_Ehdr *)file;
    const Elf64_Shdr *sections = (const Elf64_Shdr *)(file + header->e_shoff);
    for (int i = 0; i < header->e_shnum; i++) {
        if (sections[i].sh_type == SHT_SYMTAB) {
            add_variables(variables, file, sections, &sections[i]);
        }
    }
    return variables;
}

static void clear_place(void *place) {
    g_free(((NativePlace *)place)->function);
    g_free(((NativePlace *)place)->file);
}

// Returns what addr2line, which comes with the linker, prints: two lines for each place.
static char *run_addr2line(int descriptor, const uint32_t *offsets, int count) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "addr2line", "-f", "-i", "-e", "/proc/self/fd/3", NULL);
    for (int i = 0; i < count; i++) {
        g_autofree char *offset = g_strdup_printf("%#x", offsets[i]);
        g_strv_builder_add(builder, offset);
    }
    g_auto(GStrv) argv = g_strv_builder_end(builder);
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(
        G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
    g_subprocess_launcher_take_fd(launcher, dup(descriptor), 3);
    g_autoptr(GSubprocess) process =
        g_subprocess_launcher_spawnv(launcher, (const char **)argv, NULL);
    g_autoptr(GBytes) output = NULL;
    if (process == NULL || !g_subprocess_communicate(process, NULL, NULL, &output, NULL, NULL) ||
        g_bytes_get_size(output) == 0) {
        return g_strdup("");
    }
    return g_strndup(g_bytes_get_data(output, NULL), g_bytes_get_size(output));
}

static void add_place(GArray *places, const char *function, const char *file_and_line) {
    while (g_str_has_prefix(file_and_line, "./")) {
        file_and_line += 2;
    }
    const char *colon = strrchr(file_and_line, ':');
    int line = colon != NULL ? (int)g_ascii_strtoll(colon + 1, NULL, 10) : 0;
    if (line > 0 && !g_str_has_prefix(file_and_line, GLUE_FILE ":")) {
        NativePlace place = {g_strdup(function), g_strndup(file_and_line, colon - file_and_line),
                             line};
        g_array_append_val(places, place);
    }
}

GArray *native_places(int descriptor, const uint32_t *offsets, int count) {
    GArray *places = g_array_new(false, false, sizeof(NativePlace));
    g_array_set_clear_func(places, clear_place);
    if (count > 0) {
        g_autofree char *output = run_addr2line(descriptor, offsets, count);
        g_auto(GStrv) lines = g_strsplit(output, "\n", -1);
        for (int i = 0; lines[i] != NULL && lines[i + 1] != NULL; i += 2) {
            add_place(places, lines[i], lines[i + 1]);
        }
    }
    return places;
}
