// Tile numbers and their pictures. Plain tiles keep Tiled's numbers. Each flipped or turned tile
// gets a number after them and a picture of its own, because few handsets can turn one.
#include "packer/maps/level.h"

#include "base/spelling.h"
#include "formats/tiled/art.h"
#include "packer/tiles.h"

// The maps that share a tile set, while it is filled.
typedef struct {
    Numbering *numbering;
    int sheet_count;      // tiles that a [tiles] section has already given
    int width, height;    // of a tile
    GHashTable *pictures; // of Picture, by plain number: the rest
    int highest;          // the highest plain number in use
    int end;              // of the maps' tile sets
} Family;

void numbering_free(void *data) {
    Numbering *numbering = data;
    g_array_unref(numbering->flipped);
    g_hash_table_unref(numbering->numbers);
    g_free(numbering);
}

int numbering_of_gid(const Numbering *numbering, uint32_t gid) {
    void *number =
        gid > TILED_NUMBER ? g_hash_table_lookup(numbering->numbers, GUINT_TO_POINTER(gid)) : NULL;
    return number != NULL ? numbering->first_flipped + GPOINTER_TO_INT(number) - 1
                          : (int)(gid & TILED_NUMBER);
}

uint32_t numbering_to_gid(const Numbering *numbering, int number) {
    int index = number - numbering->first_flipped;
    return index < 0 ? (uint32_t)number : g_array_index(numbering->flipped, uint32_t, index);
}

static bool report_unknown_tiles(const Level *level, const char *name, Diagnostics *diagnostics) {
    g_autoptr(GPtrArray) sets = asset_list(level->asset, "tiles");
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < sets->len; i++) {
        g_ptr_array_add(names, (void *)((const Asset *)sets->pdata[i])->name);
    }
    g_ptr_array_add(names, "none");
    g_ptr_array_add(names, NULL);
    g_autofree char *suggestion = spelling_suggest(name, (const char *const *)names->pdata);
    return diagnostics_error(diagnostics, asset_location(level->asset, "tiles"),
                             "there is no [tiles %s], and no earlier [map %s] with tiles of its "
                             "own; %s",
                             name, name, suggestion);
}

static bool find_tiles(const Level *level, Asset **tiles, Diagnostics *diagnostics) {
    const Asset *asset = level->asset;
    const char *name = section_text(asset->section, "tiles", NULL);
    *tiles = asset_find(asset, "tiles", name != NULL ? name : asset->name);
    if (*tiles == NULL && name == NULL) {
        *tiles = tiles_create(asset, asset->name, level->map->tile_width, level->map->tile_height);
    }
    return *tiles != NULL || g_ascii_strcasecmp(name, "none") == 0 ||
           report_unknown_tiles(level, name, diagnostics);
}

static Numbering *find_numbering(World *world, Asset *tiles) {
    for (guint i = 0; i < world->numberings->len; i++) {
        Numbering *numbering = world->numberings->pdata[i];
        if (tiles != NULL && numbering->tiles == tiles) {
            return numbering;
        }
    }
    Numbering *numbering = g_new(Numbering, 1);
    *numbering = (Numbering){.tiles = tiles,
                             .flipped = g_array_new(FALSE, FALSE, sizeof(uint32_t)),
                             .numbers = g_hash_table_new(NULL, NULL)};
    g_ptr_array_add(world->numberings, numbering);
    return numbering;
}

// Notes a gid that the level uses. `used` has a flag for each plain number.
static bool note_gid(Family *family, const Level *level, uint32_t gid, bool *used,
                     Diagnostics *diagnostics) {
    int plain = (int)(gid & TILED_NUMBER);
    if (plain > TILES_MAX_COUNT) {
        return diagnostics_error(diagnostics, location_of_file(level->map->path),
                                 "the tile number %d is over the limit of %d", plain,
                                 TILES_MAX_COUNT);
    }
    used[plain] = true;
    family->highest = MAX(family->highest, plain);
    Numbering *numbering = family->numbering;
    if (plain != 0 && (gid & TILED_FLIPS) != 0 &&
        !g_hash_table_contains(numbering->numbers, GUINT_TO_POINTER(gid))) {
        g_array_append_val(numbering->flipped, gid);
        g_hash_table_insert(numbering->numbers, GUINT_TO_POINTER(gid),
                            GUINT_TO_POINTER(numbering->flipped->len));
    }
    return true;
}

