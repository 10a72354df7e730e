// The devices. All share the process's memory and threads; each has its own limits and objects.
#pragma once

#include "error.h"
#include "settings.h"

#include <stdbool.h>
#include <stdint.h>

// The figures of compute capability 8.0, which the CPU device claims.
enum {
  DEVICE_WARP_SIZE = 32,
  DEVICE_MAX_THREADS_PER_BLOCK = 1024,
  DEVICE_MAX_BLOCK_XY = 1024,
  DEVICE_MAX_BLOCK_Z = 64,
  DEVICE_MAX_GRID_X = 2147483647,
  DEVICE_MAX_GRID_YZ = 65535,
  DEVICE_SHARED_PER_BLOCK = 48 * 1024,
  DEVICE_SHARED_PER_BLOCK_OPT_IN = 163 * 1024,
  DEVICE_THREADS_PER_PROCESSOR = 2048,
  DEVICE_BLOCKS_PER_PROCESSOR = 32,
  DEVICE_SHARED_PER_PROCESSOR = 164 * 1024,
  DEVICE_SHARED_RESERVED = 1024,
  DEVICE_PITCH_ALIGNMENT = 512,
  DEVICE_TEXTURE_PITCH_ALIGNMENT = 32,
  DEVICE_MAX_LINEAR_TEXELS = 1 << 28,
  DEVICE_L2_BYTES = 4 << 20,
  DEVICE_MAX_WINDOW_BYTES = 128 << 20,
};

// The calling thread's current device.
int device_current(void);
void device_make_current(int device);

// accSuccess if `device` exists.
accError_t device_check(int device);

// accSuccess if the current device exists and no fault has disabled it. Every function that would
// make a GPU do something starts with this.
accError_t device_check_current(void);
// The same for the device of a stream or an event.
accError_t device_check_usable(int device);

// Disables the current device until accDeviceReset, as a kernel's fault does on a GPU. The first
// fault is the one that is kept.
void device_set_fault(accError_t error);

// The fault that disabled the device, or accSuccess. A disabled device runs nothing.
accError_t device_fault(int device);

// The current device's accLimitStackSize: 1024 until it is set.
size_t device_stack_size(void);

// Makes the current device as it was at the start, but for the objects that it owns.
void device_restore(void);
