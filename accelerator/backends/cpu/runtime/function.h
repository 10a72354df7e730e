// What programs have set for their kernels.
#pragma once

#include <stddef.h>

// The most dynamic shared memory that a launch of `kernel` may ask for. For a kernel whose address
// is not known, pass NULL: the answer is then the most that any kernel was granted.
size_t function_dynamic_shared_limit(const void *kernel);

// Forgets what was set on `device`.
void function_restore(int device);
