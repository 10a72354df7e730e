/* <acc/ptx.h>: inline PTX that runs on CUDA and on the CPU. On HIP it is an error.
 *
 *   ACC_PTX(asm volatile("brev.b32 %0, %1;" : "=r"(reversed) : "r"(word)));
 *
 * The argument is one asm statement of device code, without its semicolon. On CUDA the macro gives
 * just that. On the CPU the kernel compiler translates the instructions that docs/inline-ptx.md
 * lists, and refuses any other by name. With the fiber engine, a statement that is compiled is an
 * error. This includes no vendor's header. */
#ifndef ACC_PTX_H
#define ACC_PTX_H

#include <acc/detail/begin.h>

#include ACC_BACKEND_PART_(ptx)

#include <acc/detail/end.h>

#endif
