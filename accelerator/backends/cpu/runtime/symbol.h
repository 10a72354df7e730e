// Variables in the program's own image, which is where __device__ variables live on the CPU.
#pragma once

#include <acc/runtime.h>

#include <stdbool.h>

// Whether the `bytes` at `address` are static storage, and, if `writable`, not constants.
bool symbol_is_static(const void *address, size_t bytes, bool writable);

// Checks a copy to or from a symbol. `host_kind` gives its direction: accMemcpyHostToDevice for a
// copy to the symbol, and accMemcpyDeviceToHost for one from it.
accError_t symbol_check_copy(const void *symbol, size_t bytes, size_t offset,
                             enum accMemcpyKind kind, enum accMemcpyKind host_kind);
