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
 *   accErrorStreamCaptureImplicit     work in the legacy stream, while a captured one is blocking
 *   accErrorStreamCaptureIsolation    waiting for an event that is not of the capture
 *   accErrorCapturedEvent             a wait by the host for an event of the capture */

/* Starts a capture into a new graph. The legacy stream gives accErrorStreamCaptureUnsupported, and
 * one that is being captured accErrorIllegalState. */
ACC_API_ accError_t accStreamBeginCapture(accStream_t stream, enum accStreamCaptureMode mode);
/* The same, adding to a graph of the caller's after `dependencies`. */
ACC_API_ accError_t accStreamBeginCaptureToGraph(accStream_t stream, accGraph_t graph,
                                                 const accGraphNode_t *dependencies,
                                                 const accGraphEdgeData *edges, size_t count,
                                                 enum accStreamCaptureMode mode);
/* Ends the capture in the stream that began it, and gives the graph, which the caller destroys.
 * After an error `*graph` is NULL. */
ACC_API_ accError_t accStreamEndCapture(accStream_t stream, accGraph_t *graph);
/* Whether the stream has no capture, an active one, or one that has been spoiled. */
ACC_API_ accError_t accStreamIsCapturing(accStream_t stream, enum accStreamCaptureStatus *status);
/* The same, and for an active capture its id, its graph, and the nodes that the stream's next node
 * will depend on. Those results may be NULL. The list is valid until the next call on the
 * stream. */
ACC_API_ accError_t accStreamGetCaptureInfo(accStream_t stream, enum accStreamCaptureStatus *status,
                                            unsigned long long *id ACC_DEFAULT_(0),
                                            accGraph_t *graph ACC_DEFAULT_(0),
                                            const accGraphNode_t **dependencies ACC_DEFAULT_(0),
                                            const accGraphEdgeData **edges ACC_DEFAULT_(0),
                                            size_t *count ACC_DEFAULT_(0));
/* Adds to that list, or replaces it if `flags` is accStreamSetCaptureDependencies. A stream with no
 * capture gives accErrorIllegalState. */
ACC_API_ accError_t accStreamUpdateCaptureDependencies(accStream_t stream,
                                                       accGraphNode_t *dependencies,
                                                       const accGraphEdgeData *edges, size_t count,
                                                       unsigned flags ACC_DEFAULT_(0));
/* Sets the calling thread's mode, and puts the previous one in `*mode`. The mode says whether a
 * call such as accMalloc is refused during any thread's capture, only during its own, or never. */
ACC_API_ accError_t accThreadExchangeStreamCaptureMode(enum accStreamCaptureMode *mode);

/* ---- Graphs ----
 * A graph owns its nodes. One with memory or conditional nodes cannot be cloned or be a child
 * (accErrorNotSupported). `edges` may be NULL. */

/* Makes an empty graph, which the caller destroys. `flags` must be 0. */
ACC_API_ accError_t accGraphCreate(accGraph_t *graph, unsigned flags);
/* Frees the graph and its nodes. Executable graphs that were made from it stay valid. */
ACC_API_ accError_t accGraphDestroy(accGraph_t graph);
/* Makes a copy, which the caller destroys, and finds the node in it that was copied from `node`. */
ACC_API_ accError_t accGraphClone(accGraph_t *clone, accGraph_t graph);
ACC_API_ accError_t accGraphNodeFindInClone(accGraphNode_t *found, accGraphNode_t node,
                                            accGraph_t clone);
/* Removes a node with its edges. A graph with memory nodes gives accErrorNotSupported. */
ACC_API_ accError_t accGraphDestroyNode(accGraphNode_t node);
/* Add or remove the edges from each from[i] to to[i]. Adding one that exists, or removing one that
 * does not, gives accErrorInvalidValue. */
ACC_API_ accError_t accGraphAddDependencies(accGraph_t graph, const accGraphNode_t *from,
                                            const accGraphNode_t *to, const accGraphEdgeData *edges,
                                            size_t count);
