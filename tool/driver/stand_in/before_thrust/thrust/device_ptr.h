// On Thrust's CUDA back end this header brings in the others below, and programs rely on that.
#pragma once
#include_next <thrust/device_ptr.h>

#include <thrust/fill.h>
#include <thrust/for_each.h>
#include <thrust/generate.h>
#include <thrust/transform.h>
#include <thrust/uninitialized_fill.h>
