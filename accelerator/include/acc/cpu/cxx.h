// <acc/cxx.h> on the CPU has all the parts, since programs often get them by way of each other, or
// of CUB or Thrust. Nothing is declared in namespace cuda: the toolkit's Thrust brings the real
// one, also on the CPU.
#ifndef ACC_CPU_CXX_H
#define ACC_CPU_CXX_H

#include <acc/runtime.h>

#include <acc/cpu/cxx/functional.h>
#include <acc/cpu/cxx/pipeline.h>
#include <acc/cpu/cxx/std.h>
#include <acc/cpu/cxx_version.h>

#endif
