// What the roots reach, and what each instruction and function may read and write.
#include "compiler/ir/module.h"

#include <string.h>

// A static is a place of its own, but arrays that escape share one for each kind of element.
static const char element_kinds[] = "BSCIJ";
enum {
    PLACE_OTHER_ARRAYS = sizeof element_kinds - 1,
    PLACE_OUTSIDE,
    FIRST_STATIC_PLACE,
    PLACE_COUNT = sizeof(IrPlaces) * 8,
};

static void add_place(IrPlaces *places, int place) {
    places->words[place / 64] |= UINT64_C(1) << (place % 64);
}

static int static_place(const IrStatic *variable) {
    return FIRST_STATIC_PLACE + variable->id % (PLACE_COUNT - FIRST_STATIC_PLACE);
}

static int array_place(const IrValue *array) {
    array = array->op == IR_MOVE ? array->operands[0] : array;
    if (array->op == IR_ARRAY && !array->variable->escapes) {
        return static_place(array->variable);
    }
    const char *kind = strchr(element_kinds, array->type[1] == 'Z' ? 'B' : array->type[1]);
    return kind != NULL ? (int)(kind - element_kinds) : PLACE_OTHER_ARRAYS;
}

static void add_all(IrEffects *effects, const IrEffects *more) {
    for (size_t i = 0; i < G_N_ELEMENTS(effects->reads.words); i++) {
        effects->reads.words[i] |= more->reads.words[i];
        effects->writes.words[i] |= more->writes.words[i];
    }
}

void ir_add_effects(const IrValue *value, IrEffects *effects) {
    switch (value->op) {
    case IR_GET_STATIC:
        add_place(&effects->reads, static_place(value->variable));
        break;
    case IR_SET_STATIC:
        add_place(&effects->writes, static_place(value->variable));
        break;
    case IR_LOAD:
        add_place(&effects->reads, array_place(value->operands[0]));
        break;
    case IR_STORE:
    case IR_FILL:
        add_place(&effects->writes, array_place(value->operands[0]));
        break;
    case IR_COPY:
        add_place(&effects->reads, array_place(value->operands[0]));
        add_place(&effects->writes, array_place(value->operands[2]));
        break;
    case IR_CALL:
        add_all(effects, &value->callee->effects);
        break;
    case IR_NEW_ARRAY: // These can throw, and whoever catches it sees all that was written before.
    case IR_CAST:
        memset(&effects->reads, 0xff, sizeof effects->reads);
        add_place(&effects->writes, PLACE_OUTSIDE);
        break;
    case IR_JAVA: // Java may call back, or let another thread run.
    case IR_TRY:
        if (value->op == IR_TRY || !value->member->is_pure) {
            memset(effects, 0xff, sizeof *effects);
        }
        break;
    default:
        break;
    }
}

bool ir_places_overlap(const IrPlaces *first, const IrPlaces *second) {
    uint64_t shared = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(first->words); i++) {
        shared |= first->words[i] & second->words[i];
    }
    return shared != 0;
}

bool ir_effects_conflict(const IrEffects *first, const IrEffects *second) {
    return ir_places_overlap(&first->writes, &second->writes) ||
           ir_places_overlap(&first->writes, &second->reads) ||
           ir_places_overlap(&first->reads, &second->writes);
}

bool ir_has_side_effect(const IrValue *value) {
    switch (value->op) {
    case IR_SET_LOCAL:
    case IR_SET_STATIC:
    case IR_STORE:
    case IR_COPY:
    case IR_FILL:
    case IR_NEW_ARRAY:
    case IR_CAST:
    case IR_JAVA:
    case IR_TRY:
    case IR_CAUGHT:
        return true;
    case IR_CALL:
        return !value->callee->is_pure || value->catches;
    default:
        return value->op >= IR_JUMP;
    }
}

bool ir_is_arithmetic(const IrValue *value) {
    return value->op < IR_CONSTANT || value->op == IR_LENGTH;
}

bool ir_is_accessed_operand(const IrValue *value, int index) {
    IrOp op = value->op;
    if (op == IR_COPY) {
        return index == 0 || index == 2;
    }
    return index == 0 &&
           (op == IR_MOVE || op == IR_LOAD || op == IR_STORE || op == IR_FILL || op == IR_LENGTH);
}

// The call graph is walked by Tarjan's algorithm, which yields its cycles, callees first.

typedef struct {
    int number; // in order of discovery, from 1
    int lowest; // the lowest number of an unfinished function that it reaches
    bool is_done;
    GPtrArray *callees;
    guint next_callee;
} Node;

typedef struct {
    Node *nodes; // by function id
    int count;
    GPtrArray *path;
    GPtrArray *unfinished;
    GPtrArray *sorted;
} Walk;

static void enter(Walk *walk, IrFunction *function) {
    Node *node = &walk->nodes[function->id];
    node->number = node->lowest = ++walk->count;
    node->callees = g_ptr_array_new();
    function->is_recursive = false;
    EACH_INSTRUCTION (value, function) {
        if (ir_is_call(value)) {
            g_ptr_array_add(node->callees, value->callee);
            function->is_recursive |= value->callee == function;
        }
    }
    g_ptr_array_add(walk->path, function);
    g_ptr_array_add(walk->unfinished, function);
}

