/* Graphs and stream capture: part of <acc/runtime_api.h>, which alone includes this.
 *
 * A handle that is not live gives accErrorInvalidValue. In C++, <acc/runtime.h> adds the forms of
 * accGraphInstantiate and accGraphExecUpdate that give an error's node, and the Symbol functions
 * take the variable itself. On the CPU it also has the forms of CUDA 12, which lack `edges`. */
#ifndef ACC_RUNTIME_GRAPHS_H
#define ACC_RUNTIME_GRAPHS_H

/* ---- Stream capture ----
 * Between these calls a stream's work, library calls included, becomes the nodes of a graph and
 * does not run. Another stream joins by waiting for an event that a captured one has recorded, and
 * the first must wait for it in turn (accErrorStreamCaptureUnjoined).
 *
 * These spoil the capture, after which its streams give accErrorStreamCaptureInvalidated:
 *   accErrorStreamCaptureUnsupported  waiting for a captured stream or its device; a callback; or,
 *                                     unless the mode is relaxed, a call such as accMalloc
 *   accErrorStreamCaptureImplicit     work in the legacy stream, unless they are non-blocking
 *   accErrorStreamCaptureIsolation    waiting for an event that is not of the capture
 *   accErrorCapturedEvent             the host's waiting for one that is */

ACC_API_ accError_t accStreamBeginCapture(accStream_t stream, enum accStreamCaptureMode mode);
/* The same, adding to a graph of the caller's after `dependencies`. */
ACC_API_ accError_t accStreamBeginCaptureToGraph(accStream_t stream, accGraph_t graph,
                                                 const accGraphNode_t *dependencies,
                                                 const accGraphEdgeData *edges, size_t count,
                                                 enum accStreamCaptureMode mode);
/* The caller destroys the graph. After an error it is NULL. */
ACC_API_ accError_t accStreamEndCapture(accStream_t stream, accGraph_t *graph);
ACC_API_ accError_t accStreamIsCapturing(accStream_t stream, enum accStreamCaptureStatus *status);
/* `dependencies` are those of the stream's next node, and last until the next call on it. */
ACC_API_ accError_t accStreamGetCaptureInfo(accStream_t stream, enum accStreamCaptureStatus *status,
                                            unsigned long long *id ACC_DEFAULT_(0),
                                            accGraph_t *graph ACC_DEFAULT_(0),
                                            const accGraphNode_t **dependencies ACC_DEFAULT_(0),
                                            const accGraphEdgeData **edges ACC_DEFAULT_(0),
                                            size_t *count ACC_DEFAULT_(0));
ACC_API_ accError_t accStreamUpdateCaptureDependencies(accStream_t stream,
                                                       accGraphNode_t *dependencies,
                                                       const accGraphEdgeData *edges, size_t count,
                                                       unsigned flags ACC_DEFAULT_(0));
/* Swaps the calling thread's mode, which says whose captures forbid it an unsafe call. */
ACC_API_ accError_t accThreadExchangeStreamCaptureMode(enum accStreamCaptureMode *mode);

/* ---- Graphs ----
 * A graph owns its nodes. One with memory or conditional nodes cannot be cloned or be a child
 * (accErrorNotSupported). `edges` may be NULL. */

ACC_API_ accError_t accGraphCreate(accGraph_t *graph, unsigned flags);
ACC_API_ accError_t accGraphDestroy(accGraph_t graph);
ACC_API_ accError_t accGraphClone(accGraph_t *clone, accGraph_t graph);
ACC_API_ accError_t accGraphNodeFindInClone(accGraphNode_t *found, accGraphNode_t node,
                                            accGraph_t clone);
ACC_API_ accError_t accGraphDestroyNode(accGraphNode_t node);
ACC_API_ accError_t accGraphAddDependencies(accGraph_t graph, const accGraphNode_t *from,
                                            const accGraphNode_t *to, const accGraphEdgeData *edges,
                                            size_t count);
ACC_API_ accError_t accGraphRemoveDependencies(accGraph_t graph, const accGraphNode_t *from,
                                               const accGraphNode_t *to,
                                               const accGraphEdgeData *edges, size_t count);
/* Each fills at most `*count` elements, and sets that to how many it has. With no array it counts.
 */
