// From locals to SSA: phis go on the iterated dominance frontier of a local's assignments, and one
// walk down the dominator tree then finds the value that each read sees.
#include "compiler/ir/module.h"

// Lists of blocks, all threaded through one array. Link 0 ends a list.
typedef struct {
    IrBlock *block;
    int next;
} Link;

typedef struct {
    IrLocal *local;
    int assignments;   // a list of the blocks that set it
    IrBlock *last_set; // while scanning
    int last_read;     // one more than the id of the last block that reads it before setting it
    IrValue *current;  // while renaming
} LocalState;

// What a local held before a block set it.
typedef struct {
    IrBlock *block;
    LocalState *state;
    IrValue *value;
} Undo;

typedef struct {
    IrFunction *function;
    LocalState *locals;
    GArray *links;
    int *frontiers; // a list for each block
    int *lowest;    // for each block, the lowest id that can be reached from it
    GArray *undo;
} Promotion;

static Link link_at(const Promotion *promotion, int link) {
    return g_array_index(promotion->links, Link, link);
}

static void prepend(Promotion *promotion, int *list, IrBlock *block) {
    Link link = {block, *list};
    *list = (int)promotion->links->len;
    g_array_append_val(promotion->links, link);
}

static void find_frontiers(Promotion *promotion) {
    EACH (IrBlock, block, promotion->function->order) {
        EACH (IrBlock, predecessor, block->predecessors) {
            for (IrBlock *above = predecessor; above != block->dominator;
                 above = above->dominator) {
                int *frontier = &promotion->frontiers[above->id];
                if (link_at(promotion, *frontier).block == block) {
                    break;
                }
                prepend(promotion, frontier, block);
            }
        }
    }
}

static int *find_lowest(const IrFunction *function) {
    int *lowest = g_new(int, function->order->len);
    EACH (IrBlock, block, function->order) {
        lowest[block->id] = block->id;
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (guint id = function->order->len; id-- > 0;) {
            const IrBlock *block = function->order->pdata[id];
            EACH (IrBlock, successor, block->successors) {
                changed |= lowest[successor->id] < lowest[id];
                lowest[id] = MIN(lowest[id], lowest[successor->id]);
            }
        }
    }
    return lowest;
}

static void find_assignments(Promotion *promotion) {
    EACH_INSTRUCTION (value, promotion->function) {
        if (value->op != IR_GET_LOCAL && value->op != IR_SET_LOCAL) {
            continue;
        }
        LocalState *state = &promotion->locals[value->local->id];
        state->local = value->local;
        if (state->last_set == value->block) {
            continue;
        }
        if (value->op == IR_GET_LOCAL) {
            state->last_read = value->block->id + 1;
        } else {
            state->last_set = value->block;
            prepend(promotion, &state->assignments, value->block);
        }
    }
}

// `newest` holds, by block, the last local that was given a phi there.
static void place_phis(Promotion *promotion, LocalState *state, LocalState **newest) {
    while (state->assignments != 0) {
        Link assignment = link_at(promotion, state->assignments);
        state->assignments = assignment.next;
        for (int link = promotion->frontiers[assignment.block->id]; link != 0;
             link = link_at(promotion, link).next) {
            IrBlock *join = link_at(promotion, link).block;
            if (newest[join->id] != state && promotion->lowest[join->id] < state->last_read) {
                newest[join->id] = state;
                IrValue *phi = ir_value_new(promotion->function, IR_PHI, state->local->type,
                                            (int)join->predecessors->len);
                phi->local = state->local;
                ir_insert(join, join->first, phi);
                prepend(promotion, &state->assignments, join);
            }
        }
    }
}

static IrValue *current_value(const Promotion *promotion, const IrLocal *local) {
    IrValue *value = promotion->locals[local->id].current;
    return value != NULL ? value : ir_constant(promotion->function, local->type, 0);
}

static void assign(Promotion *promotion, const IrValue *where, IrValue *value) {
    LocalState *state = &promotion->locals[where->local->id];
    Undo undo = {where->block, state, state->current};
    g_array_append_val(promotion->undo, undo);
    state->current = value;
}

static void forget_other_branches(Promotion *promotion, const IrBlock *block) {
    guint count = promotion->undo->len;
    for (; count > 0; count--) {
        Undo undo = g_array_index(promotion->undo, Undo, count - 1);
        if (ir_dominates(undo.block, block)) {
            break;
        }
        undo.state->current = undo.value;
    }
    g_array_set_size(promotion->undo, count);
}

static void rename_block(Promotion *promotion, IrBlock *block) {
    forget_other_branches(promotion, block);
    EACH_VALUE (value, block) {
        if (value->op == IR_PHI && value->local != NULL) {
            assign(promotion, value, value);
        } else if (value->op == IR_SET_LOCAL) {
            assign(promotion, value, ir_resolve(value->operands[0]));
            ir_remove(value);
        } else if (value->op == IR_GET_LOCAL) {
            ir_replace(value, current_value(promotion, value->local));
        }
    }
    EACH (IrBlock, successor, block->successors) {
        int index = successor->first->op == IR_PHI ? ir_predecessor_index(successor, block) : 0;
        for (IrValue *phi = successor->first; phi->op == IR_PHI; phi = phi->next) {
            if (phi->local != NULL) {
                phi->operands[index] = current_value(promotion, phi->local);
            }
        }
    }
}

static void rename_all(Promotion *promotion) {
    IrFunction *function = promotion->function;
    g_autofree IrBlock **preorder = g_new(IrBlock *, function->order->len);
    EACH (IrBlock, block, function->order) {
        preorder[block->enter] = block;
    }
    for (guint i = 0; i < function->order->len; i++) {
        rename_block(promotion, preorder[i]);
    }
    EACH (IrBlock, block, function->order) {
        for (IrValue *phi = block->first; phi->op == IR_PHI; phi = phi->next) {
            phi->local = NULL;
        }
    }
}

void ir_promote_locals(IrFunction *function) {
    ir_tidy(function);
    if (function->local_count == 0) {
        return;
    }
    ir_find_dominators(function);
    g_autofree LocalState *locals = g_new0(LocalState, function->local_count);
    g_autofree int *frontiers = g_new0(int, function->order->len);
    g_autofree int *lowest = find_lowest(function);
    g_autofree LocalState **newest = g_new0(LocalState *, function->order->len);
    g_autoptr(GArray) links = g_array_new(false, true, sizeof(Link));
    g_autoptr(GArray) undo = g_array_new(false, false, sizeof(Undo));
    g_array_set_size(links, 1);
    Promotion promotion = {function, locals, links, frontiers, lowest, undo};

    find_frontiers(&promotion);
    find_assignments(&promotion);
    for (int i = 0; i < function->local_count; i++) {
        if (locals[i].last_read > 0) {
            place_phis(&promotion, &locals[i], newest);
        }
    }
    rename_all(&promotion);
    function->local_count = 0;
    ir_tidy(function);
}
