// On Thrust's CUDA back end this header brings in the others below, and programs rely on that.
#pragma once
#include_next <thrust/device_vector.h>

#include <thrust/copy.h>
#include <thrust/iterator/constant_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/swap.h>
#include <thrust/system_error.h>
