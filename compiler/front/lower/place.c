// Finding objects, and reading and writing one column of a scalar.
#include "compiler/front/lower/lowering.h"

// One of the two is set. It holds either the value itself or an array of them.
typedef struct {
    IrLocal *local;
    IrStatic *variable;
} Column;

static bool is_array(const Store *store) {
    return store->length > 1 || store->cell->is_shown || cell_pointers_have_array(store->cell);
}

static Column new_column(Lowering *lowering, const Store *store, const char *element) {
    if (store->function != NULL && !is_array(store)) {
        return (Column){.local = ir_local_new(lowering->code, part_type(element))};
    }
    if (store->function != NULL && store->function->is_recursive) {
        const char *type = unit_format(lowering->unit, "[%s", element);
        return (Column){.local = ir_local_new(lowering->code, type)};
    }
    Location where = source_line(lowering->unit->source, store->offset);
    IrStatic *variable =
        is_array(store)
            ? ir_static_array_new(lowering->module, store->name, element, store->length, where)
            : ir_static_new(lowering->module, store->name, part_type(element), where);
    Cell *cell = store->cell;
    if (store->function == NULL && cell->type->kind == TYPE_POINTER) {
        int null = null_index(cell_target(lowering->model, cell));
        for (int i = 0; null != 0 && i < store->length; i++) {
            ir_static_init(variable, i, null);
        }
    }
    return (Column){.variable = variable};
}

static Column column_of(Lowering *lowering, Store *store, int column) {
    Column *columns = g_hash_table_lookup(lowering->columns, store);
    if (columns == NULL) {
        const char *types[MOST_COLUMNS];
        int count = column_types(lowering, store->cell, types);
        columns = UNIT_NEW(lowering->unit, Column, count);
        for (int i = 0; i < count; i++) {
            columns[i] = new_column(lowering, store, types[i]);
        }
        g_hash_table_insert(lowering->columns, store, columns);
    }
    return columns[column];
}

void place_allocate(Lowering *lowering, Store *store) {
    const Type *type = store->cell->type;
    if (type->kind == TYPE_STRUCT) {
        for (int i = 0; i < type->length; i++) {
            place_allocate(lowering, store->members[i].store);
        }
        return;
    }
    const char *types[MOST_COLUMNS];
    int count = is_array(store) ? column_types(lowering, store->cell, types) : 0;
    for (int i = 0; i < count; i++) {
        IrValue *array = ir_new_array(lowering->code, unit_format(lowering->unit, "[%s", types[i]),
                                      ir_int(lowering->code, store->length));
        ir_set_local(lowering->code, column_of(lowering, store, i).local, array);
    }
}

static Place place_in(Lowering *lowering, const Slice *slice, const Type *type, IrValue *index) {
    index = lower_sum(lowering, index, ir_int(lowering->code, slice->start));
    return (Place){type, slice->store->cell, slice->store, NULL, index};
}

Place place_of_variable(Lowering *lowering, const Variable *variable) {
    return place_in(lowering, variable->slice, variable->type, ir_int(lowering->code, 0));
}

Place place_member(Lowering *lowering, Place whole, int index) {
    const Type *type = whole.cell->type->members[index].type;
    IrValue *row = whole.store->length == 1 ? ir_int(lowering->code, 0) : whole.index;
    return place_in(lowering, &whole.store->members[index], type,
                    lower_product(lowering, row, type_count(type)));
}

Place place_step(Lowering *lowering, Place start, const Type *type, IrValue *steps) {
    start.type = type;
    start.index =
        lower_sum(lowering, start.index, lower_product(lowering, steps, type_count(type)));
    return start;
}

Place place_of_pointer(Lowering *lowering, Value pointer, const Type *type, Cell *target) {
    Place place = {.type = type, .cell = target};
    if (cell_pointers_have_array(target)) {
        place.array = pointer.parts[0];
    } else if (target->stores != NULL) {
        place.store = target->stores->pdata[0];
    }
    place.index = cell_pointers_have_index(target) ? pointer.parts[pointer.count - 1]
                                                   : ir_int(lowering->code, 0);
    return place;
}

Value place_address(Lowering *lowering, Place place) {
    Value pointer = value_new(lowering, MOST_COLUMNS);
    if (cell_pointers_have_array(place.cell)) {
        pointer.parts[pointer.count++] = place_array(lowering, place, 0);
    }
    if (cell_pointers_have_index(place.cell)) {
        pointer.parts[pointer.count++] = place.index;
    }
    return pointer;
}

bool place_is_in_array(Place place) {
    return place.array != NULL || is_array(place.store);
}

IrValue *place_array(Lowering *lowering, Place place, int column) {
    if (place.array != NULL) {
        return place.array;
    }
    Column holder = column_of(lowering, place.store, column);
    if (holder.local != NULL) {
        return ir_get_local(lowering->code, holder.local);
    }
    IrValue *array = ir_array(lowering->code, holder.variable);
    if (lowering->arrays != NULL) {
        g_hash_table_insert(lowering->arrays, array, holder.variable);
    }
    return array;
}

// A pointer may see an integer with the other sign than its cell's.
static IrValue *convert_integer(Lowering *lowering, IrValue *part, const Type *from,
                                const Type *to) {
    return from->kind == TYPE_INTEGER && !to->is_bool ? lower_conversion(lowering, part, from, to)
                                                      : part;
}

IrValue *place_read(Lowering *lowering, Place place, int column) {
    IrFunction *code = lowering->code;
    const Type *held = place.cell->type;
    IrValue *part = NULL;
    if (place_is_in_array(place)) {
        IrValue *array = place_array(lowering, place, column);
        part = ir_load(code, array, place.index);
        if (held->kind == TYPE_INTEGER) {
            held = type_integer(held->size, ir_type_of(array)[1] != 'C');
        }
    } else {
        Column holder = column_of(lowering, place.store, column);
        part = holder.local != NULL ? ir_get_local(code, holder.local)
                                    : ir_get_static(code, holder.variable);
    }
    return convert_integer(lowering, part, held, place.type);
}

void place_write(Lowering *lowering, Place place, int column, IrValue *part) {
    if (place_is_in_array(place)) {
        ir_store(lowering->code, place_array(lowering, place, column), place.index, part);
        return;
    }
    part = convert_integer(lowering, part, place.type, place.cell->type);
    Column holder = column_of(lowering, place.store, column);
    if (holder.local != NULL) {
        ir_set_local(lowering->code, holder.local, part);
    } else {
        ir_set_static(lowering->code, holder.variable, part);
    }
}

bool place_preset(Lowering *lowering, Place place, int column, IrValue *part) {
    IrStatic *variable = column_of(lowering, place.store, column).variable;
    IrStatic *array = g_hash_table_lookup(lowering->arrays, part);
    int64_t index = 0;
    int64_t number = 0;
    ir_is_number(place.index, &index);
    if (array != NULL) {
        ir_static_init_array(variable, (int)index, array);
    } else if (ir_is_number(convert_integer(lowering, part, place.type, place.cell->type),
                            &number)) {
        ir_static_init(variable, (int)index, number);
    } else {
        return part == ir_zero(lowering->code, ir_type_of(part));
    }
    return true;
}