ACC_API_ accError_t accGraphRemoveDependencies(accGraph_t graph, const accGraphNode_t *from,
                                               const accGraphNode_t *to,
                                               const accGraphEdgeData *edges, size_t count);
/* Each of these writes at most `*count` elements, and sets `*count` to the number written. With a
 * NULL array it sets `*count` to the number that exist. */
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

/* Adds a node of any type, after the `count` nodes in `dependencies`. The graph owns `*node`. The
 * functions below each do the same for one type. */
ACC_API_ accError_t accGraphAddNode(accGraphNode_t *node, accGraph_t graph,
                                    const accGraphNode_t *dependencies,
                                    const accGraphEdgeData *edges, size_t count,
                                    struct accGraphNodeParams *parameters);
ACC_BY_ADDRESS_API_ accError_t accGraphAddKernelNode(accGraphNode_t *node, accGraph_t graph,
                                                     const accGraphNode_t *dependencies,
                                                     size_t count,
                                                     const struct accKernelNodeParams *kernel);
/* A copy, as by accMemcpy3D, accMemcpy, accMemcpyToSymbol or accMemcpyFromSymbol. */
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
/* A fill, and a call of a host function. */
ACC_API_ accError_t accGraphAddMemsetNode(accGraphNode_t *node, accGraph_t graph,
                                          const accGraphNode_t *dependencies, size_t count,
                                          const struct accMemsetParams *fill);
ACC_API_ accError_t accGraphAddHostNode(accGraphNode_t *node, accGraph_t graph,
                                        const accGraphNode_t *dependencies, size_t count,
                                        const struct accHostNodeParams *call);
/* A node that runs a copy of `child`. The caller keeps the original. */
ACC_API_ accError_t accGraphAddChildGraphNode(accGraphNode_t *node, accGraph_t graph,
                                              const accGraphNode_t *dependencies, size_t count,
                                              accGraph_t child);
/* Nodes that record an event, or wait for one. */
ACC_API_ accError_t accGraphAddEventRecordNode(accGraphNode_t *node, accGraph_t graph,
                                               const accGraphNode_t *dependencies, size_t count,
                                               accEvent_t event);
ACC_API_ accError_t accGraphAddEventWaitNode(accGraphNode_t *node, accGraph_t graph,
                                             const accGraphNode_t *dependencies, size_t count,
                                             accEvent_t event);
/* A node with no work, which only joins dependencies. */
ACC_API_ accError_t accGraphAddEmptyNode(accGraphNode_t *node, accGraph_t graph,
                                         const accGraphNode_t *dependencies, size_t count);
/* Nodes that allocate and free. Adding the first sets `dptr`, which is the same in each launch. The
 * memory lasts until a free node or accFree frees it. Until then the graph cannot be launched
 * again, unless it was instantiated with accGraphInstantiateFlagAutoFreeOnLaunch. */
ACC_API_ accError_t accGraphAddMemAllocNode(accGraphNode_t *node, accGraph_t graph,
                                            const accGraphNode_t *dependencies, size_t count,
                                            struct accMemAllocNodeParams *allocation);
ACC_API_ accError_t accGraphAddMemFreeNode(accGraphNode_t *node, accGraph_t graph,
                                           const accGraphNode_t *dependencies, size_t count,
                                           void *pointer);
/* A value by which a conditional node chooses or repeats a body. It belongs to `graph`. With
 * accGraphCondAssignDefault in `flags`, each launch first resets it to `initial`. Kernels change it
 * with accGraphSetConditional. */
ACC_API_ accError_t accGraphConditionalHandleCreate(accGraphConditionalHandle *handle,
                                                    accGraph_t graph,
                                                    unsigned initial ACC_DEFAULT_(0),
                                                    unsigned flags ACC_DEFAULT_(0));
ACC_DEVICE_API_ void accGraphSetConditional(accGraphConditionalHandle handle, unsigned value);

/* ---- Reading and changing nodes ----
 * A node of another type gives accErrorInvalidValue. */

