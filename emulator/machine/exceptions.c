// Java's exceptions, as long jumps.
#include "emulator/machine/machine.h"

#include <string.h>

typedef struct {
    Object object;
    char *text;
} Throwable;

static void clear_throwable(Object *object) {
    g_free(((Throwable *)object)->text);
}

static const ObjectType THROWABLE = {"an exception", sizeof(Throwable), clear_throwable, false};

const char *machine_throwable_text(const Object *throwable) {
    return throwable->type == &THROWABLE ? ((const Throwable *)throwable)->text : "";
}

void machine_throw(Machine *machine, const char *class, const char *format, ...) {
    char text[sizeof machine->last_throw.text];
    int start = g_snprintf(text, sizeof text, "%s: ", class);
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(text + start, sizeof text - start, format, arguments);
    va_end(arguments);
    machine_describe(machine, &machine->last_throw, text);

    Throwable *throwable = heap_add(machine->heap, &THROWABLE);
    throwable->text = g_strndup(text, strcspn(text, "\n"));
    machine->thrown = &throwable->object;
    longjmp(*machine->catcher, 1);
}

Object *machine_try(Machine *machine, void (*work)(void *context), void *context) {
    jmp_buf *outer = machine->catcher;
    GameFrames *frames = machine->heap->frames;
    jmp_buf catcher;
    machine->catcher = &catcher;
    if (setjmp(catcher) == 0) {
        work(context);
        machine->thrown = NULL;
    }
    machine->catcher = outer;
    machine->heap->frames = frames;
    return machine->thrown;
}

void *machine_new(Machine *machine, const ObjectType *type, int64_t bytes, const char *label) {
    char *refusal = NULL;
    Object *object = heap_allocate(machine->heap, type, bytes, label, &refusal);
    if (object == NULL) {
        char text[sizeof machine->last_throw.text];
        g_strlcpy(text, refusal, sizeof text);
        g_free(refusal);
        machine_throw(machine, "java.lang.OutOfMemoryError", "%s", text);
    }
    return object;
}
