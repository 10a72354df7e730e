// Whole graphs, and the edges between their nodes. Any edge is a full dependency here, which
// satisfies the weaker kinds too.
#include "device.h"
#include "graph/work.h"
#include "registry.h"

#include <stdio.h>

static bool is_graph(accGraph_t graph) { return registry_has(graph, RESOURCE_GRAPH); }
static bool is_node(accGraphNode_t node) { return registry_has(node, RESOURCE_GRAPH_NODE); }

accError_t accGraphCreate(accGraph_t *graph, unsigned flags) {
  TRY(device_check_current());
  REQUIRE(graph && flags == 0, accErrorInvalidValue);
  *graph = graph_new(true);
  return *graph ? accSuccess : error_record(accErrorMemoryAllocation);
}

accError_t accGraphDestroy(accGraph_t graph) {
  REQUIRE(is_graph(graph) && !graph->is_body, accErrorInvalidValue);
  REQUIRE(!graph_is_being_captured(graph), accErrorIllegalState);
  graph_free(graph);
  return accSuccess;
}

accError_t accGraphClone(accGraph_t *clone, accGraph_t graph) {
  REQUIRE(clone && is_graph(graph), accErrorInvalidValue);
  REQUIRE(!graph_is_unique(graph), accErrorNotSupported);
  *clone = graph_copy(graph, true);
  return *clone ? accSuccess : error_record(accErrorMemoryAllocation);
}

accError_t accGraphNodeFindInClone(accGraphNode_t *found, accGraphNode_t node, accGraph_t clone) {
  REQUIRE(found && is_node(node) && is_graph(clone), accErrorInvalidValue);
  *found = graph_find_copy(clone, node);
  return *found ? accSuccess : error_record(accErrorInvalidValue);
}

// Taking a node or an edge away could end an allocation before its use.
static accError_t check_removal(accGraph_t graph) {
  if (graph_is_being_captured(graph)) return accErrorIllegalState;
  return graph_has_memory(graph) ? accErrorNotSupported : accSuccess;
}

accError_t accGraphDestroyNode(accGraphNode_t node) {
  REQUIRE(is_node(node), accErrorInvalidValue);
  TRY(check_removal(node->graph));
  graph_remove_node(node);
  return accSuccess;
}

// ---- Edges ----

// Each edge must be there already, or must not.
static accError_t check_edges(accGraph_t graph, const accGraphNode_t *from,
                              const accGraphNode_t *to, size_t count, bool exist) {
  if (!is_graph(graph) || (count && (!from || !to))) return accErrorInvalidValue;
  for (size_t i = 0; i < count; i++)
    if (!graph_has_all(graph, (accGraphNode_t[]){from[i], to[i]}, 2) ||
        nodes_have(&to[i]->dependencies, from[i]) != exist)
      return accErrorInvalidValue;
  return accSuccess;
}

accError_t accGraphAddDependencies(accGraph_t graph, const accGraphNode_t *from,
                                   const accGraphNode_t *to, const accGraphEdgeData *edges,
                                   size_t count) {
  (void)edges;
  TRY(check_edges(graph, from, to, count, false));
  for (size_t i = 0; i < count; i++)
    REQUIRE(nodes_add(&to[i]->dependencies, from[i]), accErrorMemoryAllocation);
  return accSuccess;
}

accError_t accGraphRemoveDependencies(accGraph_t graph, const accGraphNode_t *from,
                                      const accGraphNode_t *to, const accGraphEdgeData *edges,
                                      size_t count) {
  (void)edges;
  TRY(check_edges(graph, from, to, count, true));
  TRY(check_removal(graph));
  for (size_t i = 0; i < count; i++) nodes_remove(&to[i]->dependencies, from[i]);
  return accSuccess;
}

// ---- Lists ----

// The program's arrays for an answer. Without them, the answer is only counted.
typedef struct {
  accGraphNode_t *first, *second;
  accGraphEdgeData *edges;
  size_t room, count;
} Answer;

static void answer_put(Answer *answer, size_t index, accGraphNode_t first, accGraphNode_t second) {
  answer->first[index] = first;
  if (answer->second) answer->second[index] = second;
  if (answer->edges) answer->edges[index] = (accGraphEdgeData){0};
}

static Answer answer_start(accGraphNode_t *first, accGraphNode_t *second, accGraphEdgeData *edges,
                           const size_t *room) {
  Answer answer = {first, second, edges, first ? *room : 0, 0};
  for (size_t i = 0; i < answer.room; i++) answer_put(&answer, i, NULL, NULL);
  return answer;
}

static void answer_add(Answer *answer, accGraphNode_t first, accGraphNode_t second) {
  if (answer->count < answer->room) answer_put(answer, answer->count, first, second);
  if (answer->count < answer->room || !answer->first) answer->count++;
}

