// Adds, changes and describes a graph's nodes.
#include "copy.h"
#include "engine/launch.h"
#include "fill.h"
#include "graph/work.h"
#include "graph_memory.h"
#include "registry.h"

#include <stdlib.h>

accError_t accGraphAddNode(accGraphNode_t *node, accGraph_t graph,
                           const accGraphNode_t *dependencies, const accGraphEdgeData *edges,
                           size_t count, struct accGraphNodeParams *parameters) {
  (void)edges;
  REQUIRE(node && parameters && registry_has(graph, RESOURCE_GRAPH) &&
              graph_has_all(graph, dependencies, count),
          accErrorInvalidValue);
  bool is_of_memory =
      parameters->type == accGraphNodeTypeMemAlloc || parameters->type == accGraphNodeTypeMemFree;
  REQUIRE(!is_of_memory || !graph->is_body, accErrorNotSupported);
  accGraphNode_t added = graph_add_node(graph, parameters->type, dependencies, count);
  REQUIRE(added, accErrorMemoryAllocation);
  accError_t error = work_set(added, parameters);
  if (error == accSuccess)
    *node = added;
  else
    graph_remove_node(added);
  return error_record(error);
}

accError_t accGraphNodeSetParams(accGraphNode_t node, struct accGraphNodeParams *parameters) {
  REQUIRE(parameters && registry_has(node, RESOURCE_GRAPH_NODE), accErrorInvalidValue);
  REQUIRE(node->type != accGraphNodeTypeMemAlloc && node->type != accGraphNodeTypeMemFree,
          accErrorNotSupported);
  return work_set(node, parameters);
}

accError_t accGraphNodeGetType(accGraphNode_t node, enum accGraphNodeType *type) {
  REQUIRE(type && registry_has(node, RESOURCE_GRAPH_NODE), accErrorInvalidValue);
  *type = node->type;
  return accSuccess;
}

// ---- Parameters ----

// For a function that answers through `result`.
static accError_t check_query(accGraphNode_t node, enum accGraphNodeType type, const void *result) {
  bool suits = result && registry_has(node, RESOURCE_GRAPH_NODE) && node->type == type;
  return suits ? accSuccess : accErrorInvalidValue;
}

accError_t accGraphKernelNodeGetParams(accGraphNode_t node, struct accKernelNodeParams *kernel) {
  TRY(check_query(node, accGraphNodeTypeKernel, kernel));
  const Launch *whole = launch_of(node);
  REQUIRE(whole && whole->kernel && launch_is_loaded(whole), accErrorInvalidDeviceFunction);
  const accCpuLaunch *launch = &whole->launch;
  size_t count = whole->kernel->parameterCount;
  void **arguments = (void **)reallocarray((void *)node->arguments, count + 1, sizeof(void *));
  REQUIRE(arguments, accErrorMemoryAllocation);
  node->arguments = arguments;
  for (size_t i = 0; i < count; i++)
    arguments[i] = (char *)launch->body + whole->kernel->parameters[i].offset;
  *kernel = (struct accKernelNodeParams){(void *)launch->kernel,        launch->grid, launch->block,
                                         (unsigned)launch->sharedBytes, arguments,    NULL};
  return accSuccess;
}

accError_t accGraphMemcpyNodeGetParams(accGraphNode_t node, struct accMemcpy3DParms *copy) {
  TRY(check_query(node, accGraphNodeTypeMemcpy, copy));
  *copy = copy_describe(node->command);
  return accSuccess;
}

accError_t accGraphMemsetNodeGetParams(accGraphNode_t node, struct accMemsetParams *fill) {
  TRY(check_query(node, accGraphNodeTypeMemset, fill));
  *fill = fill_describe(node->command);
  return accSuccess;
}

accError_t accGraphHostNodeGetParams(accGraphNode_t node, struct accHostNodeParams *call) {
  TRY(check_query(node, accGraphNodeTypeHost, call));
  *call = *(const struct accHostNodeParams *)node->command->operands;
  return accSuccess;
}

