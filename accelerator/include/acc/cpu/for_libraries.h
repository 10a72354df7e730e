/* What the CPU backend's libraries need of libacc_cpu beyond the public API and its commands.
 * Nothing here is for users. */
#ifndef ACC_CPU_FOR_LIBRARIES_H
#define ACC_CPU_FOR_LIBRARIES_H

#include <acc/runtime.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* Sets the calling thread's last error, and returns the one before. */
accError_t accCpuSwapLastError(accError_t error);

/* The calling thread's device if it has chosen one or given one work since accCpuLeaveDevice, and
 * otherwise -1. */
int accCpuDeviceInUse(void);
void accCpuLeaveDevice(void);
/* Makes a device the thread's on behalf of a context of the driver API. */
void accCpuEnterDevice(int device);
/* Whether the program has ever chosen the device, or given it work, outside such a context. */
int accCpuRuntimeHolds(int device);
/* Whether any call has asked about a device, if only for their number. On CUDA, the first such
 * call of the runtime initialises the driver. */
int accCpuHasStarted(void);

/* A fill with a value of 1, 2 or 4 bytes. */
accError_t accCpuFillElements(const struct accMemsetParams *fill, int isAsync, accStream_t stream);

/* Gives the allocation or variable that holds `pointer`. Returns 0 if there is none. */
int accCpuFindMemory(const void *pointer, void **start, size_t *bytes);

/* Has a range that the caller has mapped count as a device's memory, or ends that. The
 * first returns 0 without memory. */
int accCpuAdoptMemory(void *start, size_t bytes, int device);
void accCpuDisownMemory(void *start);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
