// Which absolute paths in a command or a build file are led to the scratch copy.
#include "verify/sandbox/scratch.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <unistd.h>

#include <cmocka.h>

static char *home; // Holds the project "my app", the folder "my app2" and a link "short".
static Scratch *scratch;

static int set_up(void **state) {
  (void)state;
  g_autofree char *made = g_dir_make_tmp("acc-test-XXXXXX", NULL);
  home = path_resolve(made);
  if (chdir(home) != 0 || g_mkdir_with_parents("my app/.git", 0700) != 0 ||
      g_mkdir_with_parents("my app2", 0700) != 0 || symlink("my app", "short") != 0)
    return 1;
  g_autoptr(GPtrArray) tops = g_ptr_array_new_with_free_func(g_free);
  g_ptr_array_add(tops, path_resolve("my app"));
  scratch = scratch_new(tops, NULL);
  g_autofree char *git = path_resolve("my app/.git");
  scratch_borrow(scratch, git);
  return 0;
}

static int tear_down(void **state) {
  (void)state;
  path_remove(scratch->path);
  scratch_free(scratch);
  path_remove(home);
  g_free(home);
  return 0;
}

static char *expand(const char *pattern, const char *prefix) {
  GString *text = g_string_new(pattern);
  g_string_replace(text, "^", prefix, 0);
  g_string_replace(text, "~", home, 0);
  return g_string_free(text, FALSE);
}

// ~ stands for the folder above the project, and ^ for the prefix that must be added.
static void paths_into_the_project_move_and_no_others(void **state) {
  (void)state;
  static const char *const cases[] = {"^~/my app",
                                      "^~/my app/not/made/yet.o",
                                      "-I^~/my app/include",
                                      "-isystem^~/my app",
                                      "-DDIR=\"^~/my app\"",
                                      "-DDIR=\\\"^~/my app\\\"",
                                      "cd '^~/my app' && make",
                                      "cd ^~/my\\ app;",
                                      "A = ^~/short\nB = ^~/short/src\n",
                                      "/usr/lib:^~/short/lib;^~/short",
                                      "-Wl,-rpath,^~/short",
                                      "@^~/short/flags",
                                      "^~/my app2/../my app/a.cu",
                                      "~/my app2",
                                      "~",
                                      "/mnt~/short",
                                      "$(TOP)~/short",
                                      "\"$top\"~/short",
                                      ".~/short",
                                      "~/my app/.git/HEAD",
                                      "/",
                                      "a / b // c",
                                      ""};
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text = expand(cases[i], "");
    g_autofree char *expected = expand(cases[i], scratch->tree);
    g_autofree char *moved = scratch_relocate(scratch, text);
    g_autofree char *restored = scratch_restore(scratch, moved);
    assert_string_equal(moved, expected);
    assert_string_equal(restored, text);
  }
  g_autofree char *link = expand("^~/short", scratch->tree);
  g_autofree char *target = g_file_read_link(link, NULL);
  g_autofree char *project = expand("^~/my app", scratch->tree);
  assert_string_equal(target, project);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(paths_into_the_project_move_and_no_others)};
  return cmocka_run_group_tests(tests, set_up, tear_down);
}