accError_t accGraphChildGraphNodeGetGraph(accGraphNode_t node, accGraph_t *child) {
  TRY(check_query(node, accGraphNodeTypeGraph, (const void *)child));
  *child = node->bodies[0];
  return accSuccess;
}

accError_t accGraphEventRecordNodeGetEvent(accGraphNode_t node, accEvent_t *event) {
  TRY(check_query(node, accGraphNodeTypeEventRecord, (const void *)event));
  *event = node->command->event;
  return accSuccess;
}

accError_t accGraphEventWaitNodeGetEvent(accGraphNode_t node, accEvent_t *event) {
  TRY(check_query(node, accGraphNodeTypeWaitEvent, (const void *)event));
  *event = node->command->event;
  return accSuccess;
}

accError_t accGraphMemAllocNodeGetParams(accGraphNode_t node,
                                         struct accMemAllocNodeParams *allocation) {
  TRY(check_query(node, accGraphNodeTypeMemAlloc, allocation));
  graph_memory_describe(graph_memory_of(node->command), allocation);
  return accSuccess;
}

accError_t accGraphMemFreeNodeGetParams(accGraphNode_t node, void *pointer) {
  struct accMemAllocNodeParams allocation;
  TRY(check_query(node, accGraphNodeTypeMemFree, pointer));
  graph_memory_describe(graph_memory_of(node->command), &allocation);
  *(void **)pointer = allocation.dptr;
  return accSuccess;
}

// ---- A kernel's attributes ----

accError_t accGraphKernelNodeSetAttribute(accGraphNode_t node, accLaunchAttributeID attribute,
                                          const accLaunchAttributeValue *value) {
  TRY(check_query(node, accGraphNodeTypeKernel, value));
  switch (attribute) {
  case accLaunchAttributeCooperative: return work_set_cooperative(node, value->cooperative);
  case accLaunchAttributePriority: node->priority = value->priority; return accSuccess;
  case accLaunchAttributeAccessPolicyWindow: return accSuccess;
  default: return error_record(accErrorInvalidValue);
  }
}

accError_t accGraphKernelNodeGetAttribute(accGraphNode_t node, accLaunchAttributeID attribute,
                                          accLaunchAttributeValue *value) {
  TRY(check_query(node, accGraphNodeTypeKernel, value));
  *value = (accLaunchAttributeValue){0};
  switch (attribute) {
  case accLaunchAttributeCooperative:
    value->cooperative = launch_of(node) && launch_of(node)->is_cooperative;
    return accSuccess;
  case accLaunchAttributePriority: value->priority = node->priority; return accSuccess;
  case accLaunchAttributeAccessPolicyWindow: return accSuccess;
  default: return error_record(accErrorInvalidValue);
  }
}

// ---- Conditions ----

accError_t accGraphConditionalHandleCreate(accGraphConditionalHandle *handle, accGraph_t graph,
                                           unsigned initial, unsigned flags) {
  REQUIRE(handle && registry_has(graph, RESOURCE_GRAPH) && flags <= accGraphCondAssignDefault,
          accErrorInvalidValue);
  Condition *condition = malloc(sizeof *condition);
  REQUIRE(condition, accErrorMemoryAllocation);
  *condition = (Condition){.initial = initial, .is_reset = flags, .holders = 1};
  bool is_made =
      registry_add_object(condition, RESOURCE_CONDITION) && graph_add_condition(graph, condition);
  *handle = (uintptr_t)condition;
  condition_release(condition);
  return is_made ? accSuccess : error_record(accErrorMemoryAllocation);
}

void accGraphSetConditional(accGraphConditionalHandle handle, unsigned value) {
  Condition *condition = (Condition *)(uintptr_t)handle;
  if (registry_has(condition, RESOURCE_CONDITION))
    condition->value = value;
  else
    device_set_fault(accErrorIllegalAddress);
}
