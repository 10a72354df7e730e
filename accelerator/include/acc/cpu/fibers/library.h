// What the fiber engine's inline code and libacc_cpu share. Programs are built against all of it,
// so a change needs a new SOVERSION.
//
// A block's threads run one after another in a plain loop until one of them has to wait. From then
// on each is a fiber, and they take turns warp by warp: a thread that waits hands over to the next
// lane that is ready, and when none is, the library works out which waits are over.
#ifndef ACC_CPU_FIBERS_LIBRARY_H
#define ACC_CPU_FIBERS_LIBRARY_H

#include <acc/cpu/launch_record.h>

// The cheapest model that works in a shared library too.
#define ACC_CPU_TLS __attribute__((tls_model("initial-exec")))

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

// A launch's runBlock runs the threads in order until accCpuFiber is set, and needs AVX2 on x86-64.
// It is compiled on two assumptions, which the library checks for each block. blockIdx.x is at most
// accCpuLoopMaxBlock, so a thread's global index fits an int. That index is at least
// accCpuLoopMinIndex, so the compiler can drop a stencil's test for the left edge.
enum { accCpuLoopMaxBlock = (1 << 20) - 1, accCpuLoopMinIndex = 8 };

// A suspended fiber. Processors other than x86-64 keep everything behind `stack`.
typedef struct accCpuContext {
  void *stack, *resume, *frame, *base;
} accCpuContext;

typedef struct __attribute__((aligned(64))) accCpuThread {
  accCpuContext context;
  struct accCpuThread *next; // The lane that inline code may hand over to, or NULL.
  uint3 index;
  unsigned lane;
} accCpuThread;

// Where the lanes of a warp meet. Each leaves its offer, its vote and the mask that it waits for.
// When a meeting is complete the library copies them, so that a lane may go on to the next one
// before the others have read.
typedef struct accCpuWarp {
  unsigned long long offers[32], values[32];
  unsigned masks[32];
  unsigned meeting, met; // The lanes that wait, and those that were last let go.
  unsigned votes, ballot;
  unsigned alive; // The lanes that have not returned.
} accCpuWarp;

typedef struct accCpuBlock {
  accCpuWarp *warp;      // Of the running fiber.
  int polls;             // Counts down to the next accCpuPoll.
  unsigned votes, count; // Of the barrier being waited for, and of the last one.
} accCpuBlock;

extern __thread accCpuBlock accCpuRunning ACC_CPU_TLS;

// Checks the launch, and submits it. Errors become the last error.
void accCpuRun(const accCpuLaunch *launch);
// Whether a launch made now may be kept for later: by a kernel, a capture or an interceptor.
int accCpuLaunchMayWait(void);
// This host thread's dynamic shared memory, whose address never changes.
void *accCpuDynamicShared(void);

// Makes the running thread a fiber, and sets accCpuFiber.
void accCpuStartFibers(void);
// Waits for the lane's meeting if it has marked one, else at the block's barrier.
void accCpuWait(void);
// The same for inline code: returns the fiber to jump to, perhaps the caller's.
accCpuThread *accCpuFindNext(void);

// <acc/cpu/engine.h> describes these.
void accCpuWaitForRange(unsigned first, unsigned count);
const void **accCpuMailboxes(void);
unsigned accCpuConverge(const char *file, unsigned line);
void accCpuYield(void);
void accCpuNoteProgress(void);
int accCpuIsCooperative(void);
void accCpuWaitForGrid(void);
// Yields if the caller seems to be spinning.
void accCpuPoll(void);

// Nanoseconds. Outside a kernel, accCpuClock is the C library's clock.
long long accCpuNanoseconds(void);
long accCpuClock(void);
__attribute__((noreturn)) void accCpuTrap(void);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#ifdef __x86_64__

#ifdef __AVX512F__
#define ACC_CPU_AVX512_REGISTERS_                                                                  \
  , "xmm16", "xmm17", "xmm18", "xmm19", "xmm20", "xmm21", "xmm22", "xmm23", "xmm24", "xmm25",      \
      "xmm26", "xmm27", "xmm28", "xmm29", "xmm30", "xmm31", "k0", "k1", "k2", "k3", "k4", "k5",    \
      "k6", "k7"
#else
#define ACC_CPU_AVX512_REGISTERS_
#endif
#ifdef __APX_F__
#define ACC_CPU_APX_REGISTERS_                                                                     \
  , "r16", "r17", "r18", "r19", "r20", "r21", "r22", "r23", "r24", "r25", "r26", "r27", "r28",     \
      "r29", "r30", "r31"
#else
#define ACC_CPU_APX_REGISTERS_
#endif

// Switches fibers. Inline, the compiler saves only the registers that are live, and each barrier
// has a jump of its own for the processor to predict; a `ret` would be mispredicted whenever the
// two fibers are at different barriers. rbp and rbx may address the frame, so they are kept here.
// Returns `from` in the register that the resuming fiber had it in, and passes `to` to a new fiber
// as its first argument, so that finding the next fiber need not wait for a load from the stack.
static inline __attribute__((always_inline)) accCpuContext *accCpuJump(accCpuContext *from,
                                                                       accCpuContext *to) {
  __asm__ volatile("leaq 1f(%%rip), %%rax\n\t"
                   "movq %%rsp, (%0)\n\t"
                   "movq %%rax, 8(%0)\n\t"
                   "movq %%rbp, 16(%0)\n\t"
                   "movq %%rbx, 24(%0)\n\t"
                   "movq (%1), %%rsp\n\t"
                   "movq 16(%1), %%rbp\n\t"
                   "movq 24(%1), %%rbx\n\t"
                   "jmpq *8(%1)\n"
                   "1:"
                   : "+S"(from), "+D"(to)
                   :
                   : "memory", "cc", "rax", "rcx", "rdx", "r8", "r9", "r10", "r11", "r12", "r13",
                     "r14", "r15", "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7",
                     "xmm8", "xmm9", "xmm10", "xmm11", "xmm12", "xmm13", "xmm14", "xmm15", "st",
                     "st(1)", "st(2)", "st(3)", "st(4)", "st(5)", "st(6)",
                     "st(7)" ACC_CPU_AVX512_REGISTERS_ ACC_CPU_APX_REGISTERS_);
  return to;
}

#endif

#endif
