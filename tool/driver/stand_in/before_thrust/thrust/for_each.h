// Nearly every algorithm includes this header. On Thrust's CUDA back end they bring in the others
// below, and programs rely on that.
#pragma once
#include_next <thrust/for_each.h>

#include <thrust/functional.h>
#include <thrust/iterator/constant_iterator.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/system_error.h>