ACC_API_ accError_t accGraphGetNodes(accGraph_t graph, accGraphNode_t *nodes, size_t *count);
ACC_API_ accError_t accGraphGetRootNodes(accGraph_t graph, accGraphNode_t *nodes, size_t *count);
ACC_API_ accError_t accGraphGetEdges(accGraph_t graph, accGraphNode_t *from, accGraphNode_t *to,
                                     accGraphEdgeData *edges, size_t *count);
ACC_API_ accError_t accGraphNodeGetDependencies(accGraphNode_t node, accGraphNode_t *nodes,
                                                accGraphEdgeData *edges, size_t *count);
ACC_API_ accError_t accGraphNodeGetDependentNodes(accGraphNode_t node, accGraphNode_t *nodes,
                                                  accGraphEdgeData *edges, size_t *count);
/* Writes the graph for Graphviz. */
ACC_API_ accError_t accGraphDebugDotPrint(accGraph_t graph, const char *path, unsigned flags);

/* ---- Adding nodes ----
 * Parameters are checked as by the function that enqueues such work, and are copied, with a
 * kernel's arguments and a child graph. */

ACC_API_ accError_t accGraphAddNode(accGraphNode_t *node, accGraph_t graph,
                                    const accGraphNode_t *dependencies,
                                    const accGraphEdgeData *edges, size_t count,
                                    struct accGraphNodeParams *parameters);
ACC_BY_ADDRESS_API_ accError_t accGraphAddKernelNode(accGraphNode_t *node, accGraph_t graph,
                                                     const accGraphNode_t *dependencies,
                                                     size_t count,
                                                     const struct accKernelNodeParams *kernel);
ACC_API_ accError_t accGraphAddMemcpyNode(accGraphNode_t *node, accGraph_t graph,
                                          const accGraphNode_t *dependencies, size_t count,
                                          const struct accMemcpy3DParms *copy);
ACC_API_ accError_t accGraphAddMemcpyNode1D(accGraphNode_t *node, accGraph_t graph,
                                            const accGraphNode_t *dependencies, size_t count,
                                            void *to, const void *from, size_t bytes,
                                            enum accMemcpyKind kind);
ACC_API_ accError_t accGraphAddMemcpyNodeToSymbol(accGraphNode_t *node, accGraph_t graph,
                                                  const accGraphNode_t *dependencies, size_t count,
                                                  const void *symbol, const void *from,
                                                  size_t bytes, size_t offset,
                                                  enum accMemcpyKind kind);
ACC_API_ accError_t accGraphAddMemcpyNodeFromSymbol(accGraphNode_t *node, accGraph_t graph,
                                                    const accGraphNode_t *dependencies,
                                                    size_t count, void *to, const void *symbol,
                                                    size_t bytes, size_t offset,
                                                    enum accMemcpyKind kind);
ACC_API_ accError_t accGraphAddMemsetNode(accGraphNode_t *node, accGraph_t graph,
                                          const accGraphNode_t *dependencies, size_t count,
                                          const struct accMemsetParams *fill);
ACC_API_ accError_t accGraphAddHostNode(accGraphNode_t *node, accGraph_t graph,
                                        const accGraphNode_t *dependencies, size_t count,
                                        const struct accHostNodeParams *call);
ACC_API_ accError_t accGraphAddChildGraphNode(accGraphNode_t *node, accGraph_t graph,
                                              const accGraphNode_t *dependencies, size_t count,
                                              accGraph_t child);
ACC_API_ accError_t accGraphAddEventRecordNode(accGraphNode_t *node, accGraph_t graph,
                                               const accGraphNode_t *dependencies, size_t count,
                                               accEvent_t event);
ACC_API_ accError_t accGraphAddEventWaitNode(accGraphNode_t *node, accGraph_t graph,
                                             const accGraphNode_t *dependencies, size_t count,
                                             accEvent_t event);
ACC_API_ accError_t accGraphAddEmptyNode(accGraphNode_t *node, accGraph_t graph,
                                         const accGraphNode_t *dependencies, size_t count);
/* The address, `dptr`, is the same in each launch. The memory lasts until a node or accFree frees
 * it, and until then the graph cannot be launched again unless it frees on launch. */
ACC_API_ accError_t accGraphAddMemAllocNode(accGraphNode_t *node, accGraph_t graph,
                                            const accGraphNode_t *dependencies, size_t count,
                                            struct accMemAllocNodeParams *allocation);
