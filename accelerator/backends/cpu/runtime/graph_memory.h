// The memory of a graph's allocation node. Its address is fixed when the node is made. It is "in
// use" from each run of the node until something frees it. The bytes stay allocated for as long as
// it is in use, or a node that names it exists.
#pragma once

#include "command.h"

typedef struct GraphMemory GraphMemory;

// NULL unless `pointer` is the start of such memory.
GraphMemory *graph_memory_find(const void *pointer);

// Chooses the address, and submits the command of the node. It must go to a graph.
accError_t graph_memory_submit_allocation(void **pointer, size_t bytes, int device,
                                          accStream_t stream);
accError_t graph_memory_submit_free(GraphMemory *memory, accStream_t stream);

// The memory that one of those two commands names.
GraphMemory *graph_memory_of(const accCpuCommand *command);
void graph_memory_describe(const GraphMemory *memory, struct accMemAllocNodeParams *parameters);
bool graph_memory_is_in_use(const GraphMemory *memory);

// Fails if it is not in use.
accError_t graph_memory_free(GraphMemory *memory);
