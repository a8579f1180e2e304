// Each ray walks from one grid line to the next until it enters a wall. `next_x` and `next_y` are
// the distances at which it meets the next line of either kind, so the nearer is the next step.
#include "core/raycast.h"

#include "core/image.h"
#include "core/map.h"
#include "core/strips.h"

#define RAYCAST_HORIZON (VIEW_HEIGHT / 2)
#define RAYCAST_SQUARE (RAYCAST_CELL * RAYCAST_CELL)

// The light steps down every half cell. The last shade is black.
#define RAYCAST_SHADE_BITS (RAYCAST_BITS - 1)
#define RAYCAST_SHADES (2 * RAYCAST_RANGE + 1)
#define RAYCAST_PALETTE(distance)                                                                  \
    (&raycast_palettes[((distance) >> RAYCAST_SHADE_BITS) * STRIPS_MAX_COLOURS])

// How far below the horizon the floor shows at a distance, in pixels.
#define RAYCAST_DROP(distance) (RAYCAST_FOCUS * (RAYCAST_CELL / 2) / (distance))

// Nearer walls are drawn as if they were this near, which bounds the arithmetic.
#define RAYCAST_NEAR (RAYCAST_CELL / 8)

// How far the joints of the floor show.
#define RAYCAST_JOINT_CELLS 3
#define RAYCAST_JOINT_RANGE RAYCAST_MIDDLE(RAYCAST_JOINT_CELLS)

// Rays are kept with this many more bits, so that adding up the steps between them loses nothing.
#define RAYCAST_SPARE_BITS 12

int raycast_x, raycast_y, raycast_ahead_x, raycast_ahead_y;
int raycast_depths[HANDSET_MAX_WIDTH / RAYCAST_COLUMN_WIDTH + 1];

static int raycast_tiles;
static JavaBytes *raycast_walls[RAYCAST_LAST_WALL + 1];
static JavaBytes *raycast_floor, *raycast_ceiling;
static int raycast_palettes[RAYCAST_SHADES * STRIPS_MAX_COLOURS];
static int raycast_door, raycast_door_opening;

// What the last ray hit, as one number: the tile, whether the wall runs along x, and the column of
// the texture.
enum { RAYCAST_HIT_ALONG_X = 1 << 7, RAYCAST_HIT_TILE_SHIFT = 8 };
static int raycast_hit;

// Of the eye: its cell, and its place in that cell times RAYCAST_CELL.
static int raycast_cell, raycast_inside_x, raycast_inside_y;

int raycast_shade(int colour, int distance) {
    int left = RAYCAST_SHADES - 1 - (distance >> RAYCAST_SHADE_BITS);
    int light = fixed_min(left * 352 / RAYCAST_SHADES, 256);
    return ((colour >> 16) * light >> 8 << 16) | ((colour & 0xFF00) * light >> 8 & 0xFF00) |
           (colour & 0xFF) * light >> 8;
}

static JavaBytes *raycast_wall(int tile) {
    if (!raycast_walls[tile]) {
        raycast_walls[tile] = strips_load(raycast_tiles, tile - 1, RAYCAST_TEXTURE_SIZE);
    }
    return raycast_walls[tile];
}

// Walls that the last map had too are kept, since making their strips is slow.
static void raycast_load_walls(int tiles) {
    bool used[RAYCAST_LAST_WALL + 1] = {false};
    for (int cell = map_width * map_height - 1; cell >= 0; cell--) {
        if (map_cells[cell] <= RAYCAST_LAST_WALL) {
            used[map_cells[cell]] = true;
        }
    }
    bool same_set = tiles == raycast_tiles;
    raycast_tiles = tiles;
    for (int tile = 1; tile <= RAYCAST_LAST_WALL; tile++) {
        if (!same_set || !used[tile]) {
            raycast_walls[tile] = NULL;
        }
        if (used[tile]) {
            raycast_wall(tile);
        }
    }
}

void raycast_load(int tiles, int palette, int floor_tile, int ceiling_tile) {
    raycast_load_walls(tiles);
    raycast_floor = image_load_pixels(tiles, floor_tile - 1);
    raycast_ceiling = image_load_pixels(tiles, ceiling_tile - 1);
    image_load_colours(tiles, palette, raycast_palettes);
    for (int at = RAYCAST_SHADES * STRIPS_MAX_COLOURS - 1; at >= 0; at--) {
        raycast_palettes[at] = raycast_shade(raycast_palettes[at % STRIPS_MAX_COLOURS],
                                             at / STRIPS_MAX_COLOURS << RAYCAST_SHADE_BITS);
    }
    raycast_slide_door(0, 0);
}

