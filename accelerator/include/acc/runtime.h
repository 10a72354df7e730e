/* <acc/runtime.h>: devices, memory, streams, events and launches, for C and C++, in place of
 * <cuda_runtime.h>. <acc/runtime_api.h> declares and documents the functions, and <acc/launch.h>
 * the launches. This header adds the kernel dialect in a kernel source, and in C++ these overloads:
 *
 *   accMalloc and the other allocators take a typed pointer, and accMallocHost also flags.
 *   accMallocAsync takes a pool before the stream, and accEventCreate takes flags.
 *   The Symbol functions take the variable itself, and the Func and Occupancy ones the kernel.
 *   In a host source, as on CUDA, a pointer is the variable's address and not the variable.
 *   accMemAdvise and accMemPrefetchAsync take a device number or accCpuDeviceId in place of a
 *   location, and no flags, as they did before CUDA 13.
 *
 *   accOccupancyMaxPotentialBlockSize(&gridSize, &blockSize, kernel, sharedBytes = 0, limit = 0)
 *
 * Gives the block size, up to `limit` unless that is 0, that keeps the most threads on a
 * multiprocessor, and the smallest grid that then fills the device. With the suffix VariableSMem,
 * `sharedBytes` is a function of the block size. With WithFlags, flags follow `limit`. */
#ifndef ACC_RUNTIME_H
#define ACC_RUNTIME_H

#include <acc/detail/begin.h>

#include <acc/runtime_api.h>

#include ACC_BACKEND_PART_(runtime)

#include <acc/detail/end.h>

#endif

#include <acc/target.h>
