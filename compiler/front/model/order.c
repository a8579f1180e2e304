// The warning about order of evaluation.
//
// Walking a function appends each use of a named object to one list, so that an operand is a range
// of it. A call adds its callee's summary: a set of statics, and what it does through each pointer
// parameter, which is put in terms of the argument. What is reached through a pointer that no
// variable names is not followed.
#include "compiler/front/model/model.h"

// One scalar member of a variable, or of what the variable points to.
typedef struct {
    const Variable *variable; // NULL for the standard output
    const Cell *cell;
    bool is_pointee;
} Object;

typedef struct {
    Object object;
    bool writes;
    bool is_element;        // of an array, perhaps another than the next use's
    const Function *callee; // if not NULL, this stands for all statics in its summary
} Use;

typedef struct {
    GArray *reads; // bits, by the number of a static Object
    GArray *writes;
    GArray *parameter_uses; // of Use
} Summary;

typedef struct {
    Model *model;
    GHashTable *numbers; // static Object to its number + 1
    GPtrArray *statics;  // of Object, by number
    Summary *summaries;  // by function
    GArray *uses;
    bool warns;
    int warned_line;
} Walk;

static guint hash_object(const void *data) {
    const Object *object = data;
    return g_direct_hash(object->variable) * 31 + g_direct_hash(object->cell);
}

static gboolean are_same_object(const void *first, const void *second) {
    const Object *a = first;
    const Object *b = second;
    return a->variable == b->variable && a->cell == b->cell && a->is_pointee == b->is_pointee;
}

static bool is_static(const Object *object) {
    return object->variable == NULL || object->variable->function == NULL;
}

static guint number_of(Walk *walk, const Object *object) {
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(walk->numbers, object));
    if (number == 0) {
        Object *key = UNIT_NEW(walk->model->unit, Object, 1);
        *key = *object;
        g_ptr_array_add(walk->statics, key);
        number = walk->statics->len;
        g_hash_table_insert(walk->numbers, key, GUINT_TO_POINTER(number));
    }
    return number - 1;
}

static uint64_t bits_word(const GArray *bits, guint index) {
    return index < bits->len ? g_array_index(bits, uint64_t, index) : 0;
}

static void bits_add(GArray *bits, guint index, uint64_t word) {
    if (index >= bits->len) {
        g_array_set_size(bits, index + 1);
    }
    g_array_index(bits, uint64_t, index) |= word;
}

static void bits_add_all(GArray *bits, const GArray *more) {
    for (guint i = more->len; i-- > 0;) {
        bits_add(bits, i, bits_word(more, i));
    }
}

// Returns an object that the writer writes and `other` uses, or NULL.
static const Object *find_written(Walk *walk, const Summary *writer, const Summary *other) {
    for (guint i = 0; i < writer->writes->len; i++) {
        uint64_t common = bits_word(writer->writes, i) &
                          (bits_word(other->reads, i) | bits_word(other->writes, i));
        if (common != 0) {
            return walk->statics->pdata[i * 64 + (guint)__builtin_ctzll(common)];
        }
    }
    return NULL;
}

// Returns the object over which the order of two uses matters, or NULL.
static const Object *find_conflict(Walk *walk, const Use *a, const Use *b) {
    if (a->callee == NULL && b->callee == NULL) {
        bool conflicts = (a->writes || b->writes) && !(a->is_element && b->is_element) &&
                         are_same_object(&a->object, &b->object);
        return conflicts ? &a->object : NULL;
    }
    if (a->callee == NULL) {
        return find_conflict(walk, b, a);
    }
    const Summary *summary = &walk->summaries[a->callee->index];
    if (b->callee != NULL) {
        const Summary *other = &walk->summaries[b->callee->index];
        const Object *written = find_written(walk, summary, other);
        return written != NULL ? written : find_written(walk, other, summary);
    }
    if (!is_static(&b->object)) {
        return NULL;
    }
    guint number = number_of(walk, &b->object);
    uint64_t word = bits_word(summary->writes, number / 64) |
                    (b->writes ? bits_word(summary->reads, number / 64) : 0);
    return (word >> number % 64 & 1) != 0 ? &b->object : NULL;
}

static void warn(Walk *walk, const Expression *expression, const Object *object) {
    Unit *unit = walk->model->unit;
    int line = source_line(unit->source, expression->offset).line;
    if (!walk->warns || line == walk->warned_line) {
        return;
    }
    walk->warned_line = line;
    const char *name =
        object->variable != NULL ? variable_description(unit, object->variable) : "the output";
    diagnostics_warning(unit->diagnostics, source_caret(unit->source, expression->offset),
                        "the order of evaluation matters here, and C leaves it open: one operand "
                        "changes %s%s and another uses it, so emulator and phone may differ; "
                        "compute each into a variable, in a statement of its own",
                        object->is_pointee ? "the target of " : "", name);
}

