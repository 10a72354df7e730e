// Kernels are host code here, so two functions of the C library are replaced by ones that ask where
// they were called from.
#ifndef ACC_CPU_FIBERS_C_LIBRARY_H
#define ACC_CPU_FIBERS_C_LIBRARY_H

#include <assert.h>
#include <time.h>

extern "C" decltype(clock) clock __asm__("accCpuClock");

// `assert` ends in a call to __assert_fail, and is defined anew by each #include <assert.h>. In a
// kernel the replacement stops only the kernel; elsewhere it passes the call on.
extern "C" __attribute__((noreturn, visibility("default"))) void
accCpuAssertFail(const char *condition, const char *file, unsigned line,
                 const char *function) noexcept;
#define __assert_fail accCpuAssertFail

#endif