static bool note_gids(Family *family, const Level *level, bool *used, Diagnostics *diagnostics) {
    const TiledMap *map = level->map;
    bool valid = true;
    for (guint layer = 0; layer < level->layers->len; layer++) {
        for (int cell = 0; valid && cell < map->width * map->height; cell++) {
            valid =
                note_gid(family, level, level_layer(level, layer)->gids[cell], used, diagnostics);
        }
    }
    for (guint i = 0; valid && i < map->objects->len; i++) {
        valid = note_gid(family, level, tiled_object(map, i)->gid, used, diagnostics);
    }
    for (int i = 0; i < level->extra_tiles.range_count; i++) {
        TileRange range = level->extra_tiles.ranges[i];
        for (int tile = range.first; valid && tile <= range.last; tile++) {
            valid = note_gid(family, level, tile, used, diagnostics);
        }
    }
    for (guint i = 0; i < map->tile_sets->len; i++) {
        const TiledTileSet *set = map->tile_sets->pdata[i];
        family->end = MAX(family->end, set->first_gid + set->count);
    }
    return valid;
}

// Tiled stands a tile of another size on the cell's bottom left corner.
static Picture *fit_to_cell(const Family *family, const Picture *picture) {
    return picture_crop(
        picture, (Rectangle){0, picture->height - family->height, family->width, family->height});
}

// Tiles that lack something on the phone: each kind is told once for a map.
typedef struct {
    int stray, oversized, animated;
} Oddities;

static void report_oddities(const Family *family, const Level *level, Oddities oddities) {
    Location place = location_of_file(level->map->path);
    if (oddities.stray != 0) {
        diagnostics_warning(level->remarks, place, "tile %d is in none of the map's tile sets",
                            oddities.stray);
    }
    if (oddities.oversized != 0) {
        diagnostics_warning(level->remarks, place,
                            "tile %d is larger than a cell of %dx%d, and is cropped to one",
                            oddities.oversized, family->width, family->height);
    }
    if (oddities.animated != 0) {
        diagnostics_warning(level->remarks, place,
                            "tile %d is animated in Tiled; animations of tiles are not packed",
                            oddities.animated);
    }
}

static bool add_picture(Family *family, const Level *level, int tile, const Picture *picture,
                        Diagnostics *diagnostics) {
    g_autoptr(Picture) fitted = fit_to_cell(family, picture);
    const Picture *known = g_hash_table_lookup(family->pictures, GINT_TO_POINTER(tile));
    if (known == NULL) {
        g_hash_table_insert(family->pictures, GINT_TO_POINTER(tile), g_steal_pointer(&fitted));
        return true;
    }
    return picture_equal(known, fitted) ||
           diagnostics_error(diagnostics, asset_location(level->asset, "tiles"),
                             "tile %d is another picture here than in the other maps that share "
                             "these tiles; give them the same tile sets, in the same order",
                             tile);
}

static bool gather_pictures(Family *family, const Level *level, const bool *used,
                            Diagnostics *diagnostics) {
    g_autoptr(TiledArt) art = tiled_art_new(level->map, level->remarks);
    Oddities oddities = {0};
    bool valid = true;
    for (int tile = family->highest; valid && tile > 0; tile--) {
        if (!used[tile] || selection_has_tile(&level->markers, tile)) {
            continue;
        }
        const TiledTileSet *set = tiled_find_tile_set(level->map, tile);
        const TiledTile *details = tiled_find_tile(level->map, tile);
        const Picture *picture = tile > family->sheet_count ? tiled_art_tile(art, tile) : NULL;
        if (details != NULL && details->animated) {
            oddities.animated = tile;
        }
        if (picture == NULL) {
            bool is_stray = set == NULL || tile >= set->first_gid + set->count;
            oddities.stray = is_stray && tile > family->sheet_count ? tile : oddities.stray;
            continue;
        }
        if (picture->width > family->width || picture->height > family->height) {
            oddities.oversized = tile;
        }
        valid = add_picture(family, level, tile, picture, diagnostics);
    }
    report_oddities(family, level, oddities);
    return valid;
}

