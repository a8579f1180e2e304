// Functions that the compiler supplies itself.
#include "compiler/ir/module.h"

IrLoop ir_loop_begin(IrFunction *function, IrValue *from, IrValue *to) {
    IrLoop loop = {ir_local_new(function, "I"), ir_block_new(function), ir_block_new(function),
                   NULL};
    IrBlock *body = ir_block_new(function);
    ir_set_local(function, loop.counter, from);
    ir_block_begin(function, loop.test);
    loop.index = ir_get_local(function, loop.counter);
    ir_branch(function, ir_binary(function, IR_LT, loop.index, to), body, loop.done);
    ir_block_begin(function, body);
    return loop;
}

void ir_loop_end(IrFunction *function, IrLoop loop) {
    ir_set_local(function, loop.counter,
                 ir_binary(function, IR_ADD, loop.index, ir_int(function, 1)));
    ir_jump(function, loop.test);
    ir_block_begin(function, loop.done);
}

static IrFunction *find_function(IrModule *module, const char *name) {
    name = ir_intern(module, name);
    EACH (IrFunction, function, module->library) {
        if (function->name == name) {
            return function;
        }
    }
    return NULL;
}

static IrFunction *add_function(IrModule *module, const char *name) {
    IrFunction *function = ir_function_new(module, name, (Location){0});
    g_ptr_array_add(module->library, function);
    return function;
}

IrFunction *ir_library_fill(IrModule *module, const char *array_type) {
    g_autofree char *name = g_strdup_printf("(fill %s)", array_type);
    IrFunction *function = find_function(module, name);
    if (function != NULL) {
        return function;
    }
    function = add_function(module, name);
    IrValue *array = ir_parameter(function, array_type);
    IrValue *offset = ir_parameter(function, "I");
    IrValue *count = ir_parameter(function, "I");
    IrValue *value = ir_parameter(function, array_type + 1);
    IrLoop loop = ir_loop_begin(function, offset, ir_binary(function, IR_ADD, offset, count));
    ir_store(function, array, loop.index, value);
    ir_loop_end(function, loop);
    ir_function_finish(function);
    return function;
}

// Half the dividend is positive, and twice its quotient is at most one too small.
IrFunction *ir_library_divide(IrModule *module) {
    static const char name[] = "(unsigned division)";
    IrFunction *function = find_function(module, name);
    if (function != NULL) {
        return function;
    }
    function = add_function(module, name);
    IrValue *dividend = ir_parameter(function, "J");
    IrValue *divisor = ir_parameter(function, "J");
    ir_result_add(function, "J");
    IrLocal *guess = ir_local_new(function, "J");
    IrBlock *small = ir_block_new(function);
    IrBlock *correct = ir_block_new(function);
    IrValue *one = ir_int(function, 1);
    ir_branch(function, ir_binary(function, IR_GE, divisor, ir_long(function, 0)), small, correct);

    ir_block_begin(function, small);
    IrValue *half = ir_binary(function, IR_USHR, dividend, one);
    ir_set_local(function, guess,
                 ir_binary(function, IR_SHL, ir_binary(function, IR_DIV, half, divisor), one));

    ir_block_begin(function, correct);
    IrValue *quotient = ir_get_local(function, guess);
    IrValue *rest =
        ir_binary(function, IR_SUB, dividend, ir_binary(function, IR_MUL, quotient, divisor));
    IrValue *carry = ir_unary(function, IR_I2L, ir_binary(function, IR_UGE, rest, divisor));
    quotient = ir_binary(function, IR_ADD, quotient, carry);
    ir_return(function, &quotient);
    ir_function_finish(function);
    return function;
}
