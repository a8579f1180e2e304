// The Java classes of a handset, in C. Each file of this folder lists its methods by signature.
#ifndef EMULATOR_API_API_H
#define EMULATOR_API_API_H

#include "emulator/machine/machine.h"

#define ILLEGAL_ARGUMENT "java.lang.IllegalArgumentException"
#define ILLEGAL_STATE "java.lang.IllegalStateException"
#define OUT_OF_BOUNDS "java.lang.ArrayIndexOutOfBoundsException"

typedef struct Call Call;

typedef struct {
    const char *signature; // "owner name descriptor", or what follows "java " in other annotations
    void (*function)(Call *call);
} ApiRow;

typedef struct {
    const ApiRow *rows; // to the first without a signature
    bool traced;        // its calls are about sound, vibration or light

    // If set, the rows serve a copy of their classes in another package.
    const char *copy_package, *own_package;
} ApiTable;

// What a binding does.
typedef struct {
    const char *signature;        // that of its row
    void (*function)(Call *call); // NULL if the emulator lacks it
    bool has_receiver;
    bool traced;
} ApiMethod;

struct Call {
    Machine *machine;
    const ApiMethod *method;
    const int64_t *arguments; // as Java has them, the receiver first; an object is its handle
    unsigned c_arrays;        // a bit for each that is a C pointer in place of a Java array
    int64_t result;
};

// Looks up a signature of the glue.
ApiMethod api_find(const char *signature);

// Adds the call to the trace.
void api_trace(const Call *call);

// ---- Arguments and results. A null or ill-typed object throws. ----

static inline int call_int(const Call *call, int index) {
    return (int)call->arguments[index];
}

// `type` may be NULL for any.
void *call_object(const Call *call, int index, const ObjectType *type);

const char *call_string(const Call *call, int index);

// Returns the elements from `offset` of a Java or C array, after checking what can be checked.
void *call_elements(const Call *call, int index, int64_t offset, int64_t count, int width);

// Returns a copy of a whole Java array of bytes, or of the part named by the next two arguments.
GBytes *call_bytes(const Call *call, int index);
GBytes *call_byte_range(const Call *call, int index);

// Throws IllegalArgumentException unless the argument is within the bounds.
int call_ranged(const Call *call, int index, int least, int most);

static inline void call_return(Call *call, const void *object) {
    call->result = object != NULL ? ((const Object *)object)->handle : 0;
}

// For methods whose effect lies outside the model, such as the backlight.
void api_do_nothing(Call *call);

// Returns a new object that has no state: one that the handset keeps for good, or one as a result.
Object *api_new_permanent(Machine *machine, const char *label);
void api_return_plain_object(Call *call);

// ---- Objects that several files share ----

typedef struct {
    Object object;
    int length;
    char kind; // the elements' letter in a descriptor
    int width;
    void *elements;
} Array;

typedef struct {
    Object object;
    char *text;
} String;

extern const ObjectType API_ARRAY, API_STRING;

Array *api_new_array(Machine *machine, char kind, int length);

// Returns a copy of what is left in a stream, without reading it.
GBytes *api_stream_rest(const Call *call, int index);

// Runs the motor for that long from now.
void api_vibrate(Machine *machine, int64_t milliseconds);

// Returns the clip of those bytes, and releases them. For damaged ones it warns and returns NULL,
// and for a format that the handset does not play it throws `exception`.
Clip *api_load_clip(Machine *machine, ClipFormat format, GBytes *bytes, const char *exception);

// A sound of a maker's own class.
typedef struct {
    Object object;
    Voice *voice;
} Sound;

extern const ObjectType API_SOUND;

// Returns a sound of that clip, which keeps the array of its bytes, if any, on the heap.
Sound *api_new_sound(Machine *machine, Clip *clip, Object *array);

// Plays it from the start in place of any other, `plays` times or for ever if that is 0.
void api_play_sound(Machine *machine, Sound *sound, int plays);

// The method `stop` of such a class.
void api_stop_sound(Call *call);

// The rows of the Mobile Media API, which has a copy in another package.
extern const ApiRow api_media_rows[];

#define API_DECLARE(name) extern const ApiTable api_##name##_table;
#include "emulator/api/tables.h"
#undef API_DECLARE

#endif
