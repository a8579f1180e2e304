// Finds methods, and checks their arguments.
#include "emulator/api/api.h"

#include <string.h>

static const ApiTable *const TABLES[] = {
#define API_DECLARE(name) &api_##name##_table,
#include "emulator/api/tables.h"
};

static const ObjectType PLAIN = {"an object", sizeof(Object), NULL, false};

static const ApiRow *find_row(const ApiTable *table, const char *signature) {
    g_autoptr(GString) wanted = g_string_new(signature);
    if (table->copy_package != NULL) {
        g_string_replace(wanted, table->copy_package, table->own_package, 0);
    }
    const ApiRow *row = table->rows;
    while (row->signature != NULL && strcmp(row->signature, wanted->str) != 0) {
        row++;
    }
    return row->signature != NULL ? row : NULL;
}

ApiMethod api_find(const char *signature) {
    bool has_receiver =
        g_str_has_prefix(signature, "virtual ") || g_str_has_prefix(signature, "interface ");
    if (strchr(signature, '(') != NULL) {
        signature = strchr(signature, ' ') + 1;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(TABLES); i++) {
        const ApiRow *row = find_row(TABLES[i], signature);
        if (row != NULL) {
            return (ApiMethod){row->signature, row->function, has_receiver, TABLES[i]->traced};
        }
    }
    return (ApiMethod){0};
}

static void check_not_null(const Call *call, int index, const ObjectType *type) {
    if (call->arguments[index] == 0) {
        machine_throw(call->machine, "java.lang.NullPointerException", "NULL is used as %s",
                      (type != NULL ? type : &PLAIN)->name);
    }
}

void *call_object(const Call *call, int index, const ObjectType *type) {
    check_not_null(call, index, type);
    Object *object = heap_find(call->machine->heap, call->arguments[index]);
    if (object == NULL) {
        machine_fail(call->machine,
                     "the game crashed: something has written over a Java reference\n"
                     "'run --debug' finds writes outside an array");
    }
    if (type != NULL && object->type != type) {
        machine_throw(call->machine, "java.lang.ClassCastException", "%s is used as %s",
                      object->type->name, type->name);
    }
    return object;
}

const char *call_string(const Call *call, int index) {
    return ((const String *)call_object(call, index, &API_STRING))->text;
}

void *call_elements(const Call *call, int index, int64_t offset, int64_t count, int width) {
    if (call->c_arrays >> index & 1) {
        check_not_null(call, index, &API_ARRAY);
        if (count < 0) {
            machine_throw(call->machine, OUT_OF_BOUNDS, "a length of %jd", (intmax_t)count);
        }
        return (char *)call->arguments[index] + offset * width;
    }
    const Array *array = call_object(call, index, &API_ARRAY);
    if (offset < 0 || count < 0 || offset + count > array->length || width != array->width) {
        machine_throw(call->machine, OUT_OF_BOUNDS, "%jd elements from index %jd of an array of %d",
                      (intmax_t)count, (intmax_t)offset, array->length);
    }
    return (char *)array->elements + offset * width;
}

GBytes *call_bytes(const Call *call, int index) {
    const Array *array = call_object(call, index, &API_ARRAY);
    return g_bytes_new(array->elements, (size_t)array->length * array->width);
}

GBytes *call_byte_range(const Call *call, int index) {
    int count = call_int(call, index + 2);
    return g_bytes_new(call_elements(call, index, call_int(call, index + 1), count, 1), count);
}

int call_ranged(const Call *call, int index, int least, int most) {
    int value = call_int(call, index);
    if (value < least || value > most) {
        machine_throw(call->machine, ILLEGAL_ARGUMENT, "%d is not from %d to %d", value, least,
                      most);
    }
    return value;
}

void api_do_nothing(Call *call G_GNUC_UNUSED) {
}

Object *api_new_permanent(Machine *machine, const char *label) {
    Object *object = machine_new(machine, &PLAIN, 0, label);
    object->pin = "the handset";
    return object;
}

void api_return_plain_object(Call *call) {
    call_return(call, machine_new(call->machine, &PLAIN, 0, NULL));
}
