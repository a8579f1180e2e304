// Calls. One through a pointer goes to a dispatcher, which switches on the function's number.
#include "compiler/front/lower/lowering.h"

Value *lower_signature(Lowering *lowering, IrFunction *code, Cell *signature) {
    const Type *type = signature->type;
    Value *arguments = UNIT_NEW(lowering->unit, Value, type->length);
    for (int i = 0; i < type->length; i++) {
        const GPtrArray *types = value_types(lowering, type->members[i].type,
                                             cell_member(lowering->model, signature, i));
        arguments[i] = value_new(lowering, (int)types->len);
        for (guint j = 0; j < types->len; j++) {
            arguments[i].parts[arguments[i].count++] = ir_parameter(code, types->pdata[j]);
        }
    }
    const GPtrArray *results =
        value_types(lowering, type->base, cell_member(lowering->model, signature, type->length));
    for (guint i = 0; i < results->len; i++) {
        ir_result_add(code, results->pdata[i]);
    }
    return arguments;
}

static Value call_with(Lowering *lowering, IrFunction *callee, Cell *signature,
                       const Value *arguments, int count) {
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < arguments[i].count; j++) {
            g_ptr_array_add(parts, arguments[i].parts[j]);
        }
    }
    const Type *type = signature->type;
    Cell *result_cell = cell_member(lowering->model, signature, type->length);
    int result_count = (int)value_types(lowering, type->base, result_cell)->len;
    Value result = value_new(lowering, result_count);
    result.count = result_count;
    ir_call(lowering->code, callee, (IrValue *const *)parts->pdata, result.parts);
    return result;
}

Value lower_direct_call(Lowering *lowering, const Function *callee, const Value *arguments) {
    if (callee->native != NATIVE_NONE) {
        return lower_native_call(lowering, callee, arguments);
    }
    return call_with(lowering, lowering->functions[callee->index], callee->signature, arguments,
                     callee->type->length);
}

static void fill_dispatcher(Lowering *lowering, Cell *signature) {
    IrFunction *code = lowering->code;
    const Value *arguments = lower_signature(lowering, code, signature);
    IrValue *number = ir_parameter(code, "I");
    int count = signature->functions != NULL ? (int)signature->functions->len : 0;
    IrCase *cases = UNIT_NEW(lowering->unit, IrCase, count);
    for (int i = 0; i < count; i++) {
        cases[i] = (IrCase){i + 1, ir_block_new(code)};
    }
    IrBlock *null = ir_block_new(code);
    ir_switch(code, number, cases, count, null);
    for (int i = 0; i < count; i++) {
        ir_block_begin(code, cases[i].block);
        ir_return(code,
                  lower_direct_call(lowering, signature->functions->pdata[i], arguments).parts);
    }
    ir_block_begin(code, null);
    ir_unreachable(code);
}

static IrFunction *dispatcher_of(Lowering *lowering, Cell *signature, int offset) {
    IrFunction *dispatcher = g_hash_table_lookup(lowering->dispatchers, signature);
    if (dispatcher == NULL) {
        dispatcher = ir_function_new(lowering->module, "(dispatch)",
                                     source_line(lowering->unit->source, offset));
        g_hash_table_insert(lowering->dispatchers, signature, dispatcher);
        Lowering inner = *lowering;
        inner.code = dispatcher;
        fill_dispatcher(&inner, signature);
    }
    return dispatcher;
}

// These take their argument as it is written, not its value.
static IrValue *lower_special_form(Lowering *lowering, const Expression *call) {
    const Expression *argument = call->operands[0];
    if (call->function->native == NATIVE_TRY) {
        return ir_try(lowering->code, lowering->functions[argument->function->index]);
    }
    return ir_string(lowering->code, argument->operands[0]->variable->text);
}

Value lower_call(Lowering *lowering, const Expression *call) {
    const Function *callee = call->function;
    if (callee != NULL && (callee->native == NATIVE_TRY || callee->native == NATIVE_STRING)) {
        return value_of(lowering, lower_special_form(lowering, call));
    }
    int count = call->operand_count;
    Value *arguments = UNIT_NEW(lowering->unit, Value, count);
    for (int i = 0; i < count; i++) {
        int next = call->order_matters ? count - 1 - i : i;
        arguments[next] = lower_value(lowering, call->operands[next]);
    }
    if (callee != NULL) {
        return lower_direct_call(lowering, callee, arguments);
    }
    Cell *signature = cell_target(lowering->model, call->operands[count - 1]->cell);
    return call_with(lowering, dispatcher_of(lowering, signature, call->offset), signature,
                     arguments, count);
}
