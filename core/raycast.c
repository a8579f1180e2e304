// Each ray walks from one grid line to the next until it enters a wall. `next_x` and `next_y` are
// the distances at which it meets the next line of either kind, so the nearer is the next step.
#include "core/raycast.h"

#include "core/image.h"
#include "core/map.h"
#include "core/strips.h"

#define RAYCAST_HORIZON (VIEW_HEIGHT / 2)

// The light steps down every half cell. The last shade is black.
#define RAYCAST_SHADE_BITS (RAYCAST_BITS - 1)
#define RAYCAST_SHADES (2 * RAYCAST_RANGE + 1)
#define RAYCAST_PALETTE(distance)                                                                  \
    (&raycast_palettes[((distance) >> RAYCAST_SHADE_BITS) * STRIPS_MAX_COLOURS])

// How far below the horizon the floor shows at a distance, in pixels.
#define RAYCAST_DROP(distance) (RAYCAST_FOCUS * (RAYCAST_CELL / 2) / (distance))

// Nearer walls are drawn as if they were this near, which bounds the arithmetic.
#define RAYCAST_NEAR (RAYCAST_CELL / 8)
#define RAYCAST_JOINT_RANGE (3 * RAYCAST_CELL)

int raycast_x, raycast_y, raycast_ahead_x, raycast_ahead_y;
int raycast_depths[HANDSET_MAX_WIDTH / RAYCAST_COLUMN_WIDTH + 1];

static int raycast_tiles;
static JavaBytes *raycast_walls[RAYCAST_LAST_WALL + 1];
static JavaBytes *raycast_floor, *raycast_ceiling;
static int raycast_palettes[RAYCAST_SHADES * STRIPS_MAX_COLOURS];
static int raycast_door, raycast_door_opening;

// What the last ray hit: the tile, the column of its texture, and whether the wall runs along x.
static int raycast_hit_tile, raycast_hit_column;
static bool raycast_hit_along_x;

int raycast_shade(int colour, int distance) {
    int left = RAYCAST_SHADES - 1 - (distance >> RAYCAST_SHADE_BITS);
    int light =
        fixed_min(left * (left + RAYCAST_SHADES) * 176 / (RAYCAST_SHADES * RAYCAST_SHADES), 256);
    return ((colour >> 16) * light >> 8 << 16) | ((colour & 0xFF00) * light >> 8 & 0xFF00) |
           (colour & 0xFF) * light >> 8;
}

static JavaBytes *raycast_wall(int tile) {
    if (!raycast_walls[tile]) {
        raycast_walls[tile] = strips_load(raycast_tiles, tile - 1, RAYCAST_TEXTURE_SIZE);
    }
    return raycast_walls[tile];
}

void raycast_load(int tiles, int palette, int floor_tile, int ceiling_tile) {
    raycast_tiles = tiles;
    raycast_floor = image_load_pixels(tiles, floor_tile - 1);
    raycast_ceiling = image_load_pixels(tiles, ceiling_tile - 1);
    image_load_colours(tiles, palette, raycast_palettes);
    for (int at = RAYCAST_SHADES * STRIPS_MAX_COLOURS - 1; at >= 0; at--) {
        raycast_palettes[at] = raycast_shade(raycast_palettes[at % STRIPS_MAX_COLOURS],
                                             at / STRIPS_MAX_COLOURS << RAYCAST_SHADE_BITS);
    }
    for (int tile = 1; tile <= RAYCAST_LAST_WALL; tile++) {
        raycast_walls[tile] = NULL;
    }
    for (int cell = map_width * map_height - 1; cell >= 0; cell--) {
        if (map_cells[cell] > 0 && map_cells[cell] <= RAYCAST_LAST_WALL) {
            raycast_wall(map_cells[cell]);
        }
    }
    raycast_slide_door(0, 0);
}

void raycast_look(int x, int y, int angle) {
    raycast_x = x;
    raycast_y = y;
    raycast_ahead_x = fixed_cosine(angle) >> (FIXED_BITS - RAYCAST_BITS);
    raycast_ahead_y = fixed_sine(angle) >> (FIXED_BITS - RAYCAST_BITS);
    view_invalidate();
}

void raycast_slide_door(int cell, int opening) {
    raycast_door = cell;
    raycast_door_opening = opening;
    view_invalidate();
}

