// The names of our own members. The VM tells members apart by class, name and descriptor, so in
// each class each descriptor starts anew on the same list of names, which begins with words that
// the class must hold anyway. Fields are dealt to all classes in turn, whoever uses them: then
// several share one name and one NameAndType.
#include "compiler/emit/emitter.h"

#include <string.h>

// With fewer fields than this, the names that a second class must repeat cost more than is saved.
enum { MIN_SPREAD_FIELDS = 50 };

typedef struct {
    Emitter *emitter;
    GPtrArray *names;  // of Constant
    GHashTable *known; // the same, as a set
    GHashTable *taken; // by descriptor: how many names it has used
    int invented;
} Naming;

static void offer(Naming *naming, Constant *name) {
    if (g_hash_table_add(naming->known, name)) {
        g_ptr_array_add(naming->names, name);
    }
}

static bool is_word(const char *text) {
    size_t length = 0;
    while (g_ascii_isalpha(text[length])) {
        length++;
    }
    return length > 0 && text[length] == '\0';
}

// A method must not hide one that the class inherits, and Java's begin in lower case.
static void offer_words(Naming *naming, const Pool *pool, bool for_methods) {
    EACH (Constant, constant, pool->constants) {
        if (constant->tag == TAG_UTF8 && is_word(constant->text) &&
            (!for_methods || g_ascii_isupper(constant->text[0]))) {
            offer(naming, constant);
        }
    }
}

static void invent_name(Naming *naming) {
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const int count = sizeof letters - 1;
    char name[8] = {0};
    int length = 0;
    int number = naming->invented++;
    for (; number >= count; number = number / count - 1) {
        name[length++] = letters[count - 1 - number % count];
    }
    name[length] = letters[number];
    name[0] = length > 1 ? g_ascii_toupper(name[0]) : name[0]; // never "run"
    offer(naming, constant_utf8(naming->emitter, name));
}

static Constant *short_name(Naming *naming, const Symbol *symbol) {
    guint index = GPOINTER_TO_UINT(g_hash_table_lookup(naming->taken, symbol->descriptor));
    g_hash_table_insert(naming->taken, symbol->descriptor, GUINT_TO_POINTER(index + 1));
    while (index >= naming->names->len) {
        invent_name(naming);
    }
    return naming->names->pdata[index];
}

// A number after `$` keeps a name apart from its like, and from what the class may inherit.
static Constant *source_name(Naming *naming, const Symbol *symbol) {
    g_autofree char *base =
        g_strconcat(g_ascii_isdigit(symbol->source_name[0]) ? "_" : "", symbol->source_name, NULL);
    g_strcanon(base, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '_');
    bool may_hide = symbol->method != NULL && strchr(base, '_') == NULL &&
                    strcmp(symbol->owner->header->super, "java/lang/Object") != 0;
    bool is_reserved = strstr(" main wait notify notifyAll finalize hashCode ", base) != NULL;
    for (int number = may_hide || is_reserved || base[0] == '\0';; number++) {
        g_autofree char *text = g_strdup_printf(number == 0 ? "%s" : "%s$%d", base, number);
        Constant *name = constant_utf8(naming->emitter, text);
        if (g_hash_table_add(naming->known, name)) {
            return name;
        }
    }
}

static void name_symbols(Naming *naming, const GPtrArray *symbols) {
    Emitter *emitter = naming->emitter;
    EACH (Symbol, symbol, symbols) {
        if (symbol->name == NULL) {
            symbol->name =
                (emitter->options->keep_names ? source_name : short_name)(naming, symbol);
        }
        symbol->reference.parts[0] = constant_class(emitter, symbol->owner->header->name);
        symbol->reference.parts[1] =
            constant_pair(emitter, TAG_NAME_AND_TYPE, symbol->name, symbol->descriptor);
    }
}

static void name_class(Emitter *emitter, const Class *class, bool is_alone) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_autoptr(GHashTable) known = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    Naming naming = {emitter, names, known, taken, 0};
    Pool pool;
    pool_init(emitter, &pool);
    if (is_alone && !emitter->options->keep_names) {
        pool_add_class(emitter, &pool, class);
    }
    offer_words(&naming, &pool, true);
    name_symbols(&naming, class->methods);
    offer_words(&naming, &pool, false);
    name_symbols(&naming, class->fields);
}

// Fields.

static void find_fields(const Class *class, guint number, GPtrArray *fields) {
    EACH (Symbol, symbol, class->methods) {
        EACH (Block, block, symbol->method->blocks) {
            EACH_CODE (instruction, block) {
                Symbol *field =
                    instruction->constant != NULL ? instruction->constant->symbol : NULL;
                if (field == NULL || field->method != NULL) {
                    continue;
                }
                if (field->users == 0) {
                    g_ptr_array_add(fields, field);
                }
                field->users |= UINT64_C(1) << number % 64;
            }
        }
    }
}

// Fields that the same classes use come together, and so get the same names.
static int compare_fields(const void *first, const void *second) {
    const Symbol *left = *(Symbol *const *)first;
    const Symbol *right = *(Symbol *const *)second;
    int order = strcmp(left->descriptor->text, right->descriptor->text);
    return order != 0 ? order : (left->users < right->users) - (left->users > right->users);
}

static void deal_fields(const Emitter *emitter, guint holder_count) {
    g_autoptr(GPtrArray) fields = g_ptr_array_new();
    EACH (Class, class, emitter->classes) {
        find_fields(class, class_index, fields);
    }
    g_ptr_array_sort(fields, compare_fields);
    const Constant *descriptor = NULL;
    guint turn = 0;
    EACH (Symbol, field, fields) {
        turn = field->descriptor == descriptor ? turn + 1 : (guint)__builtin_ctzll(field->users);
        descriptor = field->descriptor;
        // A class would have to spell out the descriptor of a Java object only to hold its field.
        bool is_spread = strlen(descriptor->text) <= 2;
        guint holder = is_spread ? turn % holder_count : (guint)__builtin_ctzll(field->users);
        field->owner = emitter->classes->pdata[holder];
        g_ptr_array_add(field->owner->fields, field);
    }
}

// Words are borrowed only while one class has nearly all the code: others would have to repeat
// them.
void names_assign(Emitter *emitter) {
    bool is_alone = true;
    EACH (Method, method, emitter->method_list) {
        is_alone &=
            method->function->owner != NULL || method->symbol.owner == emitter->classes->pdata[0];
    }
    is_alone &=
        emitter->classes->len == 1 || (int)g_hash_table_size(emitter->fields) < MIN_SPREAD_FIELDS;
    deal_fields(emitter, is_alone ? 1 : emitter->classes->len);
    EACH (Class, class, emitter->classes) {
        name_class(emitter, class, is_alone);
    }
}

static void forget(Symbol *symbol) {
    symbol->owner = NULL;
    symbol->users = 0;
    symbol->reference.parts[0] = symbol->reference.parts[1] = NULL;
    if (symbol->method == NULL || symbol->method->function->owner == NULL) {
        symbol->name = NULL;
    }
}

void names_forget(const Emitter *emitter) {
    EACH (Class, class, emitter->classes) {
        EACH (Symbol, field, class->fields) {
            forget(field);
        }
        EACH (Symbol, method, class->methods) {
            forget(method);
        }
    }
}
