#include "compiler/front/expression.h"

Expression *expression_new(Unit *unit, ExpressionKind kind, const Type *type, int offset,
                           int operand_count, Expression *const *operands) {
    Expression *expression = UNIT_NEW(unit, Expression, 1);
    *expression = (Expression){
        .kind = kind,
        .type = type,
        .offset = offset,
        .operand_count = operand_count,
        .operands = UNIT_NEW(unit, Expression *, operand_count),
        .has_effects = kind >= EXPRESSION_ASSIGN || kind == EXPRESSION_LITERAL,
    };
    for (int i = 0; i < operand_count; i++) {
        expression->operands[i] = operands[i];
        expression->has_effects |= operands[i]->has_effects;
    }
    return expression;
}

Expression *expression_constant(Unit *unit, const Type *type, int64_t value, int offset) {
    Expression *constant = expression_new(unit, EXPRESSION_CONSTANT, type, offset, 0, NULL);
    constant->value = type->kind == TYPE_INTEGER ? type_wrap(type, value) : 0;
    return constant;
}

Expression *expression_variable(Unit *unit, Variable *variable, int offset) {
    Expression *object = expression_new(unit, EXPRESSION_VARIABLE, variable->type, offset, 0, NULL);
    object->variable = variable;
    return object;
}

bool expression_is_object(const Expression *expression) {
    return expression->kind <= EXPRESSION_POINTEE;
}

bool expression_is_constant(const Expression *expression) {
    return expression->kind == EXPRESSION_CONSTANT;
}

bool expression_is_zero(const Expression *expression) {
    return expression_is_constant(expression) && expression->value == 0;
}

Variable *expression_root(const Expression *object) {
    while (object->kind == EXPRESSION_MEMBER || object->kind == EXPRESSION_ELEMENT) {
        object = object->operands[0];
    }
    return object->kind <= EXPRESSION_LITERAL ? object->variable : NULL;
}

void expression_refuse_result(Unit *unit, const Expression *call) {
    unit_refuse(unit, call->offset,
                "this result is a 'void *', which phones lack; make the call a statement of its "
                "own, and then use the pointer that you gave it");
}

G_NORETURN static void refuse_conversion(Unit *unit, const Expression *value, const Type *to) {
    const Type *from = value->type;
    const char *why = "phones keep each type in arrays of its own, so a pointer conversion may "
                      "change only sign or const; keep one pointer type, and join or split values "
                      "with shifts";
    if (from->kind == TYPE_VOID) {
        expression_refuse_result(unit, value);
    }
    if (from->kind == TYPE_INTEGER || to->kind == TYPE_INTEGER) {
        why = "a pointer is not a number on phones; keep an index into the array instead";
    } else if (type_is_void_pointer(from) || type_is_void_pointer(to)) {
        why = "phones have no 'void *'; use a pointer to the real type";
    } else if (from->kind == TYPE_JAVA && to->kind == TYPE_JAVA) {
        why = "these are different Java classes; call a JAVA_UPCAST or JAVA_DOWNCAST function";
    } else if (from->kind == TYPE_POINTER && from->base->kind == TYPE_FUNCTION) {
        why = "on phones a function pointer has exactly its function's type; give both the same "
              "parameters and result";
    } else if (from->kind == TYPE_POINTER && from->base->kind == TYPE_STRUCT) {
        why = "phones keep a struct as one array per member, so it has no bytes and no other "
              "shape; take the address of a member, or use the members one by one";
    }
    unit_refuse(unit, value->offset, "cannot convert '%s' to '%s': %s", from->name, to->name, why);
}

static bool keeps_low_bits(Operator operation) {
    return operation <= OPERATOR_XOR && operation != OPERATOR_DIVIDE &&
           operation != OPERATOR_REMAINDER;
}

Expression *expression_convert(Unit *unit, Expression *value, const Type *type) {
    const Type *from = value->type;
    if (from == type || (value->kind == EXPRESSION_FUNCTION && type_is_alike(from, type))) {
        return value;
    }
    if (type->kind == TYPE_VOID && !value->has_effects) {
        return expression_constant(unit, type, 0, value->offset);
    }
    if (expression_is_zero(value) && type_is_scalar(type)) {
        return expression_constant(unit, type, 0, value->offset);
    }
    // No object has the type 'void *', so such a value is a null constant behind commas or choices.
    if (type_is_void_pointer(from) && type_is_scalar(type)) {
        return EXPRESSION_OF(unit, EXPRESSION_COMMA, type, value,
                             expression_constant(unit, type, 0, value->offset));
    }
    if (type->is_bool) {
        value = expression_truth(unit, value);
    }
    bool integers = value->type->kind == TYPE_INTEGER && type->kind == TYPE_INTEGER;
    if (integers && expression_is_constant(value)) {
        return expression_constant(unit, type, value->value, value->offset);
    }
    // Narrowing undoes widening, as when a size_t made from an int is used as an index.
    if (integers && value->kind == EXPRESSION_CONVERT && type->size <= from->size &&
        !type->is_bool && !from->is_bool) {
        return expression_convert(unit, value->operands[0], type);
    }
    // The low half of a sum or a product needs only the low halves of its operands.
    if (integers && value->kind == EXPRESSION_ARITHMETIC && from->size == 8 && type->size == 4 &&
        keeps_low_bits(value->operation)) {
        return expression_arithmetic(unit, value->operation,
                                     expression_convert(unit, value->operands[0], type),
                                     expression_convert(unit, value->operands[1], type));
    }
    if (!integers && type->kind != TYPE_VOID && !type_is_alike(from, type)) {
        refuse_conversion(unit, value, type);
    }
    return expression_new(unit, EXPRESSION_CONVERT, type, value->offset, 1, &value);
}

