// Expressions, other than operators and literals.
#include "compiler/front/read/reader.h"

#include <string.h>

Expression *reader_decay(Reader *reader, Expression *expression) {
    if (expression->kind == EXPRESSION_VARIABLE && expression->variable->constant != NULL) {
        return expression_constant(reader->unit, expression->type,
                                   expression->variable->constant->value, expression->offset);
    }
    if (expression->type->kind != TYPE_ARRAY) {
        return expression;
    }
    return expression_address(reader->unit, expression,
                              unit_pointer_to(reader->unit, expression->type->base));
}

Expression *reader_effect(Reader *reader, CXCursor cursor) {
    return expression_without_temporary(reader_decay(reader, reader_expression(reader, cursor)));
}

Expression *reader_value(Reader *reader, CXCursor cursor) {
    Expression *value = reader_decay(reader, reader_expression(reader, cursor));
    if (value->type->kind == TYPE_VOID) {
        expression_refuse_result(reader->unit, value);
    }
    return value;
}

Expression *reader_stored(Reader *reader, Expression *value, const Type *type) {
    return expression_convert(reader->unit, expression_without_temporary(value), type);
}

Expression *reader_condition(Reader *reader, CXCursor cursor) {
    return expression_convert(reader->unit, reader_value(reader, cursor), &type_bool);
}

Expression *reader_dereference(Reader *reader, Expression *pointer) {
    Expression *object = expression_dereference(reader->unit, pointer);
    reader_require(reader, object->type, object->offset, object->offset);
    return object;
}

static Expression *read_name(Reader *reader, CXCursor cursor) {
    Unit *unit = reader->unit;
    int offset = cursor_offset(cursor);
    CXCursor target = clang_getCursorReferenced(cursor);
    if (target.kind == CXCursor_EnumConstantDecl) {
        return reader_constant(reader, cursor);
    }
    if (target.kind != CXCursor_FunctionDecl) {
        return expression_variable(unit, reader_variable(reader, target, offset), offset);
    }
    Function *function = reader_function(reader, target, offset);
    Expression *pointer = expression_new(unit, EXPRESSION_FUNCTION,
                                         unit_pointer_to(unit, function->type), offset, 0, NULL);
    pointer->function = function;
    return pointer;
}

static Expression *select_member(Reader *reader, Expression *object, int index, int offset) {
    Expression *member = expression_new(reader->unit, EXPRESSION_MEMBER,
                                        object->type->members[index].type, offset, 1, &object);
    member->value = index;
    return member;
}

// libclang may leave out the anonymous structs on the way, so they are found again by name.
static Expression *read_member(Reader *reader, CXCursor cursor) {
    Expression *object = reader_value(reader, cursor_last_child(reader, cursor));
    CXType type = clang_getCursorType(cursor);
    if (clang_Cursor_isAnonymousRecordDecl(clang_getTypeDeclaration(type))) {
        return object;
    }
    if (object->type->kind != TYPE_STRUCT) {
        object = reader_dereference(reader, object);
    } else if (!expression_is_object(object)) {
        object = expression_temporary(reader->unit, reader->function, object);
    }
    const char *name = cursor_name(reader, cursor);
    while (true) {
        int index = reader_find_member(object->type, name);
        bool is_anonymous = object->type->members[index].name[0] == '\0';
        object = select_member(reader, object, index, cursor_offset(cursor));
        if (!is_anonymous) {
            return object;
        }
    }
}

static Expression *read_subscript(Reader *reader, CXCursor cursor) {
    Cursors children = cursor_children(reader, cursor);
    Expression *a = reader_value(reader, children.items[0]);
    Expression *b = reader_value(reader, children.items[1]);
    bool is_reversed = a->type->kind == TYPE_INTEGER;
    return reader_dereference(
        reader, expression_advance(reader->unit, is_reversed ? b : a, is_reversed ? a : b));
}

static Expression *read_cast(Reader *reader, CXCursor cursor) {
    Expression *constant = reader_float_constant(reader, cursor);
    if (constant != NULL) {
        return constant;
    }
    const Type *type = reader_type(reader, clang_getCursorType(cursor));
    CXCursor operand = cursor_last_child(reader, cursor);
    Expression *value =
        type->kind == TYPE_VOID ? reader_effect(reader, operand) : reader_value(reader, operand);
    if (!type_is_void_pointer(type)) {
        reader_require(reader, type, cursor_offset(cursor), cursor_offset(cursor));
    }
    return expression_convert(reader->unit, value, type);
}

static Expression *read_compound_literal(Reader *reader, CXCursor cursor) {
    int offset = cursor_offset(cursor);
    const Type *type = reader_type(reader, clang_getCursorType(cursor));
    reader_require(reader, type, offset, offset);
    Variable *variable = unit_add_variable(reader->unit, NULL, type, reader->function, offset);
    variable->initializer = reader_initializer(reader, cursor_last_child(reader, cursor), type);
    if (variable->function == NULL) {
        return expression_variable(reader->unit, variable, offset);
    }
    Expression *object = expression_new(reader->unit, EXPRESSION_LITERAL, type, offset, 0, NULL);
    object->variable = variable;
    return object;
}

