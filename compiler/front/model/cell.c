// Sets of objects, by union and find.
#include "compiler/front/model/model.h"

Cell *cell_new(Model *model, const Type *type) {
    Cell *cell = UNIT_NEW(model->unit, Cell, 1);
    cell->type = type_element(type);
    g_ptr_array_add(model->cells, cell);
    return cell;
}

Cell *cell_find(Cell *cell) {
    while (cell->parent != NULL) {
        if (cell->parent->parent != NULL) {
            cell->parent = cell->parent->parent;
        }
        cell = cell->parent;
    }
    return cell;
}

static int member_count(const Cell *cell) {
    return cell->members == NULL ? 0 : cell->type->length + (cell->type->kind == TYPE_FUNCTION);
}

Cell *cell_member(Model *model, Cell *cell, int index) {
    cell = cell_find(cell);
    const Type *type = cell->type;
    if (cell->members == NULL) {
        cell->members = UNIT_NEW(model->unit, Cell *, type->length + 1);
    }
    if (cell->members[index] == NULL) {
        cell->members[index] =
            cell_new(model, index < type->length ? type->members[index].type : type->base);
    }
    return cell_find(cell->members[index]);
}

Cell *cell_target(Model *model, Cell *cell) {
    cell = cell_find(cell);
    if (cell->target == NULL) {
        cell->target = cell_new(model, cell->type->base);
    }
    return cell_find(cell->target);
}

static void note_signs(Model *model, const Cell *a, const Cell *b) {
    if (a->type->kind == TYPE_INTEGER && a->type->size == 2 &&
        a->type->is_signed != b->type->is_signed) {
        model->mixes_short_signs = true;
    }
}

// Moves a link to the root of a new set, or else queues it to be united with the root's own.
static void merge_link(Cell **kept, Cell *other, GPtrArray *pairs) {
    if (*kept == NULL) {
        *kept = other;
    } else if (other != NULL) {
        g_ptr_array_add(pairs, *kept);
        g_ptr_array_add(pairs, other);
    }
}

static void merge(Model *model, Cell *root, Cell *other, GPtrArray *pairs) {
    other->parent = root;
    root->is_pointed_to |= other->is_pointed_to;
    root->is_written |= other->is_written;
    root->is_compared |= other->is_compared;
    root->has_offset |= other->has_offset;
    root->is_shown |= other->is_shown;
    note_signs(model, root, other);
    merge_link(&root->target, other->target, pairs);
    if (root->members == NULL) {
        root->members = other->members;
        return;
    }
    for (int i = 0; i < member_count(other); i++) {
        merge_link(&root->members[i], other->members[i], pairs);
    }
}

void cell_unite(Model *model, Cell *a, Cell *b) {
    g_autoptr(GPtrArray) pairs = g_ptr_array_new();
    merge_link(&a, b, pairs);
    for (guint i = 0; i < pairs->len; i += 2) {
        Cell *root = cell_find(pairs->pdata[i]);
        Cell *other = cell_find(pairs->pdata[i + 1]);
        if (root != other) {
            merge(model, root, other, pairs);
        }
    }
}

void cell_flow(Model *model, Cell *a, Cell *b) {
    if (a == NULL || b == NULL || cell_find(a) == cell_find(b)) {
        return;
    }
    const Type *type = a->type;
    if (type->kind == TYPE_POINTER) {
        Cell *target = cell_target(model, a);
        cell_unite(model, target, cell_target(model, b));
    }
    for (int i = 0; type->kind == TYPE_STRUCT && i < type->length; i++) {
        if (type_contains(type->members[i].type, TYPE_POINTER)) {
            Cell *member = cell_member(model, a, i);
            cell_flow(model, member, cell_member(model, b, i));
        }
    }
}

static bool any_part(Cell *cell, bool (*test)(const Cell *cell)) {
    if (cell == NULL) {
        return false;
    }
    cell = cell_find(cell);
    bool found = test(cell);
    for (int i = 0; !found && i < member_count(cell); i++) {
        found = any_part(cell->members[i], test);
    }
    return found;
}

static bool is_pointed_to(const Cell *cell) {
    return cell->is_pointed_to;
}

static bool is_written(const Cell *cell) {
    return cell->is_written;
}

bool cell_needs_address(Cell *cell) {
    return any_part(cell, is_pointed_to);
}

bool cell_is_written(Cell *cell) {
    return any_part(cell, is_written);
}

bool cell_pointers_have_array(const Cell *cell) {
    return cell->stores != NULL && cell->stores->len > 1;
}

bool cell_pointers_have_index(const Cell *cell) {
    return !cell_pointers_have_array(cell) || cell->has_offset;
}
