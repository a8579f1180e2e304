// packer/maps/encode.c describes the format. What no map of the game has is not in it.
#include "core/map.h"

#include "core/pack.h"

// The key under which the coordinates of an outline are kept, before an object's properties.
#define MAP_KEY_POINT 0

int map_width, map_height;
int map_layer_count;
MapCell map_cells[MAP_MAX_CELLS];
MapObject map_objects[MAP_MAX_OBJECTS + 1];
int map_object_count;

// The map's own values come first, then each object's. Object i has those from
// map_first_values[i + 1] to just before map_first_values[i + 2].
static uint16_t map_first_values[MAP_MAX_OBJECTS + 2];
static int16_t map_keys[MAP_MAX_VALUES + 1];
static int map_values[MAP_MAX_VALUES + 1];

#if MAP_MAX_FLIPPED > 0
static int map_first_flipped;
static MapCell map_plain_tiles[MAP_MAX_FLIPPED];
#endif

static void map_read_cells(void) {
    map_width = pack_read_number();
    map_height = pack_read_number();
    map_layer_count = pack_read_number();
    int total = map_width * map_height * map_layer_count;
    int stride = pack_read_number();
    for (int left = total, cell = 0; left > 0;) {
        int code = pack_read_number();
        int run = (code & 1) != 0 ? pack_read_number() : 1;
        for (left -= run; run > 0; run--) {
            map_cells[cell] = code >> 1;
            cell += stride;
            if (cell >= total) {
                cell -= total - 1;
            }
        }
    }
    for (int x = 0, folds = pack_read_number(); x < folds; x++) {
        int back = pack_read_number();
        for (int cell = x; cell < total; cell += map_width) {
            map_cells[cell] = map_cells[cell - back];
        }
    }
}

void map_load(int id) {
    pack_open(id, 0);
    map_read_cells();
#if MAP_MAX_FLIPPED > 0
    map_first_flipped = pack_read_number();
    for (int i = pack_read_number(); --i >= 0;) {
        map_plain_tiles[i] = pack_read_number();
    }
#endif
#if MAP_MAX_OBJECTS > 0
    map_object_count = pack_read_number();
    for (int i = 0; i < map_object_count; i++) {
        map_objects[i].x = pack_read_number();
        map_objects[i].y = pack_read_number();
        map_objects[i].width = pack_read_number();
        map_objects[i].height = pack_read_number();
        map_objects[i].kind = pack_read_number();
        map_objects[i].tile = pack_read_number();
    }
#endif
#if MAP_MAX_VALUES > 0
    for (int owner = 0, count = 0; owner <= map_object_count; map_first_values[++owner] = count) {
        for (int left = pack_read_number(); left > 0; left--, count++) {
            map_keys[count] = pack_read_number();
            map_values[count] = pack_read_number();
        }
    }
#endif
    pack_close();
}

static bool map_contains(int x, int y) {
    return (x | y) >= 0 && x < map_width && y < map_height;
}

int map_tile(int layer, int x, int y) {
    return map_contains(x, y) ? MAP_CELL(layer, x, y) : 0;
}

void map_set_tile(int layer, int x, int y, int tile) {
    if (map_contains(x, y)) {
        MAP_CELL(layer, x, y) = tile;
    }
}

int map_plain_tile(int tile) {
#if MAP_MAX_FLIPPED > 0
    if (tile >= map_first_flipped) {
        return map_plain_tiles[tile - map_first_flipped];
    }
#endif
    return tile;
}

int map_property(int object, int key, int fallback) {
    for (int i = map_first_values[object + 1]; i < map_first_values[object + 2]; i++) {
        if (map_keys[i] == key) {
            return map_values[i];
        }
    }
    return fallback;
}

int map_point_count(int object) {
    int count = 0;
    for (int i = map_first_values[object + 1]; i < map_first_values[object + 2]; i++) {
        count += map_keys[i] == MAP_KEY_POINT;
    }
    return count >> 1;
}

int map_point_x(int object, int point) {
    return map_values[map_first_values[object + 1] + point * 2];
}

int map_point_y(int object, int point) {
    return map_values[map_first_values[object + 1] + point * 2 + 1];
}
