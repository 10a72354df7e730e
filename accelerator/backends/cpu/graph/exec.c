// An executable graph is a sorted copy of a graph. Its launch is one command, which runs the nodes
// one after another.
#include "allocation.h"
#include "copy.h"
#include "engine/launch.h"
#include "fill.h"
#include "graph/update.h"
#include "graph/work.h"
#include "graph_memory.h"
#include "observer.h"
#include "registry.h"
#include "stream.h"

#include <stdlib.h>

struct accGraphExecObject {
  accGraph_t graph;
  unsigned long long flags;
};

static bool is_exec(accGraphExec_t exec) { return registry_has(exec, RESOURCE_GRAPH_EXEC); }

accError_t accGraphInstantiateWithFlags(accGraphExec_t *exec, accGraph_t graph,
                                        unsigned long long flags) {
  const unsigned long long known =
      accGraphInstantiateFlagAutoFreeOnLaunch | accGraphInstantiateFlagUseNodePriority;
  TRY(device_check_current());
  REQUIRE(exec && registry_has(graph, RESOURCE_GRAPH) && !(flags & ~known), accErrorInvalidValue);
  TRY(graph_sort(graph));
  accGraphExec_t made = malloc(sizeof *made);
  REQUIRE(made, accErrorMemoryAllocation);
  *made = (struct accGraphExecObject){graph_copy(graph, false), flags};
  if (!made->graph || !registry_add_object(made, RESOURCE_GRAPH_EXEC)) {
    graph_free(made->graph);
    free(made);
    return error_record(accErrorMemoryAllocation);
  }
  *exec = made;
  return accSuccess;
}

accError_t accGraphInstantiate(accGraphExec_t *exec, accGraph_t graph, unsigned long long flags) {
  return accGraphInstantiateWithFlags(exec, graph, flags);
}

accError_t accGraphInstantiateWithParams(accGraphExec_t *exec, accGraph_t graph,
                                         accGraphInstantiateParams *parameters) {
  REQUIRE(parameters, accErrorInvalidValue);
  unsigned long long flags = parameters->flags & ~(unsigned long long)accGraphInstantiateFlagUpload;
  accError_t error = accGraphInstantiateWithFlags(exec, graph, flags);
  parameters->errNode_out = NULL;
  parameters->result_out =
      error == accSuccess ? accGraphInstantiateSuccess : accGraphInstantiateError;
  return error;
}

accError_t accGraphExecGetFlags(accGraphExec_t exec, unsigned long long *flags) {
  REQUIRE(flags && is_exec(exec), accErrorInvalidValue);
  *flags = exec->flags;
  return accSuccess;
}

accError_t accGraphExecDestroy(accGraphExec_t exec) {
  Resource resource;
  REQUIRE(registry_take(exec, RESOURCE_GRAPH_EXEC, &resource), accErrorInvalidValue);
  graph_free(exec->graph);
  allocation_destroy(resource); // Unlike free, this has the checker forget the graph's launches.
  return accSuccess;
}

// ---- Launches ----

static accError_t run_nodes(accGraph_t graph);

static accError_t run_conditional(accGraphNode_t node) {
  const Condition *condition = node->condition;
  if (node->condition_type == accGraphCondTypeWhile) {
    while (condition->value && device_fault(device_current()) == accSuccess)
      TRY(run_nodes(node->bodies[0]));
    return accSuccess;
  }
  unsigned body = node->condition_type == accGraphCondTypeIf ? !condition->value : condition->value;
  return body < node->body_count ? run_nodes(node->bodies[body]) : accSuccess;
}

// A graph can outlast the memory and the kernels that its nodes name.
static accError_t run_command(const accCpuCommand *command) {
  if (command->kind == accCpuCommandLaunch && !launch_is_loaded(command->operands))
    return accErrorInvalidDeviceFunction;
  return copy_is_live(command) && fill_is_live(command) ? accCpuExecute(command)
                                                        : accErrorInvalidValue;
}

// As with a kernel, a fault is left for later calls to report.
static accError_t run_node(accGraphNode_t node) {
  if (node->is_disabled) return accSuccess;
  if (node->command && device_fault(node->command->device) != accSuccess) return accSuccess;
  if (node->command) TRY(run_command(node->command));
  if (node->body_count) TRY(node->condition ? run_conditional(node) : run_nodes(node->bodies[0]));
  return accSuccess;
}

static accError_t run_nodes(accGraph_t graph) {
  if (observer) return observer->run_nodes(graph, run_node);
  for (size_t i = 0; i < graph->order.count; i++) TRY(run_node(graph->order.items[i]));
  return accSuccess;
}

static void reset_conditions(accGraph_t graph) {
  for (size_t i = 0; i < graph->condition_count; i++)
    if (graph->conditions[i]->is_reset) graph->conditions[i]->value = graph->conditions[i]->initial;
  for (size_t i = 0; i < graph->nodes.count; i++)
    for (unsigned j = 0; j < graph->nodes.items[i]->body_count; j++)
      reset_conditions(graph->nodes.items[i]->bodies[j]);
}

