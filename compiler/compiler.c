#include "compiler/compiler.h"

#include "compiler/front/front.h"

#include <pthread.h>

// The stages recurse as deep as the source nests, so they get a stack of their own. Only the pages
// that are touched cost memory.
enum { STACK_BYTES = 256 * 1024 * 1024 };

typedef struct {
    const char *unit;
    const CompilerOptions *options;
    Diagnostics *diagnostics;
} Job;

static void *run_stages(void *data) {
    const Job *job = data;
    g_autoptr(Program) program = program_new();
    g_autoptr(IrModule) module = ir_module_new();
    if (!front_translate(job->unit, job->options, module, program, job->diagnostics)) {
        return NULL;
    }
    ir_optimize(module, job->options);
    if (!ir_emit(module, job->options, program, job->diagnostics)) {
        return NULL;
    }
    return g_steal_pointer(&program);
}

Program *compiler_compile(const char *unit, const CompilerOptions *options,
                          Diagnostics *diagnostics) {
    Job job = {unit, options, diagnostics};
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    pthread_t thread;
    int error = pthread_create(&thread, &attributes, run_stages, &job);
    pthread_attr_destroy(&attributes);
    if (error != 0) {
        diagnostics_error(diagnostics, location_of_file(NULL), "cannot start the compiler: %s",
                          g_strerror(error));
        return NULL;
    }
    void *program = NULL;
    pthread_join(thread, &program);
    return program;
}