ACC_API_ accError_t accGraphAddMemFreeNode(accGraphNode_t *node, accGraph_t graph,
                                           const accGraphNode_t *dependencies, size_t count,
                                           void *pointer);
/* A value that a kernel sets, and by which a conditional node chooses or repeats a body. */
ACC_API_ accError_t accGraphConditionalHandleCreate(accGraphConditionalHandle *handle,
                                                    accGraph_t graph,
                                                    unsigned initial ACC_DEFAULT_(0),
                                                    unsigned flags ACC_DEFAULT_(0));
ACC_DEVICE_API_ void accGraphSetConditional(accGraphConditionalHandle handle, unsigned value);

/* ---- Reading and changing nodes ----
 * A node of another type gives accErrorInvalidValue. */

ACC_API_ accError_t accGraphNodeGetType(accGraphNode_t node, enum accGraphNodeType *type);
ACC_API_ accError_t accGraphNodeSetParams(accGraphNode_t node,
                                          struct accGraphNodeParams *parameters);
ACC_BY_ADDRESS_API_ accError_t
accGraphKernelNodeSetParams(accGraphNode_t node, const struct accKernelNodeParams *kernel);
ACC_API_ accError_t accGraphMemcpyNodeSetParams(accGraphNode_t node,
                                                const struct accMemcpy3DParms *copy);
ACC_API_ accError_t accGraphMemcpyNodeSetParams1D(accGraphNode_t node, void *to, const void *from,
                                                  size_t bytes, enum accMemcpyKind kind);
ACC_API_ accError_t accGraphMemcpyNodeSetParamsToSymbol(accGraphNode_t node, const void *symbol,
                                                        const void *from, size_t bytes,
                                                        size_t offset, enum accMemcpyKind kind);
ACC_API_ accError_t accGraphMemcpyNodeSetParamsFromSymbol(accGraphNode_t node, void *to,
                                                          const void *symbol, size_t bytes,
                                                          size_t offset, enum accMemcpyKind kind);
ACC_API_ accError_t accGraphMemsetNodeSetParams(accGraphNode_t node,
                                                const struct accMemsetParams *fill);
ACC_API_ accError_t accGraphHostNodeSetParams(accGraphNode_t node,
                                              const struct accHostNodeParams *call);
ACC_API_ accError_t accGraphEventRecordNodeSetEvent(accGraphNode_t node, accEvent_t event);
ACC_API_ accError_t accGraphEventWaitNodeSetEvent(accGraphNode_t node, accEvent_t event);
/* The node owns the arguments. A library's call gives accErrorInvalidDeviceFunction. */
ACC_API_ accError_t accGraphKernelNodeGetParams(accGraphNode_t node,
                                                struct accKernelNodeParams *kernel);
ACC_API_ accError_t accGraphKernelNodeSetAttribute(accGraphNode_t node,
                                                   accLaunchAttributeID attribute,
                                                   const accLaunchAttributeValue *value);
ACC_API_ accError_t accGraphKernelNodeGetAttribute(accGraphNode_t node,
                                                   accLaunchAttributeID attribute,
                                                   accLaunchAttributeValue *value);
ACC_API_ accError_t accGraphMemcpyNodeGetParams(accGraphNode_t node, struct accMemcpy3DParms *copy);
ACC_API_ accError_t accGraphMemsetNodeGetParams(accGraphNode_t node, struct accMemsetParams *fill);
ACC_API_ accError_t accGraphHostNodeGetParams(accGraphNode_t node, struct accHostNodeParams *call);
ACC_API_ accError_t accGraphChildGraphNodeGetGraph(accGraphNode_t node, accGraph_t *child);
ACC_API_ accError_t accGraphEventRecordNodeGetEvent(accGraphNode_t node, accEvent_t *event);
ACC_API_ accError_t accGraphEventWaitNodeGetEvent(accGraphNode_t node, accEvent_t *event);
ACC_API_ accError_t accGraphMemAllocNodeGetParams(accGraphNode_t node,
                                                  struct accMemAllocNodeParams *allocation);
ACC_API_ accError_t accGraphMemFreeNodeGetParams(accGraphNode_t node, void *pointer);

/* ---- Executable graphs ----
 * One is a copy of its graph as that was, and the caller destroys it. A cycle gives
 * accErrorInvalidValue. */

