// java.lang and java.util, and the calls of devices/api/emulator.h.
#include "emulator/api/api.h"
#include "emulator/machine/library.h"

#include <string.h>

static void clear_string(Object *object) {
    g_free(((String *)object)->text);
}

const ObjectType API_STRING = {"a string", sizeof(String), clear_string, false};

static void return_string(Call *call, const char *text, size_t length) {
    String *string = machine_new(call->machine, &API_STRING, 2 * (int64_t)length, NULL);
    string->text = g_strndup(text, length);
    call_return(call, string);
}

// A constant is part of its class, which is counted already.
static void get_literal(Call *call) {
    char *text = call_elements(call, 0, 0, 0, 1);
    String *string = g_hash_table_lookup(call->machine->literals, text);
    if (string == NULL) {
        string = heap_add(call->machine->heap, &API_STRING);
        string->object.pin = "the classes";
        string->text = g_strdup(text);
        g_hash_table_insert(call->machine->literals, text, string);
    }
    call_return(call, string);
}

static void new_string(Call *call) {
    int length = call_int(call, 2);
    return_string(call, call_elements(call, 0, call_int(call, 1), length, 1), length);
}

static void describe_throwable(Call *call) {
    // Like a constant, it takes no memory: the error may be that there is none.
    String *string = heap_add(call->machine->heap, &API_STRING);
    string->text = g_strdup(machine_throwable_text(call_object(call, 0, NULL)));
    call_return(call, string);
}

static void cast(Call *call) {
    call->result = call->arguments[0];
}

static void try_function(Call *call) {
    call_return(call, library_try(call->machine, (void (*)(void))call->arguments[0]));
}

static void get_time(Call *call) {
    call->result = call->machine->now;
}

static void get_date(Call *call) {
    call->result = machine_date(call->machine);
}

static void get_seed(Call *call) {
    call->result = machine_seed(call->machine);
}

static void collect(Call *call) {
    heap_collect(call->machine->heap);
    call->machine->display.frames_without_collection = 0;
}

static void get_total_memory(Call *call) {
    call->result = call->machine->profile->heap;
}

static void get_free_memory(Call *call) {
    call->result = call->machine->profile->heap - call->machine->gauges->heap_used;
}

static void new_thread(Call *call) {
    Object *thread = api_new_permanent(call->machine, "a thread");
    thread->refers = call_object(call, 0, NULL);
    call_return(call, thread);
}

static void start_thread(Call *call) {
    if (call->machine->runnable != NULL) {
        machine_warn(call->machine,
                     "the emulator runs one thread, so this second one never starts");
    } else {
        call->machine->runnable = ((Object *)call_object(call, 0, NULL))->refers;
    }
}

static void sleep_thread(Call *call) {
    machine_sleep(call->machine, call->arguments[0]);
}

static void write_log(Call *call) {
    g_autofree char *text =
        g_strdup_vprintf((const char *)call->arguments[0], *(va_list *)call->arguments[1]);
    g_autofree char *line = g_strdup_printf("[%d] %s", machine_tick(call->machine), text);
    link_send(call->machine->link, LINK_LOG, line, strlen(line));
    link_flush(call->machine->link); // the next thing that the game does may be to crash
}

static void fail_assertion(Call *call) {
    machine_fail(call->machine, "assertion failed: %s", (const char *)call->arguments[0]);
}

// The last value given for a name counts.
static void get_property(Call *call) {
    g_autofree char *start = g_strconcat((const char *)call->arguments[0], "=", NULL);
    call->result = call_int(call, 1);
    for (const char *const *each = call->machine->setup->properties; each && *each; each++) {
        if (g_str_has_prefix(*each, start)) {
            call->result = g_ascii_strtoll(*each + strlen(start), NULL, 10);
        }
    }
}

static const ApiRow ROWS[] = {
    {"upcast", cast},
    {"downcast", cast},
    {"try", try_function},
    {"instruction string", get_literal},
    {"emulator log", write_log},
    {"emulator assert", fail_assertion},
    {"emulator property", get_property},
    {"java/lang/Object getClass ()Ljava/lang/Class;", cast}, // any object can open resources
    {"java/lang/Throwable toString ()Ljava/lang/String;", describe_throwable},
    {"java/lang/String <init> ([BII)V", new_string},
    {"java/lang/System currentTimeMillis ()J", get_time},
    {"java/lang/System gc ()V", collect},
    {"java/lang/Runtime getRuntime ()Ljava/lang/Runtime;", api_return_plain_object},
    {"java/lang/Runtime totalMemory ()J", get_total_memory},
    {"java/lang/Runtime freeMemory ()J", get_free_memory},
    {"java/lang/Thread <init> (Ljava/lang/Runnable;)V", new_thread},
    {"java/lang/Thread start ()V", start_thread},
    {"java/lang/Thread sleep (J)V", sleep_thread},
    {"java/lang/Thread yield ()V", api_do_nothing},
    {"java/util/Date <init> ()V", api_return_plain_object},
    {"java/util/Date getTime ()J", get_date},
    {"java/util/Random <init> ()V", api_return_plain_object},
    {"java/util/Random nextInt ()I", get_seed},
    {0},
};

const ApiTable api_language_table = {.rows = ROWS};
