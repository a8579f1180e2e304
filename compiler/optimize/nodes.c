#include "compiler/optimize/nodes.h"

void nodes_init(Nodes *nodes, const IrModule *module) {
    nodes->count = module->next_static_id;
    nodes->firsts = g_new0(int, module->next_function_id + 1);
    nodes->sizes = g_new0(int, module->next_function_id + 1);
    EACH (IrFunction, function, module->functions) {
        nodes->firsts[function->id] = nodes->count;
        nodes->sizes[function->id] = function->value_count;
        nodes->count += function->value_count + (int)function->results->len;
    }
    nodes->lists = g_new0(int, nodes->count + 1);
    nodes->links = g_array_sized_new(false, true, sizeof(NodeLink), (guint)nodes->count * 2);
    g_array_set_size(nodes->links, 1);
}

void nodes_clear(Nodes *nodes) {
    g_free(nodes->firsts);
    g_free(nodes->sizes);
    g_free(nodes->lists);
    g_array_unref(nodes->links);
}

void nodes_link(Nodes *nodes, int node, IrValue *value) {
    NodeLink link = {value, nodes->lists[node]};
    nodes->lists[node] = (int)nodes->links->len;
    g_array_append_val(nodes->links, link);
}
