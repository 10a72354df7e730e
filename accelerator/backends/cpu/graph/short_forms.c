// The functions for one type of node, in terms of those that take any.
#include "error.h"
#include "graph/work.h"

typedef struct accGraphNodeParams Work;

static Work work_of_fill(const struct accMemsetParams *fill) {
  return (Work){.type = accGraphNodeTypeMemset,
                .memset = {fill->dst, fill->pitch, fill->value, fill->elementSize, fill->width,
                           fill->height}};
}

// ---- Adding a node ----

accError_t accGraphAddKernelNode(accGraphNode_t *node, accGraph_t graph,
                                 const accGraphNode_t *dependencies, size_t count,
                                 const struct accKernelNodeParams *kernel) {
  REQUIRE(kernel, accErrorInvalidValue);
  Work work = work_of_kernel(kernel);
  return accGraphAddNode(node, graph, dependencies, NULL, count, &work);
}

accError_t accGraphAddMemcpyNode(accGraphNode_t *node, accGraph_t graph,
                                 const accGraphNode_t *dependencies, size_t count,
                                 const struct accMemcpy3DParms *copy) {
  REQUIRE(copy, accErrorInvalidValue);
  Work work = {.type = accGraphNodeTypeMemcpy, .memcpy.copyParams = *copy};
  return accGraphAddNode(node, graph, dependencies, NULL, count, &work);
}

accError_t accGraphAddMemcpyNode1D(accGraphNode_t *node, accGraph_t graph,
                                   const accGraphNode_t *dependencies, size_t count, void *to,
                                   const void *from, size_t bytes, enum accMemcpyKind kind) {
  Work work = work_of_copy(to, from, bytes, kind);
  return accGraphAddNode(node, graph, dependencies, NULL, count, &work);
}

accError_t accGraphAddMemcpyNodeToSymbol(accGraphNode_t *node, accGraph_t graph,
                                         const accGraphNode_t *dependencies, size_t count,
                                         const void *symbol, const void *from, size_t bytes,
                                         size_t offset, enum accMemcpyKind kind) {
  Work work;
  TRY(work_of_symbol((void *)symbol, from, bytes, offset, kind, true, &work));
  return accGraphAddNode(node, graph, dependencies, NULL, count, &work);
}

accError_t accGraphAddMemcpyNodeFromSymbol(accGraphNode_t *node, accGraph_t graph,
                                           const accGraphNode_t *dependencies, size_t count,
                                           void *to, const void *symbol, size_t bytes,
                                           size_t offset, enum accMemcpyKind kind) {
  Work work;
  TRY(work_of_symbol(to, symbol, bytes, offset, kind, false, &work));
  return accGraphAddNode(node, graph, dependencies, NULL, count, &work);
}

accError_t accGraphAddMemsetNode(accGraphNode_t *node, accGraph_t graph,
                                 const accGraphNode_t *dependencies, size_t count,
                                 const struct accMemsetParams *fill) {
  REQUIRE(fill, accErrorInvalidValue);
  Work work = work_of_fill(fill);
  return accGraphAddNode(node, graph, dependencies, NULL, count, &work);
}

accError_t accGraphAddHostNode(accGraphNode_t *node, accGraph_t graph,
                               const accGraphNode_t *dependencies, size_t count,
                               const struct accHostNodeParams *call) {
  REQUIRE(call, accErrorInvalidValue);
  Work work = {.type = accGraphNodeTypeHost, .host = {call->fn, call->userData}};
  return accGraphAddNode(node, graph, dependencies, NULL, count, &work);
}

accError_t accGraphAddChildGraphNode(accGraphNode_t *node, accGraph_t graph,
                                     const accGraphNode_t *dependencies, size_t count,
                                     accGraph_t child) {
  Work work = {.type = accGraphNodeTypeGraph, .graph.graph = child};
  return accGraphAddNode(node, graph, dependencies, NULL, count, &work);
}

accError_t accGraphAddEventRecordNode(accGraphNode_t *node, accGraph_t graph,
                                      const accGraphNode_t *dependencies, size_t count,
                                      accEvent_t event) {
  Work work = {.type = accGraphNodeTypeEventRecord, .eventRecord.event = event};
  return accGraphAddNode(node, graph, dependencies, NULL, count, &work);
}

