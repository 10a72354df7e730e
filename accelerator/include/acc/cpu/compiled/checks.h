// What code that was built with `acc-cc --check` tells libacc_cpu. Nothing here is for users.
//
// Objects are built against all of this, so a change needs a new accCpuChecksVersion.
#ifndef ACC_CPU_COMPILED_CHECKS_H
#define ACC_CPU_COMPILED_CHECKS_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

enum { accCpuChecksVersion = 1 };

enum {
  accCpuSiteReads = 1,
  accCpuSiteWrites = 2,
  accCpuSiteAtomic = 4,
  accCpuSiteReleases = 8, // It orders the thread's earlier accesses, as after a fence.
  accCpuSiteVolatile = 16,
  accCpuSitePolls = 32,      // A volatile load whose value decides a branch.
  accCpuSiteMayBeUnset = 64, // It reads memory that nothing need have written.
  // What the operand is, for a site that has one.
  accCpuSiteStoresOperand = 128,
  accCpuSiteComparesOperand = 256, // It writes only if the memory holds that.
  accCpuSiteAddsOperand = 512      // With 0, it is a way to read.
};

// An access or a barrier in device code. Each inlined copy of one has its own.
typedef struct accCpuSite {
  const char *file;
  unsigned line, column;
  unsigned bytes, alignment, flags;
  // The library sets the rest.
  unsigned number;
  void *lastRegion, *lastReport;
} accCpuSite;

typedef enum accCpuStorage {
  // These three have whole pages to themselves, with at least one byte to spare.
  accCpuStorageDevice,
  accCpuStorageManaged,
  accCpuStorageConstant,
  accCpuStorageLiteral // It never changes, and host code may use it too.
} accCpuStorage;

typedef struct accCpuCheckedVariable {
  const char *name;
  void *address;
  size_t bytes;
  accCpuStorage storage;
} accCpuCheckedVariable;

// One source.
typedef struct accCpuChecks {
  unsigned version;
  const struct accCpuModule *module; // NULL if it has none.
  const accCpuCheckedVariable *variables;
  size_t variableCount;
  struct accCpuChecks *next; // The library's.
} accCpuChecks;

typedef struct accCpuCheckedShared {
  const char *name;
  size_t bytes;
  void *lastRegion; // The library's.
} accCpuCheckedShared;

// ---- Host code ----

// Turns the checker on. Memory that was allocated before is checked less.
void accCpuCheckStart(void);
int accCpuCheckIsOn(void);
void accCpuCheckRegister(accCpuChecks *checks);
void accCpuCheckUnregister(accCpuChecks *checks);
// Checks memory that a system call is about to use, and lets the system at it.
void accCpuCheckBuffer(const void *start, size_t bytes, int isWritten);
// Sums up the reports, and returns the status to exit with in place of `status`.
int accCpuCheckFinish(int status);

// ---- Device code ----

// The next three are called before an access, and return the address that it is to use. That is
// scratch memory if the access is invalid and would do harm. `base` is the pointer from which the
// address was computed.
void *accCpuCheckAccess(accCpuSite *site, void *address, const void *base,
                        unsigned long long operand);
// One side of a copy, or a fill. `source` is what will be written, or NULL.
void *accCpuCheckRange(accCpuSite *site, void *address, const void *base, size_t bytes,
                       const void *source);
// The compiler's own test has found the access to be outside a local variable.
void *accCpuCheckLocal(accCpuSite *site, size_t offset, size_t bytes, size_t variableBytes,
                       const char *name);

// A function calls this for each __shared__ variable that it names.
void accCpuCheckShared(accCpuCheckedShared *variable, void *address);
void accCpuCheckBarrier(accCpuSite *barrier);
// The thread has reached code after the barrier, perhaps by a branch that skipped it.
void accCpuCheckPassed(accCpuSite *barrier);
void accCpuCheckFence(int isOfBlock);
void *accCpuCheckMalloc(accCpuSite *site, size_t bytes);
void accCpuCheckFree(accCpuSite *site, void *pointer);

// The CPU's atomics are all of the strongest kind. With this, the dialect says what the program
// asked for: until the next call, the thread's accesses and fences are atomic and have these
// traits. It returns the traits before, and 0 ends them.
enum {
  accCpuDeclaredAtomic = 1,
  accCpuDeclaredOfBlock = 2,
  accCpuDeclaredReleases = 4,
  accCpuDeclaredWrites = 8 // Even if it finds that it need not.
};
unsigned accCpuCheckDeclare(unsigned traits);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
