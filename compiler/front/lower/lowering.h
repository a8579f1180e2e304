// What the files of the lowering stage share.
#ifndef COMPILER_FRONT_LOWER_LOWERING_H
#define COMPILER_FRONT_LOWER_LOWERING_H

#include "compiler/front/lower/lower.h"

typedef struct {
    Model *model;
    Unit *unit;
    IrModule *module;
    IrFunction **functions;  // by Function.index
    IrMember **members;      // likewise
    GHashTable *columns;     // Store to its columns
    GHashTable *dispatchers; // the Cell of a signature to its IrFunction

    Function *function;
    IrFunction *code;   // where instructions go
    IrBlock **labels;   // by number
    GHashTable *arrays; // while statics are initialised: IrValue to the IrStatic that it names
} Lowering;

// A C value in the JVM's terms. An integer is one part, extended by its own sign to an int or a
// long. A pointer is its array, its index or both. A struct is its members' parts in order, except
// that a member array stays where it is: each of its columns gives an array and an offset.
typedef struct {
    IrValue **parts;
    int count;
} Value;

// Where an object is: at `index` of a store or, behind some pointers, of a Java array.
typedef struct {
    const Type *type;
    Cell *cell;
    Store *store;
    IrValue *array;
    IrValue *index;
} Place;

// A scalar has a column for each of its parts.
enum { MOST_COLUMNS = 2 };

// value.c

Value value_new(Lowering *lowering, int capacity);
Value value_of(Lowering *lowering, IrValue *part);

// Returns the types of a value's parts, as a list that the unit owns.
GPtrArray *value_types(Lowering *lowering, const Type *type, Cell *cell);

// Sets the Java element type of each column of a scalar, and returns how many there are.
int column_types(Lowering *lowering, Cell *cell, const char *types[MOST_COLUMNS]);

// Returns the type in which an element of that type is computed.
const char *part_type(const char *element);

// Returns the zero, or the null, of a scalar.
Value value_zero(Lowering *lowering, Cell *cell);

// Returns the index that a null pointer to this cell has.
int null_index(const Cell *target);

IrValue *lower_constant(Lowering *lowering, const Type *type, int64_t number);
IrValue *lower_conversion(Lowering *lowering, IrValue *number, const Type *from, const Type *to);

// Each leaves out what changes nothing.
IrValue *lower_sum(Lowering *lowering, IrValue *a, IrValue *b);
IrValue *lower_product(Lowering *lowering, IrValue *a, int factor);

// place.c

Place place_of_variable(Lowering *lowering, const Variable *variable);
Place place_member(Lowering *lowering, Place whole, int index);

// Returns the object of `type` that is `steps` of them further on.
Place place_step(Lowering *lowering, Place start, const Type *type, IrValue *steps);

// From a pointer to what it points to, and back.
Place place_of_pointer(Lowering *lowering, Value pointer, const Type *type, Cell *target);
Value place_address(Lowering *lowering, Place place);

// Whether the place is in a Java array, and not in a field or a local.
bool place_is_in_array(Place place);
IrValue *place_array(Lowering *lowering, Place place, int column);

// For a scalar.
IrValue *place_read(Lowering *lowering, Place place, int column);
void place_write(Lowering *lowering, Place place, int column, IrValue *part);

// Makes a constant the place's first value. Returns false if the part is not a constant.
bool place_preset(Lowering *lowering, Place place, int column, IrValue *part);

// Gives this call of a recursive function arrays of its own for a local.
void place_allocate(Lowering *lowering, Store *store);

// memory.c: objects of any type

Value lower_load(Lowering *lowering, Place place);
void lower_store(Lowering *lowering, Place place, Value value);

// Each works on `count` objects of the type of `to`.
void lower_copy(Lowering *lowering, Place to, Place from, IrValue *count);
void lower_fill(Lowering *lowering, Place to, IrValue *byte, IrValue *count);

// An EXPRESSION_COPY or EXPRESSION_FILL.
void lower_block_operation(Lowering *lowering, const Expression *block);

// initialize.c

void lower_initialization(Lowering *lowering, const Variable *variable);
void lower_statics(Lowering *lowering);

// expressions.c

Place lower_place(Lowering *lowering, const Expression *object);
Value lower_value(Lowering *lowering, const Expression *expression);
IrValue *lower_number(Lowering *lowering, const Expression *expression);
void lower_effect(Lowering *lowering, const Expression *expression);
void lower_assignment(Lowering *lowering, Place to, const Expression *value);
void lower_branch(Lowering *lowering, const Expression *condition, IrBlock *if_true,
                  IrBlock *if_false);

// calls.c

// Adds a signature's parameters and results to a function, and returns the arguments on entry.
Value *lower_signature(Lowering *lowering, IrFunction *code, Cell *signature);

Value lower_call(Lowering *lowering, const Expression *call);
Value lower_direct_call(Lowering *lowering, const Function *callee, const Value *arguments);

// java.c

Value lower_native_call(Lowering *lowering, const Function *callee, const Value *arguments);

// Adds what the JVM calls in order to run a root.
void lower_entry(Lowering *lowering, const Function *root);

// functions.c

void lower_statements(Lowering *lowering, const Statement *statement);

#endif
