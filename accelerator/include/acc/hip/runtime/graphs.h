/* Graphs. HIP's edges carry no data, so every edge becomes a full dependency. That is at least as
 * strong as any other kind. */
#ifndef ACC_HIP_RUNTIME_GRAPHS_H
#define ACC_HIP_RUNTIME_GRAPHS_H

#define ACC_HIP_NODES_(nodes) ((hipGraphNode_t *)(nodes))

ACC_HIP_API_ accError_t accHipPlainEdges_(accError_t error, accGraphEdgeData *edges,
                                          const size_t *count) {
  if (!error && edges) memset(edges, 0, *count * sizeof *edges);
  return error;
}

/* ---- Stream capture ---- */

ACC_HIP_API_ accError_t accStreamBeginCaptureToGraph(accStream_t stream, accGraph_t graph,
                                                     const accGraphNode_t *dependencies,
                                                     const accGraphEdgeData *edges, size_t count,
                                                     enum accStreamCaptureMode mode) {
  const int theirs = accHipFrom_accStreamCaptureMode(mode);
  (void)stream, (void)graph, (void)dependencies, (void)edges, (void)count;
  if (theirs == ACC_HIP_NONE_) return accHipInvalid_accError_t();
#if ACC_HIP_SINCE_(6, 2)
  return ACC_HIP_TRY_(hipStreamBeginCaptureToGraph(accHipStream_(stream), (hipGraph_t)graph,
                                                   ACC_HIP_NODES_(dependencies), NULL, count,
                                                   (hipStreamCaptureMode)theirs));
#else
  return accHipUnsupported_accError_t();
#endif
}

ACC_HIP_API_ accError_t accStreamGetCaptureInfo(accStream_t stream,
                                                enum accStreamCaptureStatus *status,
                                                unsigned long long *id, accGraph_t *graph,
                                                const accGraphNode_t **dependencies,
                                                const accGraphEdgeData **edges, size_t *count) {
  hipStreamCaptureStatus theirs = hipStreamCaptureStatusNone;
  const accError_t error = status ? ACC_HIP_TRY_(hipStreamGetCaptureInfo_v2(
                                        accHipStream_(stream), &theirs, id, (hipGraph_t *)graph,
                                        (const hipGraphNode_t **)dependencies, count))
                                  : accHipInvalid_accError_t();
  if (error) return error;
  *status = (enum accStreamCaptureStatus)accHipTo_accStreamCaptureStatus(theirs);
  if (edges) *edges = NULL;
  return accSuccess;
}

ACC_HIP_API_ accError_t accStreamUpdateCaptureDependencies(accStream_t stream,
                                                           accGraphNode_t *dependencies,
                                                           const accGraphEdgeData *edges,
                                                           size_t count, unsigned flags) {
  (void)edges;
  return ACC_HIP_TRY_(hipStreamUpdateCaptureDependencies(
      accHipStream_(stream), ACC_HIP_NODES_(dependencies), count, flags));
}

/* ---- Edges ---- */

ACC_HIP_API_ accError_t accGraphAddDependencies(accGraph_t graph, const accGraphNode_t *from,
                                                const accGraphNode_t *to,
                                                const accGraphEdgeData *edges, size_t count) {
  (void)edges;
  return ACC_HIP_TRY_(
      hipGraphAddDependencies((hipGraph_t)graph, ACC_HIP_NODES_(from), ACC_HIP_NODES_(to), count));
}

ACC_HIP_API_ accError_t accGraphRemoveDependencies(accGraph_t graph, const accGraphNode_t *from,
                                                   const accGraphNode_t *to,
                                                   const accGraphEdgeData *edges, size_t count) {
  (void)edges;
  return ACC_HIP_TRY_(hipGraphRemoveDependencies((hipGraph_t)graph, ACC_HIP_NODES_(from),
                                                 ACC_HIP_NODES_(to), count));
}

ACC_HIP_API_ accError_t accGraphGetEdges(accGraph_t graph, accGraphNode_t *from, accGraphNode_t *to,
                                         accGraphEdgeData *edges, size_t *count) {
  return accHipPlainEdges_(ACC_HIP_TRY_(hipGraphGetEdges((hipGraph_t)graph, ACC_HIP_NODES_(from),
                                                         ACC_HIP_NODES_(to), count)),
                           edges, count);
}

ACC_HIP_API_ accError_t accGraphNodeGetDependencies(accGraphNode_t node, accGraphNode_t *nodes,
                                                    accGraphEdgeData *edges, size_t *count) {
  return accHipPlainEdges_(
      ACC_HIP_TRY_(hipGraphNodeGetDependencies((hipGraphNode_t)node, ACC_HIP_NODES_(nodes), count)),
      edges, count);
}

ACC_HIP_API_ accError_t accGraphNodeGetDependentNodes(accGraphNode_t node, accGraphNode_t *nodes,
                                                      accGraphEdgeData *edges, size_t *count) {
  return accHipPlainEdges_(ACC_HIP_TRY_(hipGraphNodeGetDependentNodes(
                               (hipGraphNode_t)node, ACC_HIP_NODES_(nodes), count)),
                           edges, count);
}

/* ---- Nodes ---- */

