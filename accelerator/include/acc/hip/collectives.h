/* <cub/cub.cuh> brings these along. They are the host's, and so not between for_device_*.h. */
#ifndef ACC_HIP_COLLECTIVES_H
#define ACC_HIP_COLLECTIVES_H

#include <acc/neutral/collectives.h>

#endif
