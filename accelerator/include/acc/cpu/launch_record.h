// A launch, as the program hands it to libacc_cpu. Nothing here is for users.
#ifndef ACC_CPU_LAUNCH_RECORD_H
#define ACC_CPU_LAUNCH_RECORD_H

#include <acc/neutral/vector_types.h>

#include <stddef.h>

struct accStreamObject;

typedef struct accCpuLaunch {
  const char *name;   // The kernel as the launch spells it.
  const void *kernel; // Its address, or NULL if the name alone does not settle it.
  dim3 grid, block;
  size_t sharedBytes;
  struct accStreamObject *stream;
  // The engine sets the rest.
  const void *body; // The kernel bound to its arguments.
  size_t bodyBytes; // How much to copy to run it later; 0 if a copy would not do.
  void (*runThread)(const void *body);
  // Optional: a whole block at a time.
  void (*runBlock)(const void *body);
  // Returns whether threadIdx.z is not 0, as the program sees it. The library sets its own first,
  // to check that the linker has made the two one variable.
  int (*seesIndices)(void);
} accCpuLaunch;

#endif