// Adds the function's effects. Returns false if a call of it can never be dropped.
static bool add_function_effects(const IrFunction *function, IrEffects *effects) {
    bool returns = false;
    bool acts = false;
    EACH_INSTRUCTION (value, function) {
        ir_add_effects(value, effects);
        returns |= value->op == IR_RETURN;
        acts |= value->op < IR_JUMP && ir_has_side_effect(value);
    }
    return returns && !acts;
}

// The unfinished functions from `head` on call each other, so they share their effects.
static void finish_cycle(Walk *walk, const IrFunction *head) {
    guint start = walk->unfinished->len - 1;
    while (walk->unfinished->pdata[start] != head) {
        start--;
    }
    IrFunction **members = (IrFunction **)walk->unfinished->pdata + start;
    guint count = walk->unfinished->len - start;
    IrEffects effects = {0};
    for (guint i = 0; i < count; i++) {
        members[i]->effects = effects;
        members[i]->is_pure = true;
    }
    bool is_pure = true;
    for (guint i = 0; i < count; i++) {
        is_pure &= add_function_effects(members[i], &effects);
    }
    for (guint i = count; i-- > 0;) {
        members[i]->effects = effects;
        members[i]->is_pure = is_pure;
        members[i]->is_recursive |= count > 1;
        walk->nodes[members[i]->id].is_done = true;
        g_ptr_array_add(walk->sorted, members[i]);
    }
    g_ptr_array_set_size(walk->unfinished, (int)start);
}

static void walk_from(Walk *walk, IrFunction *root) {
    enter(walk, root);
    while (walk->path->len > 0) {
        IrFunction *function = walk->path->pdata[walk->path->len - 1];
        Node *node = &walk->nodes[function->id];
        if (node->next_callee == node->callees->len) {
            g_ptr_array_unref(node->callees);
            g_ptr_array_set_size(walk->path, (int)walk->path->len - 1);
            if (node->lowest == node->number) {
                finish_cycle(walk, function);
            }
            continue;
        }
        IrFunction *callee = node->callees->pdata[node->next_callee];
        const Node *below = &walk->nodes[callee->id];
        if (below->number == 0) {
            enter(walk, callee);
            continue;
        }
        node->lowest = below->is_done ? node->lowest : MIN(node->lowest, below->lowest);
        node->next_callee++;
    }
}

static void sort_functions(IrModule *module) {
    g_autofree Node *nodes = g_new0(Node, module->next_function_id + 1);
    g_autoptr(GPtrArray) path = g_ptr_array_new();
    g_autoptr(GPtrArray) unfinished = g_ptr_array_new();
    Walk walk = {nodes, 0, path, unfinished, ir_list_new(module)};
    EACH (IrFunction, function, module->functions) {
        if (function->owner != NULL && nodes[function->id].number == 0) {
            walk_from(&walk, function);
        }
    }
    module->functions = walk.sorted;
}

static void reach_static(GPtrArray *reached, bool *seen, IrStatic *variable, bool escapes) {
    if (!seen[variable->id]) {
        seen[variable->id] = true;
        variable->escapes = variable->is_copied = false;
        g_ptr_array_add(reached, variable);
    }
    variable->escapes |= escapes;
}

static void reach_from_code(GPtrArray *reached, bool *seen, const IrFunction *function) {
    EACH_INSTRUCTION (value, function) {
        if (value->op == IR_GET_STATIC || value->op == IR_SET_STATIC) {
            reach_static(reached, seen, value->variable, value->variable->is_array);
        }
        for (int i = 0; i < value->count; i++) {
            if (value->operands[i]->op == IR_ARRAY) {
                reach_static(reached, seen, value->operands[i]->variable,
                             !ir_is_accessed_operand(value, i));
                value->operands[i]->variable->is_copied |= value->op == IR_COPY;
            }
        }
    }
}

static void find_statics(IrModule *module) {
    g_autofree bool *seen = g_new0(bool, module->next_static_id + 1);
    GPtrArray *reached = module->statics;
    g_ptr_array_set_size(reached, 0);
    EACH (IrFunction, function, module->functions) {
        reach_from_code(reached, seen, function);
    }
    EACH (IrStatic, variable, reached) {
        int count =
            ir_is_reference(variable->type + variable->is_array) ? variable->initial_count : 0;
        for (int i = 0; i < count; i++) {
            if (variable->initial[i].array != NULL) {
                reach_static(reached, seen, variable->initial[i].array, true);
            }
        }
    }
}

// Escapes come first, for the effects depend on them. Code that is about to be dropped may make an
// array escape needlessly, so it is dropped and both are found again.
void ir_find_effects(IrModule *module) {
    guint count;
    do {
        count = module->functions->len;
        find_statics(module);
        sort_functions(module);
    } while (module->functions->len != count);
}
