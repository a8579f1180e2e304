#include "verifier/stack_map.h"

#include <string.h>

static bool starts_instruction(const Pass *pass, int64_t offset) {
    return offset >= 0 && offset < (int64_t)pass->method->code.size && pass->starts[offset];
}

static bool read_item(const Pass *pass, Cursor *cursor, Slot *slot) {
    int tag = cursor_u1(cursor);
    if (tag > SLOT_NEW) {
        return pass_fail(pass, "the StackMap has an item with the unknown tag %d", tag);
    }
    *slot = slot_of_kind((SlotKind)tag);
    if (tag == SLOT_OBJECT) {
        const PoolEntry *entry = class_file_entry(pass->class_file, cursor_u2(cursor), TAG_CLASS);
        slot->name = entry != NULL ? entry->name : NULL;
        return entry != NULL || pass_fail(pass, "an object in the StackMap names no class");
    }
    if (tag == SLOT_NEW) {
        slot->made_at = cursor_u2(cursor);
        return (starts_instruction(pass, slot->made_at) &&
                pass->method->code.bytes[slot->made_at] == OPCODE_NEW) ||
               pass_fail(pass, "the StackMap names a `new` at %d, and none is there",
                         slot->made_at);
    }
    return true;
}

// Reads a counted list of items into at most `room` slots.
static bool read_items(const Pass *pass, Cursor *cursor, Slot *slots, int *count, int room) {
    *count = 0;
    for (int items = cursor_u2(cursor); items > 0 && !cursor->overrun; items--) {
        Slot slot = {0};
        if (!read_item(pass, cursor, &slot)) {
            return false;
        }
        if (*count + slot_width(slot) > room) {
            return pass_fail(pass, "a StackMap entry passes max_locals or max_stack");
        }
        slots[(*count)++] = slot;
        if (slot_width(slot) == 2) {
            slots[(*count)++] = slot_of_kind(SLOT_SECOND_HALF);
        }
    }
    return true;
}

static Frame *copy_of(const Frame *frame) {
    Frame *copy = g_malloc(sizeof *copy + sizeof(Slot) * (frame->local_count + frame->depth));
    *copy = *frame;
    copy->locals = (Slot *)(copy + 1);
    copy->stack = copy->locals + copy->local_count;
    memcpy(copy->locals, frame->locals, sizeof(Slot) * frame->local_count);
    memcpy(copy->stack, frame->stack, sizeof(Slot) * frame->depth);
    copy->awaits_super = false;
    for (int i = 0; i < copy->local_count + copy->depth; i++) {
        copy->awaits_super |= copy->locals[i].kind == SLOT_NEW_THIS;
    }
    return copy;
}

bool stack_map_read(Pass *pass) {
    const ClassMember *method = pass->method;
    Cursor cursor = method->stack_map;
    Frame entry = pass->frame; // not yet in use, so its slots serve as scratch
    int previous = -1;
    for (int count = method->has_stack_map ? cursor_u2(&cursor) : 0; count > 0; count--) {
        int offset = cursor_u2(&cursor);
        if (!read_items(pass, &cursor, entry.locals, &entry.local_count, method->max_locals) ||
            !read_items(pass, &cursor, entry.stack, &entry.depth, method->max_stack)) {
            return false;
        }
        if (cursor.overrun) {
            break;
        }
        if (offset <= previous || !starts_instruction(pass, offset)) {
            return pass_fail(pass, "the StackMap's entry at %d is %s", offset,
                             offset <= previous ? "out of order" : "not at an instruction");
        }
        pass->maps[offset] = copy_of(&entry);
        previous = offset;
    }
    return cursor_is_spent(&cursor) || pass_fail(pass, "the StackMap has the wrong length");
}

static bool check_slots(const Pass *pass, const Slot *have, const Slot *want, int count,
                        const char *what, int target) {
    for (int i = 0; i < count; i++) {
        if (!slot_fits(pass, have[i], want[i])) {
            return pass_fail(pass, "the StackMap at %d has %s in %s %d, and the code brings %s",
                             target, slot_text(pass, want[i]), what, i, slot_text(pass, have[i]));
        }
    }
    return true;
}

bool stack_map_check_edge(const Pass *pass, const Frame *frame, int64_t target) {
    if (!starts_instruction(pass, target)) {
        return pass_fail(pass, "it leads to %" G_GINT64_FORMAT ", where no instruction starts",
                         target);
    }
    const Frame *entry = pass->maps[target];
    if (entry == NULL) {
        return pass_fail(pass, "it leads to %d, which has no StackMap entry%s", (int)target,
                         pass->method->has_stack_map ? "" : "; is the class preverified?");
    }
    if (entry->depth != frame->depth) {
        return pass_fail(pass, "the StackMap at %d has a stack %d deep, and the code brings %d",
                         (int)target, entry->depth, frame->depth);
    }
    if (frame->awaits_super && !entry->awaits_super) {
        return pass_fail(pass, "the StackMap at %d leaves out the uninitialised this", (int)target);
    }
    return check_slots(pass, frame->locals, entry->locals, entry->local_count, "local",
                       (int)target) &&
           check_slots(pass, frame->stack, entry->stack, entry->depth, "stack slot", (int)target);
}

void stack_map_adopt(Pass *pass, const Frame *entry) {
    Frame *frame = &pass->frame;
    memset(frame->locals, 0, sizeof(Slot) * frame->local_count);
    memcpy(frame->locals, entry->locals, sizeof(Slot) * entry->local_count);
    memcpy(frame->stack, entry->stack, sizeof(Slot) * entry->depth);
    frame->depth = entry->depth;
    frame->awaits_super = entry->awaits_super;
}
