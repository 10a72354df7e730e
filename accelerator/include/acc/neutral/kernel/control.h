// Time, traps and hints to the compiler.
#ifndef ACC_NEUTRAL_KERNEL_CONTROL_H
#define ACC_NEUTRAL_KERNEL_CONTROL_H

#include <acc/neutral/engine.h>

inline long long clock64() { return accDetail::engine::ticks(); }

// CUDA allows any delay from 0 to twice the one asked for.
inline void __nanosleep(unsigned) { accDetail::engine::yield(); }

[[noreturn]] inline void __trap() { accDetail::engine::trap(); }
[[noreturn]] inline void __brkpt() { accDetail::engine::trap(); }

#ifndef __clang__
inline void __builtin_assume(bool) {}
#endif

#endif
