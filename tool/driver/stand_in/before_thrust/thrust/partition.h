// On Thrust's CUDA back end this header brings in the others below, and programs rely on that.
#pragma once
#include_next <thrust/partition.h>

#include <thrust/execution_policy.h>
#include <thrust/extrema.h>
#include <thrust/sequence.h>
#include <thrust/tabulate.h>
