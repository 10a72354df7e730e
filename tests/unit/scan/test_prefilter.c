#include "scan/files/prefilter.h"

#include <glib/gstdio.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

// More than three of the prefilter's chunks, so that a word meets every place in one.
enum { SPAN = 200 };

typedef struct {
  PolicySet *policies;
  Vocabulary *vocabulary;
  Prefilter *prefilter;
} Fixture;

static int set_up(void **state) {
  static const RuleWords words = {.triggers = "vendorFree asm _x9", .prefixes = "zq"};
  static Fixture fixture;
  g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
  g_autofree char *path = g_build_filename(folder, "empty.yml", NULL);
  g_file_set_contents(path, "version: 1\nlibrary: x\n", -1, NULL);
  fixture.policies = policy_set_load(folder, (const char *[]){NULL}, NULL);
  g_remove(path);
  g_rmdir(folder);
  if (!fixture.policies) return -1;
  fixture.vocabulary = vocabulary_new(fixture.policies, (const RuleWords *[]){&words, NULL});
  fixture.prefilter = prefilter_new(fixture.policies, fixture.vocabulary);
  *state = &fixture;
  return 0;
}

static int tear_down(void **state) {
  Fixture *fixture = *state;
  prefilter_free(fixture->prefilter);
  vocabulary_free(fixture->vocabulary);
  policy_set_free(fixture->policies);
  return 0;
}

static bool suspects(const Fixture *fixture, int before, const char *middle, int after,
                     GPtrArray *includes) {
  g_autofree char *text = g_strdup_printf("%*s%s%*s", before, "", middle, after, "");
  SourceFile *file = source_file_from_text("a.c", text, strlen(text));
  g_ptr_array_set_size(includes, 0);
  bool suspect = prefilter_run(fixture->prefilter, file, includes);
  source_file_free(file);
  return suspect;
}

static void assert_everywhere(const Fixture *fixture, const char *middle, bool expected) {
  g_autoptr(GPtrArray) includes = g_ptr_array_new_with_free_func(g_free);
  for (int before = 0; before < SPAN; before++)
    for (int after = 0; after < SPAN; after += after < 8 ? 1 : 31)
      if (suspects(fixture, before, middle, after, includes) != expected)
        fail_msg("'%s' between %d and %d spaces", middle, before, after);
}

static void a_suspect_word_is_found_at_every_offset(void **state) {
  static const char *const texts[] = {"vendorFree", "asm", "zqAnything", "_x9", "f(vendorFree)"};
  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) assert_everywhere(*state, texts[i], true);
}

static void a_part_of_a_word_is_not(void **state) {
  static const char *const texts[] = {"myvendorFree", "_asm", "x9asm", "Zasm", "vendorFreed"};
  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) assert_everywhere(*state, texts[i], false);
}

static void every_mark_ends_a_word(void **state) {
  for (const char *mark = "\t\n!%&()*+,-./:;<=>?@[]^`{|}~"; *mark; mark++) {
    g_autofree char *text = g_strdup_printf("a%cvendorFree", *mark);
    assert_everywhere(*state, text, true);
  }
}

static void an_include_is_listed_once_at_every_offset(void **state) {
  g_autoptr(GPtrArray) includes = g_ptr_array_new_with_free_func(g_free);
  for (int before = 0; before < SPAN; before++) {
    assert_false(suspects(*state, before, "#include \"own.h\"", 0, includes));
    assert_int_equal(includes->len, 1);
    assert_string_equal(includes->pdata[0], "\"own.h");
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_suspect_word_is_found_at_every_offset),
      cmocka_unit_test(a_part_of_a_word_is_not),
      cmocka_unit_test(every_mark_ends_a_word),
      cmocka_unit_test(an_include_is_listed_once_at_every_offset),
  };
  return cmocka_run_group_tests(tests, set_up, tear_down);
}
