// The parts of C's library that cannot be written in the dialect, and advice for those that phones
// lack. The rest have their bodies in compiler/include.
#include "compiler/front/read/reader.h"

#include <string.h>

static const struct {
    const char *names; // each between spaces
    const char *advice;
} missing_functions[] = {
    {" malloc calloc realloc free aligned_alloc alloca strdup ",
     "phone code has no heap; use a static array that holds the most you need, and mark which "
     "elements are in use"},
    {" printf fprintf sprintf snprintf vprintf vfprintf vsnprintf scanf sscanf ",
     "phones have no variable arguments; write a function that turns a number into digits, and "
     "use putchar in a plain program or core/text.h in a game"},
    {" va_start va_end va_copy ",
     "phones have no variable arguments; pass an array and its length"},
    {" putchar ", "a game has no console; draw text with core/text.h"},
    {" fopen fclose fread fwrite fputs fputc putc fgets fflush getchar ",
     "phones have no files or console; use assets for data and core/save.h for saves"},
    {" sin sinf cos cosf tan tanf asin asinf acos acosf atan atanf atan2 atan2f sqrt sqrtf pow "
     "powf exp expf log logf floor floorf ceil ceilf round roundf fabs fabsf fmod fmodf ",
     "phones have no floating point; use fixed point, as in core/fixed.h"},
    {" rand srand ", "its numbers would differ between desktop and phone; use core/random.h"},
    {" time clock ", "count ticks, or call device_now"},
    {" qsort bsearch memchr ",
     "it needs 'void *', which phones lack; write the loop for your type"},
    {" memcpy memmove memset memcmp ", "it can only be called by name; wrap it in a function"},
    {" exit abort ", "call device_quit, and return"},
    {" __assert_fail ", "a failed assert has nowhere to report; define NDEBUG"},
    {" setjmp longjmp ", "return an error code instead"},
};

static const char *without_builtin(const char *name) {
    return g_str_has_prefix(name, "__builtin_") ? name + strlen("__builtin_") : name;
}

void reader_supply(Reader *reader, Function *function, int use) {
    const char *name = without_builtin(function->name);
    if (reader->standalone) {
        bool aborts = strcmp(name, "abort") == 0 || strcmp(name, "__assert_fail") == 0;
        function->native = strcmp(name, "putchar") == 0 ? NATIVE_PUTCHAR
                           : strcmp(name, "exit") == 0  ? NATIVE_EXIT
                           : aborts                     ? NATIVE_ABORT
                                                        : NATIVE_NONE;
    }
    if (function->native != NATIVE_NONE) {
        return;
    }
    const char *spaced = unit_format(reader->unit, " %s ", name);
    for (size_t i = 0; i < G_N_ELEMENTS(missing_functions); i++) {
        if (strstr(missing_functions[i].names, spaced) != NULL) {
            unit_refuse(reader->unit, use, "cannot use '%s': %s", name,
                        missing_functions[i].advice);
        }
    }
    unit_refuse(reader->unit, use,
                "'%s' has no body in any source, and phones have no library that supplies it; "
                "define it, or bind it to Java",
                function->name);
}

void reader_check_supplied(Reader *reader, const Function *function) {
    const Type *type = function->type;
    bool takes_int = type->length == 1 && type->members[0].type == &type_int;
    const Type *result = function->native == NATIVE_PUTCHAR ? &type_int : &type_void;
    if (type->base != result || !(takes_int || function->native == NATIVE_ABORT)) {
        unit_refuse(reader->unit, function->offset,
                    "this is not the standard's prototype of '%s'; include its header instead",
                    function->name);
    }
}

// Returns the object at which an argument of memcpy or the like starts.
static Expression *read_block(Reader *reader, CXCursor cursor, const char *name) {
    cursor = cursor_unwrapped(reader, cursor);
    while (cursor.kind == CXCursor_CStyleCastExpr &&
           clang_getPointeeType(clang_getCanonicalType(clang_getCursorType(cursor))).kind ==
               CXType_Void) {
        cursor = cursor_unwrapped(reader, cursor_last_child(reader, cursor));
    }
    Expression *pointer = reader_value(reader, cursor);
    if (pointer->type->kind != TYPE_POINTER || pointer->type->base->kind == TYPE_FUNCTION) {
        unit_refuse(reader->unit, pointer->offset,
                    "'%s' cannot work on a '%s'; give it a pointer to C data", name,
                    pointer->type->name);
    }
    return reader_dereference(reader, pointer);
}

// Members are stored apart, so a block cannot run on from one into the next.
static void check_extent(Reader *reader, const Expression *object, const Expression *bytes,
                         const char *name) {
    while (object->kind == EXPRESSION_ELEMENT) {
        object = object->operands[0];
    }
    bool is_whole = object->kind == EXPRESSION_MEMBER || object->kind == EXPRESSION_VARIABLE;
    if (is_whole && expression_is_constant(bytes) &&
        (uint64_t)bytes->value > (uint64_t)object->type->size) {
        unit_refuse(reader->unit, object->offset,
                    "'%s' would run past the end of this object, which has %d bytes; on phones "
                    "nothing lies next to it, so handle each object by itself",
                    name, (int)object->type->size);
    }
}

