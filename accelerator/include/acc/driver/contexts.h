/* Part of <acc/driver.h>: errors, devices and contexts. */
#ifndef ACC_DRIVER_CONTEXTS_H
#define ACC_DRIVER_CONTEXTS_H

/* A code's name, as CUDA spells it on every backend, and its description. Both are static. An
 * unknown code gives NULL and ACCDRV_ERROR_INVALID_VALUE. */
ACCDRVresult accdrvGetErrorName(ACCDRVresult error, const char **name);
ACCDRVresult accdrvGetErrorString(ACCDRVresult error, const char **description);

/* `flags` is 0. A program that has given the runtime work need not call it. */
ACCDRVresult accdrvInit(unsigned flags);
/* 1000 * major + 10 * minor. */
ACCDRVresult accdrvDriverGetVersion(int *version);

/* ---- Devices ---- */

/* The number of devices, and the device with an `ordinal` from 0 to one less than that. */
ACCDRVresult accdrvDeviceGetCount(int *count);
ACCDRVresult accdrvDeviceGet(ACCDRVdevice *device, int ordinal);
/* What a device is and can do. A text is cut to `size` bytes, with its terminator. */
ACCDRVresult accdrvDeviceGetName(char *name, int size, ACCDRVdevice device);
ACCDRVresult accdrvDeviceGetUuid(ACCDRVuuid *uuid, ACCDRVdevice device);
ACCDRVresult accdrvDeviceTotalMem(size_t *bytes, ACCDRVdevice device);
ACCDRVresult accdrvDeviceGetAttribute(int *value, ACCDRVdevice_attribute attribute,
                                      ACCDRVdevice device);
ACCDRVresult accdrvDeviceComputeCapability(int *major, int *minor, ACCDRVdevice device);
ACCDRVresult accdrvDeviceGetPCIBusId(char *address, int size, ACCDRVdevice device);
ACCDRVresult accdrvDeviceGetByPCIBusId(ACCDRVdevice *device, const char *address);
/* Whether, and how well, `device` can reach the memory of `peer`. */
ACCDRVresult accdrvDeviceCanAccessPeer(int *can, ACCDRVdevice device, ACCDRVdevice peer);
ACCDRVresult accdrvDeviceGetP2PAttribute(int *value, ACCDRVdevice_P2PAttribute attribute,
                                         ACCDRVdevice device, ACCDRVdevice peer);

/* ---- Primary contexts ----
 * Each device has one, which the runtime uses too. It ends when its last user releases it. */

/* Retaining it does not make it current. */
ACCDRVresult accdrvDevicePrimaryCtxRetain(ACCDRVcontext *context, ACCDRVdevice device);
ACCDRVresult accdrvDevicePrimaryCtxRelease(ACCDRVdevice device);
/* Destroys all that it holds, as accDeviceReset does. Its users must still release it. */
ACCDRVresult accdrvDevicePrimaryCtxReset(ACCDRVdevice device);
ACCDRVresult accdrvDevicePrimaryCtxSetFlags(ACCDRVdevice device, unsigned flags);
ACCDRVresult accdrvDevicePrimaryCtxGetState(ACCDRVdevice device, unsigned *flags, int *active);

/* ---- Contexts ----
 * Each host thread has a stack of them, whose top is current, for the runtime as well. */

/* Makes a context, which the caller destroys, and pushes it. `parameters` is NULL or all zeros. */
ACCDRVresult accdrvCtxCreate(ACCDRVcontext *context, ACCDRVctxCreateParams *parameters,
                             unsigned flags, ACCDRVdevice device);
#ifdef __cplusplus
/* The form of CUDA 12, which the CUDA backend has only with that toolkit. */
extern "C++" inline ACCDRVresult accdrvCtxCreate(ACCDRVcontext *context, unsigned flags,
                                                 ACCDRVdevice device) {
  return accdrvCtxCreate(context, NULL, flags, device);
}
#endif
/* Pops it if it is current. In another thread it then gives ACCDRV_ERROR_CONTEXT_IS_DESTROYED. */
ACCDRVresult accdrvCtxDestroy(ACCDRVcontext context);
/* The popped context goes to `context`, unless that is NULL. */
ACCDRVresult accdrvCtxPushCurrent(ACCDRVcontext context);
ACCDRVresult accdrvCtxPopCurrent(ACCDRVcontext *context);
/* Replaces the top of the stack, which NULL pops, or reads it. An empty stack gives NULL. */
ACCDRVresult accdrvCtxSetCurrent(ACCDRVcontext context);
ACCDRVresult accdrvCtxGetCurrent(ACCDRVcontext *context);
ACCDRVresult accdrvCtxGetDevice(ACCDRVdevice *device);
ACCDRVresult accdrvCtxGetFlags(unsigned *flags);
/* A number that no other context of the process has, and the version of the API that made it.
 * NULL is the current context. */
ACCDRVresult accdrvCtxGetId(ACCDRVcontext context, unsigned long long *id);
ACCDRVresult accdrvCtxGetApiVersion(ACCDRVcontext context, unsigned *version);
/* These are the runtime's accDevice... functions of the same names. */
ACCDRVresult accdrvCtxSynchronize(void);
ACCDRVresult accdrvCtxSetLimit(ACCDRVlimit limit, size_t value);
ACCDRVresult accdrvCtxGetLimit(size_t *value, ACCDRVlimit limit);
ACCDRVresult accdrvCtxSetCacheConfig(ACCDRVfunc_cache config);
ACCDRVresult accdrvCtxGetCacheConfig(ACCDRVfunc_cache *config);
ACCDRVresult accdrvCtxGetStreamPriorityRange(int *least, int *greatest);
ACCDRVresult accdrvCtxEnablePeerAccess(ACCDRVcontext peer, unsigned flags);
ACCDRVresult accdrvCtxDisablePeerAccess(ACCDRVcontext peer);

#endif
