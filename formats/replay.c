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

typedef enum { WORD_CALL, WORD_EXIT, WORD_SEED, WORD_END } Word;
static const char *const WORDS[] = {"call", "exit", "seed", "end", NULL};

typedef struct {
    Replay *replay;
    Location location;
    Diagnostics *diagnostics;
    int seed_line; // where the seed was given, or 0
} Reader;

Replay *replay_new(void) {
    Replay *replay = g_new0(Replay, 1);
    replay->events = g_array_new(false, false, sizeof(ReplayEvent));
    return replay;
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

// Returns the words of a line, without any comment. Commas and semicolons, which spreadsheets put
// between cells, separate words as spaces do; but a semicolon that starts a word starts a comment.
static GStrv split_words(const char *line) {
    g_autoptr(GString) text = g_string_new(NULL);
    bool after_space = true;
    for (const char *next = line; *next != '\0'; next = g_utf8_next_char(next)) {
        gunichar character = g_utf8_get_char(next);
        if (character == '#' || (character == ';' && after_space)) {
            break;
        }
        after_space = g_unichar_isspace(character);
        bool separates = after_space || character == ',' || character == ';';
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
    int key = spelling_find(name, KEY_NAMES);
    if (key < 0) {
        g_autofree char *suggestion = spelling_suggest(name, KEY_NAMES);
        return diagnostics_error(reader->diagnostics, reader->location, "no key is named '%s'; %s",
                                 name, suggestion);
    }
    ReplayAction action = joined[0] == '+' ? REPLAY_PRESS : REPLAY_RELEASE;
    replay_add(reader->replay, (ReplayEvent){tick, action, key});
    return true;
}

static bool read_seed(Reader *reader, int tick, char **words) {
    gint64 seed = 0;
    if (g_strv_length(words) != 2 ||
        !g_ascii_string_to_signed(words[1], 10, INT32_MIN, UINT32_MAX, &seed, NULL)) {
        return diagnostics_error(reader->diagnostics, reader->location,
                                 "'seed' takes one whole number of 32 bits, as in '0 seed 7'");
    }
    if (tick != 0) {
        return diagnostics_error(reader->diagnostics, reader->location,
                                 "the seed is chosen when the game starts, so its tick must be 0");
    }
    if (reader->seed_line != 0) {
        return diagnostics_error(reader->diagnostics, reader->location,
                                 "line %d has given the seed already", reader->seed_line);
    }
    reader->seed_line = reader->location.line;
    reader->replay->seed = (int32_t)seed;
    return true;
}

static bool refuse_word(Reader *reader, const char *word) {
    if (spelling_find(word, KEY_NAMES) >= 0) {
        return diagnostics_error(reader->diagnostics, reader->location,
                                 "a key needs a sign: '+%s' presses it and '-%s' releases it", word,
                                 word);
    }
    return diagnostics_error(reader->diagnostics, reader->location,
                             "'%s' is not an event; expected +KEY, -KEY, call, exit, seed or end",
                             word);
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
    if (word == WORD_SEED) {
        return read_seed(reader, tick, words);
    }
    if (words[1] != NULL) {
        return diagnostics_error(reader->diagnostics, reader->location,
                                 "nothing may follow '%s', but '%s' does", words[0], words[1]);
    }
    if (word != WORD_END) {
        ReplayAction action = word == WORD_CALL ? REPLAY_CALL : REPLAY_EXIT;
        replay_add(reader->replay, (ReplayEvent){.tick = tick, .action = action});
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
    Reader reader = {replay, location_of_file(path), diagnostics, 0};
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
    g_string_append_printf(text, "0 seed %d\n", replay->seed);
    int tick = 0;
    for (guint i = 0; i < replay->events->len; i++) {
        ReplayEvent event = g_array_index(replay->events, ReplayEvent, i);
        tick = event.tick;
        if (event.action == REPLAY_PRESS || event.action == REPLAY_RELEASE) {
            char sign = event.action == REPLAY_PRESS ? '+' : '-';
            g_string_append_printf(text, "%d %c%s\n", tick, sign, KEY_NAMES[event.key]);
        } else {
            Word word = event.action == REPLAY_CALL ? WORD_CALL : WORD_EXIT;
            g_string_append_printf(text, "%d %s\n", tick, WORDS[word]);
        }
    }
    if (replay->length > tick + 1) {
        g_string_append_printf(text, "%d %s\n", replay->length - 1, WORDS[WORD_END]);
    }
    return g_string_free(text, false);
}
