// What `softkey inspect` shows of a map. The cells come from its packed part, as on the phone.
#include "packer/maps/level.h"

#include "packer/tiles.h"

static int *decode_cells(const Level *level) {
    const uint8_t *next = g_bytes_get_data(level->asset->parts->pdata[0], NULL);
    int width = part_take_number(&next);
    int count = width * part_take_number(&next);
    count *= part_take_number(&next);
    int *cells = g_new(int, count);
    for (int x = 0; x < width; x++) {
        int back = part_take_number(&next);
        for (int cell = x; cell < count; cell += width) {
            if (back != 0) {
                cells[cell] = cells[cell - back];
            } else {
                cells[cell] =
                    level->world->highest_tile <= UINT8_MAX ? *next++ : part_take_number(&next);
            }
        }
    }
    return cells;
}

static json_t *describe_layers(const Level *level, const int *cells) {
    json_t *layers = json_array();
    for (guint layer = 0; layer < level->layers->len; layer++) {
        json_t *gids = json_array();
        for (int i = 0; i < level->map->width * level->map->height; i++) {
            json_array_append_new(gids, json_integer(numbering_to_gid(level->numbering, *cells++)));
        }
        json_array_append_new(
            layers, json_pack("{s:s, s:o}", "name", level_layer(level, layer)->name, "gids", gids));
    }
    return layers;
}

static Picture *draw(const Level *level, const int *cells) {
    const TiledMap *map = level->map;
    Picture *picture = picture_new(map->width * map->tile_width, map->height * map->tile_height);
    g_autoptr(GPtrArray) tiles = tiles_unpack(level->numbering->tiles);
    int count = map->width * map->height;
    for (int cell = 0; cell < count * (int)level->layers->len; cell++) {
        if (cells[cell] != 0 && level_layer(level, cell / count)->visible) {
            picture_draw(picture, tiles->pdata[cells[cell] - 1],
                         cell % map->width * map->tile_width,
                         cell % count / map->width * map->tile_height);
        }
    }
    return picture;
}

bool level_inspect(Asset *asset, Inspection *inspection, Diagnostics *diagnostics) {
    const Level *level = asset->state;
    const TiledMap *map = level->map;
    g_autofree int *cells = decode_cells(level);
    json_object_update_new(inspection->facts,
                           json_pack("{s:i, s:i, s:o, s:i}", "width", map->width, "height",
                                     map->height, "layers", describe_layers(level, cells),
                                     "objects", (int)map->objects->len));
    if (!inspection->wants_picture || level->numbering->tiles == NULL) {
        return true;
    }
    int width = map->width * map->tile_width, height = map->height * map->tile_height;
    if (!picture_size_allowed(width, height)) {
        return diagnostics_error(diagnostics, location_of_file(map->path),
                                 "a picture of %dx%d pixels would be over the limit", width,
                                 height);
    }
    inspection->picture = draw(level, cells);
    return true;
}
