#include "trace.h"

#include "turn.h"

#include <dlfcn.h>
#include <errno.h>
#include <execinfo.h>
#include <fcntl.h>
#include <link.h>
#include <search.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#ifndef SYMBOLIZER
#define SYMBOLIZER "llvm-symbolizer"
#endif

enum { MOST_FRAMES = 40 };

struct Trace {
  void *frames[MOST_FRAMES];
  const Place *place; // NULL until someone asks.
  bool is_in_thrust;
};

static int compare_places(const void *left, const void *right) {
  const Place *a = left, *b = right;
  if (a->line != b->line) return a->line < b->line ? -1 : 1;
  if (a->column != b->column) return a->column < b->column ? -1 : 1;
  return strcmp(a->file, b->file);
}

const Place *place_at(const char *file, unsigned line, unsigned column) {
  static void *places;
  Place **known = tfind(&(Place){file, line, column}, &places, compare_places);
  if (known) return *known;
  Place *place = must_allocate(sizeof *place);
  *place = (Place){must_have(strdup(file)), line, column};
  return *(Place **)must_have(tsearch(place, &places, compare_places));
}

static int compare_traces(const void *a, const void *b) {
  return memcmp(a, b, sizeof(void *[MOST_FRAMES]));
}

static Trace *intern(const Trace *trace) {
  static void *traces;
  Trace **known = tfind(trace, &traces, compare_traces);
  if (known) return *known;
  Trace *copy = memcpy(must_allocate(sizeof *copy), trace, sizeof *copy);
  return *(Trace **)must_have(tsearch(copy, &traces, compare_traces));
}

Trace *trace_here(void) {
  Trace trace = {0};
  backtrace(trace.frames, MOST_FRAMES);
  return intern(&trace);
}

Trace *trace_at(const Place *place) {
  return intern(&(Trace){.frames = {(void *)place}, .place = place});
}

// ---- From addresses to lines ----

static bool starts_with(const char *text, const char *prefix) {
  return strncmp(text, prefix, strlen(prefix)) == 0;
}

// The symbolizer's argument for a frame, or NULL if it is in our libraries or the system's.
static char *describe_frame(const char *address, bool was_interrupted) {
  Dl_info found;
  struct link_map *binary;
  if (!dladdr1(address, &found, (void **)&binary, RTLD_DL_LINKMAP)) return NULL;
  const char *name = basename(binary->l_name);
  if (starts_with(name, "libacc_") || starts_with(name, "libc.so") ||
      starts_with(name, "libstdc++.so"))
    return NULL;
  char *path = realpath(*binary->l_name ? binary->l_name : "/proc/self/exe", NULL), *word = NULL;
  // A return address is that of the instruction after the call.
  size_t offset = (size_t)address - binary->l_addr - !was_interrupted;
  if (path && asprintf(&word, "\"%s\" %#zx", path, offset) < 0) word = NULL;
  free(path);
  return word;
}

// Whether a frame is the C library's return from a signal handler: mov $15, %rax; syscall.
static bool ends_handler(const void *address) {
  static const char instructions[] = "\x48\xc7\xc0\x0f\x00\x00\x00\x0f\x05";
  return memcmp(address, instructions, sizeof instructions - 1) == 0;
}

// Reads "file:line:column". Each inlined call has a line of its own, the innermost first.
static void read_line(Trace *trace, char *text) {
  char *column = strrchr(text, ':');
  if (!column) return;
  *column++ = '\0';
  char *line = strrchr(text, ':');
  if (!line) return;
  *line++ = '\0';
  bool is_thrust =
      strstr(text, "/thrust/") && (strstr(text, "/include/") || strstr(text, "acc-cc"));
  trace->is_in_thrust |= is_thrust;
  bool is_library = is_thrust || strstr(text, "/include/acc/") || strstr(text, "/include/c++/") ||
                    starts_with(text, "/usr/include/");
  if (trace->place || is_library || *line == '0') return;
  char *path = realpath(text, NULL);
  trace->place = place_at(path ? path : text, (unsigned)strtoul(line, NULL, 10),
                          (unsigned)strtoul(column, NULL, 10));
  free(path);
}

static void run_symbolizer(Trace *trace, char **command) {
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0) return;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  pid_t child;
  // With the program's environment it might ask a debuginfod server.
  int error = posix_spawnp(&child, command[0], &actions, NULL, command, (char *[]){NULL});
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  FILE *output = must_have(fdopen(ends[0], "r"));
  char *text = NULL;
  for (size_t room = 0; getline(&text, &room, output) > 0;) read_line(trace, text);
  free(text);
  fclose(output);
  while (!error && waitpid(child, NULL, 0) < 0 && errno == EINTR) continue;
  static bool has_warned;
  if (error && !has_warned)
    fprintf(stderr,
            "acc: cannot run %s: %s; without it the checker has no lines in host code, and takes "
            "Thrust's work for the program's. Install llvm-22, or set ACC_SYMBOLIZER\n",
            command[0], strerror(error));
  has_warned |= error != 0;
}

static void resolve(Trace *trace) {
  enum { FIRST_FRAME = 2 };
  if (trace->place) return;
  char *chosen = getenv("ACC_SYMBOLIZER");
  char *command[FIRST_FRAME + MOST_FRAMES + 1] = {chosen && *chosen ? chosen : SYMBOLIZER,
                                                  "--functions=none"};
  char **end = command + FIRST_FRAME;
  for (int i = 0; i < MOST_FRAMES && trace->frames[i]; i++) {
    *end = describe_frame(trace->frames[i], i > 0 && ends_handler(trace->frames[i - 1]));
    if (*end) end++;
  }
  if (command[FIRST_FRAME]) run_symbolizer(trace, command);
  if (!trace->place)
    trace->place = place_at(command[FIRST_FRAME] ? command[FIRST_FRAME] : "<unknown>", 0, 0);
  while (end > command + FIRST_FRAME) free(*--end);
}

const Place *trace_place(Trace *trace) {
  resolve(trace);
  return trace->place;
}

bool trace_is_in_thrust(Trace *trace) {
  resolve(trace);
  return trace->is_in_thrust;
}
