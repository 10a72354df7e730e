// The functions of libacc_cpu that compiled sources call. Nothing here is for users.
#ifndef ACC_CPU_COMPILED_LIBRARY_H
#define ACC_CPU_COMPILED_LIBRARY_H

#include <acc/cpu/fibers/library.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

struct accCpuKernel;
struct accCpuModule;

// ---- Host code ----

void accCpuRegister(struct accCpuModule *module);
void accCpuUnregister(struct accCpuModule *module);

// A launch pushes its configuration, evaluates its arguments, and calls the kernel's address. The
// function there takes the configuration off again by calling one of the next two. An error
// skips the launch. `key` means nothing here: see <acc/cpu/compiled/launch.h>.
int accCpuPushConfiguration(int key, dim3 grid, dim3 block, size_t sharedBytes,
                            struct accStreamObject *stream);
// `arguments` points to each argument.
void accCpuLaunchKernel(const struct accCpuKernel *kernel, void **arguments);
// For the kernel at `target`, which another source defines. `call(arguments)` calls it.
void accCpuLaunchImport(const char *name, const void *target, void (*call)(const void *),
                        const void *arguments, size_t bytes);

// ---- Device code ----

// The current device's copy of a variable.
void *accCpuLocate(void *variable);
// This host thread's room for the module's __shared__ variables.
void *accCpuStaticShared(const struct accCpuModule *module);
// The start of that room for all modules.
void *accCpuSharedRoom(void);
size_t accCpuSharedRoomBytes(void);
// What the launch asked for.
size_t accCpuDynamicSharedBytes(void);
// The device's multiProcessorCount.
unsigned accCpuProcessorCount(void);

// One of PTX's barriers with a count. Each block starts with zeros.
typedef struct accCpuNamedBarrier {
  unsigned arrived, round;
} accCpuNamedBarrier;
accCpuNamedBarrier *accCpuNamedBarrierOf(unsigned number);

// The waits of <acc/cpu/engine.h>, on fibers. Where the compiler makes loops, it replaces them.
void accCpuBarrier(void);
unsigned accCpuBarrierCount(unsigned predicate);
unsigned accCpuLane(void);
unsigned accCpuMeet(unsigned mask, unsigned long long offer);
unsigned long long accCpuOfferOf(unsigned other);
unsigned long long accCpuShuffle(unsigned mask, unsigned long long offer, unsigned source);
// The lanes that came, and in the high half those that voted yes.
unsigned long long accCpuBallot(unsigned mask, unsigned predicate);
void accCpuPollIf(unsigned idle);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
