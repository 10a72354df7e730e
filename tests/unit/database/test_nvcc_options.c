// Holds the table of nvcc's options against itself, and against the installed nvcc's own list.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "database/nvcc_options.h"
#include "locate/toolkit.h"

static const NvccOption *find(const char *dashes, const char *name) {
  g_autofree char *word = g_strconcat(dashes, name, NULL);
  const char *value = NULL;
  const NvccOption *option = nvcc_option_find(word, &value);
  return value ? NULL : option;
}

static void each_option_has_its_own_names_and_one_meaning(G_GNUC_UNUSED void **state) {
  for (const NvccOption *option = nvcc_options; option->name; option++) {
    assert_ptr_equal(find("--", option->name), option);
    assert_ptr_equal(find("-", option->short_name), option);
    assert_int_equal(__builtin_popcount(option->properties & ~NVCC_LIST), 1);
    assert_int_equal(option->host_spelling != NULL, (option->properties & NVCC_TO_HOST) != 0);
  }
}

static void values_join_only_where_nvcc_lets_them(G_GNUC_UNUSED void **state) {
  static const char *const known[][3] = {{"-O3", "optimize", "3"},
                                         {"-DA=1", "define-macro", "A=1"},
                                         {"-lm", "library", "m"},
                                         {"-t4", "threads", "4"},
                                         {"-arch=sm_80", "gpu-architecture", "sm_80"}};
  const char *value = NULL;
  for (size_t i = 0; i < G_N_ELEMENTS(known); i++) {
    assert_string_equal(nvcc_option_find(known[i][0], &value)->name, known[i][1]);
    assert_string_equal(value, known[i][2]);
  }
  assert_string_equal(nvcc_option_find("-lineinfo", &value)->name, "generate-line-info");
  static const char *const unknown[] = {"-march=native", "-xcu", "-g=1", "-Wall", "-", "--",
                                        "a.cu"};
  for (size_t i = 0; i < G_N_ELEMENTS(unknown); i++)
    assert_null(nvcc_option_find(unknown[i], &value));
}

static void check_help_line(const GMatchInfo *match) {
  g_auto(GStrv) parts = g_match_info_fetch_all(match);
  const NvccOption *option = find("--", parts[1]);
  if (!option || option != find("-", parts[3])) {
    fail_msg("the table lacks: %s", parts[0]);
    return;
  }
  unsigned form = g_str_has_suffix(parts[2], ",...") ? NVCC_LIST : *parts[2] ? NVCC_VALUE : 0;
  // The help shows no value for these two, though nvcc asks for one.
  if (option == find("-", "MF") || option == find("-", "qpp-config")) form = NVCC_VALUE;
  if ((option->properties & NVCC_LIST) != form) fail_msg("the table differs from: %s", parts[0]);
}

static void agrees_with_nvcc_help(G_GNUC_UNUSED void **state) {
  g_autoptr(Toolkit) toolkit = NULL;
  if (!toolkit_find(NULL, &toolkit, NULL) || !toolkit || !toolkit->nvcc) {
    g_clear_pointer(&toolkit, toolkit_free);
    skip();
    return;
  }
  g_autofree char *help = NULL;
  assert_true(g_spawn_sync(NULL, (char *[]){toolkit->nvcc, "--help", NULL}, NULL, 0, NULL, NULL,
                           &help, NULL, NULL, NULL));
  g_autoptr(GRegex) line =
      g_regex_new("^--(\\S+) *(.*?) *\\(-(\\S+)\\) *$", G_REGEX_MULTILINE, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  int count = 0;
  for (g_regex_match(line, help, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL), count++)
    check_help_line(match);
  assert_true(count > 100);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_option_has_its_own_names_and_one_meaning),
      cmocka_unit_test(values_join_only_where_nvcc_lets_them),
      cmocka_unit_test(agrees_with_nvcc_help)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
