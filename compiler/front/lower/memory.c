// Loads, stores, copies and fills of whole objects, a column at a time.
#include "compiler/front/lower/lowering.h"

// One column of a scalar member, and how many elements of it one object has.
typedef struct {
    Place place;
    int column;
    int count;
} Run;

typedef struct {
    Run *items;
    int count;
} Runs;

static int most_runs(const Type *type) {
    type = type_element(type);
    int count = type->kind == TYPE_STRUCT ? 0 : MOST_COLUMNS;
    for (int i = 0; type->kind == TYPE_STRUCT && i < type->length; i++) {
        count += most_runs(type->members[i].type);
    }
    return count;
}

static void add_runs(Lowering *lowering, Place place, int count, Runs *runs) {
    count *= type_count(place.type);
    place.type = type_element(place.type);
    if (place.type->kind == TYPE_STRUCT) {
        for (int i = 0; i < place.type->length; i++) {
            add_runs(lowering, place_member(lowering, place, i), count, runs);
        }
        return;
    }
    const char *types[MOST_COLUMNS];
    int columns = column_types(lowering, place.cell, types);
    for (int column = 0; column < columns; column++) {
        runs->items[runs->count++] = (Run){place, column, count};
    }
}

static Runs runs_of(Lowering *lowering, Place place) {
    Runs runs = {UNIT_NEW(lowering->unit, Run, most_runs(place.type)), 0};
    add_runs(lowering, place, 1, &runs);
    return runs;
}

Value lower_load(Lowering *lowering, Place place) {
    Runs runs = runs_of(lowering, place);
    Value value = value_new(lowering, 2 * runs.count);
    for (const Run *run = runs.items; run < runs.items + runs.count; run++) {
        if (run->count == 1) {
            value.parts[value.count++] = place_read(lowering, run->place, run->column);
        } else {
            value.parts[value.count++] = place_array(lowering, run->place, run->column);
            value.parts[value.count++] = run->place.index;
        }
    }
    return value;
}

void lower_store(Lowering *lowering, Place place, Value value) {
    Runs runs = runs_of(lowering, place);
    IrValue *const *part = value.parts;
    for (const Run *run = runs.items; run < runs.items + runs.count; run++) {
        if (run->count == 1) {
            place_write(lowering, run->place, run->column, *part++);
        } else {
            ir_copy(lowering->code, part[0], part[1],
                    place_array(lowering, run->place, run->column), run->place.index,
                    ir_int(lowering->code, run->count));
            part += 2;
        }
    }
}

static bool is_one(const IrValue *count) {
    int64_t number = 0;
    return ir_is_number(count, &number) && number == 1;
}

// Starts code that runs only if `condition` is not 0. Returns the block to begin after it.
static IrBlock *begin_if(Lowering *lowering, IrValue *condition) {
    IrBlock *then = ir_block_new(lowering->code);
    IrBlock *after = ir_block_new(lowering->code);
    ir_branch(lowering->code, condition, then, after);
    ir_block_begin(lowering->code, then);
    return after;
}

// A field or a local has one element, so a count for it is 0 or 1.
static void write_if_counted(Lowering *lowering, const Run *to, IrValue *count, const Run *from,
                             IrValue *part) {
    IrBlock *after = is_one(count) ? NULL : begin_if(lowering, count);
    if (from != NULL) {
        Place source = from->place;
        source.type = to->place.type;
        part = place_read(lowering, source, from->column);
    }
    place_write(lowering, to->place, to->column, part);
    if (after != NULL) {
        ir_block_begin(lowering->code, after);
    }
}

void lower_copy(Lowering *lowering, Place to, Place from, IrValue *count) {
    Runs targets = runs_of(lowering, to);
    Runs sources = runs_of(lowering, from);
    for (int i = 0; i < targets.count; i++) {
        const Run *target = &targets.items[i];
        const Run *source = &sources.items[i];
        IrValue *total = lower_product(lowering, count, target->count);
        if (is_one(total) || !place_is_in_array(target->place) ||
            !place_is_in_array(source->place)) {
            write_if_counted(lowering, target, total, source, NULL);
        } else {
            ir_copy(lowering->code, place_array(lowering, source->place, source->column),
                    source->place.index, place_array(lowering, target->place, target->column),
                    target->place.index, total);
        }
    }
}

