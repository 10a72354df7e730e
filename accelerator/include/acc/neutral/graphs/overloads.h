// The C++ overloads of the functions of graphs.
#ifndef ACC_NEUTRAL_GRAPHS_OVERLOADS_H
#define ACC_NEUTRAL_GRAPHS_OVERLOADS_H

#include <acc/neutral/overloads.h>

static inline accError_t accGraphInstantiate(accGraphExec_t *exec, accGraph_t graph,
                                             accGraphNode_t *errorNode, char *log, size_t bytes) {
  if (errorNode) *errorNode = nullptr;
  if (log && bytes) *log = 0;
  return ::accGraphInstantiate(exec, graph, 0);
}

static inline accError_t accGraphExecUpdate(accGraphExec_t exec, accGraph_t graph,
                                            accGraphNode_t *errorNode,
                                            accGraphExecUpdateResult *result) {
  accGraphExecUpdateResultInfo outcome;
  const accError_t error = ::accGraphExecUpdate(exec, graph, &outcome);
  if (errorNode) *errorNode = outcome.errorNode;
  if (result) *result = outcome.result;
  return error;
}

// ---- Symbols ----

template <class T>
static inline typename accIfVariable_<T>::Result_ accGraphAddMemcpyNodeToSymbol(
    accGraphNode_t *node, accGraph_t graph, const accGraphNode_t *dependencies, size_t count,
    const T &symbol, const void *from, size_t bytes, size_t offset, enum accMemcpyKind kind) {
  if (accError_t error = accCheckSymbol_(symbol, offset, bytes)) return error;
  return ::accGraphAddMemcpyNodeToSymbol(node, graph, dependencies, count, (const void *)&symbol,
                                         from, bytes, offset, kind);
}
template <class T>
static inline typename accIfVariable_<T>::Result_
accGraphMemcpyNodeSetParamsToSymbol(accGraphNode_t node, const T &symbol, const void *from,
                                    size_t bytes, size_t offset, enum accMemcpyKind kind) {
  if (accError_t error = accCheckSymbol_(symbol, offset, bytes)) return error;
  return ::accGraphMemcpyNodeSetParamsToSymbol(node, (const void *)&symbol, from, bytes, offset,
                                               kind);
}
template <class T>
static inline typename accIfVariable_<T>::Result_
accGraphExecMemcpyNodeSetParamsToSymbol(accGraphExec_t exec, accGraphNode_t node, const T &symbol,
                                        const void *from, size_t bytes, size_t offset,
                                        enum accMemcpyKind kind) {
  if (accError_t error = accCheckSymbol_(symbol, offset, bytes)) return error;
  return ::accGraphExecMemcpyNodeSetParamsToSymbol(exec, node, (const void *)&symbol, from, bytes,
                                                   offset, kind);
}
template <class T>
static inline typename accIfVariable_<T>::Result_ accGraphAddMemcpyNodeFromSymbol(
    accGraphNode_t *node, accGraph_t graph, const accGraphNode_t *dependencies, size_t count,
    void *to, const T &symbol, size_t bytes, size_t offset, enum accMemcpyKind kind) {
  if (accError_t error = accCheckSymbol_(symbol, offset, bytes)) return error;
  return ::accGraphAddMemcpyNodeFromSymbol(node, graph, dependencies, count, to,
                                           (const void *)&symbol, bytes, offset, kind);
}
template <class T>
static inline typename accIfVariable_<T>::Result_
accGraphMemcpyNodeSetParamsFromSymbol(accGraphNode_t node, void *to, const T &symbol, size_t bytes,
                                      size_t offset, enum accMemcpyKind kind) {
  if (accError_t error = accCheckSymbol_(symbol, offset, bytes)) return error;
  return ::accGraphMemcpyNodeSetParamsFromSymbol(node, to, (const void *)&symbol, bytes, offset,
                                                 kind);
}
template <class T>
static inline typename accIfVariable_<T>::Result_
accGraphExecMemcpyNodeSetParamsFromSymbol(accGraphExec_t exec, accGraphNode_t node, void *to,
                                          const T &symbol, size_t bytes, size_t offset,
                                          enum accMemcpyKind kind) {
  if (accError_t error = accCheckSymbol_(symbol, offset, bytes)) return error;
  return ::accGraphExecMemcpyNodeSetParamsFromSymbol(exec, node, to, (const void *)&symbol, bytes,
                                                     offset, kind);
}

// ---- CUDA 12's forms, which have no edges ----

static inline accError_t accGraphAddNode(accGraphNode_t *node, accGraph_t graph,
                                         const accGraphNode_t *dependencies, size_t count,
                                         accGraphNodeParams *parameters) {
  return ::accGraphAddNode(node, graph, dependencies, nullptr, count, parameters);
}
static inline accError_t accGraphAddDependencies(accGraph_t graph, const accGraphNode_t *from,
                                                 const accGraphNode_t *to, size_t count) {
  return ::accGraphAddDependencies(graph, from, to, nullptr, count);
}
static inline accError_t accGraphRemoveDependencies(accGraph_t graph, const accGraphNode_t *from,
                                                    const accGraphNode_t *to, size_t count) {
  return ::accGraphRemoveDependencies(graph, from, to, nullptr, count);
}
static inline accError_t accGraphGetEdges(accGraph_t graph, accGraphNode_t *from,
                                          accGraphNode_t *to, size_t *count) {
  return ::accGraphGetEdges(graph, from, to, nullptr, count);
}
static inline accError_t accGraphNodeGetDependencies(accGraphNode_t node, accGraphNode_t *nodes,
                                                     size_t *count) {
  return ::accGraphNodeGetDependencies(node, nodes, nullptr, count);
}
static inline accError_t accGraphNodeGetDependentNodes(accGraphNode_t node, accGraphNode_t *nodes,
                                                       size_t *count) {
  return ::accGraphNodeGetDependentNodes(node, nodes, nullptr, count);
}
// As templates, these two give way to CUDA 13's where a null pointer would suit either.
template <class = void>
static inline accError_t
accStreamGetCaptureInfo(accStream_t stream, accStreamCaptureStatus *status, unsigned long long *id,
                        accGraph_t *graph, const accGraphNode_t **dependencies, size_t *count) {
  return ::accStreamGetCaptureInfo(stream, status, id, graph, dependencies, nullptr, count);
}
template <class = void>
static inline accError_t accStreamUpdateCaptureDependencies(accStream_t stream,
                                                            accGraphNode_t *dependencies,
                                                            size_t count, unsigned flags = 0) {
  return ::accStreamUpdateCaptureDependencies(stream, dependencies, nullptr, count, flags);
}

#endif
