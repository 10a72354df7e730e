/* Part of <acc/driver.h>: modules, and the launch of their kernels. */
#ifndef ACC_DRIVER_MODULES_H
#define ACC_DRIVER_MODULES_H

/* ---- Modules ----
 * An image is what `acc-cc -ptx`, `-cubin` or `-fatbin`, or <acc/rtc.h>, made for the same backend.
 * On the CPU, NVIDIA's PTX gives ACCDRV_ERROR_INVALID_PTX, its machine code
 * ACCDRV_ERROR_NO_BINARY_FOR_GPU, and anything else ACCDRV_ERROR_INVALID_IMAGE. */

/* Load an image into the current context, with variables of its own. The caller unloads it, and
 * may free the image at once. A missing file gives ACCDRV_ERROR_FILE_NOT_FOUND. */
ACCDRVresult accdrvModuleLoad(ACCDRVmodule *loaded, const char *path);
ACCDRVresult accdrvModuleLoadData(ACCDRVmodule *loaded, const void *image);
ACCDRVresult accdrvModuleLoadFatBinary(ACCDRVmodule *loaded, const void *image);
/* On the CPU the options that tune the code have no effect. Logs and the time are written. */
ACCDRVresult accdrvModuleLoadDataEx(ACCDRVmodule *loaded, const void *image, unsigned optionCount,
                                    ACCDRVjit_option *options, void **values);
ACCDRVresult accdrvModuleUnload(ACCDRVmodule loaded);
/* A kernel or a variable by its mangled name, or ACCDRV_ERROR_NOT_FOUND. One of `address` and
 * `bytes` may be NULL. */
ACCDRVresult accdrvModuleGetFunction(ACCDRVfunction *kernel, ACCDRVmodule loaded, const char *name);
ACCDRVresult accdrvModuleGetGlobal(ACCDRVdeviceptr *address, size_t *bytes, ACCDRVmodule loaded,
                                   const char *name);

/* A link, which the caller destroys. `values` must last as long. On the CPU it takes one image, and
 * a second gives ACCDRV_ERROR_NOT_SUPPORTED. */
ACCDRVresult accdrvLinkCreate(unsigned optionCount, ACCDRVjit_option *options, void **values,
                              ACCDRVlinkState *state);
ACCDRVresult accdrvLinkAddData(ACCDRVlinkState state, ACCDRVjitInputType type, void *image,
                               size_t bytes, const char *name, unsigned optionCount,
                               ACCDRVjit_option *options, void **values);
ACCDRVresult accdrvLinkAddFile(ACCDRVlinkState state, ACCDRVjitInputType type, const char *path,
                               unsigned optionCount, ACCDRVjit_option *options, void **values);
/* The image belongs to the link. */
ACCDRVresult accdrvLinkComplete(ACCDRVlinkState state, void **image, size_t *bytes);
ACCDRVresult accdrvLinkDestroy(ACCDRVlinkState state);

/* ---- Kernels ---- */

/* As accFuncGetAttributes, accFuncSetAttribute and their companions. */
ACCDRVresult accdrvFuncGetAttribute(int *value, ACCDRVfunction_attribute attribute,
                                    ACCDRVfunction kernel);
ACCDRVresult accdrvFuncSetAttribute(ACCDRVfunction kernel, ACCDRVfunction_attribute attribute,
                                    int value);
ACCDRVresult accdrvFuncSetCacheConfig(ACCDRVfunction kernel, ACCDRVfunc_cache config);
ACCDRVresult accdrvFuncGetParamInfo(ACCDRVfunction kernel, size_t index, size_t *offset,
                                    size_t *bytes);
ACCDRVresult accdrvOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, ACCDRVfunction kernel,
                                                             int blockSize, size_t sharedBytes);
ACCDRVresult accdrvOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int *blocks, ACCDRVfunction kernel, int blockSize, size_t sharedBytes, unsigned flags);
/* The block size that keeps most threads busy, up to `limit` unless that is 0, and the grid that
 * then fills the device. `sharedFor` gives a block's shared memory in place of `sharedBytes`, or is
 * NULL. */
ACCDRVresult accdrvOccupancyMaxPotentialBlockSize(int *gridSize, int *blockSize,
                                                  ACCDRVfunction kernel,
                                                  ACCDRVoccupancyB2DSize sharedFor,
                                                  size_t sharedBytes, int limit);

/* `arguments` points to each argument. Or else `extra` gives them in one buffer, each at its
 * alignment: {ACCDRV_LAUNCH_PARAM_BUFFER_POINTER, buffer, ACCDRV_LAUNCH_PARAM_BUFFER_SIZE, &size,
 * ACCDRV_LAUNCH_PARAM_END}. A shape over the device's limits gives ACCDRV_ERROR_INVALID_VALUE. */
ACCDRVresult accdrvLaunchKernel(ACCDRVfunction kernel, unsigned gridX, unsigned gridY,
                                unsigned gridZ, unsigned blockX, unsigned blockY, unsigned blockZ,
                                unsigned sharedBytes, ACCDRVstream stream, void **arguments,
                                void **extra);
ACCDRVresult accdrvLaunchCooperativeKernel(ACCDRVfunction kernel, unsigned gridX, unsigned gridY,
                                           unsigned gridZ, unsigned blockX, unsigned blockY,
                                           unsigned blockZ, unsigned sharedBytes,
                                           ACCDRVstream stream, void **arguments);

#endif
