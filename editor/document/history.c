// A step holds the value that the map does not have now. Making it, undoing it and redoing it are
// then all one exchange.
#include "editor/document/history.h"

typedef enum { STEP_CELL, STEP_ATTRIBUTE, STEP_LINK } StepKind;

typedef struct {
    StepKind kind;
    bool in_stroke;
    uint64_t action;
    uint64_t state; // after it
    union {
        struct {
            uint32_t *place;
            uint32_t gid;
        } cell;
        struct {
            xmlNode *node;
            const char *name; // interned
            xmlChar *value;   // NULL for no attribute
        } attribute;
        struct {
            xmlNode *node, *parent, *previous;
        } link;
    };
} Step;

struct History {
    GArray *steps;
    guint done; // the steps from here on have been undone
    uint64_t action, state;
    bool in_stroke;
    GHashTable *nodes; // all that were ever linked or unlinked; a layer's cells go by its address
};

static void clear_step(void *data) {
    Step *step = data;
    if (step->kind == STEP_ATTRIBUTE) {
        xmlFree(step->attribute.value);
    }
}

History *history_new(void) {
    History *history = g_new0(History, 1);
    history->steps = g_array_new(FALSE, FALSE, sizeof(Step));
    history->nodes = g_hash_table_new(NULL, NULL);
    g_array_set_clear_func(history->steps, clear_step);
    return history;
}

static gboolean has_parent(void *node, void *value G_GNUC_UNUSED, void *data G_GNUC_UNUSED) {
    return ((xmlNode *)node)->parent != NULL;
}

void history_free(History *history) {
    g_hash_table_foreach_remove(history->nodes, has_parent, NULL);
    g_list_free_full(g_hash_table_get_keys(history->nodes), (GDestroyNotify)xmlFreeNode);
    g_hash_table_unref(history->nodes);
    g_array_unref(history->steps);
    g_free(history);
}

// libxml2's own functions merge neighbouring text nodes, which could not be undone.
static void link_node(xmlNode *node, xmlNode *parent, xmlNode *previous) {
    node->parent = parent;
    node->prev = previous;
    node->next = previous != NULL ? previous->next : parent->children;
    *(node->prev != NULL ? &node->prev->next : &parent->children) = node;
    *(node->next != NULL ? &node->next->prev : &parent->last) = node;
}

static void exchange_attribute(Step *step) {
    xmlNode *node = step->attribute.node;
    const xmlChar *name = BAD_CAST step->attribute.name;
    xmlChar *value = step->attribute.value;
    step->attribute.value = xmlGetProp(node, name);
    if (value != NULL) {
        xmlSetProp(node, name, value);
    } else {
        xmlUnsetProp(node, name);
    }
    xmlFree(value);
}

static void exchange(Step *step) {
    if (step->kind == STEP_CELL) {
        uint32_t gid = *step->cell.place;
        *step->cell.place = step->cell.gid;
        step->cell.gid = gid;
    } else if (step->kind == STEP_ATTRIBUTE) {
        exchange_attribute(step);
    } else if (step->link.node->parent != NULL) {
        xmlUnlinkNode(step->link.node);
    } else {
        link_node(step->link.node, step->link.parent, step->link.previous);
    }
}

static Step *step_at(const History *history, guint index) {
    return &g_array_index(history->steps, Step, index);
}

static void take(History *history, Step step) {
    step.in_stroke = history->in_stroke;
    step.action = history->action;
    step.state = ++history->state;
    exchange(&step);
    g_array_set_size(history->steps, history->done++);
    g_array_append_val(history->steps, step);
}

void history_begin(History *history, bool is_stroke) {
    history->action++;
    history->in_stroke = is_stroke;
}

void history_set_cell(History *history, uint32_t *cell, uint32_t gid) {
    if (*cell != gid) {
        take(history, (Step){.kind = STEP_CELL, .cell = {cell, gid}});
    }
}

void history_set_attribute(History *history, xmlNode *node, const char *name, const char *value) {
    xmlChar *old = xmlGetProp(node, BAD_CAST name);
    if (!xmlStrEqual(old, BAD_CAST value)) {
        take(history, (Step){.kind = STEP_ATTRIBUTE,
                             .attribute = {node, g_intern_string(name), xmlCharStrdup(value)}});
    }
    xmlFree(old);
}

void history_insert(History *history, xmlNode *parent, xmlNode *previous, xmlNode *node) {
    g_hash_table_add(history->nodes, node);
    take(history, (Step){.kind = STEP_LINK, .link = {node, parent, previous}});
}

void history_remove(History *history, xmlNode *node) {
    g_hash_table_add(history->nodes, node);
    take(history, (Step){.kind = STEP_LINK, .link = {node, node->parent, node->prev}});
}

void history_abandon(History *history) {
    if (history->done > 0 && step_at(history, history->done - 1)->action == history->action) {
        history_undo(history, true);
        g_array_set_size(history->steps, history->done);
    }
}

bool history_can_undo(const History *history) {
    return history->done > 0;
}

bool history_can_redo(const History *history) {
    return history->done < history->steps->len;
}

static bool travel(History *history, bool backwards, bool whole) {
    bool (*can_move)(const History *) = backwards ? history_can_undo : history_can_redo;
    const Step *first = NULL;
    for (int count = 0; can_move(history); count++) {
        Step *step = step_at(history, history->done - backwards);
        first = first != NULL ? first : step;
        if (step->action != first->action ||
            (step->in_stroke && !whole && count == HISTORY_STROKE_STEPS)) {
            break;
        }
        exchange(step);
        history->done += backwards ? -1 : 1;
    }
    return first != NULL;
}

bool history_undo(History *history, bool whole) {
    return travel(history, true, whole);
}

bool history_redo(History *history, bool whole) {
    return travel(history, false, whole);
}

uint64_t history_state(const History *history) {
    return history->done == 0 ? 0 : step_at(history, history->done - 1)->state;
}