void raycast_look(int x, int y, int angle) {
    raycast_x = x;
    raycast_y = y;
    raycast_cell = (y >> RAYCAST_BITS) * map_width + (x >> RAYCAST_BITS);
    raycast_inside_x = (x & (RAYCAST_CELL - 1)) << RAYCAST_BITS;
    raycast_inside_y = (y & (RAYCAST_CELL - 1)) << RAYCAST_BITS;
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

// Draws a line on the floor between two points, each given by how far ahead and aside it lies.
static void raycast_draw_joint(int ahead, int aside, int other_ahead, int other_aside) {
    int first = fixed_clamp(ahead, RAYCAST_CELL / 2, RAYCAST_JOINT_RANGE);
    int last = fixed_clamp(other_ahead, RAYCAST_CELL / 2, RAYCAST_JOINT_RANGE);
    if (first == last && first != ahead) {
        return;
    }
    int length = (other_ahead - ahead) | 1;
    int width = other_aside - aside;
    aside += (first - ahead) * width / length;
    other_aside += (last - other_ahead) * width / length;
    device_draw_line(
        VIEW_WIDTH / 2 + aside * RAYCAST_FOCUS / first, RAYCAST_HORIZON + RAYCAST_DROP(first),
        VIEW_WIDTH / 2 + other_aside * RAYCAST_FOCUS / last, RAYCAST_HORIZON + RAYCAST_DROP(last));
}

// Draws the grid lines that cross one of the map's axes. `place` is the eye's on that axis, and
// the axis points so far ahead and aside.
static void raycast_draw_joints(int place, int axis_ahead, int axis_aside) {
    int reach = RAYCAST_JOINT_CELLS + 1;
    for (int line = -RAYCAST_JOINT_CELLS; line <= reach; line++) {
        int offset = line * RAYCAST_CELL - (place & (RAYCAST_CELL - 1));
        int ahead = offset * axis_ahead >> RAYCAST_BITS;
        int aside = offset * axis_aside >> RAYCAST_BITS;
        raycast_draw_joint(ahead - reach * axis_aside, aside + reach * axis_ahead,
                           ahead + reach * axis_aside, aside - reach * axis_ahead);
    }
}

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
    view_set_colour(RAYCAST_PALETTE(RAYCAST_JOINT_RANGE * 3 / 4)[java_bytes_get(raycast_floor, 0)]);
    raycast_draw_joints(raycast_x, raycast_ahead_x, -raycast_ahead_y);
    raycast_draw_joints(raycast_y, raycast_ahead_y, raycast_ahead_x);
}

#endif

// ---- The walls ----

// Notes where the ray meets a wall, `along` being the place on that wall from its left to its
// right. Returns false if the ray slips past an opening door.
static bool raycast_note_hit(int cell, int along, int side) {
    along &= RAYCAST_CELL - 1;
    if (cell == raycast_door) {
        along -= raycast_door_opening;
    }
    raycast_hit = (map_cells[cell] << RAYCAST_HIT_TILE_SHIFT) + side +
                  (along * RAYCAST_TEXTURE_SIZE >> RAYCAST_BITS);
    return along >= 0;
}

