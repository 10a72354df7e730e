// A model's parameters: named tensors that are loaded from safetensors files, placed on devices, in
// host memory or on disk, sharded over processes, and saved. See docs/params.md.
//
// Dots make the names a tree: the subtree "layers.1" holds "layers.1.bias" but not
// "layers.10.bias", a tensor's own name is a subtree, and "" is the whole model.
//
// A call that fails leaves one line in accParamsError(), and changes nothing unless it says so.
//   accErrorInvalidValue      a bad argument, name, map or policy, or a malformed file
//   accErrorFileNotFound      a missing file or shard
//   accErrorOperatingSystem   reading or writing failed
//   accErrorIllegalState      the call is out of order: a second sharding, a release too many
//   accErrorMemoryAllocation  memory, or the budget, is too small
// The runtime's own errors pass through. One thread at a time may use a model.
#ifndef ACC_PARAMS_H
#define ACC_PARAMS_H

#include <acc/detail/begin.h>

#include <acc/runtime.h>

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

// The calling thread's latest failure in this header, or "". The next failure overwrites it.
const char *accParamsError(void);

// Models and tensors

typedef struct accModel_st *accModel_t;

// The element types of safetensors. Values are little-endian and row-major.
typedef enum accTensorType {
  accTensorBool,
  accTensorU8,
  accTensorI8,
  accTensorU16,
  accTensorI16,
  accTensorU32,
  accTensorI32,
  accTensorU64,
  accTensorI64,
  accTensorF16,
  accTensorBF16,
  accTensorF32,
  accTensorF64,
  accTensorC64,
  accTensorF8E5M2,
  accTensorF8E4M3,
  accTensorF8E8M0,
  accTensorF8E5M2FNUZ,
  accTensorF8E4M3FNUZ,
  accTensorF6E2M3,
  accTensorF6E3M2,
  accTensorF4,
} accTensorType;

// Where a tensor is kept while it is not acquired.
typedef enum accPlace { accPlaceHost, accPlaceDevice, accPlaceDisk } accPlace;

// In place of a device's number: the host computes.
#define ACC_HOST_DEVICE_ID (-1)

// A view of one tensor. The model owns what it points to.
typedef struct accTensor {
  const char *name;
  accTensorType type;
  size_t rank;
  const size_t *shape;
  size_t bytes;
  accPlace place;
  int device; // Whose memory `data` is: a device's number or ACC_HOST_DEVICE_ID.
  void *data; // Valid while the tensor is acquired.
} accTensor;

// Opens a safetensors file, an index (*.json), or a folder with model.safetensors.index.json or
// model.safetensors. A folder with both is refused, unless the index names that file. Only headers
// are read, and the files stay open until accModelDestroy.
accError_t accModelOpen(accModel_t *model, const char *path);
// Makes a model with no tensors.
accError_t accModelCreate(accModel_t *model);
// Frees everything, acquired tensors included. NULL is allowed.
void accModelDestroy(accModel_t model);

// Adds a tensor with a copy of the host memory `values`, or zeros if that is NULL. Adding and tying
// come before sharding and before a device map.
accError_t accModelAddTensor(accModel_t model, const char *name, accTensorType type, size_t rank,
                             const size_t *shape, const void *values);
// Adds `name` as another name of the tensor `target`. Saves keep ties, and store the values once.
accError_t accModelTie(accModel_t model, const char *name, const char *target);

// The names, tied ones too, in the tree's order: "layers.2" is before "layers.10". NULL past the
// end.
size_t accModelTensorCount(accModel_t model);
const char *accModelTensorName(accModel_t model, size_t index);
accError_t accModelGetTensor(accModel_t model, const char *name, accTensor *tensor);
// Copies a tensor's present values, wherever they are, to the host. `bytes` must be its size.
accError_t accModelReadTensor(accModel_t model, const char *name, void *values, size_t bytes);

// Device maps

typedef struct accDeviceMapEntry {
  const char *subtree;
  accPlace place;
  // The device that holds the subtree, or that it is brought to when acquired. For the host and
  // the disk it may be ACC_HOST_DEVICE_ID. A model that lies wholly in host memory stays there.
  int device;
} accDeviceMapEntry;

// Moves every tensor to the place of the deepest entry that covers it. Every tensor needs an entry,
// every entry a tensor, and nothing may be acquired. If a move fails, all values are intact but
// some have moved: set a map again.
accError_t accModelSetDeviceMap(accModel_t model, const accDeviceMapEntry *entries, size_t count);

typedef struct accMemoryBudget {
  const size_t *deviceBytes; // For devices 0 to deviceCount - 1. Those with 0 are not used.
  int deviceCount;           // With no device, the host computes.
  size_t hostBytes;
} accMemoryBudget;

