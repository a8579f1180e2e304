// What the files of the kind `map` share.
#ifndef PACKER_MAPS_LEVEL_H
#define PACKER_MAPS_LEVEL_H

#include "formats/levels/selection.h"
#include "packer/kind.h"

// The phone counts a map's properties and the coordinates of its outlines in 16 bits.
#define LEVEL_MAX_VALUES 65535

// Tile numbers, for all the maps that share a tile set. A plain tile's number is its gid.
typedef struct {
    Asset *tiles; // NULL for `tiles = none`
    int first_flipped;
    GArray *flipped;     // of uint32_t: the gids that the numbers from there on stand for
    GHashTable *numbers; // those numbers, by gid
} Numbering;

typedef enum { NAMES_OF_CLASSES, NAMES_OF_PROPERTIES, NAMES_OF_WORDS, NAMES_COUNT } Names;

// What holds for all the maps of a game, and so shapes the phone's one reader.
typedef struct {
    GHashTable *names[NAMES_COUNT]; // the constants' values, by symbol
    GPtrArray *numberings;
    int highest_tile;
    bool has_flips, has_objects, has_values;
} World;

// The state of one [map].
typedef struct {
    Asset *asset;
    TiledMap *map;
    GPtrArray *layers; // of TiledLayer, borrowed: those with tiles
    Selection markers, extra_tiles;
    Diagnostics *remarks; // found while another map was being read; shown with this one

    // Set once every map is read.
    World *world; // counted with g_rc_box
    Numbering *numbering;
} Level;

static inline const TiledLayer *level_layer(const Level *level, guint index) {
    return level->layers->pdata[index];
}

// numbering.c

// Gives each Level its numbering, and each tile set the pictures that its maps use.
bool numbering_assign(GPtrArray *levels, World *world, Diagnostics *diagnostics);
void numbering_free(void *data);

int numbering_of_gid(const Numbering *numbering, uint32_t gid);
uint32_t numbering_to_gid(const Numbering *numbering, int number);

// names.c

// Defines a constant for each class, property and word of the level that has none yet.
bool names_collect(Level *level, Diagnostics *diagnostics);

// Returns the constant's value, or 0 for text with no letter or digit.
int names_find(const World *world, Names names, const char *text);

// grid.c

typedef struct {
    int width, height, layers;
    uint16_t *tiles; // layer after layer, row after row
} Grid;

// Appends the grid in whichever of its forms deflates best.
void grid_encode(Grid grid, GByteArray *part);

// Returns the tiles of the grid that a part starts with.
uint16_t *grid_decode(GBytes *part);

// encode.c

// Returns how many values the phone keeps for the map and its objects.
int level_count_values(const Level *level);

GByteArray *level_encode(const Level *level, Diagnostics *diagnostics);

// inspect.c
bool level_inspect(Asset *asset, Inspection *inspection, Diagnostics *diagnostics);

#endif
