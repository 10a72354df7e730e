/* acc::DeviceHistogram: counts samples in even bins or between given levels, called from the
 * host. N levels bound N - 1 bins, and a bin does not include its upper level. */
#ifndef ACC_COLLECTIVES_DEVICE_HISTOGRAM_H
#define ACC_COLLECTIVES_DEVICE_HISTOGRAM_H

#include <acc/detail/begin.h>

#include <acc/collectives/types.h>

#include ACC_BACKEND_PART_(collectives_device_histogram)

#include <acc/detail/end.h>

#endif
