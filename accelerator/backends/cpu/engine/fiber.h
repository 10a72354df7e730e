// Fibers: functions that share a host thread, each on its own stack, and switch when they choose.
#pragma once

#include "stacks.h"

#include <acc/cpu/fibers/library.h>

#if defined(__x86_64__) && !defined(ACC_CPU_PORTABLE_FIBERS)
#define FIBER_X86_64 1
#elif defined(__aarch64__) && !defined(ACC_CPU_PORTABLE_FIBERS)
#define FIBER_AARCH64 1
#endif

// For functions that are still active when their fiber ends, and would leave its stack poisoned.
#define FIBER_FRAME __attribute__((no_sanitize("address")))

// The first statement of a fiber's entry function. It also tells debuggers that no caller exists.
#if defined(FIBER_X86_64) && defined(__GCC_HAVE_DWARF2_CFI_ASM)
#define FIBER_ENTERED(stack)                                                                       \
  __asm__ volatile(".cfi_undefined rip");                                                          \
  if (!fiber_may_jump()) fiber_arrived(stack)
#else
#define FIBER_ENTERED(stack) fiber_arrived(stack)
#endif

// Null unless the program runs under AddressSanitizer, however this library was built.
__attribute__((weak)) void __sanitizer_start_switch_fiber(void **state, const void *base,
                                                          size_t size);

// fiber_jump is a bare switch of stacks, which kernels also have inline. It may replace
// fiber_switch only if fiber_may_jump(): on x86-64, and with no AddressSanitizer to tell of the
// switch.
#ifdef FIBER_X86_64
#define fiber_may_jump() (!__sanitizer_start_switch_fiber)
#define fiber_jump accCpuJump
#else
#define fiber_may_jump() false
#define fiber_jump(from, to) __builtin_unreachable()
#endif

// A fiber's entry function. `context` is the fiber's own on x86-64, where inline code may start a
// fiber. On other processors it is undefined.
typedef void FiberEntry(accCpuContext *context);

// Has `context` run `entry` on `stack` when it is switched to. `entry` must not return.
#ifdef FIBER_X86_64
static inline void fiber_prepare(accCpuContext *context, const Stack *stack, FiberEntry *entry) {
  // Aligned as it would be after a call.
  *context = (accCpuContext){.stack = stack->base + stack->size - 8, .resume = (void *)entry};
}
#else
void fiber_prepare(accCpuContext *context, const Stack *stack, FiberEntry *entry);
#endif

// Suspends the caller in `from` and resumes `to`. A host thread's own Stack may start out zeroed.
void fiber_switch(accCpuContext *from, Stack *from_stack, accCpuContext *to, Stack *to_stack);
// Tells AddressSanitizer, if it is present, that a switch to `stack` is complete.
void fiber_arrived(Stack *stack);

// Forgets the frames of fibers that were abandoned in the middle of a call.
void fiber_abandon_all(Stacks *stacks);