accError_t accGraphAddEventWaitNode(accGraphNode_t *node, accGraph_t graph,
                                    const accGraphNode_t *dependencies, size_t count,
                                    accEvent_t event) {
  Work work = {.type = accGraphNodeTypeWaitEvent, .eventWait.event = event};
  return accGraphAddNode(node, graph, dependencies, NULL, count, &work);
}

accError_t accGraphAddEmptyNode(accGraphNode_t *node, accGraph_t graph,
                                const accGraphNode_t *dependencies, size_t count) {
  return accGraphAddNode(node, graph, dependencies, NULL, count,
                         &(Work){.type = accGraphNodeTypeEmpty});
}

accError_t accGraphAddMemAllocNode(accGraphNode_t *node, accGraph_t graph,
                                   const accGraphNode_t *dependencies, size_t count,
                                   struct accMemAllocNodeParams *allocation) {
  REQUIRE(allocation, accErrorInvalidValue);
  Work work = {.type = accGraphNodeTypeMemAlloc,
               .alloc = {.poolProps = allocation->poolProps, .bytesize = allocation->bytesize}};
  TRY(accGraphAddNode(node, graph, dependencies, NULL, count, &work));
  allocation->dptr = work.alloc.dptr;
  return accSuccess;
}

accError_t accGraphAddMemFreeNode(accGraphNode_t *node, accGraph_t graph,
                                  const accGraphNode_t *dependencies, size_t count, void *pointer) {
  Work work = {.type = accGraphNodeTypeMemFree, .free.dptr = pointer};
  return accGraphAddNode(node, graph, dependencies, NULL, count, &work);
}

// ---- Changing a graph's node ----

accError_t accGraphKernelNodeSetParams(accGraphNode_t node,
                                       const struct accKernelNodeParams *kernel) {
  REQUIRE(kernel, accErrorInvalidValue);
  Work work = work_of_kernel(kernel);
  return accGraphNodeSetParams(node, &work);
}

accError_t accGraphMemcpyNodeSetParams(accGraphNode_t node, const struct accMemcpy3DParms *copy) {
  REQUIRE(copy, accErrorInvalidValue);
  Work work = {.type = accGraphNodeTypeMemcpy, .memcpy.copyParams = *copy};
  return accGraphNodeSetParams(node, &work);
}

accError_t accGraphMemcpyNodeSetParams1D(accGraphNode_t node, void *to, const void *from,
                                         size_t bytes, enum accMemcpyKind kind) {
  Work work = work_of_copy(to, from, bytes, kind);
  return accGraphNodeSetParams(node, &work);
}

accError_t accGraphMemcpyNodeSetParamsToSymbol(accGraphNode_t node, const void *symbol,
                                               const void *from, size_t bytes, size_t offset,
                                               enum accMemcpyKind kind) {
  Work work;
  TRY(work_of_symbol((void *)symbol, from, bytes, offset, kind, true, &work));
  return accGraphNodeSetParams(node, &work);
}

accError_t accGraphMemcpyNodeSetParamsFromSymbol(accGraphNode_t node, void *to, const void *symbol,
                                                 size_t bytes, size_t offset,
                                                 enum accMemcpyKind kind) {
  Work work;
  TRY(work_of_symbol(to, symbol, bytes, offset, kind, false, &work));
  return accGraphNodeSetParams(node, &work);
}

accError_t accGraphMemsetNodeSetParams(accGraphNode_t node, const struct accMemsetParams *fill) {
  REQUIRE(fill, accErrorInvalidValue);
  Work work = work_of_fill(fill);
  return accGraphNodeSetParams(node, &work);
}

accError_t accGraphHostNodeSetParams(accGraphNode_t node, const struct accHostNodeParams *call) {
  REQUIRE(call, accErrorInvalidValue);
  Work work = {.type = accGraphNodeTypeHost, .host = {call->fn, call->userData}};
  return accGraphNodeSetParams(node, &work);
}