// Compares the uses from `middle` on with those from `start` to there.
static void check_operand(Walk *walk, Expression *expression, guint start, guint middle) {
    const Use *uses = (const Use *)(void *)walk->uses->data;
    for (guint j = middle; j < walk->uses->len && !expression->order_matters; j++) {
        for (guint i = start; i < middle && !expression->order_matters; i++) {
            const Object *object = find_conflict(walk, &uses[i], &uses[j]);
            if (object != NULL) {
                expression->order_matters = true;
                warn(walk, expression, object);
            }
        }
    }
}

static void add_members(Walk *walk, Use use, Cell *cell) {
    cell = cell_find(cell);
    if (cell->type->kind != TYPE_STRUCT) {
        use.object.cell = cell;
        g_array_append_val(walk->uses, use);
        return;
    }
    for (int i = 0; i < cell->type->length; i++) {
        add_members(walk, use, cell_member(walk->model, cell, i));
    }
}

static bool name_pointee(const Expression *pointer, Use *use);

// Fills in which variable an object belongs to. Returns false if none names it.
static bool name_object(const Expression *object, Use *use) {
    for (; object->kind == EXPRESSION_MEMBER || object->kind == EXPRESSION_ELEMENT;
         object = object->operands[0]) {
        use->is_element |= object->kind == EXPRESSION_ELEMENT;
    }
    if (object->kind == EXPRESSION_POINTEE) {
        use->is_element |= !expression_is_zero(object->operands[1]);
        return name_pointee(object->operands[0], use);
    }
    use->object.variable = object->variable;
    return true;
}

static bool name_pointee(const Expression *pointer, Use *use) {
    switch (pointer->kind) {
    case EXPRESSION_ADDRESS:
        return name_object(pointer->operands[0], use);
    case EXPRESSION_ADVANCE:
    case EXPRESSION_UPDATE:
        use->is_element = true;
        G_GNUC_FALLTHROUGH;
    case EXPRESSION_CONVERT:
        return name_pointee(pointer->operands[0], use);
    case EXPRESSION_VARIABLE:
        use->object.variable = pointer->variable;
        use->object.is_pointee = true;
        return true;
    default:
        return false;
    }
}

static void add_access(Walk *walk, const Expression *object, bool writes) {
    Use use = {.writes = writes};
    if (name_object(object, &use)) {
        add_members(walk, use, object->cell);
    }
}

static void add_callee(Walk *walk, const Expression *call, const Function *callee) {
    Use whole = {.callee = callee};
    g_array_append_val(walk->uses, whole);
    const GArray *parameter_uses = walk->summaries[callee->index].parameter_uses;
    for (guint i = 0; i < parameter_uses->len; i++) {
        const Use *inner = &g_array_index(parameter_uses, Use, i);
        Use use = {.object.cell = inner->object.cell, .writes = inner->writes};
        for (int j = 0; j < callee->type->length; j++) {
            if (callee->parameters[j] == inner->object.variable &&
                name_pointee(call->operands[j], &use)) {
                g_array_append_val(walk->uses, use);
            }
        }
    }
}

static void add_call(Walk *walk, const Expression *call) {
    if (call->function != NULL) {
        bool is_try = call->function->native == NATIVE_TRY;
        add_callee(walk, call, is_try ? call->operands[0]->function : call->function);
        return;
    }
    const Expression *pointer = call->operands[call->operand_count - 1];
    const GPtrArray *callees = cell_target(walk->model, pointer->cell)->functions;
    for (guint i = 0; callees != NULL && i < callees->len; i++) {
        add_callee(walk, call, callees->pdata[i]);
    }
}

static void visit(Walk *walk, Expression *expression, bool is_read);
static void visit_statements(Walk *walk, const Statement *statement);

static void visit_initializer(Walk *walk, const Variable *variable,
                              const Initializer *initializer) {
    if (initializer == NULL || variable->function == NULL) {
        return;
    }
    if (initializer->value != NULL) {
        visit(walk, initializer->value, true);
    }
    for (int i = 0; i < initializer->item_count; i++) {
        visit_initializer(walk, variable, initializer->items[i]);
    }
}

// Whether an operand is used for its value, and not only for where it is.
static bool is_value_operand(const Expression *expression, int index) {
    switch (expression->kind) {
    case EXPRESSION_COPY:
        return index == 2;
    case EXPRESSION_MEMBER:
    case EXPRESSION_ELEMENT:
    case EXPRESSION_ADDRESS:
    case EXPRESSION_ASSIGN:
    case EXPRESSION_UPDATE:
    case EXPRESSION_FILL:
        return index > 0;
    default:
        return true;
    }
}

