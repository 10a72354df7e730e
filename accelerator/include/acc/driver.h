/* <acc/driver.h> stands in for <cuda.h>, which many programs include only out of habit or for its
 * version number. The driver API itself has no neutral form: on the CPU this header gives
 * ACC_DRIVER_VERSION and the standard headers that <cuda.h> brings along, and nothing else. */
#ifndef ACC_DRIVER_H
#define ACC_DRIVER_H

#include <acc/target.h>

#ifdef ACC_BACKEND_CPU
#include <stdint.h>
#include <stdlib.h>
#define ACC_DRIVER_VERSION 13000
#else
#include <cuda.h>
#endif

#include <acc/target.h>

#endif
