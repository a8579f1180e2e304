#include "editor/state.h"

#include <math.h>

static const double zooms[] = {0.125, 0.25, 0.5, 1, 2, 3, 4, 6, 8, 12, 16};

// A tile that is smaller than this in the window is hard to hit.
enum { LEAST_COMFORTABLE_TILE = 16, START_TILE = 32 };

TiledPoint camera_to_map(const Editor *editor, Spot spot) {
    return (TiledPoint){editor->corner.x + (spot.x - editor->canvas.x) / editor->zoom,
                        editor->corner.y + (spot.y - editor->canvas.y) / editor->zoom};
}

// Far enough to be out of sight, near enough that sums of coordinates fit an int.
static int to_pixels(double distance) {
    return (int)CLAMP(floor(distance), -1e8, 1e8);
}

Spot camera_to_window(const Editor *editor, double x, double y) {
    return (Spot){editor->canvas.x + to_pixels((x - editor->corner.x) * editor->zoom),
                  editor->canvas.y + to_pixels((y - editor->corner.y) * editor->zoom)};
}

Spot camera_cell_at(const Editor *editor, Spot spot) {
    TiledPoint point = camera_to_map(editor, spot);
    return (Spot){to_pixels(point.x / editor_map(editor)->tile_width),
                  to_pixels(point.y / editor_map(editor)->tile_height)};
}

Box camera_box(const Editor *editor, double x, double y, double width, double height) {
    Spot first = camera_to_window(editor, x, y);
    Spot last = camera_to_window(editor, x + width, y + height);
    return (Box){first.x, first.y, last.x - first.x, last.y - first.y};
}

Box camera_cells_box(const Editor *editor, Box cells) {
    double width = editor_map(editor)->tile_width, height = editor_map(editor)->tile_height;
    return camera_box(editor, cells.x * width, cells.y * height, cells.width * width,
                      cells.height * height);
}

// The canvas's centre stays over the map, so that the map cannot be lost. The corner falls on a
// whole pixel of the window, so that all cells are equally wide.
void camera_move_to(Editor *editor, double x, double y) {
    const TiledMap *map = editor_map(editor);
    double zoom = editor->zoom;
    double half_width = editor->canvas.width / zoom / 2,
           half_height = editor->canvas.height / zoom / 2;
    x = CLAMP(x, -half_width, map->width * map->tile_width - half_width);
    y = CLAMP(y, -half_height, map->height * map->tile_height - half_height);
    editor->corner = (TiledPoint){(round(x * zoom) - 0.25) / zoom, (round(y * zoom) - 0.25) / zoom};
}

// Returns the corner that centres on `point` without showing what lies beyond the map.
static double frame(double point, double view, double size) {
    return view >= size ? (size - view) / 2 : CLAMP(point - view / 2, 0, size - view);
}

void camera_centre(Editor *editor, Spot cell) {
    const TiledMap *map = editor_map(editor);
    camera_move_to(editor,
                   frame((cell.x + 0.5) * map->tile_width, editor->canvas.width / editor->zoom,
                         map->width * map->tile_width),
                   frame((cell.y + 0.5) * map->tile_height, editor->canvas.height / editor->zoom,
                         map->height * map->tile_height));
}

void camera_zoom(Editor *editor, int steps) {
    Box canvas = editor->canvas;
    Spot pivot = box_contains(canvas, editor->pointer.x, editor->pointer.y)
                     ? editor->pointer
                     : (Spot){canvas.x + canvas.width / 2, canvas.y + canvas.height / 2};
    TiledPoint point = camera_to_map(editor, pivot);
    int index = 0;
    while (zooms[index] < editor->zoom) {
        index++;
    }
    editor->zoom = zooms[CLAMP(index + steps, 0, (int)G_N_ELEMENTS(zooms) - 1)];
    camera_move_to(editor, point.x - (pivot.x - canvas.x) / editor->zoom,
                   point.y - (pivot.y - canvas.y) / editor->zoom);
}

static double largest_zoom(double most) {
    size_t index = 0;
    while (index + 1 < G_N_ELEMENTS(zooms) && zooms[index + 1] <= most) {
        index++;
    }
    return zooms[index];
}

void camera_fit(Editor *editor, int unused G_GNUC_UNUSED) {
    const TiledMap *map = editor_map(editor);
    double width = map->width * map->tile_width, height = map->height * map->tile_height;
    editor->zoom = largest_zoom(MIN(editor->canvas.width / width, editor->canvas.height / height));
    camera_centre(editor, (Spot){map->width / 2, map->height / 2});
}

void camera_start(Editor *editor) {
    const TiledMap *map = editor_map(editor);
    check_find_start(map, editor->project->rules, &editor->cursor.x, &editor->cursor.y);
    editor->anchor = editor->cursor;
    camera_fit(editor, 0);
    if (editor->zoom * map->tile_width >= LEAST_COMFORTABLE_TILE) {
        return;
    }
    editor->zoom = largest_zoom((double)START_TILE / map->tile_width);
    camera_centre(editor, editor->cursor);
}

Box camera_handset_view(const Editor *editor) {
    const TiledMap *map = editor_map(editor);
    Box view = {0};
    project_view_size(editor->project, map, &view.width, &view.height);
    view.x = (int)frame((editor->cursor.x + 0.5) * map->tile_width, view.width,
                        map->width * map->tile_width);
    view.y = (int)frame((editor->cursor.y + 0.5) * map->tile_height, view.height,
                        map->height * map->tile_height);
    return view;
}
