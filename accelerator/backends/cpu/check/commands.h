// The order that streams, events, graphs and the host's waits give to commands.
#pragma once

#include "graph.h"
#include "order.h"

// The observer's events.
accError_t commands_run(const accCpuCommand *command);
accError_t commands_run_nodes(accGraph_t graph, accError_t (*run_node)(accGraphNode_t node));

// For a stream or an event that has been destroyed.
void commands_forget(const void *handle);

// Says that the calling thread's command will show its accesses only as faults.
void commands_make_opaque(void);
// The opaque command that a thread of a library may be working for, or NULL.
Order *commands_find_opaque(void);
// Whether several works are running.
bool commands_are_side_by_side(void);

// Brings the protection of pages up to date, unless a command is running.
void commands_settle(void);
