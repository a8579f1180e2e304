// Smart Messaging ringing tones: a stream of bits, highest first, in patterns of instructions.
//
// The format has 32 tempos, about 12% apart. A tune between two of them keeps time by changing
// tempo for a note now and then, which costs a byte each time.
#include "packer/sound/tones.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

enum { LOWEST_PITCH = 60, HIGHEST_PITCH = 107 };
enum { TEMPO_COUNT = 32, HALVING_COUNT = 6, MODIFIER_COUNT = 4 };
enum { PATTERN_INSTRUCTIONS = 255, MAX_PATTERNS = 255 };
enum { KIND_NOTE = 1, KIND_SCALE = 2, KIND_TEMPO = 4 };

// A note may end this much early or late: a share of its length, within these milliseconds.
#define TOLERANCE 0.125
#define LEAST_TOLERANCE 2.0
#define MOST_TOLERANCE 30.0

typedef struct {
    uint16_t value;
    uint8_t bits;
} Instruction;

typedef struct {
    int tempo;  // an index
    int length; // the halvings of a whole note, and two bits for the modifier
    double milliseconds;
} Timing;

typedef struct {
    GArray *instructions;
    int home_tempo, tempo, scale;
    double milliseconds;
    double roughness; // the sum of the notes' errors, each as a share of its tolerance
} Draft;

typedef struct {
    GByteArray *bytes;
    size_t count;
} Bits;

static Timing nearest_timing(int tempo, double milliseconds) {
    static const int tempos[TEMPO_COUNT] = {25,  28,  31,  35,  40,  45,  50,  56,  63,  70,  80,
                                            90,  100, 112, 125, 140, 160, 180, 200, 225, 250, 285,
                                            320, 355, 400, 450, 500, 565, 635, 715, 800, 900};
    static const double modifiers[MODIFIER_COUNT] = {1, 1.5, 1.75, 2.0 / 3};
    Timing best = {.milliseconds = INFINITY};
    for (int length = 0; length < HALVING_COUNT * MODIFIER_COUNT; length++) {
        double tried = 240000.0 / tempos[tempo] * modifiers[length % MODIFIER_COUNT] /
                       (1 << length / MODIFIER_COUNT);
        if (fabs(tried - milliseconds) < fabs(best.milliseconds - milliseconds)) {
            best = (Timing){tempo, length, tried};
        }
    }
    return best;
}

// Stays in the tempo if it can, or else goes home, or else takes the best of all.
static Timing choose_timing(const Draft *draft, double milliseconds, double tolerance) {
    Timing best = {.milliseconds = INFINITY};
    for (int i = -2; i < TEMPO_COUNT; i++) {
        int tempo = i == -2 ? draft->tempo : i == -1 ? draft->home_tempo : i;
        Timing tried = nearest_timing(tempo, milliseconds);
        double error = fabs(tried.milliseconds - milliseconds);
        if (i < 0 && error <= tolerance) {
            return tried;
        }
        best = error < fabs(best.milliseconds - milliseconds) ? tried : best;
    }
    return best;
}

static void add_instruction(Draft *draft, int kind, int value, int bits) {
    Instruction instruction = {(uint16_t)(kind << bits | value), (uint8_t)(3 + bits)};
    g_array_append_val(draft->instructions, instruction);
}

static void add_note(Draft *draft, int pitch, Timing timing) {
    if (timing.tempo != draft->tempo || draft->instructions->len == 0) {
        draft->tempo = timing.tempo;
        add_instruction(draft, KIND_TEMPO, timing.tempo, 5);
    }
    if (pitch != MELODY_REST && (pitch - LOWEST_PITCH) / 12 != draft->scale) {
        draft->scale = (pitch - LOWEST_PITCH) / 12;
        add_instruction(draft, KIND_SCALE, draft->scale, 2);
    }
    int name = pitch == MELODY_REST ? 0 : pitch % 12 + 1;
    add_instruction(draft, KIND_NOTE, name << 5 | timing.length, 9);
    draft->milliseconds += timing.milliseconds;
}

