// Nodes are paired in the order of their making, and so are their dependencies.
#include "graph/update.h"

static bool has_same_edges(accGraphNode_t old, accGraphNode_t node, accGraphNode_t *odd) {
  if (old->dependencies.count != node->dependencies.count) return false;
  for (size_t i = 0; i < node->dependencies.count; i++) {
    if (old->dependencies.items[i]->index == node->dependencies.items[i]->index) continue;
    *odd = node->dependencies.items[i];
    return false;
  }
  return true;
}

static accGraphExecUpdateResultInfo compare(accGraph_t own, accGraph_t graph) {
  accGraphExecUpdateResultInfo outcome = {.result = accGraphExecUpdateErrorTopologyChanged};
  if (own->nodes.count != graph->nodes.count) return outcome;
  for (size_t i = 0; i < graph->nodes.count; i++) {
    accGraphNode_t old = own->nodes.items[i], node = graph->nodes.items[i];
    outcome.errorNode = node;
    if (old->type != node->type)
      return (accGraphExecUpdateResultInfo){accGraphExecUpdateErrorNodeTypeChanged, node, NULL};
    if (!has_same_edges(old, node, &outcome.errorFromNode) || old->body_count != node->body_count)
      return outcome;
    for (unsigned j = 0; j < node->body_count; j++) {
      accGraphExecUpdateResultInfo within = compare(old->bodies[j], node->bodies[j]);
      if (within.result != accGraphExecUpdateSuccess) return within;
    }
  }
  return (accGraphExecUpdateResultInfo){.result = accGraphExecUpdateSuccess};
}

static void inherit(accGraph_t copy, accGraph_t own) {
  for (size_t i = 0; i < copy->nodes.count; i++) {
    accGraphNode_t old = own->nodes.items[i], node = copy->nodes.items[i];
    node->origin = old->origin;
    node->is_disabled = old->is_disabled;
    for (unsigned j = 0; j < node->body_count; j++) inherit(node->bodies[j], old->bodies[j]);
  }
}

accError_t update_graph(accGraph_t *own, accGraph_t graph, accGraphExecUpdateResultInfo *outcome) {
  *outcome = compare(*own, graph);
  if (outcome->result != accGraphExecUpdateSuccess) return accErrorGraphExecUpdateFailure;
  accGraph_t copy = graph_sort(graph) == accSuccess ? graph_copy(graph, false) : NULL;
  if (!copy) {
    outcome->result = accGraphExecUpdateError;
    return accErrorMemoryAllocation;
  }
  inherit(copy, *own);
  graph_free(*own);
  *own = copy;
  return accSuccess;
}
