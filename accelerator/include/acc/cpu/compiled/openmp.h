// OpenMP in the host code of a kernel source. Clang writes calls to LLVM's library for it, but a
// program can have only one team of threads, and its other sources use GCC's library. So the kernel
// compiler puts accCpuOpenMp_NAME in the place of __kmpc_NAME, and these call that library.
//
// The first two parameters of most say where the call is and who makes it, which GCC's has no use
// for.
#ifndef ACC_CPU_COMPILED_OPENMP_H
#define ACC_CPU_COMPILED_OPENMP_H

#include <omp.h>
#include <stdarg.h>

#include <utility>

extern "C" {
void GOMP_parallel(void (*body)(void *), void *data, unsigned threads, unsigned flags);
void GOMP_parallel_start(void (*body)(void *), void *data, unsigned threads);
void GOMP_parallel_end();
void GOMP_barrier();
void GOMP_critical_name_start(void **lock);
void GOMP_critical_name_end(void **lock);
void GOMP_critical_start();
void GOMP_critical_end();
void GOMP_atomic_start();
void GOMP_atomic_end();
bool GOMP_single_start();
bool GOMP_loop_dynamic_start(long first, long end, long step, long chunk, long *from, long *to);
bool GOMP_loop_dynamic_next(long *from, long *to);
void GOMP_loop_end_nowait();
}