static accError_t list_nodes(accGraph_t graph, bool only_roots, accGraphNode_t *nodes,
                             size_t *count) {
  REQUIRE(count && is_graph(graph), accErrorInvalidValue);
  Answer answer = answer_start(nodes, NULL, NULL, count);
  for (size_t i = 0; i < graph->nodes.count; i++)
    if (!only_roots || !graph->nodes.items[i]->dependencies.count)
      answer_add(&answer, graph->nodes.items[i], NULL);
  *count = answer.count;
  return accSuccess;
}

accError_t accGraphGetNodes(accGraph_t graph, accGraphNode_t *nodes, size_t *count) {
  return list_nodes(graph, false, nodes, count);
}

accError_t accGraphGetRootNodes(accGraph_t graph, accGraphNode_t *nodes, size_t *count) {
  return list_nodes(graph, true, nodes, count);
}

accError_t accGraphGetEdges(accGraph_t graph, accGraphNode_t *from, accGraphNode_t *to,
                            accGraphEdgeData *edges, size_t *count) {
  REQUIRE(count && is_graph(graph) && !from == !to, accErrorInvalidValue);
  Answer answer = answer_start(from, to, edges, count);
  for (size_t i = 0; i < graph->nodes.count; i++) {
    accGraphNode_t node = graph->nodes.items[i];
    for (size_t j = 0; j < node->dependencies.count; j++)
      answer_add(&answer, node->dependencies.items[j], node);
  }
  *count = answer.count;
  return accSuccess;
}

accError_t accGraphNodeGetDependencies(accGraphNode_t node, accGraphNode_t *nodes,
                                       accGraphEdgeData *edges, size_t *count) {
  REQUIRE(count && is_node(node), accErrorInvalidValue);
  Answer answer = answer_start(nodes, NULL, edges, count);
  for (size_t i = 0; i < node->dependencies.count; i++)
    answer_add(&answer, node->dependencies.items[i], NULL);
  *count = answer.count;
  return accSuccess;
}

accError_t accGraphNodeGetDependentNodes(accGraphNode_t node, accGraphNode_t *nodes,
                                         accGraphEdgeData *edges, size_t *count) {
  REQUIRE(count && is_node(node), accErrorInvalidValue);
  Answer answer = answer_start(nodes, NULL, edges, count);
  const Nodes *all = &node->graph->nodes;
  for (size_t i = 0; i < all->count; i++)
    if (nodes_have(&all->items[i]->dependencies, node)) answer_add(&answer, all->items[i], NULL);
  *count = answer.count;
  return accSuccess;
}

// ---- Pictures ----

static void print_nodes(FILE *file, accGraph_t graph) {
  static const char *const names[accGraphNodeTypeCount] = {[accGraphNodeTypeKernel] = "kernel",
                                                           [accGraphNodeTypeMemcpy] = "copy",
                                                           [accGraphNodeTypeMemset] = "fill",
                                                           [accGraphNodeTypeHost] = "host",
                                                           [accGraphNodeTypeGraph] = "child",
                                                           [accGraphNodeTypeEmpty] = "empty",
                                                           [accGraphNodeTypeWaitEvent] = "wait",
                                                           [accGraphNodeTypeEventRecord] = "record",
                                                           [accGraphNodeTypeMemAlloc] = "allocate",
                                                           [accGraphNodeTypeMemFree] = "free",
                                                           [accGraphNodeTypeConditional] =
                                                               "conditional"};
  for (size_t i = 0; i < graph->nodes.count; i++) {
    accGraphNode_t node = graph->nodes.items[i];
    fprintf(file, "  %llu [label=\"%zu: %s\"];\n", node->id, i, names[node->type]);
    for (size_t j = 0; j < node->dependencies.count; j++)
      fprintf(file, "  %llu -> %llu;\n", node->dependencies.items[j]->id, node->id);
    for (unsigned j = 0; j < node->body_count; j++) {
      fprintf(file, "  subgraph cluster_%llu_%u {\n  label=\"in %zu\";\n", node->id, j, i);
      print_nodes(file, node->bodies[j]);
      fputs("  }\n", file);
    }
  }
}

accError_t accGraphDebugDotPrint(accGraph_t graph, const char *path, unsigned flags) {
  (void)flags;
  REQUIRE(path && is_graph(graph), accErrorInvalidValue);
  FILE *file = fopen(path, "we");
  REQUIRE(file, accErrorOperatingSystem);
  fputs("digraph {\n", file);
  print_nodes(file, graph);
  fputs("}\n", file);
  return fclose(file) == 0 ? accSuccess : error_record(accErrorOperatingSystem);
}
