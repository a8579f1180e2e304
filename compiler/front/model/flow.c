// Walks the program once, giving each object and each pointer or struct value its cell.
#include "compiler/front/model/model.h"

typedef struct {
    Function *caller;
    Cell *signature;
} PointerCall;

typedef struct {
    Model *model;
    Function *function;
    GPtrArray *taken;       // functions whose address is taken, perhaps repeated
    GArray *pointer_calls;  // of PointerCall
    GPtrArray *byte_counts; // copies and fills that count bytes
} Walk;

static Cell *visit(Walk *walk, Expression *expression);
static void visit_statements(Walk *walk, const Statement *statement);

static void visit_initializer(Walk *walk, const Initializer *initializer, const Type *type,
                              Cell *cell) {
    if (initializer == NULL) {
        return;
    }
    if (initializer->value != NULL) {
        cell_flow(walk->model, cell, visit(walk, initializer->value));
    }
    for (int i = 0; i < initializer->item_count; i++) {
        if (type->kind == TYPE_ARRAY) {
            visit_initializer(walk, initializer->items[i], type->base, cell);
        } else {
            visit_initializer(walk, initializer->items[i], type->members[i].type,
                              cell_member(walk->model, cell, i));
        }
    }
}

static Cell *variable_cell(Walk *walk, Variable *variable) {
    if (variable->cell == NULL) {
        variable->cell = cell_new(walk->model, variable->type);
        g_ptr_array_add(walk->model->variables, variable);
        if (variable->function == NULL) {
            visit_initializer(walk, variable->initializer, variable->type, variable->cell);
        }
    }
    return variable->cell;
}

static Cell *visit_initialization(Walk *walk, Variable *variable) {
    Cell *cell = variable_cell(walk, variable);
    visit_initializer(walk, variable->initializer, variable->type, cell);
    return cell;
}

static Cell *pointer_to(Walk *walk, const Type *type, Cell *target) {
    Cell *pointer = cell_new(walk->model, type);
    pointer->target = target;
    cell_find(target)->is_pointed_to = true;
    return pointer;
}

static Cell *target_of(Walk *walk, const Expression *pointer) {
    return cell_target(walk->model, pointer->cell);
}

static void show_to_java(Walk *walk, const Function *function) {
    for (int i = 0; i < function->type->length; i++) {
        const Type *type = function->type->members[i].type;
        if (type->kind == TYPE_POINTER && function->java.parameters != NULL) {
            Cell *target =
                cell_target(walk->model, cell_member(walk->model, function->signature, i));
            target->is_pointed_to = target->is_written = target->is_shown = true;
            walk->model->mixes_short_signs |=
                function->java.parameters[i][1] == 'S' && !type->base->is_signed;
        }
    }
}

static Cell *visit_call(Walk *walk, Expression *call) {
    Function *callee = call->function;
    Native native = callee != NULL ? callee->native : NATIVE_NONE;
    if (native == NATIVE_TRY) {
        g_ptr_array_add(walk->function->callees, call->operands[0]->function);
    }
    if (native == NATIVE_TRY || native == NATIVE_STRING || native == NATIVE_ABORT) {
        call->operand_count = native != NATIVE_ABORT;
        return NULL;
    }
    for (int i = 0; i < call->operand_count; i++) {
        visit(walk, call->operands[i]);
    }
    int count = call->operand_count - (callee == NULL);
    Cell *signature = callee != NULL ? callee->signature : target_of(walk, call->operands[count]);
    for (int i = 0; i < count; i++) {
        cell_flow(walk->model, call->operands[i]->cell, cell_member(walk->model, signature, i));
    }
    if (callee != NULL) {
        g_ptr_array_add(walk->function->callees, callee);
    } else {
        PointerCall pointer_call = {walk->function, signature};
        g_array_append_val(walk->pointer_calls, pointer_call);
    }
    return cell_member(walk->model, signature, count);
}

static Cell *visit_function(Walk *walk, const Expression *pointer) {
    Function *function = pointer->function;
    if (function->native == NATIVE_TRY || function->native == NATIVE_STRING) {
        unit_error(walk->model->unit, pointer->offset,
                   "'%s' can only be called by name; wrap the call in a function", function->name);
    }
    g_ptr_array_add(walk->taken, function);
    return pointer_to(walk, pointer->type, function->signature);
}

