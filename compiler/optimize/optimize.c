// The order of the passes. Each opens chances for the others, so they run in rounds, up to a limit
// that keeps the time linear.
#include "compiler/optimize/passes.h"

enum { MAX_LOCAL_ROUNDS = 6, MAX_ROUNDS = 4, MAX_LATE_ROUNDS = 2 };

void optimize_function(IrFunction *function) {
    bool changed = true;
    for (int round = 0; changed && round < MAX_LOCAL_ROUNDS; round++) {
        changed = branches_simplify(function);
        changed |= simplify_function(function);
        changed |= thread_jumps(function);
    }
}

static void optimize_functions(IrModule *module) {
    heat_find(module);
    EACH (IrFunction, function, module->functions) {
        optimize_function(function);
        if (counters_simplify(function) | reuse_values(function) | masks_drop(function)) {
            optimize_function(function);
        }
    }
    ir_find_effects(module);
}

static bool run_round(IrModule *module, const CompilerOptions *options, bool may_inline) {
    optimize_functions(module);
    bool changed = ranges_simplify(module, false);
    ir_find_effects(module);
    changed |= demand_prune(module);
    ir_find_effects(module);
    changed |= statics_simplify(module);
    ir_find_effects(module);
    if (may_inline && inline_calls(module, options)) {
        ir_find_effects(module);
        return true;
    }
    return changed;
}

static void finish_function(IrFunction *function) {
    lower_unsigned(function);
    optimize_function(function);
    extremes_call(function);
    sink_values(function);
    loops_hoist(function);
    if (lower_catches(function)) {
        thread_jumps(function);
    }
    branches_finish(function);
    branches_simplify(function);
    lower_comparisons(function);
    branches_finish(function);
}

void ir_optimize(IrModule *module, const CompilerOptions *options) {
    EACH (IrFunction, function, module->functions) {
        ir_function_finish(function);
    }
    ir_find_effects(module);
    // Functions are first made as small as they can be, for inlining judges them by size.
    run_round(module, options, false);
    for (int round = 0; round < MAX_ROUNDS && run_round(module, options, true); round++) {
    }
    if (lower_to_calls(module)) {
        ir_find_effects(module);
        for (int round = 0; round < MAX_LATE_ROUNDS && run_round(module, options, true); round++) {
        }
    }
    if (lower_roots(module)) {
        ir_find_effects(module);
        demand_prune(module);
        ir_find_effects(module);
    }
    optimize_functions(module);
    ranges_simplify(module, true);
    lower_results(module);
    ir_find_effects(module);
    heat_find(module);
    EACH (IrFunction, function, module->functions) {
        finish_function(function);
    }
    ir_find_effects(module);
}
