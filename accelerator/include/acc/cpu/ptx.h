/* The macro of <acc/ptx.h> on the CPU backend. */
#ifndef ACC_CPU_PTX_H
#define ACC_CPU_PTX_H

#ifdef ACC_CPU_COMPILED

/* Clang checks an asm statement against the host's processor unless it is in a device function, so
 * the host's pass has it in a lambda that is never called. Its operands then count as used, and a
 * lambda around it captures them. Both passes have a lambda, as they must number theirs alike. */
#ifdef ACC_CPU_DEVICE_PASS
#include <acc/cpu/compiled/ptx/instructions.h>
#define ACC_PTX(...)                                                                               \
  do {                                                                                             \
    (void)[&] __attribute__((device)) (){};                                                        \
    __VA_ARGS__;                                                                                   \
  } while (0)
#else
#define ACC_PTX(...)                                                                               \
  do {                                                                                             \
    (void)[&] __attribute__((device)) () { __VA_ARGS__; };                                         \
    __builtin_trap();                                                                              \
  } while (0)
#endif

#else

void accCpuInlinePtx(void)
    __attribute__((__error__("inline PTX needs the kernel compiler: acc-cc --engine=compiled")));
#define ACC_PTX(...) accCpuInlinePtx()

#endif

#endif
