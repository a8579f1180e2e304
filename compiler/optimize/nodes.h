// One numbering for everything in a module that holds a value, with lists of instructions by node,
// for analyses that follow values through calls and statics.
#ifndef COMPILER_OPTIMIZE_NODES_H
#define COMPILER_OPTIMIZE_NODES_H

#include "compiler/ir/module.h"

typedef struct {
    IrValue *value;
    int next; // 0 ends a list
} NodeLink;

typedef struct {
    int count;
    int *firsts; // by function id: its node, which those of its values and results follow
    int *sizes;  // by function id: its value_count when numbered
    int *lists;  // by node
    GArray *links;
} Nodes;

void nodes_init(Nodes *nodes, const IrModule *module);
void nodes_clear(Nodes *nodes);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Nodes, nodes_clear)

// Adds the instruction to the node's list.
void nodes_link(Nodes *nodes, int node, IrValue *value);

#define EACH_LINKED(item, nodes, node)                                                             \
    for (const NodeLink *(item) = nodes_link_at(nodes, (nodes)->lists[node]);                      \
         (item)->value != NULL; (item) = nodes_link_at(nodes, (item)->next))

static inline const NodeLink *nodes_link_at(const Nodes *nodes, int link) {
    return &g_array_index(nodes->links, NodeLink, link);
}

static inline int node_of_static(const IrStatic *variable) {
    return variable->id;
}

static inline int node_of_function(const Nodes *nodes, const IrFunction *function) {
    return nodes->firsts[function->id];
}

static inline int node_of_value(const Nodes *nodes, const IrValue *value) {
    return node_of_function(nodes, value->block->function) + value->id;
}

static inline int node_of_result(const Nodes *nodes, const IrFunction *function, int index) {
    return node_of_function(nodes, function) + nodes->sizes[function->id] + index;
}

#endif
