// Loop counters: phis that start at a constant and go up or down by one.
#include "compiler/optimize/passes.h"

// Tells whether two phis start alike and take the same step on each edge.
static bool run_together(IrValue *first, IrValue *second) {
    for (int i = 0; i < first->count; i++) {
        IrValue *left = ir_resolve(first->operands[i]);
        IrValue *right = ir_resolve(second->operands[i]);
        if (has_constant(left, IR_ADD) && has_constant(right, IR_ADD) &&
            left->operands[1] == right->operands[1]) {
            left = ir_resolve(left->operands[0]);
            right = ir_resolve(right->operands[0]);
        }
        if (left != right && (left != first || right != second)) {
            return false;
        }
    }
    return first->type == second->type;
}

static bool merge_phis(const IrBlock *block) {
    enum { MAX_COMPARED = 16 };
    bool changed = false;
    for (IrValue *phi = block->first; phi->op == IR_PHI; phi = phi->next) {
        IrValue *other = phi->previous;
        for (int tried = 0; other != NULL && tried < MAX_COMPARED;
             tried++, other = other->previous) {
            if (run_together(other, phi)) {
                ir_replace(phi, other);
                changed = true;
                break;
            }
        }
    }
    return changed;
}

bool counters_simplify(IrFunction *function) {
    bool changed = false;
    EACH (IrBlock, block, function->order) {
        changed |= merge_phis(block);
    }
    if (changed) {
        ir_tidy(function);
    }
    return changed;
}
