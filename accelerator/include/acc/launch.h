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
//   ACC_EXTERN_SHARED float ACC_SHARED_ARRAY(tile), ACC_SHARED_ARRAY(rows, [32]);
//
// Declares `tile[]` and `rows[][32]`, at block or namespace scope, once for each name in a scope.
// All such arrays start at the block's `sharedBytes` of dynamic shared memory.
#ifndef ACC_LAUNCH_H
#define ACC_LAUNCH_H

#include <acc/target.h>

#ifndef ACC_BACKEND_CPU

// clang-format off
#define ACC_LAUNCH_CONFIG_(...) <<<__VA_ARGS__>>>
// clang-format on
#define accLaunch(...) __VA_ARGS__ ACC_LAUNCH_CONFIG_
#define accLaunchIndirect(...) __VA_ARGS__ ACC_LAUNCH_CONFIG_
#define ACC_EXTERN_SHARED extern __shared__
#define ACC_SHARED_ARRAY(name, ...) name[] __VA_ARGS__

#elif defined(ACC_KERNEL_SOURCE)

#include <acc/cpu/kernel/launcher.h>

// The first lambda calls the kernel by name, so that it can be inlined. The second yields its
// address, and so its parameter types, whenever the name denotes one function.
#define accLaunch(...)                                                                             \
  ::accCpu::launcher(                                                                              \
      #__VA_ARGS__,                                                                                \
      [&](auto &...accArguments_) -> decltype(__VA_ARGS__(accArguments_...)) {                     \
        __VA_ARGS__(accArguments_...);                                                             \
      },                                                                                           \
      [&](auto accProbe_) -> decltype(accProbe_(__VA_ARGS__)) { return accProbe_(__VA_ARGS__); })
#define accLaunchIndirect(...) ::accCpu::indirectLauncher(#__VA_ARGS__, __VA_ARGS__)

#define ACC_EXTERN_SHARED __attribute__((unused)) static thread_local
// NOLINTNEXTLINE(bugprone-macro-parentheses): `name` is being declared
#define ACC_SHARED_ARRAY(name, ...) (&name)[] __VA_ARGS__ = ::accCpu::DynamicShared()

#endif
#endif
