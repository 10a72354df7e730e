// On Thrust's CUDA back end this header brings in the others below, and programs rely on that.
#pragma once
#include_next <thrust/device_vector.h>

#include <thrust/copy.h>
#include <thrust/swap.h>
