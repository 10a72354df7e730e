/* acc::DeviceRunLengthEncode: finds the runs of equal items in an array, called from the host. */
#ifndef ACC_COLLECTIVES_DEVICE_RUN_LENGTH_ENCODE_H
#define ACC_COLLECTIVES_DEVICE_RUN_LENGTH_ENCODE_H

#include <acc/detail/begin.h>

#include <acc/collectives/types.h>

#include ACC_BACKEND_PART_(collectives_device_run_length_encode)

#include <acc/detail/end.h>

#endif
