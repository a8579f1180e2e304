// The screens around the play. Each is a mode, which builds its page when it is entered.
#include "game.h"

#include "core/options.h"
#include "core/scores.h"

// The player is still running from a bee when the game ends: those keys must not spell a name.
#define DEAF_TICKS (GAME_TICK_RATE / 2)

static void scores_enter(void) {
    menu_open(STRING_HIGH_SCORES, STRING_NONE, STRING_BACK);
    scores_add_rows();
}

static void scores_update(void) {
    if (menu_update() != MENU_NOTHING) {
        mode_set(&title_mode);
    }
}

static const Mode scores_mode = {scores_enter, scores_update, menu_draw};

static void title_enter(void) {
    menu_open(STRING_HELLO, STRING_SELECT, STRING_EXIT);
    skin_open_title();
    menu_add_item(STRING_PLAY);
    menu_add_item(STRING_HIGH_SCORES);
    menu_add_setting(STRING_SOUND, options_effects);
    menu_add_setting(STRING_LANGUAGE, options_language);
}

static void title_update(void) {
    int choice = menu_update();
    if (choice == STRING_PLAY) {
        data_reset();
        mode_set(&play_mode);
    } else if (choice == STRING_HIGH_SCORES) {
        mode_set(&scores_mode);
    } else if (choice == MENU_BACK) {
        device_quit();
    }
}

const Mode title_mode = {title_enter, title_update, skin_draw_title};

static void pause_enter(void) {
    menu_open(STRING_PAUSED, STRING_SELECT, STRING_BACK);
    menu_add_item(STRING_RESUME);
    menu_add_item(STRING_GIVE_UP);
}

static void pause_update(void) {
    int choice = menu_update();
    if (choice == STRING_RESUME || choice == MENU_BACK) {
        mode_set(&play_mode);
    } else if (choice == STRING_GIVE_UP) {
        mode_set(&over_mode);
    }
}

const Mode pause_mode = {pause_enter, pause_update, menu_draw};

static void over_enter(void) {
    menu_open(STRING_GAME_OVER, STRING_OK, STRING_NONE);
    menu_add_text(text_format(STRING_APPLE, score), TEXT_CENTRE);
    if (scores_rank(score) < SCORES_COUNT) {
        scores_begin_name();
    }
}

static void over_update(void) {
    if (mode_ticks < DEAF_TICKS) {
        return;
    }
    if (scores_rank(score) < SCORES_COUNT ? scores_update_name() : menu_update() != MENU_NOTHING) {
        scores_insert(score);
        mode_set(&scores_mode);
    }
}

static void over_draw(void) {
    if (scores_rank(score) < SCORES_COUNT) {
        scores_draw_name();
    } else {
        menu_draw();
    }
}

const Mode over_mode = {over_enter, over_update, over_draw};
