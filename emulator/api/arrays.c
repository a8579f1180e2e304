// Java's arrays of integers.
#include "emulator/api/api.h"

#include <string.h>

static void clear_array(Object *object) {
    g_free(((Array *)object)->elements);
}

const ObjectType API_ARRAY = {"an array", sizeof(Array), clear_array, false};

Array *api_new_array(Machine *machine, char kind, int length) {
    if (length < 0) {
        machine_throw(machine, "java.lang.NegativeArraySizeException", "%d", length);
    }
    int width = kind == 'J' ? 8 : kind == 'I' ? 4 : kind == 'S' || kind == 'C' ? 2 : 1;
    Array *array = machine_new(machine, &API_ARRAY, (int64_t)length * width,
                               kind == 'B' ? "a byte array" : NULL);
    array->length = length;
    array->kind = kind;
    array->width = width;
    array->elements = g_malloc0((size_t)length * width + 1);
    return array;
}

static void new_array(Call *call) {
    char kind = strchr(call->method->signature, '[')[1];
    call_return(call, api_new_array(call->machine, kind, call_int(call, 0)));
}

static void get_length(Call *call) {
    call->result = ((const Array *)call_object(call, 0, &API_ARRAY))->length;
}

static Array *indexed_array(const Call *call) {
    Array *array = call_object(call, 0, &API_ARRAY);
    if ((unsigned)call_int(call, 1) >= (unsigned)array->length) {
        machine_throw(call->machine, OUT_OF_BOUNDS, "index %d of an array of %d", call_int(call, 1),
                      array->length);
    }
    return array;
}

static void load(Call *call) {
    const Array *array = indexed_array(call);
    int index = call_int(call, 1);
    call->result = array->width == 1    ? ((const int8_t *)array->elements)[index]
                   : array->kind == 'C' ? ((const uint16_t *)array->elements)[index]
                   : array->kind == 'S' ? ((const int16_t *)array->elements)[index]
                   : array->kind == 'I' ? ((const int32_t *)array->elements)[index]
                                        : ((const int64_t *)array->elements)[index];
}

static void store(Call *call) {
    const Array *array = indexed_array(call);
    int index = call_int(call, 1);
    int64_t value = call->arguments[2];
    if (array->width == 1) {
        ((int8_t *)array->elements)[index] = (int8_t)value;
    } else if (array->width == 2) {
        ((int16_t *)array->elements)[index] = (int16_t)value;
    } else if (array->width == 4) {
        ((int32_t *)array->elements)[index] = (int32_t)value;
    } else {
        ((int64_t *)array->elements)[index] = value;
    }
}

// Either side may be a C array. If both are, they are taken to be of bytes.
static void copy(Call *call) {
    int width = 1;
    for (int index = 0; index <= 2; index += 2) {
        if ((call->c_arrays >> index & 1) == 0) {
            width = ((const Array *)call_object(call, index, &API_ARRAY))->width;
        }
    }
    int count = call_int(call, 4);
    const void *source = call_elements(call, 0, call_int(call, 1), count, width);
    memmove(call_elements(call, 2, call_int(call, 3), count, width), source, (size_t)count * width);
}

static const ApiRow ROWS[] = {
    {"instruction newarray class [Z", new_array},
    {"instruction newarray class [B", new_array},
    {"instruction newarray class [C", new_array},
    {"instruction newarray class [S", new_array},
    {"instruction newarray class [I", new_array},
    {"instruction newarray class [J", new_array},
    {"instruction arraylength", get_length},
    {"instruction load", load},
    {"instruction store", store},
    {"java/lang/System arraycopy (Ljava/lang/Object;ILjava/lang/Object;II)V", copy},
    {0},
};

const ApiTable api_arrays_table = {.rows = ROWS};
