// Whatever goes wrong while writing, each file is wholly old or wholly new, and a rerun finishes.
#include "apply/change.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cmocka.h>

enum { FILE_COUNT = 3 };
static const char *const names[FILE_COUNT] = {"a.cu", "b.cu", "c.cu"};
static const char OLD[] = "\xEF\xBB\xBFold \xE9\r\nno break",
                  NEW[] = "\xEF\xBB\xBFnew \xE9\r\nno break";

// These two stand in for the C library's, so that a fault can strike at a chosen step.
static int steps_until_fault = -1, fault_signal;

static bool fault_strikes(void) {
  if (steps_until_fault < 0) return false;
  if (steps_until_fault-- > 0) return false;
  if (fault_signal) raise(fault_signal);
  errno = ENOSPC;
  return !fault_signal;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's names are reserved.
int fsync(int fd) { return fault_strikes() ? -1 : (int)syscall(SYS_fsync, fd); }

int rename(const char *from, const char *to) {
  return fault_strikes() ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

static void put(const char *name, const char *text) {
  assert_true(g_file_set_contents_full(name, text, -1, G_FILE_SET_CONTENTS_NONE, 0644, NULL));
}

static int count_files(bool removes) {
  int count = 0;
  g_autoptr(GDir) folder = g_dir_open(".", 0, NULL);
  for (const char *name; (name = g_dir_read_name(folder)); count++)
    if (removes) g_unlink(name);
  return count;
}

static int fill_folder(void **state) {
  (void)state;
  count_files(true);
  for (int i = 0; i < FILE_COUNT; i++) put(names[i], OLD);
  return 0;
}

static int count_holding(const char *expected) {
  int count = 0;
  for (int i = 0; i < FILE_COUNT; i++) {
    g_autofree char *text = NULL;
    count += g_file_get_contents(names[i], &text, NULL, NULL) && g_str_equal(text, expected);
  }
  return count;
}

// As --fix does. Returns the error's message, or NULL.
static char *fix(void (*before_writing)(void)) {
  static const Rule rule = {"test", "", ""};
  g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)source_file_free);
  g_autoptr(GPtrArray) findings = findings_new();
  for (int i = 0; i < FILE_COUNT; i++) {
    g_autofree char *path = g_canonicalize_filename(names[i], NULL);
    SourceFile *file = source_file_read(path, names[i], NULL);
    g_ptr_array_add(files, file);
    g_ptr_array_add(findings, finding_new(&rule, file, 3, 3, "old", "test", "message"));
    finding_add_edit(findings->pdata[i], 3, 3, "new", 0);
  }
  g_autoptr(GPtrArray) changes = changes_plan(findings, NULL);
  if (before_writing) before_writing();
  g_autoptr(GError) error = NULL;
  return changes_write(changes, &error) ? NULL : g_strdup(error->message);
}

static void assert_refused(void (*before_writing)(void), const char *pattern) {
  g_autofree char *message = fix(before_writing);
  if (!message || !g_pattern_match_simple(pattern, message))
    fail_msg("%s", message ? message : "ok");
  assert_int_equal(count_holding(NEW), 0);
  assert_int_equal(count_files(false), FILE_COUNT);
}

static void assert_rerun_finishes(void) {
  assert_null(fix(NULL));
  assert_int_equal(count_holding(NEW), FILE_COUNT);
  assert_int_equal(count_files(false), FILE_COUNT);
}

static void mode_owner_and_links_survive(void **state) {
  (void)state;
  uid_t owner = chown("a.cu", 1234, 1234) == 0 ? 1234 : geteuid();
  assert_int_equal(chmod("a.cu", 0751), 0);
  assert_int_equal(symlink("a.cu", "link.cu"), 0);
  assert_null(fix(NULL));
  assert_int_equal(count_holding(NEW), FILE_COUNT);
  struct stat status;
  assert_int_equal(stat("link.cu", &status), 0);
  assert_int_equal(status.st_mode & 07777, 0751);
  assert_int_equal(status.st_uid, owner);
  assert_true(g_file_test("link.cu", G_FILE_TEST_IS_SYMLINK));
}

static void a_read_only_file_stops_all(void **state) {
  (void)state;
  chmod("c.cu", 0444);
  assert_refused(NULL, "no file was changed*c.cu*read-only*");
  chmod("c.cu", 0644);
  assert_rerun_finishes();
}

static void edit_last_file(void) { put("c.cu", "\xEF\xBB\xBFold \xE9\r\nno BREAK"); }

static void a_file_that_changed_since_the_scan_stops_all(void **state) {
  (void)state;
  assert_refused(edit_last_file, "*c.cu*changed since the scan*");
}

static void a_full_disk_stops_all(void **state) {
  (void)state;
  for (int step = 0; step < FILE_COUNT; step++) {
    steps_until_fault = step;
    assert_refused(NULL, "no file was changed*No space left*free some space*");
  }
  struct rlimit limit;
  getrlimit(RLIMIT_FSIZE, &limit);
  setrlimit(RLIMIT_FSIZE, &(struct rlimit){5, limit.rlim_max});
  g_autofree char *message = fix(NULL);
  setrlimit(RLIMIT_FSIZE, &limit);
  assert_non_null(message);
  assert_int_equal(count_holding(OLD), FILE_COUNT);
  assert_rerun_finishes();
}

static void fix_until_signal(int number, int step) {
  pid_t child = fork();
  if (child == 0) {
    signal(number, SIG_DFL);
    fault_signal = number;
    steps_until_fault = step;
    _exit(fix(NULL) != NULL);
  }
  int status = 0;
  waitpid(child, &status, 0);
  assert_true(WIFSIGNALED(status));
}

static void a_kill_at_any_step_leaves_whole_files(void **state) {
  for (int step = 0; step < 2 * FILE_COUNT; step++) {
    fill_folder(state);
    fix_until_signal(SIGKILL, step);
    assert_int_equal(count_holding(NEW), MAX(step - FILE_COUNT, 0));
    assert_int_equal(count_holding(OLD) + count_holding(NEW), FILE_COUNT);
    assert_rerun_finishes();
  }
}

static void an_interrupt_waits_for_the_last_file(void **state) {
  (void)state;
  fix_until_signal(SIGINT, FILE_COUNT + 1);
  assert_int_equal(count_holding(NEW), FILE_COUNT);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test_setup(mode_owner_and_links_survive, fill_folder),
      cmocka_unit_test_setup(a_read_only_file_stops_all, fill_folder),
      cmocka_unit_test_setup(a_file_that_changed_since_the_scan_stops_all, fill_folder),
      cmocka_unit_test_setup(a_full_disk_stops_all, fill_folder),
      cmocka_unit_test_setup(a_kill_at_any_step_leaves_whole_files, fill_folder),
      cmocka_unit_test_setup(an_interrupt_waits_for_the_last_file, fill_folder),
  };
  g_autofree char *folder = g_dir_make_tmp("acc-test-XXXXXX", NULL);
  if (!folder || chdir(folder) != 0) return 1;
  int failures = cmocka_run_group_tests(tests, NULL, NULL);
  count_files(true);
  g_rmdir(folder);
  return failures;
}
