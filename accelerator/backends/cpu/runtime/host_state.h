// What the host API knows and a kernel launch needs: errors, streams, limits and settings.
// Private to libacc_cpu. Every function may be called from any thread, at any time.
#pragma once

#include <acc/cpu/errors.h>

#include <stdbool.h>
#include <stddef.h>

// The launch limits of compute capability 8.0, which the CPU device claims.
enum {
  DEVICE_WARP_SIZE = 32,
  DEVICE_MAX_THREADS_PER_BLOCK = 1024,
  DEVICE_MAX_BLOCK_XY = 1024,
  DEVICE_MAX_BLOCK_Z = 64,
  DEVICE_MAX_GRID_X = 2147483647,
  DEVICE_MAX_GRID_YZ = 65535,
  DEVICE_SHARED_PER_BLOCK = 48 * 1024,
  DEVICE_SHARED_PER_BLOCK_OPT_IN = 163 * 1024,
};

struct accStreamObject; // accStream_t points to one.

// Makes `error` the calling thread's last error, unless it is accSuccess. Returns `error`.
accError_t error_record(accError_t error);

// Disables the calling thread's current device until accDeviceReset, as a kernel's fault does on a
// GPU. Call it from the thread that launched. The first fault is the one that is kept.
void error_set_sticky(accError_t error);

// The fault that disabled the current device, or accSuccess. A disabled device runs nothing.
accError_t error_sticky(void);

// Whether work may be launched into `stream` now: accSuccess for a default stream or a live one of
// the current device, else accErrorInvalidResourceHandle. Records nothing.
accError_t stream_check_launch(struct accStreamObject *stream);

// The current device's accLimitStackSize (1024 until it is set) and accLimitMallocHeapSize.
size_t limit_stack_size(void);
size_t limit_heap_size(void);

// The most dynamic shared memory that a launch of `kernel` may ask for. For a kernel whose address
// is not known, pass NULL: the answer is then the most that any kernel was granted.
size_t function_dynamic_shared_limit(const void *kernel);

// How many threads run blocks: ACC_CPU_THREADS, else the processors that this process may use.
int settings_thread_count(void);