static int64_t fold_division(Operator operation, const Type *type, int64_t a, int64_t b) {
    bool divides = operation == OPERATOR_DIVIDE;
    if (!type->is_signed) {
        return (int64_t)(divides ? (uint64_t)a / (uint64_t)b : (uint64_t)a % (uint64_t)b);
    }
    if (b == -1) {
        return divides ? (int64_t)(0 - (uint64_t)a) : 0;
    }
    return divides ? a / b : a % b;
}

static int64_t fold_arithmetic(Operator operation, const Type *type, int64_t a, int64_t b) {
    switch (operation) {
    case OPERATOR_ADD:
        return (int64_t)((uint64_t)a + (uint64_t)b);
    case OPERATOR_SUBTRACT:
        return (int64_t)((uint64_t)a - (uint64_t)b);
    case OPERATOR_MULTIPLY:
        return (int64_t)((uint64_t)a * (uint64_t)b);
    case OPERATOR_AND:
        return a & b;
    case OPERATOR_OR:
        return a | b;
    case OPERATOR_XOR:
        return a ^ b;
    case OPERATOR_SHIFT_LEFT:
        return (int64_t)((uint64_t)a << b);
    case OPERATOR_SHIFT_RIGHT:
        return type->is_signed ? a >> b : (int64_t)((uint64_t)a >> b);
    default:
        return fold_division(operation, type, a, b);
    }
}

// What C leaves undefined is not folded: it may stand in code that never runs.
static bool is_defined(Operator operation, const Type *type, int64_t b) {
    if (operation == OPERATOR_SHIFT_LEFT || operation == OPERATOR_SHIFT_RIGHT) {
        return b >= 0 && b < 8 * type->size;
    }
    return b != 0 || (operation != OPERATOR_DIVIDE && operation != OPERATOR_REMAINDER);
}

Expression *expression_arithmetic(Unit *unit, Operator operation, Expression *a, Expression *b) {
    if (expression_is_constant(a) && expression_is_constant(b) &&
        is_defined(operation, a->type, b->value)) {
        int64_t value = fold_arithmetic(operation, a->type, a->value, b->value);
        return expression_constant(unit, a->type, value, a->offset);
    }
    Expression *result = EXPRESSION_OF(unit, EXPRESSION_ARITHMETIC, a->type, a, b);
    result->operation = operation;
    return result;
}

static bool fold_comparison(Operator operation, const Type *type, int64_t a, int64_t b) {
    bool less = type->is_signed ? a < b : (uint64_t)a < (uint64_t)b;
    switch (operation) {
    case OPERATOR_EQUAL:
        return a == b;
    case OPERATOR_NOT_EQUAL:
        return a != b;
    case OPERATOR_LESS:
        return less;
    case OPERATOR_GREATER_EQUAL:
        return !less;
    case OPERATOR_GREATER:
        return !less && a != b;
    default:
        return less || a == b;
    }
}

// Whether a pointer is the address of a variable, of a part of one or of a function, and finding
// it does nothing else.
static bool is_plain_address(const Expression *pointer) {
    while (pointer->kind == EXPRESSION_CONVERT && pointer->type->kind == TYPE_POINTER) {
        pointer = pointer->operands[0];
    }
    return pointer->kind == EXPRESSION_FUNCTION ||
           (pointer->kind == EXPRESSION_ADDRESS && !pointer->has_effects &&
            expression_root(pointer->operands[0]) != NULL);
}

Expression *expression_compare(Unit *unit, Operator operation, Expression *a, Expression *b) {
    if (expression_is_constant(a) && expression_is_constant(b)) {
        bool holds = fold_comparison(operation, a->type, a->value, b->value);
        return expression_constant(unit, &type_int, holds, a->offset);
    }
    if (operation <= OPERATOR_NOT_EQUAL && expression_is_constant(a)) {
        return expression_compare(unit, operation, b, a);
    }
    if (operation <= OPERATOR_NOT_EQUAL && expression_is_zero(b) && is_plain_address(a)) {
        return expression_constant(unit, &type_int, operation == OPERATOR_NOT_EQUAL, a->offset);
    }
    Expression *result = EXPRESSION_OF(unit, EXPRESSION_COMPARE, &type_int, a, b);
    result->operation = operation;
    return result;
}