ACC_API_ accError_t accGraphNodeGetType(accGraphNode_t node, enum accGraphNodeType *type);
/* Replace a node's work. Executable graphs that were made earlier do not change. */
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
/* The node owns the arguments that `kernel->kernelParams` then points to. A node that was captured
 * from a library's call gives accErrorInvalidDeviceFunction. */
ACC_API_ accError_t accGraphKernelNodeGetParams(accGraphNode_t node,
                                                struct accKernelNodeParams *kernel);
/* A kernel's priority, its access policy window, and whether it is cooperative. */
ACC_API_ accError_t accGraphKernelNodeSetAttribute(accGraphNode_t node,
                                                   accLaunchAttributeID attribute,
                                                   const accLaunchAttributeValue *value);
ACC_API_ accError_t accGraphKernelNodeGetAttribute(accGraphNode_t node,
                                                   accLaunchAttributeID attribute,
                                                   accLaunchAttributeValue *value);
/* Give what a node was made with. */
ACC_API_ accError_t accGraphMemcpyNodeGetParams(accGraphNode_t node, struct accMemcpy3DParms *copy);
ACC_API_ accError_t accGraphMemsetNodeGetParams(accGraphNode_t node, struct accMemsetParams *fill);
ACC_API_ accError_t accGraphHostNodeGetParams(accGraphNode_t node, struct accHostNodeParams *call);
/* Gives the node's own graph, not a copy. The caller must not destroy it. */
ACC_API_ accError_t accGraphChildGraphNodeGetGraph(accGraphNode_t node, accGraph_t *child);
ACC_API_ accError_t accGraphEventRecordNodeGetEvent(accGraphNode_t node, accEvent_t *event);
ACC_API_ accError_t accGraphEventWaitNodeGetEvent(accGraphNode_t node, accEvent_t *event);
ACC_API_ accError_t accGraphMemAllocNodeGetParams(accGraphNode_t node,
                                                  struct accMemAllocNodeParams *allocation);
/* `pointer` points to a `void *`, which gets the address that the node frees. */
ACC_API_ accError_t accGraphMemFreeNodeGetParams(accGraphNode_t node, void *pointer);

/* ---- Executable graphs ----
 * An executable graph is a snapshot of a graph, which later changes to that graph do not reach. */

/* Make one, which the caller destroys. A graph with a cycle gives accErrorInvalidValue. */
ACC_API_ accError_t accGraphInstantiate(accGraphExec_t *exec, accGraph_t graph,
                                        unsigned long long flags ACC_DEFAULT_(0));
ACC_API_ accError_t accGraphInstantiateWithFlags(accGraphExec_t *exec, accGraph_t graph,
                                                 unsigned long long flags ACC_DEFAULT_(0));
ACC_API_ accError_t accGraphInstantiateWithParams(accGraphExec_t *exec, accGraph_t graph,
                                                  accGraphInstantiateParams *parameters);
ACC_API_ accError_t accGraphExecGetFlags(accGraphExec_t exec, unsigned long long *flags);
ACC_API_ accError_t accGraphExecDestroy(accGraphExec_t exec);
/* Upload prepares the graph's next launch, and changes no result. Launch enqueues the graph. */
ACC_API_ accError_t accGraphUpload(accGraphExec_t exec, accStream_t stream);
ACC_API_ accError_t accGraphLaunch(accGraphExec_t exec, accStream_t stream);
/* Gives `exec` the work of `graph`, which must have the same nodes and edges, made in the same
 * order. Otherwise it returns accErrorGraphExecUpdateFailure, says why in `outcome`, and changes
 * nothing. */
ACC_API_ accError_t accGraphExecUpdate(accGraphExec_t exec, accGraph_t graph,
                                       accGraphExecUpdateResultInfo *outcome);
/* These change the copy of `node` in `exec`, for later launches. Only a kernel, a copy or a fill
 * can be disabled. */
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
/* Gives memory that no graph is using back to the system. */
ACC_API_ accError_t accDeviceGraphMemTrim(int device);

#endif
