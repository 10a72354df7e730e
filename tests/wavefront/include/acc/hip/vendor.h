// In place of HIP's header, for model.cpp. It runs one block at a time.
#pragma once

#include <acc/neutral/vector_types.h>

#define ACC_KERNEL_SOURCE 1
#define ACC_DEVICE_ARCH 600
#define ACC_ENGINE_IS_PARALLEL_
#define __host__
#define __device__
#define __shared__ static
