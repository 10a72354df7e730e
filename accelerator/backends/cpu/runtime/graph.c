#include "graph.h"

#include "registry.h"

#include <stdlib.h>
#include <string.h>

// ---- Lists of nodes ----

static bool append(Nodes *nodes, accGraphNode_t node) {
  if (nodes->count == nodes->room) {
    size_t room = nodes->room ? 2 * nodes->room : 2;
    void *items = reallocarray((void *)nodes->items, room, sizeof(accGraphNode_t));
    if (!items) return false;
    *nodes = (Nodes){(accGraphNode_t *)items, nodes->count, room};
  }
  nodes->items[nodes->count++] = node;
  return true;
}

bool nodes_have(const Nodes *nodes, accGraphNode_t node) {
  for (size_t i = 0; i < nodes->count; i++)
    if (nodes->items[i] == node) return true;
  return false;
}

bool nodes_add(Nodes *nodes, accGraphNode_t node) {
  return nodes_have(nodes, node) || append(nodes, node);
}

bool nodes_add_all(Nodes *nodes, const accGraphNode_t *items, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (!nodes_add(nodes, items[i])) return false;
  return true;
}

void nodes_remove(Nodes *nodes, accGraphNode_t node) {
  size_t kept = 0;
  for (size_t i = 0; i < nodes->count; i++)
    if (nodes->items[i] != node) nodes->items[kept++] = nodes->items[i];
  nodes->count = kept;
}

void nodes_free(Nodes *nodes) {
  free((void *)nodes->items);
  *nodes = (Nodes){0};
}

// ---- Freeing ----

void condition_release(Condition *condition) {
  if (--condition->holders > 0) return;
  registry_forget(condition, RESOURCE_CONDITION);
  free(condition);
}

static void free_bodies(accGraph_t *bodies, unsigned count) {
  for (unsigned i = 0; i < count; i++) graph_free(bodies[i]);
  free((void *)bodies);
}

static void free_node(accGraphNode_t node) {
  if (node->graph->is_public) registry_forget(node, RESOURCE_GRAPH_NODE);
  nodes_free(&node->dependencies);
  if (node->command) accCpuDiscard(node->command);
  if (node->condition) condition_release(node->condition);
  free_bodies(node->bodies, node->body_count);
  free((void *)node->arguments);
  free(node);
}

void graph_free(accGraph_t graph) {
  if (!graph) return;
  for (size_t i = 0; i < graph->nodes.count; i++) free_node(graph->nodes.items[i]);
  for (size_t i = 0; i < graph->condition_count; i++) condition_release(graph->conditions[i]);
  if (graph->is_public) registry_forget(graph, RESOURCE_GRAPH);
  nodes_free(&graph->nodes);
  nodes_free(&graph->order);
  free((void *)graph->conditions);
  free(graph);
}

void graph_remove_node(accGraphNode_t node) {
  Nodes *nodes = &node->graph->nodes;
  nodes_remove(nodes, node);
  node->graph->order.count = 0;
  for (size_t i = 0; i < nodes->count; i++) {
    nodes->items[i]->index = i;
    nodes_remove(&nodes->items[i]->dependencies, node);
  }
  free_node(node);
}

// ---- Making ----

accGraph_t graph_new(bool is_public) {
  accGraph_t graph = calloc(1, sizeof *graph);
  if (!graph) return NULL;
  graph->is_public = is_public;
  if (!is_public || registry_add_object(graph, RESOURCE_GRAPH)) return graph;
  free(graph);
  return NULL;
}

accGraphNode_t graph_add_node(accGraph_t graph, enum accGraphNodeType type,
                              const accGraphNode_t *dependencies, size_t count) {
  static atomic_ullong last_id;
  accGraphNode_t node = malloc(sizeof *node);
  if (!node) return NULL;
  *node = (struct accGraphNodeObject){
      .graph = graph, .index = graph->nodes.count, .id = ++last_id, .type = type};
  if (nodes_add_all(&node->dependencies, dependencies, count) &&
      (!graph->is_public || registry_add_object(node, RESOURCE_GRAPH_NODE)) &&
      append(&graph->nodes, node))
    return node;
  free_node(node);
  return NULL;
}

bool graph_add_condition(accGraph_t graph, Condition *condition) {
  void *all =
      reallocarray((void *)graph->conditions, graph->condition_count + 1, sizeof(Condition *));
  if (!all) return false;
  graph->conditions = (Condition **)all;
  graph->conditions[graph->condition_count++] = condition;
  condition->holders++;
  return true;
}

bool node_set_bodies(accGraphNode_t node, const accGraph_t *bodies, unsigned count) {
  accGraph_t *own = (accGraph_t *)calloc(count, sizeof(accGraph_t));
  if (!own) return false;
  bool is_public = node->graph->is_public;
  for (unsigned i = 0; i < count; i++) {
    own[i] = bodies ? graph_copy(bodies[i], is_public) : graph_new(is_public);
    if (!own[i]) {
      free_bodies(own, i);
      return false;
    }
    own[i]->is_body = true;
  }
  free_bodies(node->bodies, node->body_count);
  node->bodies = own;
  node->body_count = count;
  return true;
}

static bool copy_work(accGraphNode_t to, accGraphNode_t from) {
  to->origin = from->id;
  to->priority = from->priority;
  to->is_disabled = from->is_disabled;
  to->condition_type = from->condition_type;
  to->condition = from->condition;
  if (to->condition) to->condition->holders++;
  if (from->command && accCpuKeep(from->command, &to->command) != accSuccess) return false;
  return !from->body_count || node_set_bodies(to, from->bodies, from->body_count);
}

