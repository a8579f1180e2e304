// Clang's types to ours. One that phones lack is kept with its refusal, until something needs it.
#include "compiler/front/read/reader.h"

enum { MOST_OBJECT_BYTES = 256 * 1024 * 1024 };

static void set_refused(Type *type, const char *refusal) {
    type->kind = TYPE_REFUSED;
    type->refusal = refusal;
}

static Type *new_type(Reader *reader, CXType canonical) {
    Type *type = UNIT_NEW(reader->unit, Type, 1);
    type->name = reader_string(reader, clang_getTypeSpelling(canonical));
    type->size = MAX(clang_Type_getSizeOf(canonical), 0);
    g_hash_table_insert(reader->types, canonical.data[0], type);
    return type;
}

static enum CXVisitorResult add_field(CXCursor field, CXClientData fields) {
    g_array_append_val((GArray *)fields, field);
    return CXVisit_Continue;
}

static Member read_member(Reader *reader, CXCursor field) {
    Member member = {cursor_name(reader, field), reader_type(reader, clang_getCursorType(field)),
                     cursor_offset(field)};
    if (clang_Cursor_isAnonymousRecordDecl(clang_getTypeDeclaration(clang_getCursorType(field)))) {
        member.name = "";
    }
    if (clang_Cursor_isBitField(field)) {
        Type *bits = UNIT_NEW(reader->unit, Type, 1);
        set_refused(bits, "phones have no bit-fields; use a uint8_t or a bool for each, or masks "
                          "on one integer");
        member.type = bits;
    }
    return member;
}

static void read_record(Reader *reader, Type *type, CXType canonical) {
    if (clang_getTypeDeclaration(canonical).kind == CXCursor_UnionDecl) {
        set_refused(type, "phones have no unions; use a struct, and shifts to see one value as "
                          "another");
        return;
    }
    if (g_str_has_suffix(type->name, "__va_list_tag")) {
        set_refused(type, "phones have no variable arguments; pass an array and its length");
        return;
    }
    GArray *fields = unit_array(reader->unit, sizeof(CXCursor));
    clang_Type_visitFields(canonical, add_field, fields);
    type->kind = TYPE_STRUCT;
    type->length = (int)fields->len;
    type->members = UNIT_NEW(reader->unit, Member, fields->len);
    for (int i = 0; i < type->length; i++) {
        type->members[i] = read_member(reader, g_array_index(fields, CXCursor, i));
    }
}

static void read_array(Reader *reader, Type *type, CXType canonical) {
    long long length = clang_getArraySize(canonical);
    if (length <= 0) {
        set_refused(type, "on phones an array needs a length; give it one of at least 1");
    } else if (type->size > MOST_OBJECT_BYTES || length > MOST_OBJECT_BYTES) {
        set_refused(type, "this array is far larger than any phone's memory; make it smaller");
    } else {
        type->kind = TYPE_ARRAY;
        type->length = (int)length;
        type->base = reader_type(reader, clang_getArrayElementType(canonical));
    }
}

static void read_function(Reader *reader, Type *type, CXType canonical) {
    if (canonical.kind == CXType_FunctionProto && clang_isFunctionTypeVariadic(canonical)) {
        set_refused(type, "phones have no variable arguments; pass an array and its length, or "
                          "write a function for each case");
        return;
    }
    type->kind = TYPE_FUNCTION;
    type->base = reader_type(reader, clang_getResultType(canonical));
    type->length = MAX(clang_getNumArgTypes(canonical), 0);
    type->members = UNIT_NEW(reader->unit, Member, type->length);
    for (int i = 0; i < type->length; i++) {
        type->members[i].name = "";
        type->members[i].type = reader_parameter_type(reader, clang_getArgType(canonical, i));
    }
}

static const char *java_class_of(Reader *reader, CXType pointee) {
    if (pointee.kind != CXType_Record) {
        return NULL;
    }
    char **words = reader_java_words(reader, clang_getTypeDeclaration(pointee), NULL);
    return words != NULL ? words[1] : NULL;
}

static const Type *read_pointer(Reader *reader, CXType canonical) {
    CXType pointee = clang_getPointeeType(canonical);
    const char *java_class = java_class_of(reader, pointee);
    if (java_class == NULL) {
        const Type *pointer = unit_pointer_to(reader->unit, reader_type(reader, pointee));
        g_hash_table_insert(reader->types, canonical.data[0], (void *)pointer);
        return pointer;
    }
    Type *type = new_type(reader, canonical);
    type->kind = TYPE_JAVA;
    type->descriptor = unit_format(reader->unit, java_class[0] == '[' ? "%s" : "L%s;", java_class);
    return type;
}

