/* <acc/runtime_api.h> on HIP. Its types and values are the interface's own, as on the CPU, and each
 * function translates them. Most are generated; runtime/ has those that need thought. */
#ifndef ACC_HIP_RUNTIME_API_H
#define ACC_HIP_RUNTIME_API_H

/* So that a program can hand these to any library of ROCm's. */
#define accStreamObject ihipStream_t
#define accEventObject ihipEvent_t

#include <acc/hip/for_device_begin.h>

#include <acc/neutral/vector_types.h>

#include <acc/hip/for_device_end.h>

#include <acc/neutral/graphs/types.h>
#include <acc/neutral/textures/types.h>

#include <acc/hip/forwarding.h>
#include <acc/hip/runtime/structures.h>

/* Releases disagree on which of two functions is the deprecated one. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#include <acc/hip/forwarders/runtime_api.h>
#pragma GCC diagnostic pop

#include <acc/hip/runtime/arrays.h>
#include <acc/hip/runtime/devices.h>
#include <acc/hip/runtime/graphs.h>
#include <acc/hip/runtime/memory.h>
#include <acc/hip/runtime/properties.h>
#include <acc/hip/runtime/streams.h>

/* HIP knows each variable's size. */
#define ACC_CHECK_SYMBOL_(symbol, size, offset, bytes)                                             \
  ((void)(symbol), (void)(offset), (void)(bytes), accSuccess)

#endif