static void note_block(Walk *walk, Expression *block) {
    Cell *to = cell_find(block->operands[0]->cell);
    to->is_written = true;
    if (block->kind == EXPRESSION_COPY) {
        const Cell *from = block->operands[1]->cell;
        walk->model->mixes_short_signs |=
            to->type->size == 2 && to->type->is_signed != from->type->is_signed;
        cell_flow(walk->model, to, block->operands[1]->cell);
    }
    if (block->counts_bytes) {
        g_ptr_array_add(walk->byte_counts, block);
    }
}

// The operands have their cells.
static Cell *connect(Walk *walk, Expression *expression) {
    Model *model = walk->model;
    Expression *const *operands = expression->operands;
    bool is_pointer = expression->operand_count > 0 && operands[0]->type->kind == TYPE_POINTER;
    switch (expression->kind) {
    case EXPRESSION_MEMBER:
        return cell_member(model, operands[0]->cell, (int)expression->value);
    case EXPRESSION_POINTEE:
        target_of(walk, operands[0])->is_pointed_to = true;
        return target_of(walk, operands[0]);
    case EXPRESSION_ADDRESS:
        cell_find(operands[0]->cell)->has_offset |= operands[0]->kind > EXPRESSION_LITERAL;
        return pointer_to(walk, expression->type, operands[0]->cell);
    case EXPRESSION_UPDATE:
        cell_find(operands[0]->cell)->is_written = true;
        G_GNUC_FALLTHROUGH;
    case EXPRESSION_ADVANCE:
        if (is_pointer) {
            target_of(walk, operands[0])->has_offset = true;
        }
        return operands[0]->cell;
    case EXPRESSION_DISTANCE:
    case EXPRESSION_COMPARE:
        if (is_pointer) {
            cell_flow(model, operands[0]->cell, operands[1]->cell);
            target_of(walk, operands[0])->is_compared |=
                expression->kind == EXPRESSION_COMPARE &&
                expression->operation <= OPERATOR_NOT_EQUAL;
        }
        return NULL;
    case EXPRESSION_CONDITIONAL:
        cell_flow(model, operands[1]->cell, operands[2]->cell);
        return operands[1]->cell;
    case EXPRESSION_COMMA:
        return operands[1]->cell;
    case EXPRESSION_ASSIGN:
        cell_find(operands[0]->cell)->is_written = true;
        cell_flow(model, operands[0]->cell, operands[1]->cell);
        return operands[0]->cell;
    case EXPRESSION_COPY:
    case EXPRESSION_FILL:
        note_block(walk, expression);
        return NULL;
    case EXPRESSION_ELEMENT:
    case EXPRESSION_BLOCK:
        return operands[0]->cell;
    case EXPRESSION_CONVERT:
        return expression->type->kind == TYPE_POINTER ? operands[0]->cell : NULL;
    default:
        return NULL;
    }
}

static Cell *find_cell(Walk *walk, Expression *expression) {
    const Function *main = walk->model->unit->main;
    switch (expression->kind) {
    case EXPRESSION_VARIABLE:
        if (main != NULL && main->type->length > 1 && expression->variable == main->parameters[1]) {
            unit_error(walk->model->unit, expression->offset,
                       "a program gets no arguments; write 'int main(void)'");
        }
        return variable_cell(walk, expression->variable);
    case EXPRESSION_LITERAL:
        return visit_initialization(walk, expression->variable);
    case EXPRESSION_CONSTANT:
        return expression->type->kind == TYPE_POINTER ? cell_new(walk->model, expression->type)
                                                      : NULL;
    case EXPRESSION_FUNCTION:
        return visit_function(walk, expression);
    case EXPRESSION_CALL:
        return visit_call(walk, expression);
    case EXPRESSION_BLOCK:
        visit_statements(walk, expression->statements);
        break;
    default:
        break;
    }
    for (int i = 0; i < expression->operand_count; i++) {
        visit(walk, expression->operands[i]);
    }
    return connect(walk, expression);
}

static Cell *visit(Walk *walk, Expression *expression) {
    expression->cell = find_cell(walk, expression);
    return expression->cell;
}

