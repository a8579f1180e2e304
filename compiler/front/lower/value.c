// What C's values are made of.
#include "compiler/front/lower/lowering.h"

Value value_new(Lowering *lowering, int capacity) {
    return (Value){UNIT_NEW(lowering->unit, IrValue *, capacity), 0};
}

Value value_of(Lowering *lowering, IrValue *part) {
    Value value = value_new(lowering, 1);
    value.parts[value.count++] = part;
    return value;
}

static const char *integer_array_type(const Model *model, const Type *type) {
    if (type->size == 2) {
        return type->is_signed || model->mixes_short_signs ? "[S" : "[C";
    }
    return type->size == 1 ? "[B" : type->size == 4 ? "[I" : "[J";
}

// The narrowest type that holds each index into the target, and the one past its end.
static const char *index_type(const Cell *target) {
    if (target->type->kind == TYPE_FUNCTION) {
        guint count = target->functions != NULL ? target->functions->len : 0;
        return count <= INT8_MAX ? "B" : "I";
    }
    for (guint i = 0; target->stores != NULL && i < target->stores->len; i++) {
        if (((const Store *)target->stores->pdata[i])->length > INT16_MAX) {
            return "I";
        }
    }
    return "S";
}

int column_types(Lowering *lowering, Cell *cell, const char *types[MOST_COLUMNS]) {
    const Type *type = cell->type;
    if (type->kind != TYPE_POINTER) {
        types[0] = type->kind == TYPE_JAVA ? type->descriptor
                                           : integer_array_type(lowering->model, type) + 1;
        return 1;
    }
    const Cell *target = cell_target(lowering->model, cell);
    int count = 0;
    if (cell_pointers_have_array(target)) {
        types[count++] = integer_array_type(lowering->model, target->type);
    }
    if (cell_pointers_have_index(target)) {
        types[count++] = index_type(target);
    }
    return count;
}

const char *part_type(const char *element) {
    return element[0] == 'B' || element[0] == 'S' || element[0] == 'C' ? "I" : element;
}

static void add_types(Lowering *lowering, const Type *type, Cell *cell, bool is_array,
                      GPtrArray *types) {
    is_array |= type_count(type) > 1;
    type = type_element(type);
    for (int i = 0; type->kind == TYPE_STRUCT && i < type->length; i++) {
        add_types(lowering, type->members[i].type, cell_member(lowering->model, cell, i), is_array,
                  types);
    }
    const char *columns[MOST_COLUMNS];
    int count = type_is_scalar(type) ? column_types(lowering, cell, columns) : 0;
    for (int i = 0; i < count; i++) {
        if (is_array) {
            g_ptr_array_add(types, unit_format(lowering->unit, "[%s", columns[i]));
        }
        g_ptr_array_add(types, (char *)(is_array ? "I" : part_type(columns[i])));
    }
}

GPtrArray *value_types(Lowering *lowering, const Type *type, Cell *cell) {
    GPtrArray *types = unit_list(lowering->unit);
    if (type->kind == TYPE_INTEGER || type->kind == TYPE_JAVA) {
        add_types(lowering, type, &(Cell){.type = type}, false, types);
    } else {
        add_types(lowering, type, cell, false, types);
    }
    return types;
}

// Where nothing can tell null from the first row, it is 0 and needs no initial data.
int null_index(const Cell *target) {
    bool is_row = target->type->kind != TYPE_FUNCTION && !cell_pointers_have_array(target);
    return is_row && target->is_compared ? -1 : 0;
}

Value value_zero(Lowering *lowering, Cell *cell) {
    const char *types[MOST_COLUMNS];
    Value zero = value_new(lowering, MOST_COLUMNS);
    zero.count = column_types(lowering, cell, types);
    for (int i = 0; i < zero.count; i++) {
        zero.parts[i] = ir_zero(lowering->code, part_type(types[i]));
    }
    if (cell->type->kind == TYPE_POINTER && null_index(cell_target(lowering->model, cell)) != 0) {
        zero.parts[0] = ir_int(lowering->code, -1);
    }
    return zero;
}

IrValue *lower_constant(Lowering *lowering, const Type *type, int64_t number) {
    return type->size == 8 ? ir_long(lowering->code, number)
                           : ir_int(lowering->code, (int32_t)number);
}

static bool holds_every(const Type *to, const Type *from) {
    return from->is_bool || (from->size == to->size && from->is_signed == to->is_signed) ||
           (from->size < to->size && (to->is_signed || !from->is_signed));
}

IrValue *lower_conversion(Lowering *lowering, IrValue *number, const Type *from, const Type *to) {
    IrFunction *code = lowering->code;
    if (to->is_bool && !from->is_bool) {
        return ir_binary(code, IR_NE, number, lower_constant(lowering, from, 0));
    }
    if (to->size == 8) {
        bool is_unsigned_int = from->size == 4 && !from->is_signed;
        return from->size == 8 ? number : ir_unary(code, is_unsigned_int ? IR_U2L : IR_I2L, number);
    }
    if (from->size == 8) {
        number = ir_unary(code, IR_L2I, number);
    }
    if (to->size == 4 || holds_every(to, from)) {
        return number;
    }
    if (to->size == 2) {
        return ir_unary(code, to->is_signed ? IR_I2S : IR_I2C, number);
    }
    return to->is_signed ? ir_unary(code, IR_I2B, number)
                         : ir_binary(code, IR_AND, number, ir_int(code, UINT8_MAX));
}

static bool is_zero(const IrValue *value) {
    int64_t number = 0;
    return ir_is_number(value, &number) && number == 0;
}

IrValue *lower_sum(Lowering *lowering, IrValue *a, IrValue *b) {
    return is_zero(a) ? b : is_zero(b) ? a : ir_binary(lowering->code, IR_ADD, a, b);
}

IrValue *lower_product(Lowering *lowering, IrValue *a, int factor) {
    return factor == 1 ? a : ir_binary(lowering->code, IR_MUL, a, ir_int(lowering->code, factor));
}
