// libacc_cpu_check, which `acc-cc --check` links into each program. A system call that is given a
// closed page does not fault, but fails with EFAULT. So these wrappers come before the C library's
// functions, and have the checker check and open their buffers first.
#undef _FORTIFY_SOURCE
#include <acc/cpu/compiled/checks.h>

#include <dlfcn.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

__attribute__((constructor)) static void start(void) { accCpuCheckStart(); }

static void check_vector(const struct iovec *parts, int count, bool is_written) {
  for (int i = 0; i < count; i++)
    accCpuCheckBuffer(parts[i].iov_base, parts[i].iov_len, is_written);
}

// The checker needs SIGSEGV and SIGTRAP, and a fault whose signal is blocked ends the process. This
// returns `signals` without those two, perhaps in `room`.
static const sigset_t *without_faults(int how, const sigset_t *signals, sigset_t *room) {
  if (!signals || how == SIG_UNBLOCK) return signals;
  *room = *signals;
  sigdelset(room, SIGSEGV);
  sigdelset(room, SIGTRAP);
  return room;
}

// NOLINTBEGIN(bugprone-macro-parentheses,readability-inconsistent-declaration-parameter-name)
#define WRAP(Result, name, parameters, arguments, check)                                           \
  __attribute__((visibility("default"))) Result name parameters {                                  \
    static Result(*_Atomic next) parameters;                                                       \
    if (!next) next = (Result(*) parameters)dlsym(RTLD_NEXT, #name);                               \
    check;                                                                                         \
    return next arguments;                                                                         \
  }

#define FILLS accCpuCheckBuffer(data, bytes, true)
#define READS accCpuCheckBuffer(data, bytes, false)

WRAP(ssize_t, read, (int file, void *data, size_t bytes), (file, data, bytes), FILLS)
WRAP(ssize_t, write, (int file, const void *data, size_t bytes), (file, data, bytes), READS)
WRAP(ssize_t, pread, (int file, void *data, size_t bytes, off_t at), (file, data, bytes, at), FILLS)
WRAP(ssize_t, pread64, (int file, void *data, size_t bytes, off64_t at), (file, data, bytes, at),
     FILLS)
WRAP(ssize_t, pwrite, (int file, const void *data, size_t bytes, off_t at), (file, data, bytes, at),
     READS)
WRAP(ssize_t, pwrite64, (int file, const void *data, size_t bytes, off64_t at),
     (file, data, bytes, at), READS)
WRAP(ssize_t, recv, (int file, void *data, size_t bytes, int flags), (file, data, bytes, flags),
     FILLS)
WRAP(ssize_t, send, (int file, const void *data, size_t bytes, int flags),
     (file, data, bytes, flags), READS)
WRAP(ssize_t, readv, (int file, const struct iovec *parts, int count), (file, parts, count),
     check_vector(parts, count, true))
WRAP(ssize_t, writev, (int file, const struct iovec *parts, int count), (file, parts, count),
     check_vector(parts, count, false))
WRAP(ssize_t, preadv, (int file, const struct iovec *parts, int count, off_t at),
     (file, parts, count, at), check_vector(parts, count, true))
WRAP(ssize_t, pwritev, (int file, const struct iovec *parts, int count, off_t at),
     (file, parts, count, at), check_vector(parts, count, false))
WRAP(ssize_t, recvfrom,
     (int file, void *data, size_t bytes, int flags, __SOCKADDR_ARG peer, socklen_t *length),
     (file, data, bytes, flags, peer, length), FILLS)
WRAP(ssize_t, sendto,
     (int file, const void *data, size_t bytes, int flags, __CONST_SOCKADDR_ARG peer,
      socklen_t length),
     (file, data, bytes, flags, peer, length), READS)
WRAP(ssize_t, recvmsg, (int file, struct msghdr *message, int flags), (file, message, flags),
     check_vector(message->msg_iov, (int)message->msg_iovlen, true))
WRAP(ssize_t, sendmsg, (int file, const struct msghdr *message, int flags), (file, message, flags),
     check_vector(message->msg_iov, (int)message->msg_iovlen, false))
WRAP(size_t, fread, (void *data, size_t size, size_t count, FILE *file), (data, size, count, file),
     accCpuCheckBuffer(data, size *count, true))
WRAP(size_t, fwrite, (const void *data, size_t size, size_t count, FILE *file),
     (data, size, count, file), accCpuCheckBuffer(data, size *count, false))

#define WRAP_MASK(name)                                                                            \
  WRAP(int, name, (int how, const sigset_t *signals, sigset_t *before),                            \
       (how, without_faults(how, signals, &room), before), sigset_t room)
WRAP_MASK(pthread_sigmask)
WRAP_MASK(sigprocmask)

// These run no handlers, and would hide the reports from the exit status.
__attribute__((visibility("default"))) void _exit(int status) {
  for (status = accCpuCheckFinish(status);;) syscall(SYS_exit_group, status);
}

__attribute__((visibility("default"))) void _Exit(int status) { _exit(status); }
// NOLINTEND(bugprone-macro-parentheses,readability-inconsistent-declaration-parameter-name)