namespace accDetail::openmp {

// A parallel region's function takes one word for each variable that it shares.
constexpr int most_shared = 64;

struct Region {
  void *function;
  void *shared[most_shared];
};

// A loop whose turns are handed out as threads ask. Clang numbers them from 0.
struct Loop {
  long end, chunk;
  bool has_started;
};

inline thread_local unsigned asked_threads;
inline thread_local Loop running_loop;

template <size_t> using Word = void *;

template <size_t... index> void call(const Region &region, std::index_sequence<index...>) {
  int thread = omp_get_thread_num();
  using Function_ = void(int *, int *, Word<index>...);
  reinterpret_cast<Function_ *>(region.function)(&thread, &thread, region.shared[index]...);
}

inline void run(void *region) {
  const Loop outer = running_loop;
  call(*static_cast<Region *>(region), std::make_index_sequence<most_shared>());
  running_loop = outer;
}

// A static schedule. It sets the thread's iterations to those from `*first` to `*last`. With a
// chunk size, the thread repeats that range every `*stride` iterations.
template <class Count_>
void share_out(int schedule, int *has_last, Count_ *first, Count_ *last, Count_ *stride,
               Count_ chunk) {
  constexpr int in_chunks = 33, modifiers = 3 << 29;
  const Count_ threads = omp_get_num_threads(), self = omp_get_thread_num(), count = *last + 1;
  if ((schedule & ~modifiers) == in_chunks) {
    *has_last = *last / chunk % threads == self;
    *first = self * chunk;
    *last = *first + chunk - 1;
    *stride = threads * chunk;
    return;
  }
  const Count_ each = count / threads, spare = count % threads, own = each + (self < spare);
  *first = self * each + (self < spare ? self : spare);
  *last = *first + own - 1;
  *has_last = own != 0 && *last + 1 == count;
  *stride = count;
}

template <class Count_> int take_turns(int *has_last, Count_ *first, Count_ *last, Count_ *step) {
  Loop &loop = running_loop;
  long from, to;
  if (!(std::exchange(loop.has_started, true)
            ? GOMP_loop_dynamic_next(&from, &to)
            : GOMP_loop_dynamic_start(0, loop.end, 1, loop.chunk, &from, &to))) {
    GOMP_loop_end_nowait();
    return 0;
  }
  *has_last = to == loop.end;
  *first = static_cast<Count_>(from);
  *last = static_cast<Count_>(to - 1);
  *step = 1;
  return 1;
}

// NOLINTNEXTLINE(bugprone-macro-parentheses): `Result` is a type
#define ACC_FORM_(Result, name)                                                                    \
  extern "C" inline __attribute__((__used__)) Result accCpuOpenMp_##name

ACC_FORM_(int, global_thread_num)(void *) { return 0; }
ACC_FORM_(void, push_num_threads)(void *, int, int count) { asked_threads = count; }

ACC_FORM_(void, fork_call)(void *, int count, void *function, ...) {
  Region region = {function, {}};
  va_list shared;
  va_start(shared, function);
  for (int i = 0; i < count; i++) region.shared[i] = va_arg(shared, void *);
  va_end(shared);
  GOMP_parallel(run, &region, std::exchange(asked_threads, 0), 0);
}

ACC_FORM_(void, serialized_parallel)(void *, int) {
  asked_threads = 0;
  GOMP_parallel_start(nullptr, nullptr, 1);
}
ACC_FORM_(void, end_serialized_parallel)(void *, int) { GOMP_parallel_end(); }

// NOLINTBEGIN(bugprone-macro-parentheses): `Count` is a type
#define ACC_LOOPS_(suffix, Count)                                                                  \
  ACC_FORM_(void, for_static_init_##suffix)(void *, int, int schedule, int *has_last,              \
                                            Count *first, Count *last, Count *stride, Count,       \
                                            Count chunk) {                                         \
    share_out(schedule, has_last, first, last, stride, chunk);                                     \
  }                                                                                                \
  ACC_FORM_(void, dispatch_init_##suffix)(void *, int, int, Count, Count last, Count,              \
                                          Count chunk) {                                           \
    running_loop = {static_cast<long>(last) + 1, static_cast<long>(chunk), false};                 \
  }                                                                                                \
  ACC_FORM_(int, dispatch_next_##suffix)(void *, int, int *has_last, Count *first, Count *last,    \
                                         Count *step) {                                            \
    return take_turns(has_last, first, last, step);                                                \
  }
// NOLINTEND(bugprone-macro-parentheses)
ACC_LOOPS_(4, int)
ACC_LOOPS_(4u, unsigned)
ACC_LOOPS_(8, long)
ACC_LOOPS_(8u, unsigned long)
#undef ACC_LOOPS_
ACC_FORM_(void, for_static_fini)(void *, int) {}
ACC_FORM_(void, dispatch_deinit)(void *, int) {}

ACC_FORM_(void, barrier)(void *, int) { GOMP_barrier(); }
ACC_FORM_(void, flush)(void *) { __atomic_thread_fence(__ATOMIC_SEQ_CST); }
ACC_FORM_(int, single)(void *, int) { return GOMP_single_start(); }
ACC_FORM_(void, end_single)(void *, int) {}
ACC_FORM_(int, master)(void *, int) { return omp_get_thread_num() == 0; }
ACC_FORM_(void, end_master)(void *, int) {}

// The compiler passes null for the section with no name.
ACC_FORM_(void, critical)(void *, int, void **lock) {
  lock ? GOMP_critical_name_start(lock) : GOMP_critical_start();
}
ACC_FORM_(void, end_critical)(void *, int, void **lock) {
  lock ? GOMP_critical_name_end(lock) : GOMP_critical_end();
}

// Returning 1 tells each thread to add its own part to the result, and then to call end_reduce or
// end_reduce_nowait. A lock is held in between.
ACC_FORM_(int, reduce_nowait)(void *, int, int, long, void *, void *, void *) {
  GOMP_atomic_start();
  return 1;
}
ACC_FORM_(void, end_reduce_nowait)(void *, int, void *) { GOMP_atomic_end(); }
ACC_FORM_(int, reduce)(void *, int, int, long, void *, void *, void *) {
  GOMP_barrier();
  GOMP_atomic_start();
  return 1;
}
ACC_FORM_(void, end_reduce)(void *, int, void *) {
  GOMP_atomic_end();
  GOMP_barrier();
}

#undef ACC_FORM_

} // namespace accDetail::openmp

#endif
