// On fibers a kernel is host code, and calls the host's C library. `clock` and `assert` must act
// differently in a kernel, so they are replaced by functions that check whether one is running.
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
