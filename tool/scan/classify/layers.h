// A layer is a branch of a conditional in which the project does without CUDA's headers, and gets
// what it needs in another way:
//
//   #ifdef USE_HIP                     #ifndef USE_CUDA
//   #include <hip/hip_runtime.h>       typedef void *cudaStream_t;
//   #define cudaMalloc hipMalloc       #endif
//   #endif
//
// The names that it declares in CUDA's place are its stand-ins. They may lie in files that it
// includes.
#pragma once

#include "scan/classify/configuration.h"
#include "scan/classify/declarations.h"

typedef enum {
  LAYER_VENDOR, // Another vendor's compiler builds the kernels.
  LAYER_STUBS,  // The build has no accelerator, and need not have the interface's headers.
} LayerKind;

typedef struct {
  const FileUses *file;
  int branch;
  LayerKind kind;
  Configuration *configuration; // The builds that compile it.
  GHashTable *inner_files;      // The files that are compiled only as a part of it.
  GHashTable *stand_ins;        // A policy's name, to its Declaration.
} Layer;

// Fills `layers` of each of `files`, a list of ProjectFile whose includes and declarations are
// known.
void layers_find(const GPtrArray *files, const PolicySet *policies);

// The layer of a translation unit of `viewer` that `spot` lies in, or NULL.
const Layer *layer_around(const FileUses *viewer, Spot spot);

// Whether the builds of `layer` may compile `token`.
bool layer_may_compile(const Layer *layer, const FileUses *file, int token);

// Whether `declaration` is `#define NAME OTHER`.
bool declaration_is_alias(const Declaration *declaration);

// Whether `token` is in a line such as `#define accStream_t cudaStream_t`, which gives a stand-in
// its neutral name.
bool is_in_bridge(const FileUses *file, int token, const PolicySet *policies);
