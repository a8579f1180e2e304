// Dominators, by the iteration of Cooper, Harvey and Kennedy, and the loops that they reveal.
#include "compiler/ir/module.h"

IrBlock *ir_common_dominator(IrBlock *first, IrBlock *second) {
    while (first != second) {
        if (first->id > second->id) {
            first = first->dominator;
        } else {
            second = second->dominator;
        }
    }
    return first;
}

static bool improve_dominator(IrBlock *block) {
    IrBlock *common = NULL;
    // Backwards, for then a long chain of tests that all lead here is climbed only once.
    for (int i = (int)block->predecessors->len - 1; i >= 0; i--) {
        IrBlock *predecessor = ir_predecessor(block, i);
        if (predecessor->id == 0 || predecessor->dominator != NULL) {
            common = common == NULL ? predecessor : ir_common_dominator(common, predecessor);
        }
    }
    bool changed = common != block->dominator;
    block->dominator = common;
    return changed;
}

static void number_tree(IrFunction *function) {
    for (guint i = function->order->len - 1; i > 0; i--) {
        IrBlock *block = function->order->pdata[i];
        block->next_sibling = block->dominator->first_child;
        block->dominator->first_child = block;
        block->dominator->leave += block->leave + 1;
    }
    // Until its turn here, a block's `leave` counts its descendants.
    EACH (IrBlock, block, function->order) {
        int next = block->enter + 1;
        for (IrBlock *child = block->first_child; child != NULL; child = child->next_sibling) {
            child->enter = next;
            next += child->leave + 1;
        }
        block->leave += block->enter;
    }
}

void ir_find_dominators(IrFunction *function) {
    EACH (IrBlock, block, function->order) {
        block->dominator = block->first_child = block->next_sibling = NULL;
        block->enter = block->leave = 0;
    }
    for (bool changed = true; changed;) {
        changed = false;
        EACH (IrBlock, block, function->order) {
            changed |= improve_dominator(block);
        }
    }
    number_tree(function);
}

bool ir_dominates(const IrBlock *above, const IrBlock *below) {
    return above->enter <= below->enter && below->enter <= above->leave;
}

// Claims for the loop every block that leads back to its header.
static void mark_loop(IrBlock *header, IrBlock **headers, int *depths) {
    g_autoptr(GPtrArray) pending = NULL;
    EACH (IrBlock, predecessor, header->predecessors) {
        if (ir_dominates(header, predecessor)) {
            pending = pending != NULL ? pending : g_ptr_array_new();
            g_ptr_array_add(pending, predecessor);
        }
    }
    if (pending == NULL) {
        return;
    }
    headers[header->id] = header;
    depths[header->id]++;
    EACH (IrBlock, block, pending) {
        if (headers[block->id] != header) {
            headers[block->id] = header;
            depths[block->id]++;
            g_ptr_array_extend(pending, block->predecessors, NULL, NULL);
        }
    }
}

IrBlock **ir_find_loops(const IrFunction *function, int *depths) {
    IrBlock **headers = g_new0(IrBlock *, function->order->len);
    EACH (IrBlock, block, function->order) {
        depths[block->id] = 0;
    }
    EACH (IrBlock, block, function->order) {
        mark_loop(block, headers, depths);
    }
    return headers;
}
