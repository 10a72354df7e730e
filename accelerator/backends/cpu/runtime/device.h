// The devices. All share the process's memory and threads; each has its own limits and objects.
#pragma once

#include "settings.h"
#include "status.h"

#include <stdint.h>

// With those in host_state.h, the figures of compute capability 8.0 that more than one file needs.
enum {
  DEVICE_THREADS_PER_PROCESSOR = 2048,
  DEVICE_BLOCKS_PER_PROCESSOR = 32,
  DEVICE_SHARED_PER_PROCESSOR = 164 * 1024,
  DEVICE_SHARED_RESERVED = 1024,
  DEVICE_PITCH_ALIGNMENT = 512,
  DEVICE_L2_BYTES = 4 << 20,
  DEVICE_MAX_WINDOW_BYTES = 128 << 20,
};

// The calling thread's current device.
int device_current(void);

// accSuccess if `device` exists.
accError_t device_check(int device);

// accSuccess if the current device exists and no fault has disabled it. Every function that would
// make a GPU do something starts with this.
accError_t device_check_current(void);

// The current device's fault, once a call has reported it.
accError_t device_reported_fault(void);

// Makes the current device as it was at the start, but for the objects that it owns.
void device_restore(void);
