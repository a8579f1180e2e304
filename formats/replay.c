#include "formats/replay.h"

#include "base/files.h"
#include "base/spelling.h"

#include <string.h>

// A file that is not a replay at all would give an error on every line.
#define MAX_ERRORS 10

static const char *const KEY_NAMES[REPLAY_KEY_COUNT + 1] = {
    "up", "down", "left", "right", "fire", "soft-left", "soft-right", "clear", "star", "pound",
    "0",  "1",    "2",    "3",     "4",    "5",         "6",          "7",     "8",    "9",
};

// The actions from REPLAY_CALL on, and then the word that only gives a replay its length.
static const char *const WORDS[] = {"call", "exit", "seed", "clock", "end", NULL};
enum { WORD_END = REPLAY_CLOCK + 1 };

// The year 9999.
#define LATEST_CLOCK INT64_C(253402300799999)

typedef struct {
    Replay *replay;
    Location location;
    Diagnostics *diagnostics;
} Reader;

Replay *replay_new(void) {
    Replay *replay = g_new0(Replay, 1);
    replay->events = g_array_new(false, false, sizeof(ReplayEvent));
    return replay;
}

Replay *replay_copy(const Replay *replay) {
    Replay *copy = g_new(Replay, 1);
    *copy = (Replay){replay->length, g_array_copy(replay->events)};
    return copy;
}

void replay_free(Replay *replay) {
    if (replay != NULL) {
        g_array_unref(replay->events);
        g_free(replay);
    }
}

void replay_add(Replay *replay, ReplayEvent event) {
    g_array_append_val(replay->events, event);
    replay->length = MAX(replay->length, event.tick + 1);
}

void replay_cut(Replay *replay, int length) {
    GArray *events = replay->events;
    while (events->len > 0 && g_array_index(events, ReplayEvent, events->len - 1).tick >= length) {
        g_array_set_size(events, events->len - 1);
    }
    replay->length = length;
}

const ReplayEvent *replay_latest(const Replay *replay, ReplayAction action, int tick) {
    for (guint i = replay->events->len; i-- > 0;) {
        const ReplayEvent *event = &g_array_index(replay->events, ReplayEvent, i);
        if (event->action == action && event->tick <= tick) {
            return event;
        }
    }
    return NULL;
}

// Returns the words of a line, without any comment. Colons, and the commas and semicolons that
// spreadsheets put between cells, separate words as spaces do; but a semicolon that starts a word
// starts a comment. A '#' that follows a sign is the key.
static GStrv split_words(const char *line) {
    g_autoptr(GString) text = g_string_new(NULL);
    bool after_space = true;
    for (const char *next = line; *next != '\0'; next = g_utf8_next_char(next)) {
        gunichar character = g_utf8_get_char(next);
        bool after_sign = next != line && (next[-1] == '+' || next[-1] == '-');
        if ((character == '#' && !after_sign) || (character == ';' && after_space)) {
            break;
        }
        after_space = g_unichar_isspace(character);
        bool separates = after_space || strchr(",;:", *next) != NULL;
        if (!separates && character != '"') {
            g_string_append_unichar(text, character);
        } else if (separates && text->len > 0 && text->str[text->len - 1] != ' ') {
            g_string_append_c(text, ' ');
        }
    }
    return g_strsplit(g_strchomp(text->str), " ", -1);
}

static bool read_key(Reader *reader, int tick, char **words) {
    g_autofree char *joined = g_strjoinv("", words); // "+ right" is "+right"
    if (words[1] != NULL && (words[0][1] != '\0' || words[2] != NULL)) {
        return diagnostics_error(reader->diagnostics, reader->location,
                                 "a line holds one event; put '%s' on a line of its own, or '#' "
                                 "before a comment",
                                 words[words[0][1] != '\0' ? 1 : 2]);
    }
    const char *name = g_strdelimit(joined + 1, "_", '-');
    int key = strcmp(name, "*") == 0   ? REPLAY_KEY_STAR
              : strcmp(name, "#") == 0 ? REPLAY_KEY_POUND
                                       : spelling_find(name, KEY_NAMES);
    if (key < 0) {
        g_autofree char *suggestion = spelling_suggest(name, KEY_NAMES);
        return diagnostics_error(reader->diagnostics, reader->location, "no key is named '%s'; %s",
                                 name, suggestion);
    }
    ReplayAction action = joined[0] == '+' ? REPLAY_PRESS : REPLAY_RELEASE;
    replay_add(reader->replay, (ReplayEvent){tick, action, .key = key});
    return true;
}