// Sets a map that fills the devices, then the host, then the disk, with whole layers in order. If
// anything is offloaded, the budget includes room to acquire one layer at a time.
accError_t accModelFillDeviceMap(accModel_t model, const accMemoryBudget *budget);

// Where changed tensors that are placed on disk are kept, in a file with no name. Call it before
// that file is needed. The default is $TMPDIR, or else /var/tmp.
accError_t accModelSetOffloadFolder(accModel_t model, const char *folder);

// Whether offloading is switched on for a tensor of the subtree, that is, whether acquiring it
// makes a copy that releasing frees. Acquiring does not change the answer. False for unknown names.
bool accHasOffloadedParams(accModel_t model, const char *subtree);

typedef enum accParamsAccess { accParamsRead, accParamsReadWrite } accParamsAccess;

// Brings a subtree to its device. Calls nest. Change the values only under accParamsReadWrite.
accError_t accModelAcquire(accModel_t model, const char *subtree, accParamsAccess access);
// Waits for the device, writes back what was acquired for writing, and at the last release frees
// the copies of offloaded tensors. If it fails, the subtree is still acquired.
accError_t accModelRelease(accModel_t model, const char *subtree);

// The bytes of tensors that are now in the memory of `device`, which may be ACC_HOST_DEVICE_ID.
size_t accModelBytesInUse(accModel_t model, int device);

// Saving

// Writes the model to the folder `path`, which is made if its parent exists, as shards with at most
// `maxShardBytes` of values each (0: no limit; a larger tensor gets a shard to itself) and an
// index. A path that ends in ".safetensors" gives that one file instead. The save replaces the
// previous one in a single step. Processes other than the main one write nothing, succeed, and do
// not wait. A model that sharding has left with only a part of the values is refused:
// save what accModelGather, in <acc/params_gather.h>, gives.
accError_t accModelSave(accModel_t model, const char *path, size_t maxShardBytes);

// Sharding

typedef enum accShardAction {
  accShardReplicate,
  accShardRows,    // Splits the first dimension.
  accShardColumns, // Splits the last dimension.
  accShardCustom,  // Calls the rule's callback.
} accShardAction;

// The pipeline stage of a tensor that is in no layer.
typedef enum accShardStage { accStageEvery, accStageFirst, accStageLast } accShardStage;

// Computes part `part` of `parts` from `whole`, whose data is in host memory. `shape` holds the
// whole shape and `values` has room for whole->bytes: write the part's shape and values to them.
// Any result but accSuccess stops the sharding, and is returned from it.
typedef accError_t (*accShardCallback)(const accTensor *whole, int part, int parts, size_t *shape,
                                       void *values, void *userData);

typedef struct accShardRule {
  const char *pattern; // A shell pattern for the whole name; `*` matches dots too.
  accShardAction action;
  bool optional; // Whether it may match nothing.
  int fused;     // The dimension joins this many matrices (3 for Q, K, V), each split by itself.
  accShardStage stage;
  accShardCallback callback;
  void *userData;
} accShardRule;

// Zero is the default of every field.
typedef struct accShardOptions {
  // The first rule that matches a name applies, and other tensors are replicated. With no rules,
  // the policy for GPT-2 or Llama is chosen from the names.
  const accShardRule *rules;
  size_t ruleCount;
  // Pipeline stages. Consecutive processes share a stage, and split its tensors among them.
  int stages;
  // The subtree whose numbered children are the layers. Default: the only such subtree.
  const char *layers;
  // With a processCount of 0, both come from <acc/process.h>.
  int processIndex, processCount;
} accShardOptions;

// Keeps only this process's part of the model: other stages' names go, and shapes become those of
// the parts. Values that it does not keep are never read, except for a callback. Call it once,
// before a device map, with nothing acquired. `options` may be NULL.
accError_t accModelShard(accModel_t model, const accShardOptions *options);

// Two names of one tensor that different stages hold. Training must keep their copies equal.
typedef struct accStageTie {
  const char *name;
  int stage;
  const char *otherName;
  int otherStage;
} accStageTie;

// Points *ties, unless `ties` is NULL, at the model's list of them, which is the same in every
// process, and returns its length.
size_t accModelGetStageTies(accModel_t model, const accStageTie **ties);

// Sends `bytes` of device memory to process `peer`, or receives them from it, and waits for that.
typedef accError_t (*accTransferCallback)(void *data, size_t bytes, int peer, bool sends,
                                          void *userData);

// Every process of a sharded model calls this. In the first, *whole becomes a new model in host
// memory with the present values of all parts and stages. In the others it is empty, so that all
// can go on to accModelSave. The caller destroys it. Parts that a callback made are refused in
// every process. After any other failure, the others may be left waiting: end the run.
accError_t accModelGatherWith(accModel_t model, accModel_t *whole, accTransferCallback transfer,
                              void *userData);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#include <acc/detail/end.h>

#endif
