// Which class holds what. Each class repeats in its pool all that it refers to, so the fewer the
// better: C is filled first, then the other defined classes, and only then are more added. Methods
// come in the order of the call graph, and a field goes with the first method that uses it.
#include "compiler/emit/emitter.h"

#include <string.h>

enum { CLASS_HEADER_BYTES = 28, FIELD_INFO_BYTES = 8, MAX_POOL_SLOTS = 50000 };

typedef struct {
    Emitter *emitter;
    int budget;
    guint index; // of the class being filled
    Pool pool;
    int member_bytes;
} Partition;

const char *emitter_home_name(const Emitter *emitter) {
    const char *name = "C";
    EACH (IrClass, class, emitter->module->classes) {
        name = class->name;
        if (strcmp(name, "C") == 0) {
            break;
        }
    }
    return name;
}

static Class *add_class(Emitter *emitter, const IrClass *header) {
    Class *class = ir_allocate(emitter->module, sizeof *class);
    *class = (Class){header, ir_list_new(emitter->module), ir_list_new(emitter->module)};
    bool is_home = strcmp(header->name, emitter_home_name(emitter)) == 0;
    g_ptr_array_insert(emitter->classes, is_home ? 0 : -1, class);
    return class;
}

static Class *find_class(const Emitter *emitter, const char *name) {
    EACH (Class, class, emitter->classes) {
        if (strcmp(class->header->name, name) == 0) {
            return class;
        }
    }
    return NULL;
}

static Class *add_plain_class(Emitter *emitter, const char *name) {
    IrClass *header = ir_allocate(emitter->module, sizeof *header);
    *header = (IrClass){ir_intern(emitter->module, name), "java/lang/Object", ""};
    return add_class(emitter, header);
}

// Names are upper case only, for the classes may be unpacked where case does not count.
static void add_spare_class(Emitter *emitter) {
    char name[16];
    for (int number = 0;; number++) {
        g_snprintf(name, sizeof name, number < 26 ? "%c" : "%c%d", 'A' + number % 26, number / 26);
        if (find_class(emitter, name) == NULL) {
            add_plain_class(emitter, name);
            return;
        }
    }
}

static Class *current_class(const Partition *partition) {
    return partition->emitter->classes->pdata[partition->index];
}

// Returns the bytes of the fields that the method is the first to use, and gives them to `owner`.
static int claim_fields(const Method *method, Class *owner) {
    int bytes = 0;
    g_autoptr(GHashTable) counted = g_hash_table_new(NULL, NULL);
    EACH (Block, block, method->blocks) {
        EACH_CODE (instruction, block) {
            Symbol *field = instruction->constant != NULL ? instruction->constant->symbol : NULL;
            if (field == NULL || field->method != NULL || field->owner != NULL ||
                !g_hash_table_add(counted, field)) {
                continue;
            }
            bytes += FIELD_INFO_BYTES;
            if (owner != NULL) {
                field->owner = owner;
                g_ptr_array_add(owner->fields, field);
            }
        }
    }
    return bytes;
}

static void open_class(Partition *partition, guint index) {
    Emitter *emitter = partition->emitter;
    if (index == emitter->classes->len) {
        add_spare_class(emitter);
    }
    partition->index = index;
    pool_init(emitter, &partition->pool);
    pool_add_class(emitter, &partition->pool, current_class(partition));
    partition->member_bytes = CLASS_HEADER_BYTES;
    EACH (Symbol, root, current_class(partition)->methods) {
        partition->member_bytes += root->method->bytes;
        partition->member_bytes +=
            claim_fields(root->method, index == 0 ? current_class(partition) : NULL);
    }
}

// Counts the method in, and tells whether the class can bear that.
static bool try_method(Partition *partition, const Method *method) {
    pool_add_method(partition->emitter, &partition->pool, method);
    partition->member_bytes += method->bytes + claim_fields(method, NULL);
    return partition->pool.bytes + partition->member_bytes <= partition->budget &&
           partition->pool.slots <= MAX_POOL_SLOTS;
}

static void add_method(Class *class, Method *method) {
    method->symbol.owner = class;
    g_ptr_array_add(class->methods, &method->symbol);
}

static void forget_owner(Symbol *symbol) {
    symbol->owner = NULL;
    symbol->reference.parts[0] = symbol->reference.parts[1] = NULL;
    if (symbol->method == NULL || symbol->method->function->owner == NULL) {
        symbol->name = NULL;
    }
}

static void start_afresh(Emitter *emitter) {
    EACH (Class, class, emitter->classes) {
        EACH (Symbol, field, class->fields) {
            forget_owner(field);
        }
        EACH (Symbol, method, class->methods) {
            forget_owner(method);
        }
    }
    g_ptr_array_set_size(emitter->classes, 0);
    EACH (IrClass, header, emitter->module->classes) {
        add_class(emitter, header);
    }
    EACH (Method, method, emitter->method_list) {
        const char *owner = method->function->owner;
        if (owner != NULL) {
            Class *class = find_class(emitter, owner);
            add_method(class != NULL ? class : add_plain_class(emitter, owner), method);
        }
    }
}

void partition_members(Emitter *emitter, int budget) {
    start_afresh(emitter);
    if (emitter->classes->len == 0) {
        return;
    }
    Partition partition = {.emitter = emitter, .budget = budget};
    open_class(&partition, 0);
    EACH (Method, method, emitter->method_list) {
        if (method->function->owner != NULL) {
            continue;
        }
        // What does not fit even an empty class is left there, to be refused by its true size.
        while (!try_method(&partition, method) && current_class(&partition)->methods->len > 0) {
            open_class(&partition, partition.index + 1);
        }
        add_method(current_class(&partition), method);
        claim_fields(method, current_class(&partition));
    }
    EACH (Method, method, emitter->method_list) {
        claim_fields(method, method->symbol.owner);
    }
}
