// A phone collects only when it must, but what fits does not depend on when. So the model collects
// before every allocation, and its figures are always those of live objects.
#include "emulator/machine/heap.h"

#include "emulator/native/native.h"

#include <string.h>

#define HANDLE_TAG INT64_C(0x4a41564100000000)

typedef struct {
    char *holder; // NULL if the phone has no such variable, or none that holds objects
    const char *start;
    size_t size;
} Variable;

static void free_object(void *pointer) {
    Object *object = pointer;
    if (object->type->clear != NULL) {
        object->type->clear(object);
    }
    g_free(object);
}

Heap *heap_new(const Cartridge *cartridge, const char *base, Gauges *gauges) {
    Heap *heap = g_new(Heap, 1);
    *heap = (Heap){.cartridge = cartridge,
                   .gauges = gauges,
                   .objects = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, free_object),
                   .last_handle = HANDLE_TAG,
                   .variables = g_array_new(false, false, sizeof(Variable))};
    g_autoptr(GArray) symbols = native_variables(cartridge->library);
    for (guint i = 0; i < symbols->len; i++) {
        const NativeVariable *symbol = &g_array_index(symbols, NativeVariable, i);
        Variable variable = {NULL, base + symbol->offset, symbol->size};
        if (g_strv_contains((const char *const *)cartridge->reference_statics, symbol->name)) {
            variable.holder = g_strdup_printf("'%s'", symbol->name);
        }
        if (symbol->offset % sizeof(int64_t) == 0 && symbol->size >= sizeof(int64_t)) {
            g_array_append_val(heap->variables, variable);
        }
    }
    return heap;
}

Object *heap_find(const Heap *heap, int64_t handle) {
    return g_hash_table_lookup(heap->objects, &handle);
}

static void mark(Object *object, const char *holder) {
    for (; object != NULL; object = object->refers) {
        object->reached = true;
        object->holder = object->holder != NULL ? object->holder : holder;
    }
}

// Returns the next object whose handle stands in memory from `*word` to `end`, or NULL.
__attribute__((no_sanitize_address)) static Object *
next_reference(const Heap *heap, const int64_t **word, const int64_t *end) {
    for (const int64_t *next = *word; next < end; next++) {
        Object *object = *next >> 32 == HANDLE_TAG >> 32 ? heap_find(heap, *next) : NULL;
        if (object != NULL) {
            *word = next + 1;
            return object;
        }
    }
    return NULL;
}

static void mark_variable(Heap *heap, const Variable *variable) {
    const int64_t *word = (const int64_t *)variable->start;
    const int64_t *end = word + variable->size / sizeof *word;
    for (Object *object; (object = next_reference(heap, &word, end)) != NULL;) {
        object->was_static = true;
        mark(object, variable->holder);
    }
}

// A frame may hold leftovers of earlier calls. To keep them from counting, a local variable holds
// an object only in the tick that made it, and only until a static variable takes it over.
static void mark_frames(Heap *heap, const GameFrames *frames) {
    const int64_t *word = frames->low;
    for (Object *object; (object = next_reference(heap, &word, frames->high)) != NULL;) {
        bool is_new = object->born == heap->gauges->ticks && !object->was_static;
        mark(object, is_new ? "the call in progress" : NULL);
    }
}

static void mark_all(Heap *heap) {
    GHashTableIter objects;
    Object *object = NULL;
    for (guint i = 0; i < heap->variables->len; i++) {
        mark_variable(heap, &g_array_index(heap->variables, Variable, i));
    }
    g_hash_table_iter_init(&objects, heap->objects);
    while (g_hash_table_iter_next(&objects, NULL, (void **)&object)) {
        if (object->pin != NULL) {
            mark(object, object->pin);
        }
    }
    for (const GameFrames *frames = heap->frames; frames != NULL; frames = frames->outer) {
        mark_frames(heap, frames);
    }
}

static void set_used(Heap *heap, int bytes) {
    heap->gauges->heap_used = bytes;
    heap->gauges->peak_heap = MAX(heap->gauges->peak_heap, bytes);
}

// Frees what nothing refers to, and works out what is in use.
static void sweep(Heap *heap) {
    GHashTableIter objects;
    Object *object = NULL;
    g_hash_table_iter_init(&objects, heap->objects);
    while (g_hash_table_iter_next(&objects, NULL, (void **)&object)) {
        bool was_in_video_ram = object->type->in_video_ram && object->holder != NULL;
        heap->video_garbage += was_in_video_ram ? object->bytes : 0;
        object->reached = false;
        object->holder = NULL;
    }
    mark_all(heap);
    int used = heap->class_bytes + heap->array_bytes;
    g_hash_table_iter_init(&objects, heap->objects);
    while (g_hash_table_iter_next(&objects, NULL, (void **)&object)) {
        if (object->holder != NULL) {
            used += object->bytes;
            heap->video_garbage -= object->type->in_video_ram ? object->bytes : 0;
        } else if (!object->reached) {
            g_hash_table_iter_remove(&objects);
        }
    }
    heap->gauges->heap_used = used;
}

void heap_collect(Heap *heap) {
    sweep(heap);
    heap->video_garbage = 0;
}

