// The phone's heap: what it holds, how much that takes, and when it runs out. docs/emulator.md
// states the model.
//
// The game never sees an Object, only its handle: a number that is no address and that no other
// object ever gets. So a word of the game's memory that equals a handle is a reference.
#ifndef EMULATOR_MACHINE_HEAP_H
#define EMULATOR_MACHINE_HEAP_H

#include "emulator/cartridge.h"
#include "emulator/link.h"

// What each object and array takes besides its content.
#define HEAP_HEADER_BYTES 16

typedef struct Object Object;

typedef struct {
    const char *name; // "an image"
    size_t size;      // of the C structure, which starts with an Object
    void (*clear)(Object *object);
    bool in_video_ram;
} ObjectType;

struct Object {
    const ObjectType *type;
    int64_t handle;
    int bytes;       // on the phone, with the header
    char label[48];  // for reports, in place of the type's name: "a 16x16 image"
    Object *refers;  // is kept for as long as this one
    const char *pin; // the part of the handset that keeps it, or NULL

    // The collector's own.
    int born;           // Gauges.ticks at the time
    bool was_static;    // a static variable has held it
    bool reached;       // the game's memory has its handle, if only as a leftover
    const char *holder; // what keeps it on the phone's heap, or NULL
};

// A stretch of the stack that holds the game's frames and none of the emulator's.
typedef struct GameFrames {
    const void *low, *high;
    struct GameFrames *outer;
} GameFrames;

typedef struct {
    const Cartridge *cartridge;
    Gauges *gauges;
    GHashTable *objects; // by handle
    int64_t last_handle;
    GArray *variables; // the game's
    GameFrames *frames;
    int class_bytes, array_bytes;
    int video_garbage; // bytes of dead images that no collection has taken out of video memory
} Heap;

// `base` is the address at which the cartridge's library is loaded.
Heap *heap_new(const Cartridge *cartridge, const char *base, Gauges *gauges);

// Accounts for the classes and their arrays. Returns NULL, or why the phone cannot load them.
char *heap_load_classes(Heap *heap);

// Returns a zeroed object with that many bytes of content, or NULL and the reason with a note on
// each further line. `label` may be NULL.
void *heap_allocate(Heap *heap, const ObjectType *type, int64_t bytes, const char *label,
                    char **refusal);

// Returns a zeroed object that takes nothing of the phone's heap.
void *heap_add(Heap *heap, const ObjectType *type);

// Returns NULL if no object has that handle.
Object *heap_find(const Heap *heap, int64_t handle);

// Does what System.gc does.
void heap_collect(Heap *heap);

// Appends a line for each of the largest holders of memory, as of the last collection.
void heap_list_holders(const Heap *heap, GString *text);

#endif