// Returns an integer of `type` with `byte`, a signed char, in each of its bytes.
static IrValue *repeat_byte(Lowering *lowering, IrValue *byte, const Type *type) {
    const Type *signed_char = type_integer(1, true);
    if (type->size == 1) {
        return type->is_bool ? byte : lower_conversion(lowering, byte, signed_char, type);
    }
    const Type *wide = type_promoted(type);
    IrValue *bits = lower_conversion(lowering, byte, signed_char, type_integer(1, false));
    bits = ir_binary(lowering->code, IR_MUL, lower_conversion(lowering, bits, &type_int, wide),
                     lower_constant(lowering, wide, (int64_t)(UINT64_MAX / UINT8_MAX)));
    return lower_conversion(lowering, bits, wide, type);
}

void lower_fill(Lowering *lowering, Place to, IrValue *byte, IrValue *count) {
    Runs runs = runs_of(lowering, to);
    for (const Run *run = runs.items; run < runs.items + runs.count; run++) {
        Place place = run->place;
        IrValue *part = place.type->kind == TYPE_INTEGER
                            ? repeat_byte(lowering, byte, place.type)
                            : value_zero(lowering, place.cell).parts[run->column];
        IrValue *total = lower_product(lowering, count, run->count);
        if (is_one(total) || !place_is_in_array(place)) {
            write_if_counted(lowering, run, total, NULL, part);
        } else {
            ir_fill(lowering->code, place_array(lowering, place, run->column), place.index, total,
                    part);
        }
    }
}

// Replaces the low `bytes` of an integer, which come first on the desktop, with those of `bits`.
static void write_low_bytes(Lowering *lowering, Place to, IrValue *bits, IrValue *bytes) {
    IrFunction *code = lowering->code;
    const Type *wide = type_promoted(to.type);
    IrValue *kept = ir_binary(code, IR_SHL, lower_constant(lowering, wide, -1),
                              lower_product(lowering, bytes, 8));
    IrValue *changes = ir_binary(code, IR_XOR, place_read(lowering, to, 0), bits);
    IrValue *mixed = ir_binary(code, IR_XOR, bits, ir_binary(code, IR_AND, changes, kept));
    place_write(lowering, to, 0, lower_conversion(lowering, mixed, wide, to.type));
}

// A copy from `from`, or else a fill with `byte`, that may end inside an integer.
static void lower_bytes(Lowering *lowering, Place to, const Place *from, IrValue *byte,
                        IrValue *bytes) {
    IrFunction *code = lowering->code;
    IrValue *size = ir_int(code, (int32_t)to.type->size);
    IrValue *count = ir_binary(code, IR_DIV, bytes, size);
    IrValue *rest = ir_binary(code, IR_REM, bytes, size);
    IrLocal *last = ir_local_new(code, to.type->size == 8 ? "J" : "I");
    if (from != NULL) { // read first, for the copy may overwrite it
        IrBlock *after = begin_if(lowering, rest);
        ir_set_local(code, last,
                     place_read(lowering, place_step(lowering, *from, to.type, count), 0));
        ir_block_begin(code, after);
        lower_copy(lowering, to, *from, count);
    } else {
        ir_set_local(code, last, repeat_byte(lowering, byte, to.type));
        lower_fill(lowering, to, byte, count);
    }
    IrBlock *after = begin_if(lowering, rest);
    write_low_bytes(lowering, place_step(lowering, to, to.type, count), ir_get_local(code, last),
                    rest);
    ir_block_begin(code, after);
}

static Place first_element(Lowering *lowering, const Expression *object) {
    Place place = lower_place(lowering, object);
    place.type = type_element(place.type);
    return place;
}

void lower_block_operation(Lowering *lowering, const Expression *block) {
    bool copies = block->kind == EXPRESSION_COPY;
    Place to = first_element(lowering, block->operands[0]);
    Place from = copies ? first_element(lowering, block->operands[1]) : to;
    IrValue *byte = copies ? NULL : lower_number(lowering, block->operands[1]);
    IrValue *count = lower_number(lowering, block->operands[2]);
    if (block->counts_bytes) {
        lower_bytes(lowering, to, copies ? &from : NULL, byte, count);
    } else if (copies) {
        lower_copy(lowering, to, from, count);
    } else {
        lower_fill(lowering, to, byte, count);
    }
}
