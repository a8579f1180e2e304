#include "compiler/front/ast.h"

#include <string.h>

const Type type_void = {.kind = TYPE_VOID, .name = "void", .size = 1};
const Type type_bool = {.kind = TYPE_INTEGER, .name = "bool", .size = 1, .is_bool = true};
const Type type_int = {.kind = TYPE_INTEGER, .name = "int", .size = 4, .is_signed = true};

const Type *type_integer(int64_t size, bool is_signed) {
    static const Type others[] = {
        {.kind = TYPE_INTEGER, .name = "char", .size = 1, .is_signed = true},
        {.kind = TYPE_INTEGER, .name = "unsigned char", .size = 1},
        {.kind = TYPE_INTEGER, .name = "short", .size = 2, .is_signed = true},
        {.kind = TYPE_INTEGER, .name = "unsigned short", .size = 2},
        {.kind = TYPE_INTEGER, .name = "unsigned", .size = 4},
        {.kind = TYPE_INTEGER, .name = "long", .size = 8, .is_signed = true},
        {.kind = TYPE_INTEGER, .name = "unsigned long", .size = 8},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
        if (others[i].size == size && others[i].is_signed == is_signed) {
            return &others[i];
        }
    }
    return &type_int;
}

const Type *type_element(const Type *type) {
    while (type->kind == TYPE_ARRAY) {
        type = type->base;
    }
    return type;
}

int type_count(const Type *type) {
    int count = 1;
    for (; type->kind == TYPE_ARRAY; type = type->base) {
        count *= type->length;
    }
    return count;
}

// Sign matters here, for a callee trusts its caller to have extended each argument.
static bool are_passed_alike(const Type *a, const Type *b) {
    return type_is_alike(a, b) && (a->is_signed == b->is_signed || a->size >= type_int.size);
}

static bool are_alike_functions(const Type *a, const Type *b) {
    bool alike = a->length == b->length && are_passed_alike(a->base, b->base);
    for (int i = 0; alike && i < a->length; i++) {
        alike = are_passed_alike(a->members[i].type, b->members[i].type);
    }
    return alike;
}

bool type_is_alike(const Type *a, const Type *b) {
    if (a == b || a->kind != b->kind) {
        return a == b;
    }
    switch (a->kind) {
    case TYPE_INTEGER:
        return a->size == b->size && a->is_bool == b->is_bool;
    case TYPE_JAVA:
        return strcmp(a->descriptor, b->descriptor) == 0;
    case TYPE_POINTER:
    case TYPE_ARRAY:
        return a->length == b->length && type_is_alike(a->base, b->base);
    case TYPE_FUNCTION:
        return are_alike_functions(a, b);
    default:
        return false;
    }
}

bool type_is_scalar(const Type *type) {
    return type->kind == TYPE_INTEGER || type->kind == TYPE_POINTER || type->kind == TYPE_JAVA;
}

bool type_is_void_pointer(const Type *type) {
    return type->kind == TYPE_POINTER && type->base->kind == TYPE_VOID;
}

bool type_contains(const Type *type, TypeKind kind) {
    if (type->kind == kind) {
        return true;
    }
    for (int i = 0; type->kind == TYPE_STRUCT && i < type->length; i++) {
        if (type_contains(type->members[i].type, kind)) {
            return true;
        }
    }
    return type->kind == TYPE_ARRAY && type_contains(type->base, kind);
}

const Type *type_promoted(const Type *type) {
    return type->kind == TYPE_INTEGER && type->size < type_int.size ? &type_int : type;
}

const Type *type_common(const Type *a, const Type *b) {
    a = type_promoted(a);
    b = type_promoted(b);
    if (a->size != b->size) {
        return a->size > b->size ? a : b;
    }
    return a->is_signed ? b : a;
}

int64_t type_wrap(const Type *type, int64_t value) {
    if (type->is_bool) {
        return value != 0;
    }
    int spare_bits = 64 - 8 * (int)type->size;
    uint64_t high = (uint64_t)value << spare_bits;
    return type->is_signed ? (int64_t)high >> spare_bits : (int64_t)(high >> spare_bits);
}
