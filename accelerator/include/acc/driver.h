/* <acc/driver.h> stands in for <cuda.h>, which many programs include only out of habit or for its
 * version number. The driver API itself has no neutral form: on the CPU this header gives
 * ACC_DRIVER_VERSION and the standard headers that <cuda.h> brings along, and nothing else. */
#ifndef ACC_DRIVER_H
#define ACC_DRIVER_H

#include <acc/detail/begin.h>

#include ACC_BACKEND_PART_(driver)

#include <acc/detail/end.h>

#endif
