// Checks of inline PTX. Operands are given as bits, and hidden from the compiler.
#pragma once

#include "threads.h"

#include <acc/ptx.h>

using u16 = unsigned short;
using u32 = unsigned;
using u64 = unsigned long long;

static __device__ u64 unknown_zero;

template <class Word> __device__ Word hidden(u64 bits) {
  return static_cast<Word>(bits + unknown_zero);
}

static __device__ __noinline__ void expect_bits(u64 got, u64 want, const char *what,
                                                unsigned line) {
  if (got != want)
    printf("line %u, thread %u: %s is 0x%llx, not 0x%llx\n", line, threadIdx.x, what, got, want);
  expect_at(got == want, line);
}

#define SAME(got, want) expect_bits(got, want, #got, __LINE__)

#define H(bits) "h"(hidden<u16>(static_cast<u16>(bits)))
#define R(bits) "r"(hidden<u32>(static_cast<u32>(bits)))
#define L(bits) "l"(hidden<u64>(static_cast<u64>(bits)))

#define GIVES(Word, constraint, want, text, ...)                                                   \
  do {                                                                                             \
    Word got;                                                                                      \
    ACC_PTX(asm volatile(text : constraint(got) : __VA_ARGS__));                                   \
    expect_bits(got, static_cast<Word>(want), text, __LINE__);                                     \
  } while (0)

// (want, text, inputs...), where the result is %0.
#define GIVES16(...) GIVES(u16, "=h", __VA_ARGS__)
#define GIVES32(...) GIVES(u32, "=r", __VA_ARGS__)
#define GIVES64(...) GIVES(u64, "=l", __VA_ARGS__)

#define RUN(kernel, ...) (accLaunch(kernel)(__VA_ARGS__)(), KERNEL_PASSED())
