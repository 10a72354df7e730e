// Gives a node its work. The function that would enqueue that work checks the parameters and makes
// the command, which a sink then keeps for the node.
#pragma once

#include "engine/launch.h"
#include "graph.h"

// Replaces the work of a node, whose type must be that of `parameters`. After an error the node is
// as it was. An allocation's address and a conditional node's bodies are written to `parameters`.
accError_t work_set(accGraphNode_t node, struct accGraphNodeParams *parameters);

// The parameters of the nodes that have short forms. A symbol is on the current device.
struct accGraphNodeParams work_of_kernel(const struct accKernelNodeParams *kernel);
struct accGraphNodeParams work_of_copy(void *to, const void *from, size_t bytes,
                                       enum accMemcpyKind kind);
accError_t work_of_symbol(void *to, const void *from, size_t bytes, size_t offset,
                          enum accMemcpyKind kind, bool to_symbol,
                          struct accGraphNodeParams *parameters);

// NULL unless it is a kernel node that is no library's call.
Launch *launch_of(accGraphNode_t node);

// For a kernel node that is no library's call.
accError_t work_set_cooperative(accGraphNode_t node, bool is_cooperative);

// Whether it has a node that allocates or frees.
bool graph_has_memory(accGraph_t graph);

// Whether it has a node that allocates, frees or is conditional, and so cannot be copied.
bool graph_is_unique(accGraph_t graph);