// ---- The floor and the ceiling ----

#if VIEW_USES_PIXELS

// All of a row lies at one distance, so it crosses the textures in even steps. Places are Fixed.
static void raycast_draw_row(int drop) {
    int distance = fixed_min(RAYCAST_FOCUS * RAYCAST_CELL / (2 * drop + 1), RAYCAST_FAR);
    const int *colours = RAYCAST_PALETTE(distance);
    int shift = 2 * RAYCAST_BITS - FIXED_BITS;
    Fixed step_x = (-raycast_ahead_y * distance >> shift) / RAYCAST_FOCUS;
    Fixed step_y = (raycast_ahead_x * distance >> shift) / RAYCAST_FOCUS;
    Fixed x = (raycast_x << (FIXED_BITS - RAYCAST_BITS)) + (raycast_ahead_x * distance >> shift) -
              step_x * (VIEW_WIDTH - 1) / 2;
    Fixed y = (raycast_y << (FIXED_BITS - RAYCAST_BITS)) + (raycast_ahead_y * distance >> shift) -
              step_y * (VIEW_WIDTH - 1) / 2;
    int below = (RAYCAST_HORIZON + drop) * VIEW_WIDTH;
    int above = fixed_max(RAYCAST_HORIZON - 1 - drop, 0) * VIEW_WIDTH;
    for (int end = below + VIEW_WIDTH; below < end; x += step_x, y += step_y) {
        int pixel =
            FIXED_FLOOR((y & (FIXED_ONE - 1)) * RAYCAST_TEXTURE_SIZE) * RAYCAST_TEXTURE_SIZE +
            FIXED_FLOOR((x & (FIXED_ONE - 1)) * RAYCAST_TEXTURE_SIZE);
        view_pixels[below++] = colours[java_bytes_get(raycast_floor, pixel)];
        view_pixels[above++] = colours[java_bytes_get(raycast_ceiling, pixel)];
    }
}

static void raycast_draw_ground(void) {
    for (int drop = 0; RAYCAST_HORIZON + drop < VIEW_HEIGHT; drop++) {
        raycast_draw_row(drop);
    }
}

#else

// A band for each shade, from the edges of the view in to the horizon.
static void raycast_draw_ground(void) {
    int middle = (RAYCAST_TEXTURE_SIZE + 1) * (RAYCAST_TEXTURE_SIZE / 2);
    int outer = RAYCAST_HORIZON + 1;
    for (int distance = 0; distance <= RAYCAST_FAR; distance += RAYCAST_CELL / 2) {
        int inner = distance < RAYCAST_FAR ? RAYCAST_DROP(distance + RAYCAST_CELL / 2) : 0;
        const int *colours = RAYCAST_PALETTE(distance);
        view_set_colour(colours[java_bytes_get(raycast_floor, middle)]);
        view_fill(0, RAYCAST_HORIZON + inner, VIEW_WIDTH, outer - inner);
        view_set_colour(colours[java_bytes_get(raycast_ceiling, middle)]);
        view_fill(0, RAYCAST_HORIZON - outer, VIEW_WIDTH, outer - inner);
        outer = inner;
    }
}

#endif

// ---- The walls ----

// Notes where the ray meets a wall, `along` being the place on that wall's own axis. Returns false
// if it slips past an opening door.
static bool raycast_hit(int cell, int along, bool reversed) {
    along &= RAYCAST_CELL - 1;
    if (reversed) {
        along = RAYCAST_CELL - 1 - along;
    }
    if (cell == raycast_door) {
        along -= raycast_door_opening;
    }
    raycast_hit_tile = map_cells[cell];
    raycast_hit_column = along * RAYCAST_TEXTURE_SIZE >> RAYCAST_BITS;
    return along >= 0;
}

