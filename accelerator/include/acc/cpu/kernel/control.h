// Time, traps and hints to the compiler.
#ifndef ACC_CPU_KERNEL_CONTROL_H
#define ACC_CPU_KERNEL_CONTROL_H

#include <acc/cpu/engine.h>

// The device's clock ticks once a nanosecond.
inline long long clock64() { return accCpu::engine::nanoseconds(); }

// CUDA allows any delay from 0 to twice the one asked for.
inline void __nanosleep(unsigned) { accCpu::engine::yield(); }

[[noreturn]] inline void __trap() { accCpu::engine::trap(); }
[[noreturn]] inline void __brkpt() { accCpu::engine::trap(); }

#ifndef __clang__
inline void __builtin_assume(bool) {}
#endif

#endif
