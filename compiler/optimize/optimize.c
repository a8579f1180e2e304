// The order of the passes.
#include "compiler/optimize/passes.h"

void ir_optimize(IrModule *module, const CompilerOptions *options G_GNUC_UNUSED) {
    EACH (IrFunction, function, module->functions) {
        ir_function_finish(function);
    }
    ir_find_effects(module);
    lower_to_calls(module);
    lower_results(module);
    EACH (IrFunction, function, module->functions) {
        lower_unsigned(function);
        lower_catches(function);
        lower_comparisons(function);
    }
    ir_find_effects(module);
}