ACC_API_ accError_t accGraphInstantiate(accGraphExec_t *exec, accGraph_t graph,
                                        unsigned long long flags ACC_DEFAULT_(0));
ACC_API_ accError_t accGraphInstantiateWithFlags(accGraphExec_t *exec, accGraph_t graph,
                                                 unsigned long long flags ACC_DEFAULT_(0));
ACC_API_ accError_t accGraphInstantiateWithParams(accGraphExec_t *exec, accGraph_t graph,
                                                  accGraphInstantiateParams *parameters);
ACC_API_ accError_t accGraphExecGetFlags(accGraphExec_t exec, unsigned long long *flags);
ACC_API_ accError_t accGraphExecDestroy(accGraphExec_t exec);
ACC_API_ accError_t accGraphUpload(accGraphExec_t exec, accStream_t stream);
ACC_API_ accError_t accGraphLaunch(accGraphExec_t exec, accStream_t stream);
/* Takes the work of a graph whose nodes and edges were made in the same order. Otherwise it gives
 * accErrorGraphExecUpdateFailure, says why in `outcome`, and changes nothing. */
ACC_API_ accError_t accGraphExecUpdate(accGraphExec_t exec, accGraph_t graph,
                                       accGraphExecUpdateResultInfo *outcome);
/* These change its copy of `node` for later launches. A kernel, copy or fill can be disabled. */
ACC_API_ accError_t accGraphNodeSetEnabled(accGraphExec_t exec, accGraphNode_t node,
                                           unsigned isEnabled);
ACC_API_ accError_t accGraphNodeGetEnabled(accGraphExec_t exec, accGraphNode_t node,
                                           unsigned *isEnabled);
ACC_API_ accError_t accGraphExecNodeSetParams(accGraphExec_t exec, accGraphNode_t node,
                                              struct accGraphNodeParams *parameters);
ACC_BY_ADDRESS_API_ accError_t accGraphExecKernelNodeSetParams(
    accGraphExec_t exec, accGraphNode_t node, const struct accKernelNodeParams *kernel);
ACC_API_ accError_t accGraphExecMemcpyNodeSetParams(accGraphExec_t exec, accGraphNode_t node,
                                                    const struct accMemcpy3DParms *copy);
ACC_API_ accError_t accGraphExecMemcpyNodeSetParams1D(accGraphExec_t exec, accGraphNode_t node,
                                                      void *to, const void *from, size_t bytes,
                                                      enum accMemcpyKind kind);
ACC_API_ accError_t accGraphExecMemcpyNodeSetParamsToSymbol(accGraphExec_t exec,
                                                            accGraphNode_t node, const void *symbol,
                                                            const void *from, size_t bytes,
                                                            size_t offset, enum accMemcpyKind kind);
ACC_API_ accError_t accGraphExecMemcpyNodeSetParamsFromSymbol(accGraphExec_t exec,
                                                              accGraphNode_t node, void *to,
                                                              const void *symbol, size_t bytes,
                                                              size_t offset,
                                                              enum accMemcpyKind kind);
ACC_API_ accError_t accGraphExecMemsetNodeSetParams(accGraphExec_t exec, accGraphNode_t node,
                                                    const struct accMemsetParams *fill);
ACC_API_ accError_t accGraphExecHostNodeSetParams(accGraphExec_t exec, accGraphNode_t node,
                                                  const struct accHostNodeParams *call);
ACC_API_ accError_t accGraphExecChildGraphNodeSetParams(accGraphExec_t exec, accGraphNode_t node,
                                                        accGraph_t child);
ACC_API_ accError_t accGraphExecEventRecordNodeSetEvent(accGraphExec_t exec, accGraphNode_t node,
                                                        accEvent_t event);
ACC_API_ accError_t accGraphExecEventWaitNodeSetEvent(accGraphExec_t exec, accGraphNode_t node,
                                                      accEvent_t event);

/* ---- The memory of graphs ----
 * `value` points to a uint64_t. The high marks can be set, to 0. */

ACC_API_ accError_t accDeviceGetGraphMemAttribute(int device,
                                                  enum accGraphMemAttributeType attribute,
                                                  void *value);
ACC_API_ accError_t accDeviceSetGraphMemAttribute(int device,
                                                  enum accGraphMemAttributeType attribute,
                                                  void *value);
ACC_API_ accError_t accDeviceGraphMemTrim(int device);

#endif
