/* For <acc/cuda_names.h>: a project's own layer still has the fields that CUDA 13 removed. Where
 * <acc/runtime_api.h> is included too, its functions hold. */
#ifndef ACC_RUNTIME_REMOVED_FIELDS_H
#define accDevicePropClockRate(prop) ((prop).clockRate)
#define accDevicePropMemoryClockRate(prop) ((prop).memoryClockRate)
#define accDevicePropComputeMode(prop) ((prop).computeMode)
#define accDevicePropDeviceOverlap(prop) ((prop).deviceOverlap)
#define accDevicePropKernelExecTimeoutEnabled(prop) ((prop).kernelExecTimeoutEnabled)
#define accDevicePropMaxTexture1DLinear(prop) ((prop).maxTexture1DLinear)
#define accDevicePropSingleToDoublePrecisionPerfRatio(prop)                                        \
  ((prop).singleToDoublePrecisionPerfRatio)
#endif