// What an earlier launch allocated must have been freed, unless the graph does that itself.
static bool can_allocate(const struct accGraphExecObject *exec) {
  for (size_t i = 0; i < exec->graph->nodes.count; i++) {
    accGraphNode_t node = exec->graph->nodes.items[i];
    if (node->type == accGraphNodeTypeMemAlloc &&
        graph_memory_is_in_use(graph_memory_of(node->command)))
      return exec->flags & accGraphInstantiateFlagAutoFreeOnLaunch;
  }
  return true;
}

static accError_t run_graph(const void *operands) {
  const struct accGraphExecObject *exec = operands;
  if (!can_allocate(exec)) return accErrorInvalidValue;
  reset_conditions(exec->graph);
  return run_nodes(exec->graph);
}

// Later updates do not reach a launch that has been enqueued.
static accError_t retain_graph(void *operands) {
  accGraphExec_t exec = operands;
  exec->graph = graph_copy(exec->graph, false);
  return exec->graph ? accSuccess : accErrorMemoryAllocation;
}

static void release_graph(void *operands) { graph_free(((accGraphExec_t)operands)->graph); }

accError_t accGraphUpload(accGraphExec_t exec, accStream_t stream) {
  TRY(stream_check(stream));
  return is_exec(exec) ? accSuccess : error_record(accErrorInvalidValue);
}

accError_t accGraphLaunch(accGraphExec_t exec, accStream_t stream) {
  TRY(accGraphUpload(exec, stream));
  accCpuCommand command = {.kind = accCpuCommandGraph,
                           .stream = stream,
                           .run = run_graph,
                           OPERANDS(*exec),
                           .retain = retain_graph,
                           .release = release_graph};
  return error_record(accCpuSubmit(&command));
}

// ---- Updates ----

accError_t accGraphExecUpdate(accGraphExec_t exec, accGraph_t graph,
                              accGraphExecUpdateResultInfo *outcome) {
  REQUIRE(outcome, accErrorInvalidValue);
  *outcome = (accGraphExecUpdateResultInfo){.result = accGraphExecUpdateError};
  REQUIRE(is_exec(exec) && registry_has(graph, RESOURCE_GRAPH), accErrorInvalidValue);
  return error_record(update_graph(&exec->graph, graph, outcome));
}

static accError_t find_own_node(accGraphExec_t exec, accGraphNode_t node, accGraphNode_t *own) {
  if (!is_exec(exec) || !registry_has(node, RESOURCE_GRAPH_NODE)) return accErrorInvalidValue;
  *own = graph_find_copy(exec->graph, node);
  return *own ? accSuccess : accErrorInvalidValue;
}

accError_t accGraphExecNodeSetParams(accGraphExec_t exec, accGraphNode_t node,
                                     struct accGraphNodeParams *parameters) {
  accGraphNode_t own;
  TRY(find_own_node(exec, node, &own));
  REQUIRE(parameters && parameters->type == own->type, accErrorInvalidValue);
  REQUIRE(own->type != accGraphNodeTypeMemAlloc && own->type != accGraphNodeTypeMemFree,
          accErrorNotSupported);
  if (own->type != accGraphNodeTypeGraph) return work_set(own, parameters);
  REQUIRE(registry_has(parameters->graph.graph, RESOURCE_GRAPH), accErrorInvalidValue);
  accError_t error =
      update_graph(&own->bodies[0], parameters->graph.graph, &(accGraphExecUpdateResultInfo){0});
  return error_record(error == accErrorGraphExecUpdateFailure ? accErrorInvalidValue : error);
}

static accError_t find_switchable(accGraphExec_t exec, accGraphNode_t node, accGraphNode_t *own) {
  TRY(find_own_node(exec, node, own));
  enum accGraphNodeType type = (*own)->type;
  bool can_be_disabled = type == accGraphNodeTypeKernel || type == accGraphNodeTypeMemcpy ||
                         type == accGraphNodeTypeMemset;
  return can_be_disabled ? accSuccess : accErrorInvalidValue;
}

accError_t accGraphNodeSetEnabled(accGraphExec_t exec, accGraphNode_t node, unsigned isEnabled) {
  accGraphNode_t own;
  TRY(find_switchable(exec, node, &own));
  own->is_disabled = !isEnabled;
  return accSuccess;
}

accError_t accGraphNodeGetEnabled(accGraphExec_t exec, accGraphNode_t node, unsigned *isEnabled) {
  accGraphNode_t own;
  TRY(find_switchable(exec, node, &own));
  REQUIRE(isEnabled, accErrorInvalidValue);
  *isEnabled = !own->is_disabled;
  return accSuccess;
}
