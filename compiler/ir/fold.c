// What the operations mean. An int is held in an int64_t with its sign extended.
#include "compiler/ir/module.h"

bool ir_is_comparison(IrOp op) {
    return op >= IR_EQ && op <= IR_ULE;
}

bool ir_is_commutative(IrOp op) {
    return op == IR_ADD || op == IR_MUL || op == IR_AND || op == IR_OR || op == IR_XOR;
}

IrOp ir_comparison_negated(IrOp op) {
    return (IrOp)(IR_EQ + ((op - IR_EQ) ^ 1));
}

IrOp ir_comparison_swapped(IrOp op) {
    static const IrOp swapped[] = {IR_EQ, IR_NE,  IR_GT,  IR_LE,  IR_LT,
                                   IR_GE, IR_UGT, IR_ULE, IR_ULT, IR_UGE};
    return swapped[op - IR_EQ];
}

// Extending the sign keeps the order of unsigned ints too.
static bool compare(IrOp op, int64_t left, int64_t right) {
    switch (op) {
    case IR_EQ:
        return left == right;
    case IR_LT:
        return left < right;
    case IR_GT:
        return left > right;
    case IR_ULT:
        return (uint64_t)left < (uint64_t)right;
    case IR_UGT:
        return (uint64_t)left > (uint64_t)right;
    default:
        return !compare(ir_comparison_negated(op), left, right);
    }
}

static uint64_t compute(IrOp op, char kind, int64_t left, int64_t right) {
    uint64_t mask = kind == 'J' ? UINT64_MAX : UINT32_MAX;
    uint64_t first = (uint64_t)left & mask;
    uint64_t second = (uint64_t)right & mask;
    int shift = (int)(right & (kind == 'J' ? 63 : 31));
    switch (op) {
    case IR_ADD:
        return first + second;
    case IR_SUB:
        return first - second;
    case IR_MUL:
        return first * second;
    case IR_DIV:
        return right == -1 ? -first : (uint64_t)(left / right);
    case IR_REM:
        return right == -1 ? 0 : (uint64_t)(left % right);
    case IR_UDIV:
        return first / second;
    case IR_UREM:
        return first % second;
    case IR_AND:
        return first & second;
    case IR_OR:
        return first | second;
    case IR_XOR:
        return first ^ second;
    case IR_SHL:
        return first << shift;
    case IR_SHR:
        return (uint64_t)(left >> shift);
    case IR_USHR:
        return first >> shift;
    case IR_NEG:
        return -first;
    default:
        return compare(op, left, right);
    }
}

bool ir_fold(IrOp op, char kind, int64_t left, int64_t right, int64_t *result) {
    if (op >= IR_DIV && op <= IR_UREM && right == 0) {
        return false;
    }
    if (op == IR_U2L) {
        *result = (uint32_t)left;
    } else if (op >= IR_I2L) {
        *result = ir_wrap("JJIBSC"[op - IR_I2L], left);
    } else {
        *result = ir_wrap(kind, (int64_t)compute(op, kind, left, right));
    }
    return true;
}
