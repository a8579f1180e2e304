// A class as the verifier sees it: read from a class file, or listed in the library's tables.
#ifndef VERIFIER_CLASS_FILE_H
#define VERIFIER_CLASS_FILE_H

#include "base/diagnostics.h"
#include "verifier/cursor.h"

#define CLASS_OBJECT "java/lang/Object"
#define CLASS_THROWABLE "java/lang/Throwable"

enum {
    ACCESS_PUBLIC = 0x1,
    ACCESS_PRIVATE = 0x2,
    ACCESS_PROTECTED = 0x4,
    ACCESS_STATIC = 0x8,
    ACCESS_FINAL = 0x10,
    ACCESS_NATIVE = 0x100,
    ACCESS_INTERFACE = 0x200,
    ACCESS_ABSTRACT = 0x400,
};

typedef enum {
    TAG_NONE = 0,
    TAG_UTF8 = 1,
    TAG_INTEGER = 3,
    TAG_FLOAT = 4,
    TAG_LONG = 5,
    TAG_DOUBLE = 6,
    TAG_CLASS = 7,
    TAG_STRING = 8,
    TAG_FIELD = 9,
    TAG_METHOD = 10,
    TAG_INTERFACE_METHOD = 11,
    TAG_NAME_AND_TYPE = 12,
} PoolTag;

typedef struct {
    PoolTag tag;
    int first, second;      // the entries that it points at
    const char *name;       // a Utf8's text, a class's name or a member's
    const char *descriptor; // of a member
    const char *owner;      // of a member
    bool used;              // set once code is seen to need it
    bool used_as_static;    // of a member: by getstatic, putstatic or invokestatic
    bool used_on_object;    // of a member: by any other instruction
} PoolEntry;

typedef struct {
    int access;
    const char *name;
    const char *descriptor; // a method's starts with '('
    const char *need;       // in the library: what a handset must have; NULL for its class's

    // Of a method that has code.
    int max_stack, max_locals;
    Cursor code;
    Cursor handlers;  // eight bytes each
    Cursor stack_map; // empty where there is none
    bool has_stack_map;
} ClassMember;

typedef struct {
    char *place; // for messages
    int access;
    const char *name;
    const char *super_name; // NULL for Object
    GPtrArray *interfaces;  // of names
    GPtrArray *members;     // of ClassMember, in order
    GHashTable *index;      // the same, by name and descriptor
    const char *need;       // in the library: what a handset must have; NULL for a JAR's class

    PoolEntry *pool;
    int pool_count;
    const char *float_use; // the first thing seen that takes CLDC 1.1's floating point, or NULL
    GStringChunk *texts;
} ClassFile;

// Reads a class and checks all that can be checked without following its code. `bytes` must
// outlive it. Returns NULL after an error at `place`.
ClassFile *class_file_read(GBytes *bytes, const char *place, Diagnostics *diagnostics);

ClassFile *class_file_new(const char *place);
void class_file_free(void *class_file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ClassFile, class_file_free)

// Adds a copy of `member`. Returns false if the class has one of that name and descriptor.
bool class_file_add(ClassFile *class_file, const ClassMember *member);

// Returns the member that this very class declares, or NULL.
const ClassMember *class_file_find(const ClassFile *class_file, const char *name,
                                   const char *descriptor);

// Returns the pool's entry at `index` if it has that tag, or else NULL.
PoolEntry *class_file_entry(const ClassFile *class_file, int index, PoolTag tag);

// Notes a use of floating point, unless an earlier one is known.
void class_file_note_float(ClassFile *class_file, const char *format, ...) G_GNUC_PRINTF(2, 3);

// Reads the constant pool, for class_file_read. Returns false after an error.
bool class_pool_read(ClassFile *class_file, Cursor *cursor, Diagnostics *diagnostics);

// Reports an error in the class. Returns false.
#define class_file_error(class_file, diagnostics, ...)                                             \
    diagnostics_error(diagnostics, location_of_file((class_file)->place), __VA_ARGS__)

#endif