// Returns `bytes / size` if its form shows that nothing is left over, or else NULL.
static Expression *exact_quotient(Unit *unit, Expression *bytes, int64_t size) {
    if (size == 1) {
        return bytes;
    }
    if (expression_is_constant(bytes)) {
        return bytes->value % size == 0
                   ? expression_constant(unit, bytes->type, bytes->value / size, bytes->offset)
                   : NULL;
    }
    if (bytes->kind != EXPRESSION_ARITHMETIC || bytes->operation > OPERATOR_MULTIPLY) {
        return NULL;
    }
    Expression *a = exact_quotient(unit, bytes->operands[0], size);
    Expression *b = exact_quotient(unit, bytes->operands[1], size);
    if (bytes->operation == OPERATOR_MULTIPLY && a != NULL) {
        b = bytes->operands[1];
    } else if (bytes->operation == OPERATOR_MULTIPLY) {
        a = bytes->operands[0];
    }
    return a != NULL && b != NULL ? expression_arithmetic(unit, bytes->operation, a, b) : NULL;
}

static Expression *block_operation(Reader *reader, ExpressionKind kind, Expression *to,
                                   Expression *from, Expression *bytes) {
    Unit *unit = reader->unit;
    bytes = expression_convert(unit, bytes, &type_int);
    Expression *count = exact_quotient(unit, bytes, MAX(type_element(to->type)->size, 1));
    Expression *result = EXPRESSION_OF(unit, kind, &type_void, to, from, count ? count : bytes);
    result->counts_bytes = count == NULL;
    return result;
}

static Expression *read_copy(Reader *reader, const char *name, Cursors arguments) {
    Expression *to = read_block(reader, arguments.items[0], name);
    Expression *from = read_block(reader, arguments.items[1], name);
    Expression *bytes = reader_value(reader, arguments.items[2]);
    if (!type_is_alike(type_element(to->type), type_element(from->type))) {
        unit_refuse(reader->unit, from->offset,
                    "'%s' cannot copy '%s' to '%s': phones keep each type in arrays of its own; "
                    "copy in a loop, and join or split values with shifts",
                    name, type_element(from->type)->name, type_element(to->type)->name);
    }
    check_extent(reader, to, bytes, name);
    check_extent(reader, from, bytes, name);
    return block_operation(reader, EXPRESSION_COPY, to, from, bytes);
}

static Expression *read_fill(Reader *reader, Cursors arguments) {
    Expression *to = read_block(reader, arguments.items[0], "memset");
    Expression *byte = expression_convert(reader->unit, reader_value(reader, arguments.items[1]),
                                          type_integer(1, true));
    Expression *bytes = reader_value(reader, arguments.items[2]);
    if (!expression_is_zero(byte) &&
        (type_contains(to->type, TYPE_POINTER) || type_contains(to->type, TYPE_JAVA))) {
        unit_refuse(reader->unit, byte->offset,
                    "a pointer has no bytes on phones, so 'memset' can fill one only with a "
                    "constant 0; set the members one by one");
    }
    check_extent(reader, to, bytes, "memset");
    return block_operation(reader, EXPRESSION_FILL, to, byte, bytes);
}

// memcmp of bytes is a function of <string.h> that has their type.
static Expression *read_comparison(Reader *reader, Cursors arguments, int offset) {
    Unit *unit = reader->unit;
    const CXCursor *body = g_hash_table_lookup(reader->definitions, "__softkey_compare_bytes");
    if (body == NULL) {
        unit_refuse(unit, offset, "'memcmp' needs its header; include <string.h>");
    }
    Expression *bytes = reader_value(reader, arguments.items[2]);
    Expression *operands[3] = {[2] = expression_convert(unit, bytes, &type_int)};
    for (int i = 0; i < 2; i++) {
        Expression *object = read_block(reader, arguments.items[i], "memcmp");
        const Type *element = type_element(object->type);
        if (element->kind != TYPE_INTEGER || element->size != 1) {
            unit_refuse(
                unit, object->offset,
                "on phones 'memcmp' takes only arrays of bytes; compare each '%s' in a loop",
                element->name);
        }
        check_extent(reader, object, bytes, "memcmp");
        operands[i] = expression_address(unit, object, unit_pointer_to(unit, element));
    }
    Expression *call = expression_new(unit, EXPRESSION_CALL, &type_int, offset, 3, operands);
    call->function = reader_function(reader, *body, offset);
    return call;
}

Expression *reader_intrinsic(Reader *reader, const char *name, Cursors arguments, int offset) {
    if (g_hash_table_contains(reader->definitions, name)) {
        return NULL;
    }
    if (strcmp(name, "__builtin_expect") == 0) {
        return expression_convert(reader->unit, reader_value(reader, arguments.items[0]),
                                  type_integer(8, true));
    }
    if (strcmp(name, "__builtin_unreachable") == 0) {
        return expression_constant(reader->unit, &type_void, 0, offset);
    }
    name = without_builtin(name);
    if (arguments.count != 3) {
        return NULL;
    }
    if (strcmp(name, "memcpy") == 0 || strcmp(name, "memmove") == 0) {
        return read_copy(reader, name, arguments);
    }
    if (strcmp(name, "memcmp") == 0) {
        return read_comparison(reader, arguments, offset);
    }
    return strcmp(name, "memset") == 0 ? read_fill(reader, arguments) : NULL;
}