// A Java string is made when compiling, and a handler guards one particular call.
static void check_literal_argument(Reader *reader, const Expression *call) {
    Native native = call->function != NULL ? call->function->native : NATIVE_NONE;
    if (native != NATIVE_STRING && native != NATIVE_TRY) {
        return;
    }
    const Expression *argument = call->operands[0];
    if (native == NATIVE_TRY &&
        (argument->kind != EXPRESSION_FUNCTION || argument->function->native != NATIVE_NONE)) {
        unit_refuse(reader->unit, argument->offset,
                    "'%s' takes only the name of a C function; write one that makes the call",
                    call->function->name);
    }
    const Expression *object = argument->kind == EXPRESSION_ADDRESS ? argument->operands[0] : NULL;
    if (native == NATIVE_STRING &&
        (object == NULL || object->kind != EXPRESSION_VARIABLE || object->variable->text == NULL ||
         !g_utf8_validate(object->variable->text, object->type->length - 1, NULL))) {
        unit_refuse(
            reader->unit, argument->offset,
            "'%s' takes only a string literal in UTF-8; for other text call java_string_new",
            call->function->name);
    }
}

static Expression *read_call(Reader *reader, CXCursor cursor) {
    Unit *unit = reader->unit;
    Cursors children = cursor_children(reader, cursor);
    Cursors arguments = {children.items + 1, children.count - 1};
    CXCursor name = cursor_unwrapped(reader, children.items[0]);
    int offset = cursor_offset(name);
    if (name.kind == CXCursor_DeclRefExpr &&
        clang_getCursorReferenced(name).kind == CXCursor_FunctionDecl) {
        Expression *intrinsic =
            reader_intrinsic(reader, cursor_name(reader, name), arguments, offset);
        if (intrinsic != NULL) {
            return intrinsic;
        }
    }
    Expression *callee = reader_value(reader, name);
    const Type *type = callee->type->base;
    reader_require(reader, type, offset, offset);
    if (arguments.count != type->length) {
        unit_refuse(unit, offset,
                    "this call has %d arguments for %d parameters; declare the function or the "
                    "pointer with its parameters' types",
                    arguments.count, type->length);
    }
    Expression **operands = UNIT_NEW(unit, Expression *, children.count);
    for (int i = 0; i < arguments.count; i++) {
        operands[i] = expression_convert(unit, reader_value(reader, arguments.items[i]),
                                         type->members[i].type);
    }
    operands[arguments.count] = callee;
    bool is_direct = callee->kind == EXPRESSION_FUNCTION;
    Expression *call = expression_new(unit, EXPRESSION_CALL, type->base, offset,
                                      arguments.count + !is_direct, operands);
    call->function = is_direct ? callee->function : NULL;
    check_literal_argument(reader, call);
    // Arrays come back by reference, and the callee's next call would overwrite them.
    return type_contains(call->type, TYPE_ARRAY)
               ? expression_temporary(unit, reader->function, call)
               : call;
}

// See generic.c.
static Expression *read_generic(Reader *reader, CXCursor cursor) {
    Cursors children = cursor_children(reader, cursor);
    CXType choice = clang_getPointeeType(clang_getCursorType(children.items[0]));
    return reader_expression(reader, children.items[clang_getArraySize(choice)]);
}

static Expression *read_unexposed(Reader *reader, CXCursor cursor) {
    const Source *source = reader->unit->source;
    Token token = source_token(source, cursor_offset(cursor));
    if (source_token_is(source, token, "__builtin_va_arg")) {
        unit_refuse(reader->unit, token.start,
                    "phones have no variable arguments; pass an array and its length");
    }
    if (source_token_is(source, token, "__builtin_offsetof") ||
        source_token_is(source, token, "__builtin_types_compatible_p")) {
        return reader_constant(reader, cursor);
    }
    unit_refuse(reader->unit, token.start,
                "this extension of C is not available on phones; write it in standard C11");
}

Expression *reader_expression(Reader *reader, CXCursor cursor) {
    cursor = cursor_unwrapped(reader, cursor);
    switch (cursor.kind) {
    case CXCursor_IntegerLiteral:
    case CXCursor_CharacterLiteral:
    case CXCursor_FloatingLiteral:
    case CXCursor_ImaginaryLiteral:
    case CXCursor_UnaryExpr:
        return reader_constant(reader, cursor);
    case CXCursor_StringLiteral:
        return reader_string_literal(reader, cursor);
    case CXCursor_DeclRefExpr:
        return read_name(reader, cursor);
    case CXCursor_MemberRefExpr:
        return read_member(reader, cursor);
    case CXCursor_ArraySubscriptExpr:
        return read_subscript(reader, cursor);
    case CXCursor_CStyleCastExpr:
        return read_cast(reader, cursor);
    case CXCursor_CompoundLiteralExpr:
        return read_compound_literal(reader, cursor);
    case CXCursor_CallExpr:
        return read_call(reader, cursor);
    case CXCursor_UnaryOperator:
        return reader_unary(reader, cursor);
    case CXCursor_BinaryOperator:
    case CXCursor_CompoundAssignOperator:
        return reader_binary(reader, cursor);
    case CXCursor_ConditionalOperator:
        return reader_conditional(reader, cursor);
    case CXCursor_GenericSelectionExpr:
        return read_generic(reader, cursor);
    case CXCursor_StmtExpr:
        return reader_statement_expression(reader, cursor);
    default:
        return read_unexposed(reader, cursor);
    }
}
