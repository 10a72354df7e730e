// The dynamic loader lists each process's program and libraries when LD_DEBUG asks it to. A test
// may clear that variable, or be linked statically, so the programs are watched as files too.
#include "verify/build/test_witness.h"

#include "verify/build/faults.h"
#include "verify/sandbox/read_watch.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

struct TestWitness {
  Run *run;
  GPtrArray *programs; // Those that came with the project, and that the build has not replaced.
  ReadWatch *watch;
  GPtrArray *built; // The programs and libraries that the build has made.
  ReadWatch *built_watch;
};

static bool is_program(const char *path) {
  char magic[4] = "";
  int fd = access(path, X_OK) == 0 ? open(path, O_RDONLY | O_CLOEXEC | O_NOFOLLOW) : -1;
  bool is_elf = fd >= 0 && read(fd, magic, 4) == 4 && memcmp(magic, "\177ELF", 4) == 0;
  if (fd >= 0) close(fd);
  return is_elf;
}

TestWitness *test_witness_start(Run *run) {
  g_autofree char *folder = run_path(run, "loaded");
  path_remove(folder);
  g_mkdir_with_parents(folder, 0700);
  run->loader_log = g_build_filename(folder, "process", NULL);
  faults_start(run);
  GPtrArray *programs = copy_list_unchanged(run->copy, is_program);
  GPtrArray *built = copy_list_built(run->copy, is_program);
  TestWitness *witness = g_new(TestWitness, 1);
  *witness =
      (TestWitness){run, programs, read_watch_start(programs), built, read_watch_start(built)};
  return witness;
}

static bool loader_mentions(const Run *run, const char *text) {
  g_autofree char *path = g_path_get_dirname(run->loader_log);
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  for (const char *name; folder && (name = g_dir_read_name(folder));) {
    g_autofree char *log = g_build_filename(path, name, NULL);
    if (file_mentions(log, text)) return true;
  }
  return false;
}

static bool was_any_opened(ReadWatch *watch, guint count) {
  g_autofree bool *opened = read_watch_finish(watch);
  return !opened || memchr(opened, true, count);
}

// A test command may build its programs itself. The loader names each as it was typed.
static bool ran_new_program(const TestWitness *witness) {
  g_autoptr(GPtrArray) built = copy_list_built(witness->run->copy, is_program);
  for (guint i = 0; i < built->len; i++) {
    if (g_ptr_array_find_with_equal_func(witness->built, built->pdata[i], g_str_equal, NULL))
      continue;
    g_autofree char *ending = g_strconcat(strrchr(built->pdata[i], '/'), "\n", NULL);
    if (loader_mentions(witness->run, ending)) return true;
  }
  return false;
}

Testimony test_witness_finish(TestWitness *witness, Backend backend) {
  Run *run = witness->run;
  g_autofree bool *opened = read_watch_finish(witness->watch);
  const char *library = backend_row(backend)->runtime_library;
  Testimony testimony = {.used_backend = loader_mentions(run, library),
                         .faults = faults_finish(run),
                         .used_build = was_any_opened(witness->built_watch, witness->built->len)};
  testimony.used_build = testimony.used_build || testimony.used_backend || ran_new_program(witness);
  for (guint i = 0; opened && i < witness->programs->len && !testimony.old_program; i++) {
    const char *path = witness->programs->pdata[i];
    // Beside a test that did use the backend, a ready-made program is likely one of its tools.
    if (opened[i] && copy_is_unchanged(run->copy, path) &&
        (!testimony.used_backend || file_mentions(path, backend_row(BACKEND_CPU)->runtime_library)))
      testimony.old_program = scratch_restore(run->scratch, path);
  }
  g_clear_pointer(&run->loader_log, g_free);
  g_ptr_array_unref(witness->programs);
  g_ptr_array_unref(witness->built);
  g_free(witness);
  return testimony;
}