// Gives `to` the counterparts in `copy` of the nodes in `from`.
static bool copy_list(accGraph_t copy, Nodes *to, const Nodes *from) {
  for (size_t i = 0; i < from->count; i++)
    if (!append(to, copy->nodes.items[from->items[i]->index])) return false;
  return true;
}

static bool copy_contents(accGraph_t copy, accGraph_t graph) {
  const Nodes *nodes = &graph->nodes;
  for (size_t i = 0; i < nodes->count; i++) {
    accGraphNode_t node = graph_add_node(copy, nodes->items[i]->type, NULL, 0);
    if (!node || !copy_work(node, nodes->items[i])) return false;
  }
  for (size_t i = 0; i < nodes->count; i++)
    if (!copy_list(copy, &copy->nodes.items[i]->dependencies, &nodes->items[i]->dependencies))
      return false;
  for (size_t i = 0; i < graph->condition_count; i++)
    if (!graph_add_condition(copy, graph->conditions[i])) return false;
  return nodes->count == 0 || copy_list(copy, &copy->order, &graph->order);
}

accGraph_t graph_copy(accGraph_t graph, bool is_public) {
  accGraph_t copy = graph_new(is_public);
  if (copy && copy_contents(copy, graph)) return copy;
  graph_free(copy);
  return NULL;
}

// ---- Questions ----

bool graph_has_all(accGraph_t graph, const accGraphNode_t *nodes, size_t count) {
  if (count && !nodes) return false;
  for (size_t i = 0; i < count; i++) {
    Nodes earlier = {.items = (accGraphNode_t *)nodes, .count = i};
    if (!registry_has(nodes[i], RESOURCE_GRAPH_NODE) || nodes[i]->graph != graph ||
        nodes_have(&earlier, nodes[i]))
      return false;
  }
  return true;
}

bool graph_has_type(accGraph_t graph, enum accGraphNodeType type) {
  for (size_t i = 0; i < graph->nodes.count; i++) {
    accGraphNode_t node = graph->nodes.items[i];
    if (node->type == type) return true;
    for (unsigned j = 0; j < node->body_count; j++)
      if (graph_has_type(node->bodies[j], type)) return true;
  }
  return false;
}

bool graph_is_being_captured(accGraph_t graph) {
  for (size_t i = 0; i < graph->nodes.count; i++)
    for (unsigned j = 0; j < graph->nodes.items[i]->body_count; j++)
      if (graph_is_being_captured(graph->nodes.items[i]->bodies[j])) return true;
  return graph->is_captured;
}

accGraphNode_t graph_find_copy(accGraph_t copy, accGraphNode_t node) {
  // Unless nodes have been removed, it has the same place.
  if (node->index < copy->nodes.count && copy->nodes.items[node->index]->origin == node->id)
    return copy->nodes.items[node->index];
  accGraphNode_t found = NULL;
  for (size_t i = 0; i < copy->nodes.count && !found; i++) {
    accGraphNode_t each = copy->nodes.items[i];
    if (each->origin == node->id) return each;
    for (unsigned j = 0; j < each->body_count && !found; j++)
      found = graph_find_copy(each->bodies[j], node);
  }
  return found;
}

enum accGraphNodeType node_type_for(accCpuCommandKind kind) {
  switch (kind) {
  case accCpuCommandCopy: return accGraphNodeTypeMemcpy;
  case accCpuCommandFill: return accGraphNodeTypeMemset;
  case accCpuCommandHostFunction: return accGraphNodeTypeHost;
  case accCpuCommandRecordEvent: return accGraphNodeTypeEventRecord;
  case accCpuCommandWaitForEvent: return accGraphNodeTypeWaitEvent;
  case accCpuCommandAllocate: return accGraphNodeTypeMemAlloc;
  case accCpuCommandFree: return accGraphNodeTypeMemFree;
  default: return accGraphNodeTypeKernel;
  }
}

// ---- Sorting: a depth-first search with its own stack, since chains can be long ----

typedef struct {
  enum { UNSEEN, OPEN, SORTED } state;
  size_t next_dependency;
  accGraphNode_t opened_by;
} Visit;

static accError_t sort_from(accGraph_t graph, accGraphNode_t node, Visit *visits) {
  while (node) {
    Visit *visit = &visits[node->index];
    visit->state = OPEN;
    if (visit->next_dependency == node->dependencies.count) {
      if (!append(&graph->order, node)) return accErrorMemoryAllocation;
      visit->state = SORTED;
      node = visit->opened_by;
      continue;
    }
    accGraphNode_t dependency = node->dependencies.items[visit->next_dependency++];
    if (visits[dependency->index].state == OPEN) return accErrorInvalidValue;
    if (visits[dependency->index].state == SORTED) continue;
    visits[dependency->index].opened_by = node;
    node = dependency;
  }
  return accSuccess;
}

accError_t graph_sort(accGraph_t graph) {
  Visit *visits = calloc(graph->nodes.count + 1, sizeof *visits);
  accError_t error = visits ? accSuccess : accErrorMemoryAllocation;
  graph->order.count = 0;
  for (size_t i = 0; i < graph->nodes.count && error == accSuccess; i++) {
    accGraphNode_t node = graph->nodes.items[i];
    if (visits[i].state == UNSEEN) error = sort_from(graph, node, visits);
    for (unsigned j = 0; j < node->body_count && error == accSuccess; j++)
      error = graph_sort(node->bodies[j]);
  }
  free(visits);
  return error;
}
