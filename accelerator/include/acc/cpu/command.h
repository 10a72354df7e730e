/* Stream work on the CPU backend. Private to libacc_cpu, its libraries and its inline code.
 *
 * A function of the interface checks its arguments, describes its work as a command, and hands that
 * to accCpuSubmit, which runs it at once. An interceptor may take it in place of that: to note the
 * order of streams and events, or to keep the command and run it later, any number of times. */
#ifndef ACC_CPU_COMMAND_H
#define ACC_CPU_COMMAND_H

#include <acc/runtime.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* Programs hold these values, so new kinds go at the end. */
typedef enum accCpuCommandKind {
  accCpuCommandCopy,
  accCpuCommandFill,
  accCpuCommandLaunch,
  accCpuCommandRecordEvent,
  accCpuCommandWaitForEvent, /* The stream waits, not the host. */
  accCpuCommandHostFunction,
  accCpuCommandCallback,
  accCpuCommandAllocate,
  accCpuCommandFree,
  accCpuCommandPrefetch,
  accCpuCommandAttach,
  accCpuCommandBlas,
  accCpuCommandRand,
  accCpuCommandCollective,
  /* The host waits. These three have no work of their own. */
  accCpuCommandSynchronizeStream,
  accCpuCommandSynchronizeEvent,
  accCpuCommandSynchronizeDevice,
  accCpuCommandGraph,
  accCpuCommandFft,
  accCpuCommandSolver,
  accCpuCommandSparse,
  accCpuCommandCommunication
} accCpuCommandKind;

typedef struct accCpuCommand {
  accCpuCommandKind kind;
  /* Whether the caller needs the work done, and so all that is ordered before it, when accCpuSubmit
   * returns: a copy to pageable memory, say, or a dot product into a variable of the host. */
  int blocking;
  accStream_t stream; /* As the program gave it. */
  accEvent_t event;   /* For the kinds that name one. */
  int device;         /* Its stream's. accCpuSubmit sets it for an interceptor. */

  /* Does the work, from `operands` and the memory that they point to. NULL if there is none. */
  accError_t (*run)(const void *operands);
  const void *operands;
  size_t operandBytes;

  /* For operands that point to something which may not last, such as a launch's arguments. `retain`
   * is given a copy of their bytes and makes it last, until `release`. Both may be NULL. */
  accError_t (*retain)(void *operands);
  void (*release)(void *operands);
} accCpuCommand;

/* Runs the command, or gives it to a capture, to the kernel that submits it, or to the interceptor.
 * It leaves the last error to the caller. */
accError_t accCpuSubmit(const accCpuCommand *command);

/* Is called on the submitting thread, and its result is accCpuSubmit's. The command lasts only for
 * the call. Work that a running command submits, such as a kernel's own copies, is part of that
 * command and does not come here. */
typedef accError_t (*accCpuInterceptor)(const accCpuCommand *command);

/* Sets the process's interceptor, or with NULL removes it. Returns the one before. */
accCpuInterceptor accCpuIntercept(accCpuInterceptor interceptor);

/* Makes a copy that needs nothing of the submitting call. Free it with accCpuDiscard. */
accError_t accCpuKeep(const accCpuCommand *command, accCpuCommand **kept);
void accCpuDiscard(accCpuCommand *kept);

/* Runs an intercepted or kept command on its device, from any thread. A device that a fault has
 * disabled runs only callbacks, and gives its error. */
accError_t accCpuExecute(const accCpuCommand *command);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
