// Improvements within a block, while each variable is still set only once.
#include "compiler/emit/emitter.h"

enum { MAX_DISTANCE = 64, MAX_KEPT_USES = 4 };

static bool reads(const Instruction *instruction, int variable) {
    return (instruction->opcode == OP_LOAD && instruction->variable == variable) ||
           (instruction->opcode == OP_INCREMENT && instruction->source == variable);
}

// In `a[i++] = x` the new i can share the old one's slot only if it is set after the old one's last
// use. An increment leaves the stack alone, so it may stand in the middle of an expression.
static void sink_increment(Block *block, int index) {
    Instruction increment = *block_at(block, index);
    int place = index;
    int end = MIN(block_length(block), index + MAX_DISTANCE);
    for (int i = index + 1; i < end; i++) {
        const Instruction *next = block_at(block, i);
        if (reads(next, increment.variable) || next->is_protected) {
            break;
        }
        place = reads(next, increment.source) ? i : place;
    }
    for (int i = index; i < place; i++) {
        *block_at(block, i) = *block_at(block, i + 1);
    }
    *block_at(block, place) = increment;
}

// Finds the loads of what the store at `index` sets, if at each the value would be on top of the
// stack had it stayed there.
static bool find_loads(const Block *block, int index, int count, int *loads) {
    int variable = block_at(block, index)->variable;
    int above = 0;
    int found = 0;
    int end = MIN(block_length(block), index + MAX_DISTANCE);
    for (int i = index + 1; i < end && found < count; i++) {
        const Instruction *next = block_at(block, i);
        if (reads(next, variable)) {
            bool is_on_copy = found > 0 && loads[found - 1] == i - 1 && above == next->pushes;
            if (next->opcode != OP_LOAD || (above != 0 && !(is_on_copy && found == count - 1))) {
                return false;
            }
            loads[found++] = i;
        }
        if (next->pops > above) {
            return false;
        }
        above += next->pushes - next->pops;
    }
    return found == count;
}

static void keep_on_stack(Block *block, int index, int count) {
    int loads[MAX_KEPT_USES];
    if (count == 0 || count > MAX_KEPT_USES || !find_loads(block, index, count, loads)) {
        return;
    }
    int16_t words = block_at(block, index)->pops;
    *block_at(block, index) = (Instruction){0};
    *block_at(block, loads[count - 1]) = (Instruction){0};
    for (int i = 0; i < count - 1; i++) {
        Instruction *load = block_at(block, loads[i]);
        *load = (Instruction){.opcode = words == 2 ? OP_DUP2 : OP_DUP,
                              .pops = words,
                              .pushes = (int16_t)(2 * words),
                              .origin = load->origin};
    }
}

static int *count_reads(const Method *method) {
    int *counts = g_new0(int, method->variables->len + 1);
    EACH (Block, block, method->blocks) {
        EACH_CODE (instruction, block) {
            counts[instruction->variable] += instruction->opcode == OP_LOAD;
            counts[instruction->source] += instruction->opcode == OP_INCREMENT;
        }
        for (guint i = 0; block->moves != NULL && i < block->moves->len; i++) {
            int from = g_array_index(block->moves, Move, i).from;
            if (from != NO_VARIABLE) {
                counts[from]++;
            }
        }
    }
    return counts;
}

void stack_keep_values(Method *method) {
    g_autofree int *counts = count_reads(method);
    EACH (Block, block, method->blocks) {
        for (int i = block_length(block) - 1; i >= 0; i--) {
            const Instruction *instruction = block_at(block, i);
            if (instruction->opcode == OP_INCREMENT) {
                sink_increment(block, i);
            } else if (instruction->opcode == OP_STORE) {
                keep_on_stack(block, i, counts[instruction->variable]);
            }
        }
        code_compact(block);
    }
}