accError_t accGraphEventRecordNodeSetEvent(accGraphNode_t node, accEvent_t event) {
  Work work = {.type = accGraphNodeTypeEventRecord, .eventRecord.event = event};
  return accGraphNodeSetParams(node, &work);
}

accError_t accGraphEventWaitNodeSetEvent(accGraphNode_t node, accEvent_t event) {
  Work work = {.type = accGraphNodeTypeWaitEvent, .eventWait.event = event};
  return accGraphNodeSetParams(node, &work);
}

// ---- Changing an executable graph's node ----

accError_t accGraphExecKernelNodeSetParams(accGraphExec_t exec, accGraphNode_t node,
                                           const struct accKernelNodeParams *kernel) {
  REQUIRE(kernel, accErrorInvalidValue);
  Work work = work_of_kernel(kernel);
  return accGraphExecNodeSetParams(exec, node, &work);
}

accError_t accGraphExecMemcpyNodeSetParams(accGraphExec_t exec, accGraphNode_t node,
                                           const struct accMemcpy3DParms *copy) {
  REQUIRE(copy, accErrorInvalidValue);
  Work work = {.type = accGraphNodeTypeMemcpy, .memcpy.copyParams = *copy};
  return accGraphExecNodeSetParams(exec, node, &work);
}

accError_t accGraphExecMemcpyNodeSetParams1D(accGraphExec_t exec, accGraphNode_t node, void *to,
                                             const void *from, size_t bytes,
                                             enum accMemcpyKind kind) {
  Work work = work_of_copy(to, from, bytes, kind);
  return accGraphExecNodeSetParams(exec, node, &work);
}

accError_t accGraphExecMemcpyNodeSetParamsToSymbol(accGraphExec_t exec, accGraphNode_t node,
                                                   const void *symbol, const void *from,
                                                   size_t bytes, size_t offset,
                                                   enum accMemcpyKind kind) {
  Work work;
  TRY(work_of_symbol((void *)symbol, from, bytes, offset, kind, true, &work));
  return accGraphExecNodeSetParams(exec, node, &work);
}

accError_t accGraphExecMemcpyNodeSetParamsFromSymbol(accGraphExec_t exec, accGraphNode_t node,
                                                     void *to, const void *symbol, size_t bytes,
                                                     size_t offset, enum accMemcpyKind kind) {
  Work work;
  TRY(work_of_symbol(to, symbol, bytes, offset, kind, false, &work));
  return accGraphExecNodeSetParams(exec, node, &work);
}

accError_t accGraphExecMemsetNodeSetParams(accGraphExec_t exec, accGraphNode_t node,
                                           const struct accMemsetParams *fill) {
  REQUIRE(fill, accErrorInvalidValue);
  Work work = work_of_fill(fill);
  return accGraphExecNodeSetParams(exec, node, &work);
}

accError_t accGraphExecHostNodeSetParams(accGraphExec_t exec, accGraphNode_t node,
                                         const struct accHostNodeParams *call) {
  REQUIRE(call, accErrorInvalidValue);
  Work work = {.type = accGraphNodeTypeHost, .host = {call->fn, call->userData}};
  return accGraphExecNodeSetParams(exec, node, &work);
}

accError_t accGraphExecChildGraphNodeSetParams(accGraphExec_t exec, accGraphNode_t node,
                                               accGraph_t child) {
  Work work = {.type = accGraphNodeTypeGraph, .graph.graph = child};
  return accGraphExecNodeSetParams(exec, node, &work);
}

accError_t accGraphExecEventRecordNodeSetEvent(accGraphExec_t exec, accGraphNode_t node,
                                               accEvent_t event) {
  Work work = {.type = accGraphNodeTypeEventRecord, .eventRecord.event = event};
  return accGraphExecNodeSetParams(exec, node, &work);
}

accError_t accGraphExecEventWaitNodeSetEvent(accGraphExec_t exec, accGraphNode_t node,
                                             accEvent_t event) {
  Work work = {.type = accGraphNodeTypeWaitEvent, .eventWait.event = event};
  return accGraphExecNodeSetParams(exec, node, &work);
}
