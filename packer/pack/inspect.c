#include "packer/inspect.h"

#include "packer/deflate.h"
#include "packer/pack/state.h"

#include <string.h>

enum { TICK_RATE = 20, LARGEST_SEARCHED = 128 * 1024 };

static const Kind *recognise(const char *path, Diagnostics *diagnostics) {
    g_autoptr(GBytes) content = files_read(path, diagnostics);
    if (content == NULL) {
        return NULL;
    }
    for (const Kind *const *kind = kinds; *kind != NULL; kind++) {
        if ((*kind)->recognise != NULL && (*kind)->recognise(path, content)) {
            return *kind;
        }
    }
    const char *reason =
        g_bytes_get_size(content) == 0 ? "the file is empty"
        : kind_has_extension(path, ".tsx .tsj .tx .tj")
            ? "a Tiled tile set or template is packed with its map; inspect a map that uses it"
            : "this is no kind of file that the packer knows; --kind data takes it as it is";
    diagnostics_error(diagnostics, location_of_file(path), "%s", reason);
    return NULL;
}

static Section *make_section(const char *path, const Kind *kind, const char *const *settings) {
    Location location = location_of_file(path);
    g_autofree char *name = g_filename_display_basename(path);
    char *extension = strrchr(name, '.');
    if (extension != NULL && extension != name) {
        *extension = '\0';
    }
    Section *section = section_new(kind->name, name, location);
    section_set(section, "file", path, location);
    for (int i = 0; settings != NULL && settings[i] != NULL; i += 2) {
        section_set(section, settings[i], settings[i + 1], location);
    }
    return section;
}

// As in a JAR, unless the asset is far too large for one and the search would take minutes.
static int weigh(const Asset *asset) {
    g_autoptr(GBytes) joined = layout_join(asset);
    size_t size = g_bytes_get_size(joined);
    g_autoptr(GBytes) deflated =
        deflate_bytes(joined, size <= LARGEST_SEARCHED ? DEFLATE_SMALLEST : DEFLATE_QUICK);
    return (int)MIN(g_bytes_get_size(deflated), size);
}

static bool inspect_section(const Section *section, const Game *game, const Profile *profile,
                            Inspection *inspection, Diagnostics *diagnostics) {
    g_autoptr(Packer) packer = packer_new(game, profile);
    packer->inspecting = true;
    Item *item = packer_add(packer, section);
    Asset *asset = &item->asset;
    if (!item_check_keys(item, diagnostics) || !packer_convert(packer, diagnostics) ||
        !layout_check(item, diagnostics)) {
        return false;
    }
    inspection->facts = json_pack("{s:s, s:i}", "kind", asset->kind->name, "bytes", weigh(asset));
    return asset->kind->inspect == NULL || asset->kind->inspect(asset, inspection, diagnostics);
}

bool inspect_file(const char *path, const InspectOptions *options, Inspection *inspection,
                  Diagnostics *diagnostics) {
    const Kind *kind =
        options->kind != NULL ? kind_find(options->kind) : recognise(path, diagnostics);
    if (kind == NULL) {
        return false;
    }
    g_autoptr(Section) section = make_section(path, kind, options->settings);
    g_autoptr(Section) game_section = section_new("game", "", location_of_file(path));
    g_autoptr(GPtrArray) no_sections = g_ptr_array_new();
    g_autofree char *folder = g_path_get_dirname(path);
    char *no_names[] = {NULL};
    char *formats[] = {"midi", "amr", "mmf", "ota", "melody", "tones", NULL};
    const Profile ideal = {
        .id = "any handset",
        .lineage = no_names,
        .bits_per_pixel = 24,
        .cldc = 11,
        .midp = 20,
        .apis = no_names,
        .sound_formats = formats,
        .quirks = no_names,
        .sections = no_sections,
    };
    const Game game = {
        .folder = folder,
        .layers = (char *[]){folder, NULL},
        .sections = no_sections,
        .main = game_section,
        .assets = no_sections,
        .name = "",
        .tick_rate = TICK_RATE,
    };
    return inspect_section(section, &game, options->profile != NULL ? options->profile : &ideal,
                           inspection, diagnostics);
}

void inspection_clear(Inspection *inspection) {
    json_decref(inspection->facts);
    picture_free(inspection->picture);
    g_clear_pointer(&inspection->koala, g_bytes_unref);
}
