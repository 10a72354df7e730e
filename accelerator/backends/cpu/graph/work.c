#include "graph/work.h"

#include "graph_memory.h"
#include "registry.h"
#include "symbol.h"

#include <acc/cpu/for_libraries.h>

bool graph_has_memory(accGraph_t graph) {
  return graph_has_type(graph, accGraphNodeTypeMemAlloc) ||
         graph_has_type(graph, accGraphNodeTypeMemFree);
}

bool graph_is_unique(accGraph_t graph) {
  return graph_has_memory(graph) || graph_has_type(graph, accGraphNodeTypeConditional);
}

Launch *launch_of(accGraphNode_t node) {
  bool has_one = node->command && node->command->kind == accCpuCommandLaunch;
  return has_one ? (Launch *)node->command->operands : NULL;
}

accError_t work_set_cooperative(accGraphNode_t node, bool is_cooperative) {
  REQUIRE(launch_of(node), accErrorInvalidValue);
  Launch changed = *launch_of(node);
  changed.is_cooperative = is_cooperative;
  TRY(launch_check(&changed));
  *launch_of(node) = changed;
  return accSuccess;
}

static accError_t submit_kernel(accGraphNode_t node, const struct accKernelNodeParamsV2 *kernel) {
  REQUIRE(!kernel->extra, kernel->kernelParams ? accErrorInvalidValue : accErrorNotSupported);
  bool is_cooperative = launch_of(node) && launch_of(node)->is_cooperative;
  return (is_cooperative ? accLaunchCooperativeKernel
                         : accLaunchKernel)(kernel->func, kernel->gridDim, kernel->blockDim,
                                            kernel->kernelParams, kernel->sharedMemBytes, NULL);
}

static accError_t submit_allocation(struct accMemAllocNodeParamsV2 *allocation) {
  struct accMemLocation location = allocation->poolProps.location;
  REQUIRE(allocation->bytesize && location.type == accMemLocationTypeDevice &&
              allocation->poolProps.allocType == accMemAllocationTypePinned,
          accErrorInvalidValue);
  TRY(device_check(location.id));
  return graph_memory_submit_allocation(&allocation->dptr, allocation->bytesize, location.id, NULL);
}

static accError_t submit_free(accGraphNode_t node, void *pointer) {
  GraphMemory *memory = graph_memory_find(pointer);
  REQUIRE(memory, accErrorInvalidValue);
  for (size_t i = 0; i < node->graph->nodes.count; i++) {
    const accCpuCommand *other = node->graph->nodes.items[i]->command;
    REQUIRE(!other || other->kind != accCpuCommandFree || graph_memory_of(other) != memory,
            accErrorInvalidValue);
  }
  return graph_memory_submit_free(memory, NULL);
}

static accError_t submit(accGraphNode_t node, struct accGraphNodeParams *parameters) {
  switch (parameters->type) {
  case accGraphNodeTypeKernel: return submit_kernel(node, &parameters->kernel);
  case accGraphNodeTypeMemcpy: return accMemcpy3DAsync(&parameters->memcpy.copyParams, NULL);
  case accGraphNodeTypeMemset: {
    const struct accMemsetParamsV2 *fill = &parameters->memset;
    struct accMemsetParams plain = {fill->dst,         fill->pitch, fill->value,
                                    fill->elementSize, fill->width, fill->height};
    return accCpuFillElements(&plain, true, NULL);
  }
  case accGraphNodeTypeHost:
    return accLaunchHostFunc(NULL, parameters->host.fn, parameters->host.userData);
  case accGraphNodeTypeEventRecord:
    return accEventRecordWithFlags(parameters->eventRecord.event, NULL, accEventRecordExternal);
  case accGraphNodeTypeWaitEvent:
    return accStreamWaitEvent(NULL, parameters->eventWait.event, accEventWaitExternal);
  case accGraphNodeTypeMemAlloc: return submit_allocation(&parameters->alloc);
  case accGraphNodeTypeMemFree: return submit_free(node, parameters->free.dptr);
  default: return accErrorInvalidValue;
  }
}