ACC_HIP_API_ accError_t accGraphAddMemAllocNode(accGraphNode_t *node, accGraph_t graph,
                                                const accGraphNode_t *dependencies, size_t count,
                                                struct accMemAllocNodeParams *allocation) {
#if ACC_HIP_SINCE_(5, 5)
  enum { MOST_PEERS_ = 64 };
  hipMemAccessDesc peers[MOST_PEERS_];
  hipMemAllocNodeParams theirs;
  accError_t error;
  size_t i;
  memset(&theirs, 0, sizeof theirs);
  if (!allocation || allocation->accessDescCount > MOST_PEERS_ ||
      !accHipFrom_accMemPoolProps(&theirs.poolProps, &allocation->poolProps))
    return accHipInvalid_accError_t();
  for (i = 0; i < allocation->accessDescCount; ++i)
    if (!accHipFrom_accMemAccessDesc(&peers[i], &allocation->accessDescs[i]))
      return accHipInvalid_accError_t();
  theirs.accessDescs = i ? peers : NULL;
  theirs.accessDescCount = i;
  theirs.bytesize = allocation->bytesize;
  error = ACC_HIP_TRY_(hipGraphAddMemAllocNode(ACC_HIP_NODES_(node), (hipGraph_t)graph,
                                               ACC_HIP_NODES_(dependencies), count, &theirs));
  allocation->dptr = theirs.dptr;
  return error;
#else
  (void)node, (void)graph, (void)dependencies, (void)count, (void)allocation;
  return accHipUnsupported_accError_t();
#endif
}

/* Each V2 structure has the fields of the one without that suffix. */
ACC_HIP_API_ accError_t accGraphAddNode(accGraphNode_t *node, accGraph_t graph,
                                        const accGraphNode_t *dependencies,
                                        const accGraphEdgeData *edges, size_t count,
                                        struct accGraphNodeParams *parameters) {
  struct accKernelNodeParams kernel;
  struct accMemsetParams fill;
  struct accHostNodeParams call;
  struct accMemAllocNodeParams allocation;
  accError_t error;
  (void)edges;
  switch (parameters ? (int)parameters->type : -1) {
  case accGraphNodeTypeKernel:
    memcpy((void *)&kernel, &parameters->kernel, sizeof kernel);
    return accGraphAddKernelNode(node, graph, dependencies, count, &kernel);
  case accGraphNodeTypeMemcpy:
    return accGraphAddMemcpyNode(node, graph, dependencies, count, &parameters->memcpy.copyParams);
  case accGraphNodeTypeMemset:
    memcpy(&fill, &parameters->memset, sizeof fill);
    return accGraphAddMemsetNode(node, graph, dependencies, count, &fill);
  case accGraphNodeTypeHost:
    memcpy(&call, &parameters->host, sizeof call);
    return accGraphAddHostNode(node, graph, dependencies, count, &call);
  case accGraphNodeTypeGraph:
    return accGraphAddChildGraphNode(node, graph, dependencies, count, parameters->graph.graph);
  case accGraphNodeTypeEmpty: return accGraphAddEmptyNode(node, graph, dependencies, count);
  case accGraphNodeTypeWaitEvent:
    return accGraphAddEventWaitNode(node, graph, dependencies, count, parameters->eventWait.event);
  case accGraphNodeTypeEventRecord:
    return accGraphAddEventRecordNode(node, graph, dependencies, count,
                                      parameters->eventRecord.event);
  case accGraphNodeTypeMemAlloc:
    memcpy(&allocation, &parameters->alloc, sizeof allocation);
    error = accGraphAddMemAllocNode(node, graph, dependencies, count, &allocation);
    parameters->alloc.dptr = allocation.dptr;
    return error;
  case accGraphNodeTypeMemFree:
    return accGraphAddMemFreeNode(node, graph, dependencies, count, parameters->free.dptr);
  case accGraphNodeTypeConditional: return accHipUnsupported_accError_t();
  default: return accHipInvalid_accError_t();
  }
}

/* ---- Executable graphs ---- */

ACC_HIP_API_ accError_t accGraphInstantiate(accGraphExec_t *exec, accGraph_t graph,
                                            unsigned long long flags) {
  return accGraphInstantiateWithFlags(exec, graph, flags);
}

/* The first launch uploads a graph anyway. */
ACC_HIP_API_ accError_t accGraphInstantiateWithParams(accGraphExec_t *exec, accGraph_t graph,
                                                      accGraphInstantiateParams *parameters) {
  accError_t error;
  if (!parameters) return accHipInvalid_accError_t();
  error = accGraphInstantiateWithFlags(exec, graph,
                                       parameters->flags & accGraphInstantiateFlagAutoFreeOnLaunch);
  parameters->errNode_out = NULL;
  parameters->result_out = error ? accGraphInstantiateError : accGraphInstantiateSuccess;
  return error;
}

ACC_HIP_API_ accError_t accGraphExecUpdate(accGraphExec_t exec, accGraph_t graph,
                                           accGraphExecUpdateResultInfo *outcome) {
  hipGraphExecUpdateResult theirs = hipGraphExecUpdateError;
  accError_t error;
  if (!outcome) return accHipInvalid_accError_t();
  memset(outcome, 0, sizeof *outcome);
  error = ACC_HIP_TRY_(hipGraphExecUpdate((hipGraphExec_t)exec, (hipGraph_t)graph,
                                          ACC_HIP_NODES_(&outcome->errorNode), &theirs));
  outcome->result = (enum accGraphExecUpdateResult)accHipTo_accGraphExecUpdateResult(theirs);
  return error;
}

#undef ACC_HIP_NODES_

#endif
