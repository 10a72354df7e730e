#include "policy/policy_file.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

#define HEAD "version: 1\nlibrary: x\n"

static Policy *parse(const char *text, GError **error) {
  YamlNode *tree = yaml_tree_parse("p.yml", text, strlen(text), error);
  return tree ? policy_new("p.yml", tree, error) : NULL;
}

static void assert_refused(const char *text, const char *pattern) {
  g_autoptr(GError) error = NULL;
  g_autoptr(Policy) policy = parse(text, &error);
  assert_null(policy);
  if (!g_pattern_match_simple(pattern, error->message)) fail_msg("got: %s", error->message);
}

static void errors_name_the_line_and_the_entry(void **state G_GNUC_UNUSED) {
  assert_refused("library: x\n", "p.yml:1: 'version' is missing*");
  assert_refused("version: 2\nlibrary: x\nnew: 1\n", "p.yml:1: 'version' must be 1*");
  assert_refused(HEAD "fuctions: {}\n", "p.yml:3: unknown key 'fuctions'*'functions'?");
  assert_refused(HEAD "functions:\n  f:\n", "p.yml:4: entry 'f': give either*");
  assert_refused(HEAD "functions:\n  f: {too: g}\n", "p.yml:4: *'to'*entry 'f'*");
  assert_refused(HEAD "functions:\n  f: g()\n", "p.yml:4: entry 'f': *not a C or C++ name");
  assert_refused(HEAD "functions:\n  f: g\n  f: h\n", "p.yml:5: 'f' is given twice*");
  assert_refused(HEAD "functions:\n  f: {to: g, arguments: [$1, $1]}\n", "*exactly once");
  assert_refused(HEAD "functions:\n  f: {to: g, arguments: [$2]}\n", "*exactly once");
  assert_refused(HEAD "fields:\n  f: g\n", "p.yml:4: entry 'f': *Type.field");
  assert_refused(HEAD "types: [a\n", "p.yml:4: not valid YAML*");
  assert_refused("just text", "p.yml:1: *");
}

static void nesting_and_aliases_have_limits(void **state G_GNUC_UNUSED) {
  g_autofree char *deep = g_strnfill(100000, '[');
  assert_refused(deep, "*32 levels");
  g_autoptr(GString) bomb = g_string_new("a0: &a0 [x, x]\n");
  for (int i = 1; i < 40; i++)
    g_string_append_printf(bomb, "a%d: &a%d [*a%d, *a%d]\n", i, i, i - 1, i - 1);
  assert_refused(bomb->str, "*aliases repeat more than*");
}

static void a_windows_file_reads_like_a_clean_one(void **state G_GNUC_UNUSED) {
  g_autoptr(Policy) policy = parse("\xEF\xBB\xBFversion: 1\r\nlibrary: x\r\n"
                                   "paths: ['.\\src\\gpu', '**/*.cuh']\r\ntypes:\r\n  a: b\r\n",
                                   NULL);
  assert_non_null(policy);
  assert_string_equal(g_array_index(policy->entries, Entry, 0).to, "b");
  assert_true(policy_applies_to(policy, "src/gpu/deep/a.cu"));
  assert_true(policy_applies_to(policy, "top.cuh"));
  assert_false(policy_applies_to(policy, "src/gpu2/a.cu"));
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(errors_name_the_line_and_the_entry),
                                     cmocka_unit_test(nesting_and_aliases_have_limits),
                                     cmocka_unit_test(a_windows_file_reads_like_a_clean_one)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
