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
