// Which slots are live where, and with what type: that of the loads which they reach. These are
// also the StackMap's entries, which so list nothing that the verifier does not need.
#include "compiler/emit/emitter.h"

#include <string.h>

void frames_step_back(const Instruction *instruction, const char **locals) {
    if (instruction->opcode == OP_STORE) {
        locals[instruction->variable] = NULL;
    } else if (instruction->opcode == OP_LOAD || instruction->opcode == OP_INCREMENT) {
        locals[instruction->variable] = instruction->type;
    }
}

void frames_at_end(const Method *method, const Block *block, const char **locals) {
    memset(locals, 0, sizeof *locals * (size_t)method->slot_count);
    for (int i = 0; i < block->target_count; i++) {
        const char **more = block->targets[i]->locals;
        for (int slot = 0; slot < method->slot_count; slot++) {
            locals[slot] = more[slot] != NULL ? more[slot] : locals[slot];
        }
    }
}

void frames_find(Emitter *emitter, Method *method) {
    size_t bytes = sizeof(const char *) * (size_t)method->slot_count;
    EACH (Block, block, method->blocks) {
        block->locals = block->locals != NULL ? block->locals : ir_allocate(emitter->module, bytes);
        memset(block->locals, 0, bytes);
    }
    g_autofree const char **locals = g_new(const char *, method->slot_count + 1);
    for (bool changed = true; changed;) {
        changed = false;
        for (guint i = method->blocks->len; i-- > 0;) {
            Block *block = method->blocks->pdata[i];
            frames_at_end(method, block, locals);
            for (int j = block_length(block) - 1; j >= 0; j--) {
                frames_step_back(block_at(block, j), locals);
            }
            changed |= memcmp(block->locals, locals, bytes) != 0;
            memcpy(block->locals, locals, bytes);
        }
    }
}

// Padding. Entries that repeat cost little after deflate, so a slot that is dead but holds an int
// on every path may as well be listed as one.

typedef uint64_t Slots;

// A bit for each, and room for the second half of a long.
enum { MAX_PADDED_SLOTS = 62 };

static Slots ints_after(const Block *block, Slots ints) {
    EACH_CODE (instruction, block) {
        if (instruction->opcode == OP_STORE && instruction->variable < MAX_PADDED_SLOTS) {
            ints &= ~((Slots)(instruction->pops == 2 ? 3 : 1) << instruction->variable);
            ints |= (Slots)(instruction->type[0] == 'I') << instruction->variable;
        }
    }
    return ints;
}

static Slots *find_ints(const Method *method) {
    Slots *ints = g_new(Slots, method->blocks->len);
    EACH (Block, block, method->blocks) {
        ints[block->id] = block->id == 0 ? 0 : ~(Slots)0;
    }
    int slot = 0;
    EACH (IrValue, parameter, method->function->parameters) {
        ints[0] |= slot < 62 ? (Slots)(parameter->type[0] == 'I') << slot : 0;
        slot += ir_words(parameter->type);
    }
    for (bool changed = true; changed;) {
        changed = false;
        EACH (Block, block, method->blocks) {
            Slots after = ints_after(block, ints[block->id]);
            for (int i = 0; i < block->target_count; i++) {
                Slots *target = &ints[block->targets[i]->id];
                Slots given =
                    block->ending.opcode == OP_CATCH && i == 1 ? after & ints[block->id] : after;
                changed |= (*target & ~given) != 0;
                *target &= given;
            }
        }
    }
    return ints;
}

void frames_pad(const Emitter *emitter, const Method *method) {
    g_autofree Slots *ints = find_ints(method);
    EACH (Block, block, method->blocks) {
        for (int slot = 0; slot < MIN(method->slot_count, MAX_PADDED_SLOTS); slot++) {
            if (ints[block->id] >> slot & 1) {
                block->locals[slot] = emitter->module->int_type;
            }
        }
    }
}
