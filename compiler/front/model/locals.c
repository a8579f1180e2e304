// Automatic variables that cannot simply be JVM locals.
#include "compiler/front/model/model.h"

// From this many constants on, copying them from a table is smaller than storing each.
enum { LEAST_PATTERN_CONSTANTS = 6 };

typedef struct {
    int constants; // other than zero
    int others;
} Census;

static void count_values(const Initializer *initializer, Census *census) {
    if (initializer == NULL) {
        return;
    }
    if (initializer->value != NULL && !expression_is_fixed(initializer->value)) {
        census->others++;
    } else if (initializer->value != NULL && !expression_is_zero(initializer->value)) {
        census->constants++;
    }
    for (int i = 0; i < initializer->item_count; i++) {
        count_values(initializer->items[i], census);
    }
}

// A local table that never changes need be made only once.
static void make_static_if_constant(Variable *variable) {
    Census census = {0};
    count_values(variable->initializer, &census);
    bool is_in_memory = type_contains(variable->type, TYPE_ARRAY) ||
                        (variable->type->kind == TYPE_STRUCT && cell_needs_address(variable->cell));
    if (is_in_memory && census.others == 0 && !cell_is_written(variable->cell)) {
        variable->function = NULL;
    }
}

static void add_pattern_if_smaller(Model *model, Variable *variable) {
    Census census = {0};
    count_values(variable->initializer, &census);
    if (census.constants < LEAST_PATTERN_CONSTANTS || !type_contains(variable->type, TYPE_ARRAY)) {
        return;
    }
    Variable *pattern =
        unit_add_variable(model->unit, variable->name, variable->type, NULL, variable->offset);
    pattern->initializer = variable->initializer;
    pattern->is_pattern = true;
    pattern->cell = cell_new(model, variable->type);
    cell_flow(model, pattern->cell, variable->cell);
    variable->pattern = pattern;
    g_ptr_array_add(model->variables, pattern);
}

static void check_address(Unit *unit, const Variable *variable) {
    if (variable->function->is_recursive && cell_needs_address(variable->cell)) {
        unit_error(unit, variable->offset,
                   "%s needs an address, but '%s' is recursive, and on phones such a local exists "
                   "only once; pass and return it by value, or keep one for each depth in a "
                   "static array",
                   variable_description(unit, variable), variable->function->name);
    }
}

void model_place_locals(Model *model) {
    guint count = model->variables->len;
    for (guint i = 0; i < count; i++) {
        Variable *variable = model->variables->pdata[i];
        if (variable->function != NULL && variable->initializer != NULL) {
            make_static_if_constant(variable);
        }
    }
    for (guint i = 0; i < count; i++) {
        Variable *variable = model->variables->pdata[i];
        if (variable->function != NULL) {
            check_address(model->unit, variable);
            add_pattern_if_smaller(model, variable);
        }
    }
}