static bool read_value(Reader *reader, ReplayEvent event, char **words) {
    bool is_seed = event.action == REPLAY_SEED;
    gint64 value = 0;
    if (g_strv_length(words) != 2 ||
        !g_ascii_string_to_signed(words[1], 10, is_seed ? INT32_MIN : 0,
                                  is_seed ? UINT32_MAX : LATEST_CLOCK, &value, NULL)) {
        return diagnostics_error(
            reader->diagnostics, reader->location,
            is_seed ? "'seed' takes one whole number of 32 bits, as in '0 seed 7'"
                    : "'clock' takes the milliseconds since 1970, as in '0 clock 1104537600000'");
    }
    event.value = is_seed ? (int32_t)value : value;
    replay_add(reader->replay, event);
    return true;
}

static bool refuse_word(Reader *reader, const char *word) {
    if (spelling_find(word, KEY_NAMES) >= 0) {
        return diagnostics_error(reader->diagnostics, reader->location,
                                 "a key needs a sign: '+%s' presses it and '-%s' releases it", word,
                                 word);
    }
    return diagnostics_error(
        reader->diagnostics, reader->location,
        "'%s' is not an event; expected +KEY, -KEY, call, exit, seed, clock or end", word);
}

static bool read_event(Reader *reader, int tick, char **words) {
    if (words[0][0] == '+' || words[0][0] == '-') {
        return read_key(reader, tick, words);
    }
    int word = spelling_find(words[0], WORDS);
    if (word < 0) {
        return refuse_word(reader, words[0]);
    }
    reader->replay->length = MAX(reader->replay->length, tick + 1);
    ReplayEvent event = {.tick = tick, .action = REPLAY_CALL + word};
    if (event.action == REPLAY_SEED || event.action == REPLAY_CLOCK) {
        return read_value(reader, event, words);
    }
    if (words[1] != NULL) {
        return diagnostics_error(reader->diagnostics, reader->location,
                                 "nothing may follow '%s', but '%s' does", words[0], words[1]);
    }
    if (REPLAY_CALL + word != WORD_END) {
        replay_add(reader->replay, event);
    }
    return true;
}

static bool read_line(Reader *reader, const char *line) {
    g_auto(GStrv) words = split_words(line);
    if (words[0] == NULL) {
        return true;
    }
    guint64 tick = 0;
    if (!g_ascii_string_to_unsigned(words[0], 10, 0, REPLAY_MAX_TICK - 1, &tick, NULL)) {
        return diagnostics_error(reader->diagnostics, reader->location,
                                 "a line starts with a tick from 0 to %d, as in '12 +right', not "
                                 "with '%.40s'; a heading or comment needs '#' before it",
                                 REPLAY_MAX_TICK - 1, words[0]);
    }
    if (words[1] == NULL) {
        return diagnostics_error(reader->diagnostics, reader->location,
                                 "an event must follow the tick, as in '%s +right'", words[0]);
    }
    return read_event(reader, (int)tick, words + 1);
}

static int compare_ticks(const void *first, const void *second) {
    return ((const ReplayEvent *)first)->tick - ((const ReplayEvent *)second)->tick;
}

Replay *replay_read(const char *path, Diagnostics *diagnostics) {
    g_autofree char *text = files_read_text(path, diagnostics);
    if (text == NULL) {
        return NULL;
    }
    g_autoptr(Replay) replay = replay_new();
    Reader reader = {replay, location_of_file(path), diagnostics};
    int errors = 0;
    for (char *rest = text; rest != NULL && errors < MAX_ERRORS;) {
        reader.location.line++;
        errors += !read_line(&reader, strsep(&rest, "\n"));
    }
    g_array_sort(replay->events, compare_ticks); // GLib's sort is stable
    return errors == 0 ? g_steal_pointer(&replay) : NULL;
}

char *replay_text(const Replay *replay) {
    GString *text = g_string_new(NULL);
    int tick = -1;
    for (guint i = 0; i < replay->events->len; i++) {
        ReplayEvent event = g_array_index(replay->events, ReplayEvent, i);
        tick = event.tick;
        if (event.action == REPLAY_PRESS || event.action == REPLAY_RELEASE) {
            char sign = event.action == REPLAY_PRESS ? '+' : '-';
            g_string_append_printf(text, "%d %c%s\n", tick, sign, KEY_NAMES[event.key]);
        } else if (event.action == REPLAY_SEED || event.action == REPLAY_CLOCK) {
            g_string_append_printf(text, "%d %s %jd\n", tick, WORDS[event.action - REPLAY_CALL],
                                   (intmax_t)event.value);
        } else {
            g_string_append_printf(text, "%d %s\n", tick, WORDS[event.action - REPLAY_CALL]);
        }
    }
    if (replay->length > tick + 1) {
        g_string_append_printf(text, "%d end\n", replay->length - 1);
    }
    return g_string_free(text, false);
}