// Returns NULL, or why a block of that size cannot be had however empty the heap is.
static char *refuse_block(const Profile *profile, int64_t bytes, const char *what) {
    if (profile->max_block > 0 && bytes > profile->max_block) {
        return g_strdup_printf("out of memory: %s needs %jd bytes, but the largest block that %s "
                               "grants has %d",
                               what, (intmax_t)bytes, profile->id, profile->max_block);
    }
    if (profile->max_object > 0 && bytes > profile->max_object &&
        profile_has_quirk(profile, "maxObjectSize")) {
        return g_strdup_printf("out of memory: %s needs %jd bytes, but no object on %s may pass %d "
                               "(maxObjectSize)",
                               what, (intmax_t)bytes, profile->id, profile->max_object);
    }
    return NULL;
}

// Live images give way to a new one, for the handset keeps them on the heap too. Dead ones do not.
static char *refuse_video_ram(const Heap *heap, int64_t bytes, const char *what) {
    const Profile *profile = heap->cartridge->profile;
    int garbage = bytes > profile->video_ram ? 0 : heap->video_garbage;
    if (profile->video_ram == 0 || bytes + garbage <= profile->video_ram ||
        !profile_has_quirk(profile, "usesVideoRam")) {
        return NULL;
    }
    GString *text = g_string_new(NULL);
    g_string_printf(text,
                    "out of memory: %s needs %jd bytes, but the video memory of %s has %d "
                    "(usesVideoRam)",
                    what, (intmax_t)bytes, profile->id, profile->video_ram);
    if (garbage > 0) {
        g_string_append_printf(text, "\n%d bytes of it hold images that await a collection",
                               garbage);
    }
    return g_string_free(text, false);
}

static char *refuse_total(const Heap *heap, int64_t bytes, const char *what) {
    const Profile *profile = heap->cartridge->profile;
    int left = profile->heap - heap->gauges->heap_used;
    if (bytes <= left) {
        return NULL;
    }
    GString *text = g_string_new(NULL);
    g_string_printf(text, "out of memory: %s needs %jd bytes, but %s has %d of its %d left", what,
                    (intmax_t)bytes, profile->id, left, profile->heap);
    heap_list_holders(heap, text);
    return g_string_free(text, false);
}

void *heap_add(Heap *heap, const ObjectType *type) {
    Object *object = g_malloc0(type->size);
    *object = (Object){.type = type, .handle = ++heap->last_handle, .born = heap->gauges->ticks};
    g_hash_table_insert(heap->objects, &object->handle, object);
    return object;
}

static int64_t with_header(int64_t bytes) {
    return HEAP_HEADER_BYTES + (bytes + 3) / 4 * 4;
}

void *heap_allocate(Heap *heap, const ObjectType *type, int64_t bytes, const char *label,
                    char **refusal) {
    const char *what = label != NULL ? label : type->name;
    *refusal = type->in_video_ram ? refuse_video_ram(heap, bytes, what) : NULL;
    sweep(heap);
    *refusal = *refusal != NULL ? *refusal : refuse_block(heap->cartridge->profile, bytes, what);
    *refusal = *refusal != NULL ? *refusal : refuse_total(heap, with_header(bytes), what);
    if (*refusal != NULL) {
        return NULL;
    }
    Object *object = heap_add(heap, type);
    object->bytes = (int)with_header(bytes);
    object->holder = "the call in progress";
    g_strlcpy(object->label, what, sizeof object->label);
    set_used(heap, heap->gauges->heap_used + object->bytes);
    return object;
}

// Accounts for one block that stays for good, in `*total`.
static char *load_block(Heap *heap, int *total, int64_t bytes, const char *what) {
    char *refusal = refuse_block(heap->cartridge->profile, bytes, what);
    refusal = refusal != NULL ? refusal : refuse_total(heap, with_header(bytes), what);
    if (refusal == NULL) {
        *total += (int)with_header(bytes);
        set_used(heap, heap->class_bytes + heap->array_bytes);
    }
    return refusal;
}

// The compiler's resources of initial data, "d", "d1" and so on, are open one at a time.
static bool is_initial_data(const char *name) {
    return name[0] == 'd' && name[1 + strspn(name + 1, "0123456789")] == '\0';
}

char *heap_load_classes(Heap *heap) {
    const Cartridge *cartridge = heap->cartridge;
    char *refusal = NULL;
    size_t largest_data = 0;
    for (guint i = 0; i < cartridge->entries->len && refusal == NULL; i++) {
        const Entry *entry = cartridge->entries->pdata[i];
        size_t size = g_bytes_get_size(entry->bytes);
        if (g_str_has_suffix(entry->name, ".class")) {
            refusal = load_block(heap, &heap->class_bytes, (int64_t)size, entry->name);
        } else if (is_initial_data(entry->name)) {
            largest_data = MAX(largest_data, size);
        }
    }
    for (guint i = 0; i < cartridge->array_bytes->len && refusal == NULL; i++) {
        int bytes = g_array_index(cartridge->array_bytes, int, i);
        refusal = load_block(heap, &heap->array_bytes, bytes, "a static array");
    }
    if (refusal == NULL && largest_data > 0) {
        static const ObjectType DATA = {"the arrays' initial data", sizeof(Object), NULL, false};
        heap_allocate(heap, &DATA, (int64_t)largest_data, NULL, &refusal);
    }
    return refusal;
}
