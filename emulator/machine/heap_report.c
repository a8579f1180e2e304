// Says what holds the heap's memory.
#include "emulator/machine/heap.h"

#include <string.h>

enum { HOLDERS_SHOWN = 8 };

typedef struct {
    const char *holder;
    int bytes;
    int count;
    const Object *largest; // NULL for what is not made of objects
} Share;

static void add_object(GArray *shares, const Object *object) {
    guint index = 0;
    while (index < shares->len &&
           strcmp(g_array_index(shares, Share, index).holder, object->holder) != 0) {
        index++;
    }
    if (index == shares->len) {
        Share first = {.holder = object->holder, .largest = object};
        g_array_append_val(shares, first);
    }
    Share *share = &g_array_index(shares, Share, index);
    share->bytes += object->bytes;
    share->count++;
    share->largest = object->bytes > share->largest->bytes ? object : share->largest;
}

static int compare_largest_first(const void *first, const void *second) {
    return ((const Share *)second)->bytes - ((const Share *)first)->bytes;
}

static void append_share(GString *text, const Share *share) {
    g_string_append_printf(text, "\n%7d bytes: ", share->bytes);
    if (share->largest == NULL) {
        g_string_append(text, share->holder);
    } else if (share->count == 1) {
        g_string_append_printf(text, "%s, held by %s", share->largest->label, share->holder);
    } else {
        g_string_append_printf(text, "%s and %d more, held by %s", share->largest->label,
                               share->count - 1, share->holder);
    }
}

void heap_list_holders(const Heap *heap, GString *text) {
    g_autoptr(GArray) shares = g_array_new(false, false, sizeof(Share));
    const Share fixed[] = {{.holder = "the classes", .bytes = heap->class_bytes},
                           {.holder = "the static arrays", .bytes = heap->array_bytes}};
    g_array_append_vals(shares, fixed, G_N_ELEMENTS(fixed));
    GHashTableIter objects;
    g_hash_table_iter_init(&objects, heap->objects);
    for (Object *object; g_hash_table_iter_next(&objects, NULL, (void **)&object);) {
        if (object->holder != NULL && object->bytes > 0) {
            add_object(shares, object);
        }
    }
    g_array_sort(shares, compare_largest_first);
    int rest = 0;
    for (guint i = 0; i < shares->len; i++) {
        const Share *share = &g_array_index(shares, Share, i);
        if (i < HOLDERS_SHOWN && share->bytes > heap->gauges->heap_used / 200) {
            append_share(text, share);
        } else {
            rest += share->bytes;
        }
    }
    if (rest > 0) {
        append_share(text, &(Share){.holder = "all else", .bytes = rest});
    }
}