static bool add_level(Family *family, const Level *level, Diagnostics *diagnostics) {
    const Asset *tiles = family->numbering->tiles;
    if (family->width == 0) {
        family->sheet_count = tiles != NULL ? tiles_count(tiles) : 0;
        const Picture *first = family->sheet_count > 0 ? tiles_get(tiles, 0) : NULL;
        family->width = first != NULL ? first->width : level->map->tile_width;
        family->height = first != NULL ? first->height : level->map->tile_height;
    }
    g_autofree bool *used = g_new0(bool, TILES_MAX_COUNT + 1);
    return note_gids(family, level, used, diagnostics) &&
           (tiles == NULL || gather_pictures(family, level, used, diagnostics));
}

static void append_pictures(const Family *family) {
    const Numbering *numbering = family->numbering;
    g_autoptr(Picture) blank = picture_new(family->width, family->height);
    int last = numbering->flipped->len > 0 ? numbering->first_flipped - 1 : MAX(family->highest, 1);
    for (int tile = family->sheet_count + 1; tile <= last; tile++) {
        const Picture *picture = g_hash_table_lookup(family->pictures, GINT_TO_POINTER(tile));
        tiles_append(numbering->tiles, picture != NULL ? picture : blank);
    }
    for (guint i = 0; i < numbering->flipped->len; i++) {
        uint32_t gid = g_array_index(numbering->flipped, uint32_t, i);
        g_autoptr(Picture) flipped =
            tiled_art_flip(tiles_get(numbering->tiles, (int)(gid & TILED_NUMBER) - 1), gid);
        g_autoptr(Picture) fitted = fit_to_cell(family, flipped);
        tiles_append(numbering->tiles, fitted);
    }
}

static bool fill(Numbering *numbering, GPtrArray *levels, World *world, Diagnostics *diagnostics) {
    g_autoptr(GHashTable) pictures =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)picture_free);
    Family family = {.numbering = numbering, .pictures = pictures};
    const Level *member = NULL;
    for (guint i = 0; i < levels->len; i++) {
        const Level *level = levels->pdata[i];
        if (level->numbering != numbering) {
            continue;
        }
        member = level;
        if (!add_level(&family, level, diagnostics)) {
            return false;
        }
    }
    // Numbers that the maps do not use may still mean something to the game, so skip them too.
    int plain_count =
        MAX(MAX(family.highest, family.sheet_count), MIN(family.end - 1, TILES_MAX_COUNT / 2));
    int flipped_count = (int)numbering->flipped->len;
    if (plain_count + flipped_count > TILES_MAX_COUNT) {
        return diagnostics_error(diagnostics, location_of_file(member->map->path),
                                 "the tiles and their flipped forms are over the limit of %d",
                                 TILES_MAX_COUNT);
    }
    numbering->first_flipped = flipped_count > 0 ? plain_count + 1 : TILES_MAX_COUNT + 1;
    world->highest_tile =
        MAX(world->highest_tile, flipped_count > 0 ? plain_count + flipped_count : family.highest);
    world->has_flips |= flipped_count > 0;
    if (numbering->tiles != NULL) {
        append_pictures(&family);
    }
    return true;
}

bool numbering_assign(GPtrArray *levels, World *world, Diagnostics *diagnostics) {
    for (guint i = 0; i < levels->len; i++) {
        Level *level = levels->pdata[i];
        Asset *tiles = NULL;
        if (!find_tiles(level, &tiles, diagnostics)) {
            return false;
        }
        level->numbering = find_numbering(world, tiles);
    }
    for (guint i = 0; i < world->numberings->len; i++) {
        if (!fill(world->numberings->pdata[i], levels, world, diagnostics)) {
            return false;
        }
    }
    return true;
}
