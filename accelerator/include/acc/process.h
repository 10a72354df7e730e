// Which process is this? The answers come from the launcher's environment variables (torchrun, Open
// MPI, MPICH or srun), are read once, and need no set-up call. See docs/process.md.
//
// If the variables are malformed or contradict each other, no process is the main one: the numbers
// are -1, the tests are false, and the first query says why on stderr.
#ifndef ACC_PROCESS_H
#define ACC_PROCESS_H

#include <acc/detail/begin.h>

#include <acc/runtime.h>

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

// This process's number in the whole run, from 0.
int accProcessIndex(void);
// This process's number on its machine, from 0.
int accLocalProcessIndex(void);
int accNumProcesses(void);
// Whether the run has more than one process.
bool accIsDistributed(void);
// Whether this is process 0 of the run.
bool accIsMainProcess(void);
// Whether this is process 0 of its machine.
bool accIsLocalMainProcess(void);

// Makes this process's device the calling thread's current one: the local index, modulo the number
// of visible devices. Returns accErrorInvalidValue if the local index is unknown, or the runtime's
// error.
accError_t accSelectProcessDevice(void);

// Returns when every process has called it; with one process, at once. It does not wait for work on
// the device. It starts MPI if the program has not, and then ends it at a successful exit, so a
// program that calls MPI_Init itself must do so first.
//   accErrorNotSupported     the library has no MPI, or its MPI did not start these processes
//   accErrorInvalidValue     the launcher's variables are wrong
//   accErrorOperatingSystem  MPI failed or has been ended
accError_t accWaitForEveryone(void);

// Waits as accWaitForEveryone does, and copies the main process's host memory at `data` to that of
// the others. It is for small things, such as the id of a communicator.
accError_t accBroadcastFromMainProcess(void *data, size_t bytes);

// One line on the calling thread's latest failure in this header, or else on what is wrong with the
// launcher's variables; NULL if there is neither. The library owns the text. It prints nothing.
const char *accProcessError(void);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

// ACC_ON_MAIN_PROCESS { ... } runs the block on that process alone, and always in a run of one. The
// empty branch keeps a following `else` with the caller's own `if`.
#define ACC_ON_MAIN_PROCESS                                                                        \
  if (!accIsMainProcess()) {                                                                       \
  } else
#define ACC_ON_LOCAL_MAIN_PROCESS                                                                  \
  if (!accIsLocalMainProcess()) {                                                                  \
  } else

#include <acc/detail/end.h>

#endif