// Follows the ray through the column at `x`, marking the joints of the floor that it crosses.
// Returns the distance of the wall, or RAYCAST_FAR.
static int raycast_follow(int x) {
    int aside = 2 * x + RAYCAST_COLUMN_WIDTH - VIEW_WIDTH;
    // Odd, and so never 0.
    int ray_x = (raycast_ahead_x - raycast_ahead_y * aside / (2 * RAYCAST_FOCUS)) | 1;
    int ray_y = (raycast_ahead_y + raycast_ahead_x * aside / (2 * RAYCAST_FOCUS)) | 1;
    int step_x = ray_x < 0 ? -1 : 1;
    int step_y = ray_y < 0 ? -map_width : map_width;
    int pitch_x = (ray_x < 0 ? -RAYCAST_CELL * RAYCAST_CELL : RAYCAST_CELL * RAYCAST_CELL) / ray_x;
    int pitch_y = (ray_y < 0 ? -RAYCAST_CELL * RAYCAST_CELL : RAYCAST_CELL * RAYCAST_CELL) / ray_y;
    int next_x =
        ((ray_x < 0 ? 0 : RAYCAST_CELL) - (raycast_x & (RAYCAST_CELL - 1))) * RAYCAST_CELL / ray_x;
    int next_y =
        ((ray_y < 0 ? 0 : RAYCAST_CELL) - (raycast_y & (RAYCAST_CELL - 1))) * RAYCAST_CELL / ray_y;
    int cell = (raycast_y >> RAYCAST_BITS) * map_width + (raycast_x >> RAYCAST_BITS);
    for (;;) {
        bool along_x = next_y < next_x;
        int distance = 0;
        if (along_x) {
            distance = next_y;
            next_y += pitch_y;
            cell += step_y;
        } else {
            distance = next_x;
            next_x += pitch_x;
            cell += step_x;
        }
        if (distance >= RAYCAST_FAR || cell < 0 || cell >= MAP_MAX_CELLS) {
            return RAYCAST_FAR;
        }
        int tile = map_cells[cell];
        if (tile > 0 && tile <= RAYCAST_LAST_WALL) {
            int reach = distance;
            if (tile >= RAYCAST_FIRST_DOOR) {
                reach += (along_x ? pitch_y : pitch_x) / 2;
            }
            if (reach <= (along_x ? next_x : next_y) && reach < RAYCAST_FAR &&
                (along_x
                     ? raycast_hit(cell, raycast_x + (reach * ray_x >> RAYCAST_BITS), ray_y > 0)
                     : raycast_hit(cell, raycast_y + (reach * ray_y >> RAYCAST_BITS), ray_x < 0))) {
                raycast_hit_along_x = along_x;
                return reach;
            }
        }
        if (!VIEW_USES_PIXELS && distance < RAYCAST_JOINT_RANGE && distance > RAYCAST_CELL / 2) {
            view_set_colour(RAYCAST_PALETTE(distance)[java_bytes_get(raycast_floor, 0)]);
            view_fill(x, RAYCAST_HORIZON + RAYCAST_DROP(distance), RAYCAST_COLUMN_WIDTH, 1);
        }
    }
}

static void raycast_draw_wall(int x, int width, int distance, int tile, int column, bool dim) {
    if (distance < RAYCAST_FAR) {
        int step = (RAYCAST_FOCUS << (RAYCAST_BITS + STRIPS_BITS)) /
                   (fixed_max(distance, RAYCAST_NEAR) * RAYCAST_TEXTURE_SIZE);
        int top = (RAYCAST_HORIZON << STRIPS_BITS) + (1 << STRIPS_BITS) / 2 -
                  step * RAYCAST_TEXTURE_SIZE / 2;
        strips_draw(raycast_wall(tile), STRIPS_COLUMN(column, RAYCAST_TEXTURE_SIZE), x, width, top,
                    step, RAYCAST_PALETTE(distance + dim * (RAYCAST_CELL / 2)));
    }
}

// A wall that faces the eye shows one column of its texture to several rays, which draw it once.
void raycast_draw(void) {
    raycast_draw_ground();
    int start = 0;
    int distance = RAYCAST_FAR;
    int tile = 0;
    int column = 0;
    bool dim = false;
    for (int x = 0; x < VIEW_WIDTH; x += RAYCAST_COLUMN_WIDTH) {
        int depth = raycast_follow(x);
        raycast_depths[x / RAYCAST_COLUMN_WIDTH] = depth;
        if (depth != distance || raycast_hit_column != column || raycast_hit_tile != tile) {
            raycast_draw_wall(start, x - start, distance, tile, column, dim);
            start = x;
            distance = depth;
            tile = raycast_hit_tile;
            column = raycast_hit_column;
            dim = raycast_hit_along_x;
        }
    }
    raycast_draw_wall(start, VIEW_WIDTH - start, distance, tile, column, dim);
}
