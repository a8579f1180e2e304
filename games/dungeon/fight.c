// Blows given and taken, and what monsters do with their turns.
#include "game.h"

#include "core/log.h"
#include "core/options.h"
#include "core/random.h"
#include "core/sound.h"

#define HEARING 2 // cells within which a monster wakes unseen
#define SIGHT_LINE 5

#define NAME_OF(monster) (STRING_RAT + (monster)->kind - THING_RAT)

// A blow does from half of its attack to all of it.
static int roll(int attack) {
    return random_between((attack + 1) / 2, attack);
}

// A monster is worth its health. Each rank takes more than the last.
static void gain_experience(int amount) {
    hero.experience += amount;
    if (hero.experience >= 25 * stats[RANK] * (stats[RANK] + 1)) {
        stats[RANK]++;
        stats[ATTACK]++;
        stats[HEALTH] = fixed_min(stats[HEALTH] + most_health() / 3, most_health());
        log_add(STRING_RANK, STRING_NONE, stats[RANK], GOOD);
        sound_play(SOUND_MAGIC);
    }
}

void fight_strike(Thing *monster) {
    int harm = roll(stats[ATTACK]);
    if (monster->mood == MOOD_OFF_BALANCE) {
        harm *= 2;
    }
    if (monster->mood != MOOD_WINDING_UP) {
        monster->mood = MOOD_AWAKE;
    }
    monster->health -= harm;
    sound_play(SOUND_HIT);
    log_add(monster->health > 0 ? STRING_TAKES : STRING_DIES, NAME_OF(monster), harm, PLAIN);
}

void fight_hurt_hero(int harm, int message, int subject) {
    stats[HEALTH] = fixed_max(stats[HEALTH] - harm, 0);
    log_add(message, subject, harm, BAD);
    sound_play(SOUND_HURT);
    options_vibrate(80);
    skin_flash(0xEE2222);
}

// The hero turns to a blow from the side or from behind, unless there is a monster ahead too.
static void hit_hero(const Thing *monster, int times) {
    int harm = roll(monsters[monster->kind].attack) * times - stats[ARMOUR];
    fight_hurt_hero(fixed_max(harm, 1), STRING_HITS, NAME_OF(monster));
    for (int facing = 0; facing < 4 && !monster_at(hero.cell + step_of(hero.facing)); facing++) {
        if (hero.cell + step_of(facing) == monster->cell) {
            hero.facing = facing;
        }
    }
}

static bool is_free(int cell) {
    return map_cells[cell] == 0 && !monster_at(cell);
}

// True when steps from the cell reach the hero with nothing in between.
static bool has_clear_line(int cell, int step) {
    for (int far = 0; far < SIGHT_LINE; far++) {
        cell += step;
        if (cell == hero.cell) {
            return true;
        }
        if (!is_free(cell)) {
            break;
        }
    }
    return false;
}

// `step` leads towards the hero along the longer way, and `other_step` along the shorter.
static void act(Thing *monster, int distance, int step, int other_step) {
    int habits = monsters[monster->kind].habits;
    bool in_line = has_clear_line(monster->cell, step);
    bool in_reach = distance == 1 || (in_line && (habits & CASTS));
    if (monster->mood == MOOD_ASLEEP) {
        monster->mood = in_line || distance <= HEARING ? MOOD_AWAKE : MOOD_ASLEEP;
    } else if (monster->mood == MOOD_WINDING_UP && in_reach) {
        monster->mood = MOOD_AWAKE;
        hit_hero(monster, distance == 1 ? 3 : 2);
    } else if (monster->mood == MOOD_WINDING_UP) {
        monster->mood = MOOD_OFF_BALANCE;
        log_add(STRING_MISSES, NAME_OF(monster), 0, GOOD);
    } else if (in_reach && (distance > 1 || (habits & HITS_HEAVILY)) &&
               monster->mood == MOOD_AWAKE && random_below(distance > 1 ? 2 : 3) == 0) {
        monster->mood = MOOD_WINDING_UP;
        log_add(distance > 1 ? STRING_AIMS : STRING_WINDS_UP, NAME_OF(monster), 0, GOOD);
    } else if (distance == 1) {
        monster->mood = MOOD_AWAKE;
        hit_hero(monster, 1);
    } else if (!(habits & IS_SLOW) || hero.turns % 2 == 0) {
        monster->cell += is_free(monster->cell + step)         ? step
                         : is_free(monster->cell + other_step) ? other_step
                                                               : 0;
    }
}

// The slain stay until now, so that the last blow is seen to land.
static void bury(Thing *monster) {
    gain_experience(monsters[monster->kind].health);
    monster->kind = monster->kind == THING_LICH     ? THING_EMBER
                    : monster->kind == THING_GOBLIN ? THING_GOLD
                                                    : THING_NONE;
}

void fight_move_monsters(void) {
    hero.turns++;
    for (int i = 0; i < thing_count; i++) {
        Thing *monster = &things[i];
        if (!IS_MONSTER(monster->kind)) {
            continue;
        }
        int across = hero.cell % SIDE - monster->cell % SIDE;
        int down = hero.cell / SIDE - monster->cell / SIDE;
        int distance = fixed_abs(across) + fixed_abs(down);
        if (monster->health <= 0) {
            bury(monster);
        } else if (distance <= 2 * SIGHT_LINE && stats[HEALTH] > 0) {
            int sum = fixed_sign(across) + fixed_sign(down) * SIDE;
            int step =
                2 * fixed_abs(across) > distance ? fixed_sign(across) : fixed_sign(down) * SIDE;
            act(monster, distance, step, sum - step);
        }
    }
}
