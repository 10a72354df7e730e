// What a graph is made of. A node's work is a kept command, or graphs of its own.
#pragma once

#include "command.h"

#include <stdatomic.h>

typedef struct {
  accGraphNode_t *items;
  size_t count, room;
} Nodes;

// These two fail without memory. Appending a node that is there already does nothing.
bool nodes_add(Nodes *nodes, accGraphNode_t node);
bool nodes_add_all(Nodes *nodes, const accGraphNode_t *items, size_t count);
bool nodes_have(const Nodes *nodes, accGraphNode_t node);
void nodes_remove(Nodes *nodes, accGraphNode_t node);
void nodes_free(Nodes *nodes);

// What an accGraphConditionalHandle points to.
typedef struct {
  atomic_uint value;
  unsigned initial;
  bool is_reset; // To `initial`, by each launch.
  atomic_int holders;
} Condition;

void condition_release(Condition *condition);

struct accGraphNodeObject {
  accGraph_t graph;
  size_t index;                  // In the graph's nodes.
  unsigned long long id, origin; // The second is the id of the node that this is a copy of.
  enum accGraphNodeType type;
  Nodes dependencies;
  accCpuCommand *command; // Or NULL.
  accGraph_t *bodies;     // Of a child or conditional node.
  unsigned body_count;
  Condition *condition;
  enum accGraphConditionalNodeType condition_type;
  bool is_disabled;
  void **arguments; // What accGraphKernelNodeGetParams last pointed to.
  int priority;
};

struct accGraphObject {
  Nodes nodes;    // In the order of their making.
  Nodes order;    // As graph_sort last left it. Removing a node empties it.
  bool is_public; // The program may hold handles to it and its nodes.
  bool is_body;   // A node owns it.
  bool is_captured;
  Condition **conditions; // Those that the program made for it.
  size_t condition_count;
};

// These give NULL without memory.
accGraph_t graph_new(bool is_public);
accGraph_t graph_copy(accGraph_t graph, bool is_public);
// A node with no work yet. Its dependencies must be the graph's.
accGraphNode_t graph_add_node(accGraph_t graph, enum accGraphNodeType type,
                              const accGraphNode_t *dependencies, size_t count);

// Takes a hold of the condition. Fails without memory.
bool graph_add_condition(accGraph_t graph, Condition *condition);
// Gives the node copies of `bodies`, or with NULL empty ones, in place of its own.
bool node_set_bodies(accGraphNode_t node, const accGraph_t *bodies, unsigned count);

void graph_free(accGraph_t graph);
void graph_remove_node(accGraphNode_t node);

// Whether the program's list holds nodes of this graph, each once.
bool graph_has_all(accGraph_t graph, const accGraphNode_t *nodes, size_t count);
// Whether it, or a body within it, has a node of this type.
bool graph_has_type(accGraph_t graph, enum accGraphNodeType type);
// Whether a capture is adding to it, or to a body within it.
bool graph_is_being_captured(accGraph_t graph);
// The node of `copy`, or of a body within it, that was copied from `node`; or NULL.
accGraphNode_t graph_find_copy(accGraph_t copy, accGraphNode_t node);

// Sets `order`, in its bodies too: each node follows its dependencies. A cycle gives
// accErrorInvalidValue.
accError_t graph_sort(accGraph_t graph);

// The type of a node that runs this kind of command. A library's call is a kernel.
enum accGraphNodeType node_type_for(accCpuCommandKind kind);
