/* <acc/driver.h>: contexts, memory and modules, for C and C++, in place of <cuda.h>.
 * Link to acc::driver_cpu or acc::driver_cuda. A source that wants only ACC_DRIVER_VERSION needs
 * neither.
 *
 * Each name is CUDA's with `accdrv` for `cu`, and ACCDRV for CU or CUDA. It promises CUDA's
 * behaviour, values and error codes. Streams, events, memory and kernels pass freely between this
 * API and <acc/runtime.h>, whose last error no function here changes.
 *
 * Beside the errors that it names, a function may return ACCDRV_ERROR_NOT_INITIALIZED before
 * accdrvInit, ACCDRV_ERROR_INVALID_CONTEXT in a thread with no context, ACCDRV_ERROR_INVALID_VALUE,
 * ACCDRV_ERROR_INVALID_DEVICE or ACCDRV_ERROR_INVALID_HANDLE for a bad argument, and the error of a
 * kernel that disabled the device.
 *
 * The functions are in acc/driver/, the structures in acc/neutral/driver/types.h, and the
 * enumerations in acc/neutral/values/driver.h. */
#ifndef ACC_DRIVER_H
#define ACC_DRIVER_H

#include <acc/detail/begin.h>

#include ACC_BACKEND_PART_(driver)

#ifdef ACC_BACKEND_DECLARES_
#ifdef __cplusplus
extern "C" {
#endif

#include <acc/driver/contexts.h>
#include <acc/driver/memory.h>
#include <acc/driver/modules.h>
#include <acc/driver/streams.h>
#include <acc/driver/textures.h>

#ifdef __cplusplus
}
#endif
#endif

#include <acc/detail/end.h>

#endif