Expression *expression_truth(Unit *unit, Expression *value) {
    if (value->kind == EXPRESSION_COMPARE || value->kind == EXPRESSION_AND ||
        value->kind == EXPRESSION_OR || value->type->is_bool) {
        return value;
    }
    Expression *zero = expression_constant(unit, value->type, 0, value->offset);
    return expression_compare(unit, OPERATOR_NOT_EQUAL, value, zero);
}

Expression *expression_address(Unit *unit, Expression *object, const Type *type) {
    if (object->kind == EXPRESSION_POINTEE && type_is_alike(object->operands[0]->type, type)) {
        Expression *pointer = expression_advance(unit, object->operands[0], object->operands[1]);
        return expression_convert(unit, pointer, type);
    }
    return expression_new(unit, EXPRESSION_ADDRESS, type, object->offset, 1, &object);
}

void expression_require_steps(Unit *unit, const Expression *pointer) {
    if (pointer->type->kind != TYPE_POINTER || pointer->type->base->kind == TYPE_VOID ||
        pointer->type->base->kind == TYPE_FUNCTION) {
        unit_refuse(unit, pointer->offset,
                    "phones have no arithmetic on '%s'; use a pointer into an array",
                    pointer->type->name);
    }
}

Expression *expression_advance(Unit *unit, Expression *pointer, Expression *count) {
    expression_require_steps(unit, pointer);
    if (expression_is_zero(count)) {
        return pointer;
    }
    count = expression_convert(unit, count, &type_int);
    return EXPRESSION_OF(unit, EXPRESSION_ADVANCE, pointer->type, pointer, count);
}

Expression *expression_dereference(Unit *unit, Expression *pointer) {
    if (pointer->type->kind == TYPE_JAVA || pointer->type->base->kind == TYPE_VOID) {
        unit_refuse(unit, pointer->offset,
                    "C cannot look inside a '%s'; pass the pointer to a function that takes it",
                    pointer->type->name);
    }
    const Type *type = pointer->type->base;
    Expression *index = expression_constant(unit, &type_int, 0, pointer->offset);
    while (pointer->kind == EXPRESSION_ADVANCE) {
        Expression *step = pointer->operands[1];
        index = expression_is_zero(index) ? step
                                          : expression_arithmetic(unit, OPERATOR_ADD, step, index);
        pointer = pointer->operands[0];
    }
    if (pointer->kind == EXPRESSION_ADDRESS) {
        Expression *object = pointer->operands[0];
        if (object->type->kind == TYPE_ARRAY && type_is_alike(object->type->base, type)) {
            return EXPRESSION_OF(unit, EXPRESSION_ELEMENT, type, object, index);
        }
        if (object->type == type && expression_is_zero(index)) {
            return object;
        }
        if (object->kind == EXPRESSION_MEMBER && !expression_is_zero(index)) {
            unit_refuse(unit, object->offset,
                        "on phones a member has no neighbours, so a pointer cannot step from one "
                        "to the next; make them an array");
        }
    }
    return EXPRESSION_OF(unit, EXPRESSION_POINTEE, type, pointer, index);
}

Expression *expression_temporary(Unit *unit, Function *function, Expression *value) {
    Variable *variable = unit_add_variable(unit, NULL, value->type, function, value->offset);
    variable->is_temporary = true;
    variable->initializer = UNIT_NEW(unit, Initializer, 1);
    variable->initializer->value = value;
    Expression *object =
        expression_new(unit, EXPRESSION_LITERAL, value->type, value->offset, 0, NULL);
    object->variable = variable;
    return object;
}

Expression *expression_without_temporary(Expression *value) {
    bool is_held = value->kind == EXPRESSION_LITERAL && value->variable->is_temporary;
    return is_held ? value->variable->initializer->value : value;
}

static bool is_fixed_object(const Expression *object) {
    switch (object->kind) {
    case EXPRESSION_VARIABLE:
        return object->variable->function == NULL;
    case EXPRESSION_MEMBER:
        return is_fixed_object(object->operands[0]);
    case EXPRESSION_ELEMENT:
        return expression_is_constant(object->operands[1]) && is_fixed_object(object->operands[0]);
    default:
        return false;
    }
}

bool expression_is_fixed(const Expression *value) {
    switch (value->kind) {
    case EXPRESSION_CONSTANT:
    case EXPRESSION_FUNCTION:
        return true;
    case EXPRESSION_ADDRESS:
        return is_fixed_object(value->operands[0]);
    case EXPRESSION_ADVANCE:
        return expression_is_constant(value->operands[1]) &&
               expression_is_fixed(value->operands[0]);
    case EXPRESSION_CONVERT:
        return expression_is_fixed(value->operands[0]);
    default:
        return false;
    }
}
