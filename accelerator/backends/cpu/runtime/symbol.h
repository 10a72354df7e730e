// Variables in the program's own image, which is where __device__ variables live on the CPU.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Whether the `bytes` at `address` are static storage, and, if `writable`, not constants.
bool symbol_is_static(const void *address, size_t bytes, bool writable);
