/* Launches by a kernel's address: part of <acc/runtime_api.h>, which alone includes this.
 *
 * They give the errors of <acc/launch.h>, and accErrorInvalidDeviceFunction for an address that is
 * no kernel's. In C++, <acc/runtime.h> lets the first two take the kernel itself, and adds
 *
 *   accLaunchKernelEx(&config, kernel, arguments...)
 *
 * The CPU's fiber engine has only those typed forms. */
#ifndef ACC_RUNTIME_LAUNCHES_H
#define ACC_RUNTIME_LAUNCHES_H

/* `arguments` points to each argument. */
ACC_BY_ADDRESS_API_ accError_t accLaunchKernel(const void *kernel, dim3 grid, dim3 block,
                                               void **arguments, size_t sharedBytes,
                                               accStream_t stream);
/* The same for a kernel that calls this_grid().sync(). All its blocks must fit on the device at
 * once, as the Occupancy functions tell (accErrorCooperativeLaunchTooLarge). */
ACC_BY_ADDRESS_API_ accError_t accLaunchCooperativeKernel(const void *kernel, dim3 grid, dim3 block,
                                                          void **arguments, size_t sharedBytes,
                                                          accStream_t stream);
/* The same with attributes. An unknown one gives accErrorInvalidValue. */
ACC_BY_ADDRESS_API_ accError_t accLaunchKernelExC(const accLaunchConfig_t *config,
                                                  const void *kernel, void **arguments);
/* Where a parameter lies in the block of arguments. `bytes` may be NULL. */
ACC_API_ accError_t accFuncGetParamInfo(const void *kernel, size_t index, size_t *offset,
                                        size_t *bytes);
/* The handle by which <acc/driver.h> knows a kernel. */
ACC_API_ accError_t accGetFuncBySymbol(accFunction_t *function, const void *kernel);

#endif
