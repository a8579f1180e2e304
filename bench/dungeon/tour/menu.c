// Takes the place of the dungeon's menus. It stands in every open cell of every level, faces each
// way, and shows the view at rest and at each moment of turning and of stepping there.
//
// A view takes two ticks. The first loads whatever comes into sight, and the second only paints.
#include "game.h"

#define TOUR_POSES (4 * (1 + 2 * ACTION_TICKS))

static int tour_pose;

static void tour_enter(void) {
    level_load();
    hero.cell = 0;
}

// Takes the next pose, in the next cell if need be. Returns whether the hero could be seen in it.
static bool tour_move_on(void) {
    tour_pose = (tour_pose + 1) % TOUR_POSES;
    while (hero.cell < CELLS - 1 && (tour_pose == 0 || map_cells[hero.cell] != 0)) {
        if (map_cells[++hero.cell] == 0) {
            break;
        }
    }
    if (hero.cell == CELLS - 1) {
        if (hero.depth == LAST_DEPTH) {
            device_quit();
        }
        hero.depth = (hero.depth + 1) % (LAST_DEPTH + 1);
        tour_enter();
        return false;
    }
    hero.facing = tour_pose % 4;
    int moment = tour_pose / 4;
    action = moment > ACTION_TICKS ? ACTION_MOVE : ACTION_TURN;
    action_change = action == ACTION_MOVE ? hero.facing : 1;
    action_ticks = action == ACTION_MOVE ? moment - ACTION_TICKS : moment;
    return action == ACTION_TURN || map_cells[hero.cell - step_of(hero.facing)] == 0;
}

static void tour_update(void) {
    if (mode_ticks % 2 == 1) {
        while (!tour_move_on()) {
        }
    }
    skin_update(true);
}

const Mode splash_mode = {tour_enter, tour_update, skin_draw_view};
const Mode pause_mode, map_mode, death_mode, ending_mode;