static accError_t keep(const accCpuCommand *command, void *kept) {
  return accCpuKeep(command, (accCpuCommand **)kept);
}

static accError_t set_command(accGraphNode_t node, struct accGraphNodeParams *parameters) {
  accCpuCommand *command = NULL;
  Sink before = command_divert((Sink){keep, (void *)&command});
  accError_t error = submit(node, parameters);
  command_divert(before);
  TRY(error);
  REQUIRE(command, accErrorInvalidValue); // A copy or a fill of nothing.
  if (node->command) accCpuDiscard(node->command);
  node->command = command;
  return accSuccess;
}

static accError_t set_child(accGraphNode_t node, const struct accChildGraphNodeParams *child) {
  REQUIRE(registry_has(child->graph, RESOURCE_GRAPH) && child->graph != node->graph,
          accErrorInvalidValue);
  REQUIRE(child->ownership == accGraphChildGraphOwnershipClone && !graph_is_unique(child->graph),
          accErrorNotSupported);
  REQUIRE(!node->body_count || !graph_is_being_captured(node->bodies[0]), accErrorIllegalState);
  REQUIRE(node_set_bodies(node, &child->graph, 1), accErrorMemoryAllocation);
  return accSuccess;
}

static accError_t set_conditional(accGraphNode_t node, struct accConditionalNodeParams *choice) {
  Condition *condition = (Condition *)(uintptr_t)choice->handle;
  unsigned most = choice->type == accGraphCondTypeIf      ? 2
                  : choice->type == accGraphCondTypeWhile ? 1
                                                          : UINT_MAX;
  REQUIRE(!node->condition && registry_has(condition, RESOURCE_CONDITION) && choice->size &&
              choice->size <= most && (unsigned)choice->type <= accGraphCondTypeSwitch,
          accErrorInvalidValue);
  REQUIRE(node_set_bodies(node, NULL, choice->size), accErrorMemoryAllocation);
  condition->holders++;
  node->condition = condition;
  node->condition_type = choice->type;
  choice->phGraph_out = node->bodies;
  return accSuccess;
}

accError_t work_set(accGraphNode_t node, struct accGraphNodeParams *parameters) {
  REQUIRE(parameters->type == node->type, accErrorInvalidValue);
  switch (node->type) {
  case accGraphNodeTypeEmpty: return accSuccess;
  case accGraphNodeTypeGraph: return set_child(node, &parameters->graph);
  case accGraphNodeTypeConditional: return set_conditional(node, &parameters->conditional);
  default: return set_command(node, parameters);
  }
}

// ---- Short forms ----

struct accGraphNodeParams work_of_kernel(const struct accKernelNodeParams *kernel) {
  return (struct accGraphNodeParams){.type = accGraphNodeTypeKernel,
                                     .kernel = {kernel->func, kernel->gridDim, kernel->blockDim,
                                                kernel->sharedMemBytes, kernel->kernelParams,
                                                kernel->extra}};
}

struct accGraphNodeParams work_of_copy(void *to, const void *from, size_t bytes,
                                       enum accMemcpyKind kind) {
  return (struct accGraphNodeParams){
      .type = accGraphNodeTypeMemcpy,
      .memcpy.copyParams = {.dstPtr = {to, bytes, bytes, 1},
                            .srcPtr = {(void *)from, bytes, bytes, 1},
                            .extent = {bytes, 1, 1},
                            .kind = kind}};
}

accError_t work_of_symbol(void *to, const void *from, size_t bytes, size_t offset,
                          enum accMemcpyKind kind, bool to_symbol,
                          struct accGraphNodeParams *parameters) {
  void *copy;
  const void *symbol = to_symbol ? to : from;
  TRY(symbol_check_copy(symbol, bytes, offset, kind,
                        to_symbol ? accMemcpyHostToDevice : accMemcpyDeviceToHost));
  TRY(accGetSymbolAddress(&copy, symbol));
  char *start = (char *)copy + offset;
  *parameters = work_of_copy(to_symbol ? start : to, to_symbol ? from : start, bytes, kind);
  return accSuccess;
}