static void visit_operands(Walk *walk, Expression *expression) {
    bool is_sequenced = expression->kind >= EXPRESSION_AND && expression->kind <= EXPRESSION_COMMA;
    guint start = walk->uses->len;
    expression->order_matters = false;
    for (int i = 0; i < expression->operand_count; i++) {
        guint middle = walk->uses->len;
        visit(walk, expression->operands[i], is_value_operand(expression, i));
        if (expression->has_effects && !is_sequenced) {
            check_operand(walk, expression, start, middle);
        }
    }
}

static void visit(Walk *walk, Expression *expression, bool is_read) {
    ExpressionKind kind = expression->kind;
    if (kind == EXPRESSION_LITERAL) {
        visit_initializer(walk, expression->variable, expression->variable->initializer);
    } else if (kind == EXPRESSION_BLOCK) {
        visit_statements(walk, expression->statements);
    }
    visit_operands(walk, expression);
    if (kind == EXPRESSION_CALL) {
        add_call(walk, expression);
    } else if (kind >= EXPRESSION_ASSIGN && kind != EXPRESSION_BLOCK) {
        add_access(walk, expression->operands[0], true);
    } else if (is_read && expression_is_object(expression)) {
        add_access(walk, expression, false);
    }
    if (kind == EXPRESSION_COPY) {
        add_access(walk, expression->operands[1], false);
    }
}

static void visit_statements(Walk *walk, const Statement *statement) {
    for (; statement != NULL; statement = statement->next) {
        if (statement->expression != NULL) {
            visit(walk, statement->expression, true);
        } else if (statement->kind == STATEMENT_INITIALIZE) {
            visit_initializer(walk, statement->variable, statement->variable->initializer);
        }
    }
}

static void add_parameter_use(Summary *summary, const Use *use) {
    for (guint i = 0; i < summary->parameter_uses->len; i++) {
        Use *known = &g_array_index(summary->parameter_uses, Use, i);
        if (are_same_object(&known->object, &use->object)) {
            known->writes |= use->writes;
            return;
        }
    }
    g_array_append_val(summary->parameter_uses, *use);
}

// A local pointer means nothing to a caller, so it is taken to stay in the object where it starts.
static Use as_caller_sees(Use use) {
    while (use.object.is_pointee && !is_static(&use.object)) {
        const Variable *pointer = use.object.variable;
        Use origin = {.object.cell = use.object.cell, .writes = use.writes};
        if (pointer->initializer == NULL || !name_pointee(pointer->initializer->value, &origin) ||
            origin.object.variable->offset >= pointer->offset) {
            break;
        }
        use = origin;
    }
    return use;
}

static void summarize(Walk *walk, const Function *function) {
    Summary *summary = &walk->summaries[function->index];
    g_array_set_size(walk->uses, 0);
    walk->warned_line = 0;
    if (function->native == NATIVE_PUTCHAR) {
        Use output = {.writes = true};
        g_array_append_val(walk->uses, output);
    }
    visit_statements(walk, function->body);
    for (guint i = 0; i < walk->uses->len; i++) {
        Use seen = as_caller_sees(g_array_index(walk->uses, Use, i));
        const Use *use = &seen;
        if (use->callee != NULL) {
            bits_add_all(summary->reads, walk->summaries[use->callee->index].reads);
            bits_add_all(summary->writes, walk->summaries[use->callee->index].writes);
        } else if (is_static(&use->object)) {
            guint number = number_of(walk, &use->object);
            bits_add(use->writes ? summary->writes : summary->reads, number / 64,
                     UINT64_C(1) << number % 64);
        } else if (use->object.is_pointee) {
            add_parameter_use(summary, use);
        }
    }
}

void model_check_order(Model *model) {
    Unit *unit = model->unit;
    const GPtrArray *functions = model->callees_first;
    Walk walk = {
        .model = model,
        .numbers = unit_table(unit, hash_object, are_same_object),
        .statics = unit_list(unit),
        .summaries = UNIT_NEW(unit, Summary, functions->len),
        .uses = unit_array(unit, sizeof(Use)),
    };
    for (guint i = 0; i < functions->len; i++) {
        walk.summaries[i] =
            (Summary){unit_array(unit, sizeof(uint64_t)), unit_array(unit, sizeof(uint64_t)),
                      unit_array(unit, sizeof(Use))};
    }
    // Recursive functions need their own summaries, so each run of them is walked twice.
    guint summarized = 0;
    for (guint i = 0; i < functions->len; i++) {
        walk.warns = false;
        for (summarized = MAX(summarized, i);
             summarized < functions->len &&
             ((Function *)functions->pdata[summarized])->is_recursive;
             summarized++) {
            summarize(&walk, functions->pdata[summarized]);
        }
        walk.warns = true;
        summarize(&walk, functions->pdata[i]);
    }
}