// Returns the distance of the wall that a ray meets, or RAYCAST_FAR. Neither of the ray's parts is
// 0. This is a third of a redraw, so each kind of step has its own copy of the tests. A door is met
// half a step later, unless the ray has left its cell by then.
static int raycast_follow(int ray_x, int ray_y) {
    int step_x = -1;
    int pitch_x = -RAYCAST_SQUARE / ray_x;
    int next_x = -raycast_inside_x / ray_x;
    if (ray_x > 0) {
        step_x = 1;
        pitch_x = -pitch_x;
        next_x += pitch_x;
    }
    int step_y = -map_width;
    int pitch_y = -RAYCAST_SQUARE / ray_y;
    int next_y = -raycast_inside_y / ray_y;
    if (ray_y > 0) {
        step_y = -step_y;
        pitch_y = -pitch_y;
        next_y += pitch_y;
    }
    int cell = raycast_cell;
    for (;;) {
        for (; next_x <= next_y; next_x += pitch_x) {
            if (next_x >= RAYCAST_FAR) {
                return RAYCAST_FAR;
            }
            cell += step_x;
            int tile = map_cells[cell];
            if (tile != 0 && tile <= RAYCAST_LAST_WALL) {
                int reach = tile < RAYCAST_FIRST_DOOR ? next_x : next_x + pitch_x / 2;
                int along = raycast_y + (reach * ray_y >> RAYCAST_BITS);
                if (reach <= next_y && raycast_note_hit(cell, ray_x < 0 ? ~along : along, 0)) {
                    return reach;
                }
            }
        }
        for (; next_y < next_x; next_y += pitch_y) {
            if (next_y >= RAYCAST_FAR) {
                return RAYCAST_FAR;
            }
            cell += step_y;
            int tile = map_cells[cell];
            if (tile != 0 && tile <= RAYCAST_LAST_WALL) {
                int reach = tile < RAYCAST_FIRST_DOOR ? next_y : next_y + pitch_y / 2;
                int along = raycast_x + (reach * ray_x >> RAYCAST_BITS);
                if (reach <= next_x &&
                    raycast_note_hit(cell, ray_y > 0 ? ~along : along, RAYCAST_HIT_ALONG_X)) {
                    return reach;
                }
            }
        }
    }
}

// Walls that run along x are a shade darker, which shows the corners.
static void raycast_draw_wall(int x, int width, int distance, int hit) {
    int darkness =
        distance + (hit & RAYCAST_HIT_ALONG_X) * (RAYCAST_CELL / 2 / RAYCAST_HIT_ALONG_X);
    if (darkness < RAYCAST_FAR) {
        int step = (RAYCAST_FOCUS << (RAYCAST_BITS + STRIPS_BITS)) / RAYCAST_TEXTURE_SIZE /
                   (distance > RAYCAST_NEAR ? distance : RAYCAST_NEAR);
        int top = (RAYCAST_HORIZON << STRIPS_BITS) + (1 << STRIPS_BITS) / 2 -
                  step * RAYCAST_TEXTURE_SIZE / 2;
        strips_draw(raycast_wall(hit >> RAYCAST_HIT_TILE_SHIFT),
                    STRIPS_COLUMN(hit % RAYCAST_HIT_ALONG_X, RAYCAST_TEXTURE_SIZE), x, width, top,
                    step, RAYCAST_PALETTE(darkness),
                    distance < RAYCAST_DETAIL_RANGE ? STRIPS_MAX_COLOURS : RAYCAST_FIRST_DETAIL);
    }
}

// A wall that faces the eye shows one column of its texture to several rays, which draw it once.
void raycast_draw(void) {
    raycast_draw_ground();
    int pixel_x = -raycast_ahead_y * (1 << RAYCAST_SPARE_BITS) / RAYCAST_FOCUS;
    int pixel_y = raycast_ahead_x * (1 << RAYCAST_SPARE_BITS) / RAYCAST_FOCUS;
    int first = RAYCAST_COLUMN_WIDTH - VIEW_WIDTH; // in half pixels from the middle
    int ray_x = raycast_ahead_x * (1 << RAYCAST_SPARE_BITS) + pixel_x * first / 2;
    int ray_y = raycast_ahead_y * (1 << RAYCAST_SPARE_BITS) + pixel_y * first / 2;
    int start = 0;
    int distance = RAYCAST_FAR;
    int hit = 0;
    for (int x = 0; x < VIEW_WIDTH; x += RAYCAST_COLUMN_WIDTH) {
        int depth = raycast_follow((ray_x + x * pixel_x) >> RAYCAST_SPARE_BITS | 1,
                                   (ray_y + x * pixel_y) >> RAYCAST_SPARE_BITS | 1);
        raycast_depths[x / RAYCAST_COLUMN_WIDTH] = depth;
        if (depth != distance || raycast_hit != hit) {
            raycast_draw_wall(start, x - start, distance, hit);
            start = x;
            distance = depth;
            hit = raycast_hit;
        }
    }
    raycast_draw_wall(start, VIEW_WIDTH - start, distance, hit);
}
