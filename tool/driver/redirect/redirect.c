// `acc-cc --exec` preloads this into a build. Where the build starts nvcc or a host compiler, by
// whatever path, acc-cc is started instead. PATH alone would miss /usr/local/cuda/bin/nvcc.
//
// These functions may run between vfork and exec, so they allocate only on the stack.
#include "redirect.h"

#include "hiding.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <limits.h>
#include <spawn.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <unistd.h>

static struct {
  __typeof__(execve) *execve, *execvpe;
  __typeof__(posix_spawn) *posix_spawn, *posix_spawnp;
} next;

__attribute__((constructor)) static void find_next(void) {
  if (next.execve) return;
  next.execvpe = dlsym(RTLD_NEXT, "execvpe");
  next.posix_spawn = dlsym(RTLD_NEXT, "posix_spawn");
  next.posix_spawnp = dlsym(RTLD_NEXT, "posix_spawnp");
  next.execve = dlsym(RTLD_NEXT, "execve");
}

// A build's tests may use AddressSanitizer, which by default refuses to follow a preloaded library.
const char *__asan_default_options(void);
const char *__asan_default_options(void) { return "verify_asan_link_order=0"; }

static bool is_executable(const char *path) { return faccessat(AT_FDCWD, path, X_OK, 0) == 0; }

static bool is_on_path(const char *name) {
  for (const char *folder = getenv("PATH"); folder && *folder;) {
    size_t length = strcspn(folder, ":");
    char path[PATH_MAX];
    int size = snprintf(path, sizeof path, "%.*s/%s", (int)length, folder, name);
    if (size < PATH_MAX && is_executable(path)) return true;
    folder += length + (folder[length] == ':');
  }
  return false;
}

// Such as g++, clang-19 and x86_64-linux-gnu-gcc-12, but no cross compiler.
static bool is_host_compiler(const char *name) {
  static const char *const compilers[] = {"cc", "c++", "gcc", "g++", "clang", "clang++"};
  size_t end = strlen(name);
  while (end > 0 && strchr("0123456789.-", name[end - 1])) end--;
  size_t start = end;
  while (start > 0 && name[start - 1] != '-') start--;
  struct utsname host;
  if (start > 0 && (uname(&host) != 0 || strncmp(name, host.machine, strlen(host.machine)) != 0))
    return false;
  for (size_t i = 0; i < sizeof compilers / sizeof *compilers; i++)
    if (strlen(compilers[i]) == end - start &&
        strncmp(name + start, compilers[i], end - start) == 0)
      return true;
  return false;
}

// A Makefile may name the toolkit's nvcc on a machine that has no toolkit.
static bool is_toolkits_nvcc(const char *path) {
  const char *slash = strrchr(path, '/');
  return path[0] == '/' && strcmp(slash, "/nvcc") == 0 && strcasestr(path, "cuda");
}

// The path of acc-cc if it is to run in place of `program`, or else NULL.
static const char *replacement(const char *program, bool searches_path) {
  find_next();
  const char *acc_cc = getenv(REDIRECT_VARIABLE);
  const char *slash = strrchr(program, '/');
  const char *name = slash ? slash + 1 : program;
  if (!acc_cc || (strcmp(name, "nvcc") != 0 && !is_host_compiler(name))) return NULL;
  bool exists = searches_path && !slash ? is_on_path(name) : is_executable(program);
  return exists || is_toolkits_nvcc(program) ? acc_cc : NULL;
}

static size_t count_words(char *const *words) {
  size_t count = 0;
  while (words[count]) count++;
  return count;
}

enum { ADDED_WORDS = 4 }; // Three in front, and the NULL at the end.

static char *const *prefixed(char **words, const char *acc_cc, const char *program,
                             char *const *argv) {
  char **end = words;
  *end++ = (char *)acc_cc;
  *end++ = REDIRECT_OPTION;
  *end++ = (char *)program;
  for (size_t i = 1; argv[0] && argv[i]; i++) *end++ = argv[i];
  *end = NULL;
  return words;
}

static int execute(const char *program, bool searches_path, char *const *argv, char *const *envp) {
  const char *acc_cc = replacement(program, searches_path);
  if (!acc_cc) return (searches_path ? next.execvpe : next.execve)(program, argv, envp);
  char *words[count_words(argv) + ADDED_WORDS];
  return next.execve(acc_cc, prefixed(words, acc_cc, program, argv), envp);
}

static int spawn(pid_t *pid, const char *program, bool searches_path,
                 const posix_spawn_file_actions_t *actions, const posix_spawnattr_t *attributes,
                 char *const *argv, char *const *envp) {
  const char *acc_cc = replacement(program, searches_path);
  if (!acc_cc)
    return (searches_path ? next.posix_spawnp : next.posix_spawn)(pid, program, actions, attributes,
                                                                  argv, envp);
  char *words[count_words(argv) + ADDED_WORDS];
  return next.posix_spawn(pid, acc_cc, actions, attributes, prefixed(words, acc_cc, program, argv),
                          envp);
}

// The path to ask the system about in place of `path`. Make and CMake check that a program exists
// before they start it, so a missing nvcc leads to acc-cc. A hidden file becomes the empty path,
// which never exists.
static const char *visible(const char *path) {
  if (is_hidden(path)) return "";
  const char *acc_cc = is_toolkits_nvcc(path) ? getenv(REDIRECT_VARIABLE) : NULL;
  return acc_cc && !is_executable(path) ? acc_cc : path;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's names are reserved.
int execve(const char *path, char *const argv[], char *const envp[]) {
  return execute(path, false, argv, envp);
}

int execv(const char *path, char *const argv[]) { return execute(path, false, argv, environ); }

int execvpe(const char *file, char *const argv[], char *const envp[]) {
  return execute(file, true, argv, envp);
}

int execvp(const char *file, char *const argv[]) { return execute(file, true, argv, environ); }

int posix_spawn(pid_t *pid, const char *path, const posix_spawn_file_actions_t *actions,
                const posix_spawnattr_t *attributes, char *const argv[], char *const envp[]) {
  return spawn(pid, path, false, actions, attributes, argv, envp);
}

int posix_spawnp(pid_t *pid, const char *file, const posix_spawn_file_actions_t *actions,
                 const posix_spawnattr_t *attributes, char *const argv[], char *const envp[]) {
  return spawn(pid, file, true, actions, attributes, argv, envp);
}

int access(const char *path, int mode) { return faccessat(AT_FDCWD, visible(path), mode, 0); }

int eaccess(const char *path, int mode) {
  return faccessat(AT_FDCWD, visible(path), mode, AT_EACCESS);
}

int stat(const char *path, struct stat *status) {
  return fstatat(AT_FDCWD, visible(path), status, 0);
}

int stat64(const char *path, struct stat64 *status) {
  return fstatat64(AT_FDCWD, visible(path), status, 0);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
