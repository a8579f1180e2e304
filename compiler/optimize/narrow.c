// From longs to ints. Each narrow long becomes an int that is extended again, with its operands cut
// down; simplify then cancels the pairs. It is size_t and ptrdiff_t that make this worth while.
#include "compiler/optimize/passes.h"

static IrValue *cut(IrFunction *function, IrValue *value) {
    return value->type[0] == 'J' ? ir_unary(function, IR_L2I, value) : value;
}

static bool is_narrow_result(const IrFunction *function, int64_t index) {
    return index < 64 && (function->narrow_results >> index & 1) != 0;
}

// Puts an int in place of the long `value`, which its users get extended.
static IrValue *replace_with_int(IrFunction *function, IrValue *value) {
    IrValue *narrow = ir_value_new(function, value->op, function->module->int_type, value->count);
    narrow->target = value->target;
    narrow->number = value->op == IR_PHI ? 0 : value->number;
    narrow->origin = value->origin;
    for (int i = 0; i < value->count; i++) {
        ir_build_before(value->op == IR_PHI ? ir_predecessor(value->block, i)->last : value);
        narrow->operands[i] = cut(function, value->operands[i]);
    }
    ir_insert(value->block, value, narrow);
    ir_build_before(value->op == IR_PHI ? ir_first_after_phis(value->block) : value);
    ir_replace(value, value->type[0] == 'J' ? ir_unary(function, IR_I2L, narrow) : narrow);
    return narrow;
}

static bool cut_operand(IrFunction *function, IrValue *user, int index, bool is_narrow) {
    if (is_narrow) {
        ir_build_before(user);
        user->operands[index] = cut(function, user->operands[index]);
    }
    return is_narrow;
}

static bool narrow_value(IrFunction *function, IrValue *value) {
    bool is_access = value->op == IR_LOAD || value->op == IR_STORE || value->op == IR_FILL;
    bool is_static = value->op == IR_GET_STATIC || value->op == IR_SET_STATIC;
    IrStatic *variable = is_access   ? private_array(value->operands[0])
                         : is_static ? value->variable
                                     : NULL;
    if (variable != NULL && variable->is_narrow) {
        if (is_access) {
            value->operands[0] = ir_array(function, variable);
        }
        return value->type[0] == 'V' ? cut_operand(function, value, value->count - 1, true)
                                     : replace_with_int(function, value) != NULL;
    }
    bool changed = false;
    for (int i = 0; value->op == IR_CALL && i < value->count; i++) {
        const IrValue *parameter = value->callee->parameters->pdata[i];
        changed |= cut_operand(function, value, i, parameter->is_narrow);
    }
    for (int i = 0; value->op == IR_RETURN && i < value->count; i++) {
        changed |= cut_operand(function, value, i, is_narrow_result(function, i));
    }
    if (value->is_narrow ||
        (value->op == IR_RESULT && is_narrow_result(value->operands[0]->callee, value->number))) {
        changed = replace_with_int(function, value) != NULL;
    }
    return changed;
}

static bool narrow_signature(IrFunction *function) {
    bool changed = function->narrow_results != 0;
    for (guint i = 0; i < function->results->len; i++) {
        if (is_narrow_result(function, i)) {
            function->results->pdata[i] = (char *)function->module->int_type;
        }
    }
    function->narrow_results = 0;
    EACH (IrValue, parameter, function->parameters) {
        if (parameter->is_narrow) {
            IrValue *narrow = ir_value_new(function, IR_PARAMETER, function->module->int_type, 0);
            narrow->block = parameter->block;
            narrow->number = parameter->number;
            function->parameters->pdata[parameter->number] = narrow;
            ir_build_before(parameter->block->first);
            parameter->replacement = ir_unary(function, IR_I2L, narrow);
            changed = true;
        }
    }
    return changed;
}

static void narrow_static(IrModule *module, IrStatic *variable) {
    variable->is_narrow &= !variable->is_array || (!variable->escapes && !variable->is_copied);
    if (variable->is_narrow) {
        variable->type = variable->is_array ? ir_intern(module, "[I") : module->int_type;
        for (int i = 0; i < variable->initial_count; i++) {
            variable->initial[i].number = ir_wrap('I', variable->initial[i].number);
        }
    }
}

bool narrow_module(IrModule *module) {
    g_autofree bool *is_changed = g_new0(bool, module->next_function_id + 1);
    EACH (IrStatic, variable, module->statics) {
        narrow_static(module, variable);
    }
    EACH (IrFunction, function, module->functions) {
        EACH_INSTRUCTION (value, function) {
            is_changed[function->id] |= narrow_value(function, value);
        }
    }
    bool changed = false;
    EACH (IrFunction, function, module->functions) {
        if (narrow_signature(function) || is_changed[function->id]) {
            ir_tidy(function);
            simplify_function(function);
            changed = true;
        }
    }
    EACH (IrStatic, variable, module->statics) {
        variable->is_narrow = false;
    }
    return changed;
}
