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
// stack had it stayed there. At the last it may be under one word, which `is_buried` then tells.
static bool find_loads(const Block *block, int index, int count, int *loads, bool *is_buried) {
    int variable = block_at(block, index)->variable;
    int above = 0;
    int found = 0;
    int end = MIN(block_length(block), index + MAX_DISTANCE);
    for (int i = index + 1; i < end && found < count; i++) {
        const Instruction *next = block_at(block, i);
        if (reads(next, variable)) {
            bool is_last = found == count - 1;
            bool is_on_copy = found > 0 && loads[found - 1] == i - 1 && above == next->pushes;
            *is_buried = above == 1 && next->pushes == 1 && !is_on_copy;
            if (next->opcode != OP_LOAD ||
                (above != 0 && !(is_last && (is_on_copy || *is_buried)))) {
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

static bool is_commutative(Opcode opcode) {
    return opcode == OP_IADD || opcode == OP_IMUL || opcode == OP_IAND || opcode == OP_IOR ||
           opcode == OP_IXOR || opcode == OP_IF_ICMPEQ || opcode == OP_IF_ICMPEQ + 1;
}

static void keep_on_stack(Block *block, int index, int count) {
    int loads[MAX_KEPT_USES];
    bool is_buried = false;
    if (count == 0 || count > MAX_KEPT_USES ||
        !find_loads(block, index, count, loads, &is_buried)) {
        return;
    }
    *block_at(block, index) = (Instruction){0};
    for (int i = 0; i < count - 1; i++) {
        Instruction *load = block_at(block, loads[i]);
        *load = code_duplicate(load->pushes, load->origin);
    }
    Instruction *last = block_at(block, loads[count - 1]);
    const Instruction *user =
        loads[count - 1] + 1 < block_length(block) ? last + 1 : &block->ending;
    *last =
        is_buried && !is_commutative(user->opcode)
            ? (Instruction){.opcode = OP_SWAP, .pops = 2, .pushes = 2, .origin = last->origin}
            : (Instruction){.pops = (int16_t)(2 * is_buried), .pushes = (int16_t)(2 * is_buried)};
}

// `dup; istore; iastore; iload` is `dup_x2; iastore`.
static void keep_under_element(Block *block, int index, int count) {
    Instruction *store = block_at(block, index);
    if (count == 1 && index > 0 && index + 2 < block_length(block) && store[-1].opcode == OP_DUP &&
        store[1].opcode >= OP_IASTORE && store[1].opcode < OP_POP && store[2].opcode == OP_LOAD &&
        store[2].variable == store->variable) {
        store[-1] =
            (Instruction){.opcode = OP_DUP_X2, .pops = 3, .pushes = 4, .origin = store->origin};
        store[0] = store[2] = (Instruction){0};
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
                keep_under_element(block, i, counts[instruction->variable]);
            }
            if (instruction->opcode == OP_STORE) {
                keep_on_stack(block, i, counts[instruction->variable]);
            }
        }
        code_compact(block);
    }
}
