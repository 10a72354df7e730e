/* The types of graphs. Each has the layout of CUDA's. */
#ifndef ACC_NEUTRAL_GRAPHS_TYPES_H
#define ACC_NEUTRAL_GRAPHS_TYPES_H

#include <acc/neutral/launches/types.h>
#include <acc/neutral/values/graphs.h>

typedef struct accGraphObject *accGraph_t;
typedef struct accGraphNodeObject *accGraphNode_t;
typedef struct accGraphExecObject *accGraphExec_t;
typedef unsigned long long accGraphConditionalHandle;

#define accKernelNodeAttrID accLaunchAttributeID
#define accKernelNodeAttrValue accLaunchAttributeValue

typedef struct accGraphEdgeData {
  unsigned char from_port, to_port, type, reserved[5];
} accGraphEdgeData;

/* ---- The work of nodes. Those that end in V2 are members of accGraphNodeParams. ---- */

/* `kernelParams` points to each argument. The CPU backend lacks `extra`. */
struct accKernelNodeParams {
  void *func;
  dim3 gridDim, blockDim;
  unsigned sharedMemBytes;
  void **kernelParams, **extra;
};
struct accKernelNodeParamsV2 {
  void *func;
  dim3 gridDim, blockDim;
  unsigned sharedMemBytes;
  void **kernelParams, **extra;
};

struct accMemcpyNodeParams {
  int flags, reserved[3];
  struct accMemcpy3DParms copyParams;
};

/* `width` counts elements of 1, 2 or 4 bytes. */
struct accMemsetParams {
  void *dst;
  size_t pitch;
  unsigned value, elementSize;
  size_t width, height;
};
struct accMemsetParamsV2 {
  void *dst;
  size_t pitch;
  unsigned value, elementSize;
  size_t width, height;
};

struct accHostNodeParams {
  accHostFn_t fn;
  void *userData;
};
struct accHostNodeParamsV2 {
  accHostFn_t fn;
  void *userData;
};

struct accChildGraphNodeParams {
  accGraph_t graph;
  enum accGraphChildGraphNodeOwnership ownership;
};

struct accEventRecordNodeParams {
  accEvent_t event;
};
struct accEventWaitNodeParams {
  accEvent_t event;
};

struct accMemAllocNodeParams {
  struct accMemPoolProps poolProps;
  const struct accMemAccessDesc *accessDescs;
  size_t accessDescCount, bytesize;
  void *dptr;
};
struct accMemAllocNodeParamsV2 {
  struct accMemPoolProps poolProps;
  const struct accMemAccessDesc *accessDescs;
  size_t accessDescCount, bytesize;
  void *dptr;
};

struct accMemFreeNodeParams {
  void *dptr;
};

/* Adding the node sets `phGraph_out` to its `size` bodies, which it owns. */
struct accConditionalNodeParams {
  accGraphConditionalHandle handle;
  enum accGraphConditionalNodeType type;
  unsigned size;
  accGraph_t *phGraph_out;
};

struct accGraphNodeParams {
  enum accGraphNodeType type;
  int reserved0[3];
  __extension__ union {
    long long reserved1[29];
    struct accKernelNodeParamsV2 kernel;
    struct accMemcpyNodeParams memcpy;
    struct accMemsetParamsV2 memset;
    struct accHostNodeParamsV2 host;
    struct accChildGraphNodeParams graph;
    struct accEventWaitNodeParams eventWait;
    struct accEventRecordNodeParams eventRecord;
    struct accMemAllocNodeParamsV2 alloc;
    struct accMemFreeNodeParams free;
    struct accConditionalNodeParams conditional;
  };
  long long reserved2;
};

/* ---- Executable graphs ---- */

typedef struct accGraphInstantiateParams {
  unsigned long long flags;
  accStream_t uploadStream;
  accGraphNode_t errNode_out;
  accGraphInstantiateResult result_out;
} accGraphInstantiateParams;

typedef struct accGraphExecUpdateResultInfo {
  enum accGraphExecUpdateResult result;
  accGraphNode_t errorNode, errorFromNode;
} accGraphExecUpdateResultInfo;

#endif
