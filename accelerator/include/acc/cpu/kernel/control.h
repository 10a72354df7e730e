// Time, traps, assertions and hints to the compiler.
#ifndef ACC_CPU_KERNEL_CONTROL_H
#define ACC_CPU_KERNEL_CONTROL_H

#include <acc/cpu/engine.h>

#include <assert.h>
#include <time.h>

// The device's clock ticks once a nanosecond. Host code in the same source keeps the C library's.
inline long long clock64() { return accCpu::engine::nanoseconds(); }
extern "C" decltype(clock) clock __asm__("accCpuClock");

// CUDA allows any delay from 0 to twice the one asked for.
inline void __nanosleep(unsigned) { accCpu::engine::yield(); }

[[noreturn]] inline void __trap() { accCpu::engine::trap(); }
[[noreturn]] inline void __brkpt() { accCpu::engine::trap(); }

// `assert` ends in a call to __assert_fail, and is defined anew by each #include <assert.h>. In a
// kernel the replacement stops only the kernel; elsewhere it passes the call on.
extern "C" __attribute__((noreturn, visibility("default"))) void
accCpuAssertFail(const char *condition, const char *file, unsigned line,
                 const char *function) noexcept;
#define __assert_fail accCpuAssertFail

#ifndef __clang__
inline void __builtin_assume(bool) {}
#endif

#endif