// The first note always names its scale: a tune that loops would start in its last one otherwise.
static Draft write_draft(const Melody *melody, int home_tempo) {
    enum { LONGEST_MILLISECONDS = 9600 };
    Draft draft = {
        g_array_new(FALSE, FALSE, sizeof(Instruction)), home_tempo, home_tempo, -1, 0, 0};
    double due = 0;
    for (guint i = 0; i < melody->notes->len; i++) {
        MelodyNote note = melody_note(melody, i);
        int pieces = (int)ceil(note.milliseconds / LONGEST_MILLISECONDS);
        double tolerance = CLAMP(note.milliseconds * TOLERANCE, LEAST_TOLERANCE, MOST_TOLERANCE);
        for (int piece = 0; piece < pieces; piece++) {
            due += note.milliseconds / pieces;
            if (note.pitch != MELODY_REST || due - draft.milliseconds > tolerance || i == 0) {
                add_note(&draft, note.pitch,
                         choose_timing(&draft, due - draft.milliseconds, tolerance));
                draft.roughness += fabs(due - draft.milliseconds) / tolerance;
            }
        }
    }
    return draft;
}

static void put_bits(Bits *out, unsigned value, int count) {
    for (; count-- > 0; out->count++) {
        if (out->count % 8 == 0) {
            g_byte_array_append(out->bytes, (uint8_t[]){0}, 1);
        }
        out->bytes->data[out->count / 8] |= (value >> count & 1) << (7 - out->count % 8);
    }
}

static GBytes *write_bits(const GArray *instructions) {
    Bits out = {.bytes = g_byte_array_new()};
    put_bits(&out, 0x024A, 16); // two commands: a ringing tone...
    put_bits(&out, 0x1D, 7);    // ...and its sound
    put_bits(&out, 1, 3);       // a song with a title, the one type that all readers know
    put_bits(&out, 0, 4);       // the title's length
    put_bits(&out, (instructions->len + PATTERN_INSTRUCTIONS - 1) / PATTERN_INSTRUCTIONS, 8);
    for (guint i = 0; i < instructions->len; i++) {
        if (i % PATTERN_INSTRUCTIONS == 0) {
            put_bits(&out, i / PATTERN_INSTRUCTIONS % 4, 3 + 2); // a pattern, and its id
            put_bits(&out, 0, 4);                                // no repeats
            put_bits(&out, MIN(instructions->len - i, PATTERN_INSTRUCTIONS), 8);
        }
        Instruction instruction = g_array_index(instructions, Instruction, i);
        put_bits(&out, instruction.value, instruction.bits);
    }
    g_byte_array_append(out.bytes, (uint8_t[]){0}, 1);
    return g_byte_array_free_to_bytes(out.bytes);
}

GBytes *tones_write_ota(const Melody *melody, double *milliseconds) {
    if (melody->notes->len > PATTERN_INSTRUCTIONS * MAX_PATTERNS) {
        return NULL;
    }
    g_autoptr(Melody) fitted = tones_fit_range(melody, LOWEST_PITCH, HIGHEST_PITCH);
    g_autoptr(GArray) best = NULL;
    double least_cost = 0;
    for (int tempo = 0; tempo < TEMPO_COUNT; tempo++) {
        Draft draft = write_draft(fitted, tempo);
        g_autoptr(GArray) instructions = draft.instructions;
        double cost = instructions->len + draft.roughness;
        if (best == NULL || cost < least_cost) {
            least_cost = cost;
            g_clear_pointer(&best, g_array_unref);
            best = g_steal_pointer(&instructions);
            *milliseconds = draft.milliseconds;
        }
    }
    return best->len <= PATTERN_INSTRUCTIONS * MAX_PATTERNS ? write_bits(best) : NULL;
}
