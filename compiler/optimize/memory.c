// Whether a load still gives the same value further on: a bounded walk back over all paths.
#include "compiler/optimize/passes.h"

enum { MAX_BLOCKS = 24, MAX_STEPS = 120 };

struct Memory {
    IrPlaces *writes; // by block id
    int *visits;      // the number of the last walk that came to each block
    int walk;
};

Memory *memory_new(const IrFunction *function) {
    Memory *memory = g_new(Memory, 1);
    *memory = (Memory){g_new(IrPlaces, function->order->len), g_new0(int, function->order->len), 0};
    EACH (IrBlock, block, function->order) {
        IrEffects effects = {0};
        EACH_VALUE (value, block) {
            ir_add_effects(value, &effects);
        }
        memory->writes[block->id] = effects.writes;
    }
    return memory;
}

void memory_free(Memory *memory) {
    g_free(memory->writes);
    g_free(memory->visits);
    g_free(memory);
}

static const IrValue *split_index(IrValue *index, int64_t *offset) {
    index = ir_resolve(index);
    bool is_sum = has_constant(index, IR_ADD);
    *offset = is_sum ? index->operands[1]->number : index->op == IR_CONSTANT ? index->number : 0;
    return is_sum ? ir_resolve(index->operands[0]) : index->op == IR_CONSTANT ? NULL : index;
}

static bool are_apart(const IrValue *load, const IrValue *store) {
    const IrValue *arrays[] = {load->operands[0], store->operands[0]};
    if (arrays[0]->op == IR_ARRAY && arrays[1]->op == IR_ARRAY && arrays[0] != arrays[1]) {
        return true;
    }
    int64_t offsets[2];
    return split_index(load->operands[1], &offsets[0]) ==
               split_index(store->operands[1], &offsets[1]) &&
           offsets[0] != offsets[1];
}

// Looks at the instructions from `first` up to `end`, which may be NULL.
static bool may_write(const Memory *memory, const IrValue *load, const IrPlaces *reads,
                      const IrValue *first, const IrValue *end) {
    if (first == end || !ir_places_overlap(reads, &memory->writes[first->block->id])) {
        return false;
    }
    IrEffects effects = {0};
    int steps = 0;
    for (const IrValue *value = first; value != end; value = value->next) {
        if (++steps > MAX_STEPS) {
            return true;
        }
        if (value->op != IR_STORE || load->op != IR_LOAD || !are_apart(load, value)) {
            ir_add_effects(value, &effects);
        }
    }
    return ir_places_overlap(reads, &effects.writes);
}

bool memory_is_unchanged(Memory *memory, const IrValue *load, const IrValue *from,
                         const IrValue *to) {
    IrEffects effects = {0};
    ir_add_effects(load, &effects);
    if (from->block == to->block) {
        return !may_write(memory, load, &effects.reads, from->next, to);
    }
    if (may_write(memory, load, &effects.reads, from->next, NULL) ||
        may_write(memory, load, &effects.reads, to->block->first, to)) {
        return false;
    }
    const IrBlock *pending[MAX_BLOCKS] = {to->block};
    int count = 1;
    memory->visits[from->block->id] = ++memory->walk;
    for (int i = 0; i < count; i++) {
        EACH (IrBlock, block, pending[i]->predecessors) {
            // A loop may be waiting for another thread to write.
            if (block->id >= pending[i]->id) {
                return false;
            }
            if (memory->visits[block->id] == memory->walk) {
                continue;
            }
            if (count == MAX_BLOCKS ||
                ir_places_overlap(&effects.reads, &memory->writes[block->id])) {
                return false;
            }
            memory->visits[block->id] = memory->walk;
            pending[count++] = block;
        }
    }
    return true;
}
