// Kernel launches and dynamic shared memory, for kernel sources. <acc/runtime.h> includes this.
//
//   accLaunch(kernel)(grid, block, sharedBytes = 0, stream = 0)(arguments...)
//
// Runs `kernel` on every thread of the grid. The name resolves as in an ordinary call: it may be
// qualified, overloaded, a template with explicit or deduced arguments, or a pointer variable. The
// configuration is evaluated first, then the arguments, each once, and every thread gets its own
// copy of them. A launch that cannot start runs nothing and sets the last error:
//   accErrorInvalidConfiguration   a dimension is 0 or over the device's limit
//   accErrorInvalidValue           `sharedBytes` is over the kernel's limit
//   accErrorInvalidResourceHandle  `stream` is not one of the current device
// For an overloaded or deduced kernel, write `nullptr` for a null pointer and name the type of a
// braced argument.
//
//   accLaunchIndirect(expression)(grid, block, sharedBytes = 0, stream = 0)(arguments...)
//
// The same for an expression that yields a kernel's address and must be evaluated exactly once.
//
//   #define CONFIG(n) ACC_LAUNCH_CONFIG((n + 255) / 256, 256)
//   ACC_LAUNCHED(kernel) CONFIG(n)(arguments...)
//
// The same for a configuration that is a macro of the project's. ACC_LAUNCHED_INDIRECT goes with
// accLaunchIndirect.
//
//   ACC_EXTERN_SHARED float ACC_SHARED_ARRAY(tile), ACC_SHARED_ARRAY(rows, [32]);
//
// Declares `tile[]` and `rows[][32]`, at block or namespace scope, once for each name in a scope.
// All such arrays start at the block's `sharedBytes` of dynamic shared memory.
#ifndef ACC_LAUNCH_H
#define ACC_LAUNCH_H

#include <acc/detail/begin.h>

#include ACC_BACKEND_PART_(launch)

#include <acc/detail/end.h>

#endif