static const Type *read_derived(Reader *reader, CXType canonical) {
    Type *type = new_type(reader, canonical);
    switch (canonical.kind) {
    case CXType_Record:
        read_record(reader, type, canonical);
        break;
    case CXType_ConstantArray:
    case CXType_IncompleteArray:
        read_array(reader, type, canonical);
        break;
    case CXType_FunctionProto:
    case CXType_FunctionNoProto:
        read_function(reader, type, canonical);
        break;
    case CXType_VariableArray:
        set_refused(type, "phones have no variable-length arrays; give this one a constant length, "
                          "the most that it can need, as a macro or an enum constant");
        break;
    case CXType_Float:
    case CXType_Double:
    case CXType_LongDouble:
    case CXType_Float128:
    case CXType_Float16:
    case CXType_Complex:
        set_refused(type, "phones have no floating point; use fixed point: integers that count "
                          "256ths, say, as in core/fixed.h");
        break;
    default:
        set_refused(type, unit_format(reader->unit,
                                      "phones have no '%s'; use plain integers of up to 64 bits",
                                      type->name));
    }
    return type;
}

const Type *reader_type(Reader *reader, CXType type) {
    CXType canonical = clang_getUnqualifiedType(clang_getCanonicalType(type));
    switch (canonical.kind) {
    case CXType_Void:
        return &type_void;
    case CXType_Bool:
        return &type_bool;
    case CXType_Char_S:
    case CXType_SChar:
    case CXType_Short:
    case CXType_Int:
    case CXType_Long:
    case CXType_LongLong:
        return type_integer(clang_Type_getSizeOf(canonical), true);
    case CXType_UChar:
    case CXType_UShort:
    case CXType_UInt:
    case CXType_ULong:
    case CXType_ULongLong:
        return type_integer(clang_Type_getSizeOf(canonical), false);
    case CXType_Enum:
        return reader_type(reader,
                           clang_getEnumDeclIntegerType(clang_getTypeDeclaration(canonical)));
    default:
        break;
    }
    const Type *known = g_hash_table_lookup(reader->types, canonical.data[0]);
    if (known != NULL) {
        return known;
    }
    return canonical.kind == CXType_Pointer ? read_pointer(reader, canonical)
                                            : read_derived(reader, canonical);
}

const Type *reader_parameter_type(Reader *reader, CXType type) {
    CXType canonical = clang_getCanonicalType(type);
    CXType element = clang_getArrayElementType(canonical);
    if (element.kind != CXType_Invalid) {
        return unit_pointer_to(reader->unit, reader_type(reader, element));
    }
    const Type *read = reader_type(reader, canonical);
    return read->kind == TYPE_FUNCTION ? unit_pointer_to(reader->unit, read) : read;
}

G_NORETURN static void refuse(Reader *reader, const char *refusal, int offset, int use) {
    Location written = source_line(reader->unit->source, offset);
    Location used = source_line(reader->unit->source, use);
    if (unit_error(reader->unit, offset, "%s", refusal) &&
        (written.file != used.file || written.line != used.line)) {
        unit_note(reader->unit, use, "it is needed here");
    }
    unit_abandon(reader->unit);
}

// A struct behind a pointer is judged only when the pointer is followed.
static void require(Reader *reader, const Type *type, bool is_pointed_to, int offset, int use) {
    switch (type->kind) {
    case TYPE_REFUSED:
        refuse(reader, type->refusal, offset, use);
    case TYPE_POINTER:
        if (type_is_void_pointer(type)) {
            refuse(reader,
                   "phones have no 'void *'; use a pointer to the real type, or an index into an "
                   "array",
                   offset, use);
        }
        require(reader, type->base, true, offset, use);
        break;
    case TYPE_FUNCTION:
        for (int i = 0; i < type->length; i++) {
            require(reader, type->members[i].type, is_pointed_to, offset, use);
        }
        G_GNUC_FALLTHROUGH;
    case TYPE_ARRAY:
        require(reader, type->base, is_pointed_to, offset, use);
        break;
    case TYPE_STRUCT:
        if (!is_pointed_to && !g_hash_table_contains(reader->usable, type)) {
            for (int i = 0; i < type->length; i++) {
                require(reader, type->members[i].type, false, type->members[i].offset, use);
            }
            g_hash_table_add(reader->usable, (void *)type);
        }
        break;
    default:
        break;
    }
}

void reader_require(Reader *reader, const Type *type, int offset, int use) {
    require(reader, type, false, offset, use);
}
