/* The macros of <acc/launch.h> on the CPU backend. */
#ifndef ACC_CPU_LAUNCH_H
#define ACC_CPU_LAUNCH_H

#ifdef ACC_CPU_COMPILED

#include <acc/cpu/compiled/launch.h>

#elif defined(ACC_KERNEL_SOURCE)

extern "C++" {
#include <acc/cpu/kernel/launcher.h>
}

// The first lambda calls the kernel by name, so that it can be inlined. The second yields its
// address, and so its parameter types, whenever the name denotes one function.
#define accLaunch(...)                                                                             \
  ::accDetail::accLauncher_<::accDetail::accIsExpression_(#__VA_ARGS__)>(                          \
      #__VA_ARGS__,                                                                                \
      [&](auto &...accArguments_) -> decltype(__VA_ARGS__(accArguments_...)) {                     \
        __VA_ARGS__(accArguments_...);                                                             \
      },                                                                                           \
      [&](auto accProbe_) -> decltype(accProbe_(__VA_ARGS__)) { return accProbe_(__VA_ARGS__); })
#define accLaunchIndirect(...) ::accDetail::accIndirectLauncher_(#__VA_ARGS__, __VA_ARGS__)
#define ACC_LAUNCHED(...) accLaunch(__VA_ARGS__)
#define ACC_LAUNCHED_INDIRECT(...) accLaunchIndirect(__VA_ARGS__)
#define ACC_LAUNCH_CONFIG(...) (__VA_ARGS__)

#define ACC_EXTERN_SHARED __attribute__((__unused__)) static thread_local
// NOLINTNEXTLINE(bugprone-macro-parentheses): `name` is being declared
#define ACC_SHARED_ARRAY(name, ...) (&name)[] __VA_ARGS__ = ::accDetail::accDynamicShared_()

#else

/* In a host source, a project defines its macro for the configuration as nothing. */
#define ACC_LAUNCHED(...) __VA_ARGS__
#define ACC_LAUNCHED_INDIRECT(...) __VA_ARGS__

#endif

#endif
