#include "emulator/machine/library.h"

#include "emulator/api/api.h"
#include "emulator/native/glue.h"

#include <dlfcn.h>
#include <string.h>

struct Library {
    const char *base;
    const GlueBinding *bindings;
    ApiMethod *implementations; // one for each binding
    const GlueMethod *methods;
    const char *const *classes;
};

// The glue passes no context. Machines that share a process have a thread each.
static _Thread_local Machine *running;

const char *library_base(const Library *library) {
    return library->base;
}

bool library_canvas_extends(const Library *library, const char *name) {
    g_autofree char *start = g_strdup_printf("C %s ", name);
    const char *const *class = library->classes;
    while (*class != NULL && !g_str_has_prefix(*class, start)) {
        class ++;
    }
    return *class != NULL;
}

static void perform(void *context) {
    Call *call = context;
    if (call->method->traced && call->machine->setup->wants_trace) {
        api_trace(call);
    }
    call->method->function(call);
}

static int64_t dispatch(int index, const int64_t *arguments) {
    Machine *machine = running;
    const GlueBinding *binding = &machine->library->bindings[index];
    const ApiMethod *method = &machine->library->implementations[index];
    if (method->function == NULL) {
        machine_warn(machine, "the emulator lacks %s, so '%s' fails here",
                     strchr(binding->signature, ' ') + 1, binding->function);
        return binding->failure;
    }
    machine->heap->frames->low = arguments;
    // A void method that does not throw gives true.
    Call call = {machine, method, arguments, binding->c_arrays, .result = true};
    if (!binding->throws) {
        perform(&call);
    } else if (machine_try(machine, perform, &call) != NULL) {
        return binding->failure;
    }
    return call.result;
}

void library_load(Machine *machine, const char *path) {
    void *handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (handle == NULL) {
        machine_fail(machine, "the game cannot be loaded: %s", dlerror());
    }
    GlueExports *exports = dlsym(handle, GLUE_EXPORTS);
    Dl_info place = {0};
    dladdr(exports, &place);
    int count = 0;
    while (exports->bindings[count].signature != NULL) {
        count++;
    }
    Library *library = g_new(Library, 1);
    *library = (Library){place.dli_fbase, exports->bindings, g_new(ApiMethod, count),
                         exports->methods, exports->classes};
    for (int i = 0; i < count; i++) {
        library->implementations[i] = api_find(exports->bindings[i].signature);
    }
    exports->call = dispatch;
    machine->library = library;
    running = machine;
}

// Notes where the game's frames start, for the collector.
G_GNUC_NO_INLINE static void enter_game(Machine *machine, void (*function)(const int64_t *),
                                        const int64_t *arguments) {
    GameFrames frames = {.outer = machine->heap->frames};
    frames.low = frames.high = __builtin_frame_address(0);
    machine->heap->frames = &frames;
    function(arguments);
    machine->heap->frames = frames.outer;
}

void library_call(Machine *machine, const char *method, const Object *receiver, int64_t first,
                  int64_t second) {
    const char *class = receiver == machine->midlet ? "M " : "C ";
    for (const GlueMethod *each = machine->library->methods; each->signature != NULL; each++) {
        if (each->definition != NULL && g_str_has_prefix(each->signature, class) &&
            strcmp(each->signature + strlen(class), method) == 0) {
            enter_game(machine, each->call, (int64_t[]){receiver->handle, first, second});
        }
    }
}

static void call_first_argument(const int64_t *arguments) {
    ((void (*)(void))arguments[0])();
}

static void enter_function(void *function) {
    enter_game(running, call_first_argument, &(int64_t){(intptr_t)function});
}

Object *library_try(Machine *machine, void (*function)(void)) {
    return machine_try(machine, enter_function, (void *)function);
}
