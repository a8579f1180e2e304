// Work that a loop need not repeat.
#include "compiler/optimize/passes.h"

typedef struct {
    IrFunction *function;
    IrBlock **headers; // by block id: that of the innermost loop around it
    int *depths;
    IrEffects *effects; // by header id: of the loop's own blocks
    bool *has_inner;    // by header id
} Loops;

// Code can go to the end of the block that dominates a loop, if it is run no more often there.
static IrValue *place_before(const Loops *loops, const IrBlock *header) {
    const IrBlock *above = header->dominator;
    return loops->depths[above->id] < loops->depths[header->id] ? above->last : NULL;
}

static bool is_outside(const IrValue *value, const IrBlock *header) {
    return ir_is_constant(value) || !ir_dominates(header, value->block);
}

// Only what cannot throw may run before it is known to be needed.
static bool is_invariant(const IrValue *value, const IrBlock *header) {
    if (value->op >= IR_CONSTANT || ir_is_comparison(value->op) ||
        (value->op >= IR_DIV && value->op <= IR_UREM &&
         (value->operands[1]->op != IR_CONSTANT || value->operands[1]->number == 0))) {
        return false;
    }
    return is_outside(value->operands[0], header) &&
           is_outside(value->operands[value->count - 1], header);
}

// A block that is on every way round its loop.
static bool always_runs(const IrBlock *block, const IrBlock *header) {
    EACH (IrBlock, latch, header->predecessors) {
        if (ir_dominates(header, latch) && !ir_dominates(block, latch)) {
            return false;
        }
    }
    return true;
}

static void hoist_arithmetic(const Loops *loops, const IrBlock *block, IrValue *place) {
    EACH_VALUE (value, block) {
        if (is_invariant(value, loops->headers[block->id])) {
            ir_remove(value);
            ir_insert(place->block, place, value);
        }
    }
}

// Arrays. Fetching one from its static takes an interpreter twice as long as from a local.

typedef struct {
    IrBlock *header;
    IrValue *array;
    int weight;
    IrValue *local;
} Cached;

static guint cached_hash(gconstpointer key) {
    const Cached *cached = key;
    return g_direct_hash(cached->header) * 31 + g_direct_hash(cached->array);
}

static gboolean cached_equal(gconstpointer first, gconstpointer second) {
    const Cached *left = first;
    const Cached *right = second;
    return left->header == right->header && left->array == right->array;
}

static Cached *find_cached(GHashTable *table, IrBlock *header, IrValue *array) {
    Cached wanted = {header, array, 0, NULL};
    Cached *cached = g_hash_table_lookup(table, &wanted);
    if (cached == NULL) {
        cached = g_memdup2(&wanted, sizeof wanted);
        g_hash_table_add(table, cached);
    }
    return cached;
}

static void cache_arrays(const Loops *loops, GHashTable *table, bool is_counting) {
    EACH_INSTRUCTION (value, loops->function) {
        IrBlock *header = loops->headers[value->block->id];
        if (header == NULL || loops->has_inner[header->id] || place_before(loops, header) == NULL ||
            (value->op != IR_LOAD && value->op != IR_STORE) || value->operands[0]->op != IR_ARRAY) {
            continue;
        }
        Cached *cached = find_cached(table, header, value->operands[0]);
        if (is_counting) {
            cached->weight += always_runs(value->block, header) ? 2 : 1;
        } else if (cached->weight >= TUNE("CACHE", 6)) {
            if (cached->local == NULL) {
                ir_build_before(place_before(loops, header));
                cached->local =
                    ir_add(loops->function, IR_MOVE, cached->array->type, 1, &cached->array);
            }
            value->operands[0] = cached->local;
        }
    }
}

void loops_hoist(IrFunction *function) {
    guint count = function->order->len;
    g_autofree int *depths = g_new(int, count);
    g_autofree bool *has_inner = g_new0(bool, count);
    ir_find_dominators(function);
    g_autofree IrBlock **headers = ir_find_loops(function, depths);
    Loops loops = {function, headers, depths, NULL, has_inner};
    EACH (IrBlock, block, function->order) {
        if (headers[block->id] == block && headers[block->dominator->id] != NULL) {
            has_inner[headers[block->dominator->id]->id] |= place_before(&loops, block) != NULL;
        }
    }
    EACH (IrBlock, block, function->order) {
        IrBlock *header = headers[block->id];
        IrValue *place = header != NULL ? place_before(&loops, header) : NULL;
        if (TUNE("LICM", 1) && place != NULL && !has_inner[header->id] &&
            always_runs(block, header)) {
            hoist_arithmetic(&loops, block, place);
        }
    }
    g_autoptr(GHashTable) table = g_hash_table_new_full(cached_hash, cached_equal, g_free, NULL);
    cache_arrays(&loops, table, true);
    cache_arrays(&loops, table, false);
    ir_tidy(function);
}
