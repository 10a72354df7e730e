// <acc/cxx.h> has all the parts, since programs often get them by way of each other, or
// of CUB or Thrust. Nothing is declared in namespace cuda: the toolkit's Thrust brings the real
// one, also on the CPU.
#ifndef ACC_NEUTRAL_CXX_H
#define ACC_NEUTRAL_CXX_H

#include <acc/runtime.h>

#include <acc/neutral/cxx/functional.h>
#include <acc/neutral/cxx/iterator.h>
#include <acc/neutral/cxx/pipeline.h>
#include <acc/neutral/cxx/std.h>
#include <acc/neutral/cxx_version.h>

#endif
