#include "verifier/class_file.h"

#include <string.h>

static guint member_hash(const void *key) {
    const ClassMember *member = key;
    return g_str_hash(member->name) * 31 + g_str_hash(member->descriptor);
}

static gboolean member_equal(const void *left, const void *right) {
    const ClassMember *first = left;
    const ClassMember *second = right;
    return strcmp(first->name, second->name) == 0 &&
           strcmp(first->descriptor, second->descriptor) == 0;
}

ClassFile *class_file_new(const char *place) {
    ClassFile *class_file = g_new0(ClassFile, 1);
    class_file->place = g_strdup(place);
    class_file->interfaces = g_ptr_array_new();
    class_file->members = g_ptr_array_new_with_free_func(g_free);
    class_file->index = g_hash_table_new(member_hash, member_equal);
    class_file->texts = g_string_chunk_new(256);
    return class_file;
}

void class_file_free(void *class_file) {
    ClassFile *freed = class_file;
    g_string_chunk_free(freed->texts);
    g_hash_table_unref(freed->index);
    g_ptr_array_unref(freed->members);
    g_ptr_array_unref(freed->interfaces);
    g_free(freed->pool);
    g_free(freed->place);
    g_free(freed);
}

bool class_file_add(ClassFile *class_file, const ClassMember *member) {
    ClassMember *copy = g_memdup2(member, sizeof *member);
    g_ptr_array_add(class_file->members, copy);
    return g_hash_table_add(class_file->index, copy);
}

const ClassMember *class_file_find(const ClassFile *class_file, const char *name,
                                   const char *descriptor) {
    ClassMember key = {.name = name, .descriptor = descriptor};
    return g_hash_table_lookup(class_file->index, &key);
}

PoolEntry *class_file_entry(const ClassFile *class_file, int index, PoolTag tag) {
    bool exists = index > 0 && index < class_file->pool_count;
    return exists && class_file->pool[index].tag == tag ? &class_file->pool[index] : NULL;
}

void class_file_note_float(ClassFile *class_file, const char *format, ...) {
    if (class_file->float_use == NULL) {
        va_list arguments;
        va_start(arguments, format);
        g_autofree char *text = g_strdup_vprintf(format, arguments);
        va_end(arguments);
        class_file->float_use = g_string_chunk_insert(class_file->texts, text);
    }
}