static void visit_statements(Walk *walk, const Statement *statement) {
    const Function *function = walk->function;
    for (; statement != NULL; statement = statement->next) {
        Cell *cell = statement->expression != NULL ? visit(walk, statement->expression) : NULL;
        if (statement->kind == STATEMENT_INITIALIZE) {
            visit_initialization(walk, statement->variable);
        } else if (statement->kind == STATEMENT_RETURN) {
            cell_flow(walk->model, cell,
                      cell_member(walk->model, function->signature, function->type->length));
        }
    }
}

static void visit_body(Walk *walk, Function *function) {
    walk->function = function;
    if (function->native != NATIVE_NONE) {
        if (function->native != NATIVE_STRING) {
            show_to_java(walk, function);
        }
        return;
    }
    for (int i = 0; i < function->type->length; i++) {
        cell_flow(walk->model, variable_cell(walk, function->parameters[i]),
                  cell_member(walk->model, function->signature, i));
    }
    visit_statements(walk, function->body);
}

static void resolve_pointer_calls(Walk *walk) {
    for (guint i = 0; i < walk->taken->len; i++) {
        Function *function = walk->taken->pdata[i];
        Cell *signature = cell_find(function->signature);
        if (signature->functions == NULL) {
            signature->functions = unit_list(walk->model->unit);
        }
        if (function->number == 0) {
            g_ptr_array_add(signature->functions, function);
            function->number = (int)signature->functions->len;
        }
    }
    for (guint i = 0; i < walk->pointer_calls->len; i++) {
        PointerCall call = g_array_index(walk->pointer_calls, PointerCall, i);
        GPtrArray *functions = cell_find(call.signature)->functions;
        if (functions != NULL) {
            g_ptr_array_extend(call.caller->callees, functions, NULL, NULL);
        }
    }
}

// Looks through at most `depth` variables that keep their first value.
static bool is_multiple(const Expression *bytes, int64_t size, int depth) {
    Expression *const *operands = bytes->operands;
    const Variable *variable = bytes->variable;
    switch (bytes->kind) {
    case EXPRESSION_CONSTANT:
        return bytes->value % size == 0;
    case EXPRESSION_CONVERT:
        return bytes->type->size >= type_int.size && is_multiple(operands[0], size, depth);
    case EXPRESSION_CONDITIONAL:
        return is_multiple(operands[1], size, depth) && is_multiple(operands[2], size, depth);
    case EXPRESSION_VARIABLE:
        return depth > 0 && variable->initializer != NULL && !cell_is_written(variable->cell) &&
               is_multiple(variable->initializer->value, size, depth - 1);
    case EXPRESSION_ARITHMETIC:
        if (bytes->operation == OPERATOR_MULTIPLY) {
            return is_multiple(operands[0], size, depth) || is_multiple(operands[1], size, depth);
        }
        return bytes->operation <= OPERATOR_SUBTRACT && is_multiple(operands[0], size, depth) &&
               is_multiple(operands[1], size, depth);
    default:
        return false;
    }
}

// Only an integer can be copied or filled in part.
static void count_in_elements(Unit *unit, Expression *block) {
    enum { MOST_VARIABLES = 4 };
    const Type *element = type_element(block->operands[0]->type);
    Expression *bytes = block->operands[2];
    if (is_multiple(bytes, element->size, MOST_VARIABLES)) {
        Expression *size = expression_constant(unit, &type_int, element->size, bytes->offset);
        block->operands[2] = expression_arithmetic(unit, OPERATOR_DIVIDE, bytes, size);
        block->counts_bytes = false;
    } else if (element->kind != TYPE_INTEGER) {
        unit_error(unit, bytes->offset,
                   "on phones a '%s' has no bytes, so this must be a whole number of them; write "
                   "it as 'count * sizeof(%s)'",
                   element->name, element->name);
    }
}

void model_find_flow(Model *model) {
    Unit *unit = model->unit;
    Walk walk = {model, NULL, unit_list(unit), unit_array(unit, sizeof(PointerCall)),
                 unit_list(unit)};
    for (guint i = 0; i < unit->functions->len; i++) {
        Function *function = unit->functions->pdata[i];
        function->signature = cell_new(model, function->type);
        function->callees = unit_list(unit);
    }
    for (guint i = 0; i < unit->functions->len; i++) {
        visit_body(&walk, unit->functions->pdata[i]);
    }
    resolve_pointer_calls(&walk);
    for (guint i = 0; i < walk.byte_counts->len; i++) {
        count_in_elements(unit, walk.byte_counts->pdata[i]);
    }
}
