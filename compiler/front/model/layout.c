// Puts each slice into a store. A struct's rows must be counted before its members can be placed,
// so cells go in order of how deeply structs nest in them.
#include "compiler/front/model/model.h"

enum { MOST_ELEMENTS = 256 * 1024 * 1024 };

static int nesting_of(const Type *type) {
    type = type_element(type);
    int deepest = 0;
    for (int i = 0; type->kind == TYPE_STRUCT && i < type->length; i++) {
        int nesting = nesting_of(type->members[i].type);
        deepest = MAX(deepest, nesting);
    }
    return type->kind == TYPE_STRUCT ? deepest + 1 : 0;
}

static void add_slice(Model *model, Cell *cell, Slice *slice) {
    if (cell->slices == NULL) {
        cell->slices = unit_list(model->unit);
    }
    g_ptr_array_add(cell->slices, slice);
}

static Store *new_store(Model *model, Cell *cell, const Slice *first) {
    Store *store = UNIT_NEW(model->unit, Store, 1);
    *store = (Store){
        .name = first->name,
        .offset = first->offset,
        .cell = cell,
        .function = cell->is_pointed_to ? NULL : first->function,
    };
    g_ptr_array_add(cell->stores, store);
    return store;
}

static void append(Model *model, Store *store, Slice *slice) {
    slice->store = store;
    slice->start = store->length;
    store->cell->has_offset |= slice->start > 0;
    if (slice->length > MOST_ELEMENTS - store->length) {
        unit_error(model->unit, slice->offset,
                   "'%s' is far larger than any phone's memory; make it smaller", slice->name);
    } else {
        store->length += (int)slice->length;
    }
}

// Where a slice is only ever indexed by constants or through a pointer, its start costs nothing.
static void lay_out_integers(Model *model, Cell *cell, int max_object) {
    Store *shared = NULL;
    for (guint i = 0; i < cell->slices->len; i++) {
        Slice *slice = cell->slices->pdata[i];
        if (slice->length > 1 && !slice->is_literal) {
            append(model, new_store(model, cell, slice), slice);
            continue;
        }
        if (shared == NULL ||
            (max_object > 0 && (shared->length + slice->length) * cell->type->size > max_object)) {
            shared = new_store(model, cell, slice);
        }
        append(model, shared, slice);
    }
}

static int compare_longest_first(const void *a, const void *b) {
    int64_t first = (*(Slice *const *)a)->length;
    int64_t second = (*(Slice *const *)b)->length;
    return (first < second) - (first > second);
}

// The longest slice starts at 0, where indexing it needs no addition.
static void lay_out_pool(Model *model, Cell *cell) {
    g_ptr_array_sort(cell->slices, compare_longest_first);
    Store *store = new_store(model, cell, cell->slices->pdata[0]);
    for (guint i = 0; i < cell->slices->len; i++) {
        append(model, store, cell->slices->pdata[i]);
    }
    const Type *type = cell->type;
    if (type->kind != TYPE_STRUCT) {
        return;
    }
    store->members = UNIT_NEW(model->unit, Slice, type->length);
    for (int i = 0; i < type->length; i++) {
        store->members[i] = (Slice){
            .name = unit_format(model->unit, "%s.%s", store->name, type->members[i].name),
            .offset = store->offset,
            .function = store->function,
            .length = (int64_t)store->length * type_count(type->members[i].type),
        };
        add_slice(model, cell_member(model, cell, i), &store->members[i]);
    }
}

static void lay_out_cell(Model *model, Cell *cell, int max_object) {
    if (cell->slices == NULL) { // its pointers are always null, but code that follows them exists
        Slice *nothing = UNIT_NEW(model->unit, Slice, 1);
        *nothing = (Slice){.name = "(null)", .length = 1};
        add_slice(model, cell, nothing);
    }
    cell->stores = unit_list(model->unit);
    if (cell->type->kind == TYPE_INTEGER) {
        lay_out_integers(model, cell, max_object);
    } else {
        lay_out_pool(model, cell);
    }
}

static void add_variable(Model *model, Variable *variable) {
    variable->slice = UNIT_NEW(model->unit, Slice, 1);
    *variable->slice = (Slice){
        .name = variable->name != NULL   ? variable->name
                : variable->text != NULL ? "(strings)"
                                         : "(literal)",
        .offset = variable->offset,
        .function = variable->function,
        .is_literal = variable->text != NULL,
        .length = type_count(variable->type),
    };
    add_slice(model, cell_find(variable->cell), variable->slice);
}

static bool needs_store(const Cell *cell) {
    return cell->parent == NULL && cell->stores == NULL && cell->type->kind != TYPE_FUNCTION &&
           (cell->slices != NULL || cell->is_pointed_to);
}

void model_lay_out(Model *model, int max_object) {
    for (guint i = 0; i < model->variables->len; i++) {
        add_variable(model, model->variables->pdata[i]);
    }
    int deepest = 0;
    for (guint i = 0; i < model->cells->len; i++) {
        const Cell *cell = model->cells->pdata[i];
        int nesting = needs_store(cell) ? nesting_of(cell->type) : 0;
        deepest = MAX(deepest, nesting);
    }
    for (int nesting = deepest; nesting >= 0; nesting--) {
        for (guint i = 0; i < model->cells->len; i++) {
            Cell *cell = model->cells->pdata[i];
            if (needs_store(cell) && nesting_of(cell->type) == nesting) {
                lay_out_cell(model, cell, max_object);
            }
        }
    }
}
