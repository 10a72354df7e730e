// The edit engine and the diff, on examples and on seeded random edits. git is the diff's judge.
#include "apply/change.h"

#include <glib/gstdio.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

static const Rule rule = {"test", "", ""};

static void add(GPtrArray *findings, const SourceFile *file, gsize offset, gsize length,
                const char *text, int order) {
  Finding *finding = finding_new(&rule, file, 0, 0, text, "test", "message");
  finding_add_edit(finding, offset, length, text, order);
  g_ptr_array_add(findings, finding);
}

static const char *only_text(const GPtrArray *changes) {
  assert_int_equal(changes->len, 1);
  return ((const Change *)changes->pdata[0])->text->str;
}

static void insertions_go_by_order_and_repeats_once(void **state) {
  (void)state;
  g_autoptr(SourceFile) file = source_file_from_text("a.c", "f(x)", 4);
  g_autoptr(GPtrArray) findings = findings_new();
  add(findings, file, 0, 1, "g", 0);
  add(findings, file, 0, 0, "(", 2);
  add(findings, file, 0, 0, "#\n", 1);
  add(findings, file, 0, 1, "g", 5);
  add(findings, file, 0, 0, "#\n", 1);
  add(findings, file, 0, 0, "(", 3);
  g_autoptr(GPtrArray) changes = changes_plan(findings, NULL);
  assert_string_equal(only_text(changes), "#\n((g(x)");
}

static void conflicts_are_refused_with_their_place(void **state) {
  (void)state;
  static const gsize others[][2] = {{2, 3}, {3, 0}, {4, 2}, {0, 7}, {7, 1}, {G_MAXSIZE, 2}};
  g_autoptr(SourceFile) file = source_file_from_text("a.c", "a\nbcdef", 7);
  for (gsize i = 0; i < G_N_ELEMENTS(others); i++) {
    g_autoptr(GPtrArray) findings = findings_new();
    add(findings, file, 2, 3, "one", 0);
    add(findings, file, others[i][0], others[i][1], "two", 0);
    g_autoptr(GError) error = NULL;
    assert_null(changes_plan(findings, &error));
    assert_true(g_str_has_prefix(error->message, "a.c:2:"));
  }
}

static void edits_without_effect_make_no_change(void **state) {
  (void)state;
  g_autoptr(SourceFile) file = source_file_from_text("a.c", "abc", 3);
  g_autoptr(GPtrArray) findings = findings_new();
  add(findings, file, 1, 1, "b", 0);
  g_autoptr(GPtrArray) changes = changes_plan(findings, NULL);
  assert_int_equal(changes->len, 0);
}

static void the_diff_shows_changed_lines_with_context(void **state) {
  (void)state;
  static const char text[] = "1\n2\n3\n4\nold\n6\n7\n8\n9\n10\n11\n12\nend";
  g_autoptr(SourceFile) file = source_file_from_text("a b.c", text, strlen(text));
  g_autoptr(GPtrArray) findings = findings_new();
  add(findings, file, 8, 0, "added\n", 0);
  add(findings, file, 8, 3, "new", 0);
  add(findings, file, strlen(text) - 1, 1, "D", 0);
  g_autoptr(GPtrArray) changes = changes_plan(findings, NULL);
  g_autoptr(GString) patch = g_string_new(NULL);
  changes_append_diff(changes, patch);
  assert_string_equal(patch->str, "--- a/a b.c\t\n+++ b/a b.c\t\n"
                                  "@@ -2,7 +2,8 @@\n 2\n 3\n 4\n-old\n+added\n+new\n 6\n 7\n 8\n"
                                  "@@ -10,4 +11,4 @@\n 10\n 11\n 12\n"
                                  "-end\n\\ No newline at end of file\n"
                                  "+enD\n\\ No newline at end of file\n");
}

static char *random_text(GRand *random, int most_pieces) {
  static const char *const pieces[] = {"\n", "\n", "\r\n", "\r", "a",
                                       "b ", "--", "+",    "\\", "\xE9"};
  GString *text = g_string_new(NULL);
  for (int count = g_rand_int_range(random, 0, most_pieces + 1); count > 0; count--)
    g_string_append(text, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
  return g_string_free(text, FALSE);
}

// Adds edits from the end of the file to its start, and returns the text that they should give.
static char *add_random_edits(GRand *random, GPtrArray *findings, const SourceFile *file) {
  GString *expected = g_string_new(file->text);
  int reach = g_rand_boolean(random) ? 3 : 60, order = 0;
  for (int end = (int)file->length - g_rand_int_range(random, 0, reach); end >= 0;) {
    int length = g_rand_int_range(random, 0, MIN(end, 6) + 1), offset = end - length;
    g_autofree char *text = random_text(random, 3);
    order--;
    for (int repeats = g_rand_int_range(random, 1, 3); repeats > 0; repeats--)
      add(findings, file, (gsize)offset, (gsize)length, text, order);
    g_string_insert(g_string_erase(expected, offset, length), offset, text);
    end = offset - g_rand_int_range(random, 0, reach);
  }
  return g_string_free(expected, FALSE);
}

static void shuffle(GRand *random, GPtrArray *list) {
  for (guint i = list->len; i > 1; i--) {
    void **other = &list->pdata[g_rand_int_range(random, 0, (int)i)], *last = list->pdata[i - 1];
    list->pdata[i - 1] = *other;
    *other = last;
  }
}

static void run(const char *folder, const char *command) {
  const char *words[] = {"sh", "-c", command, NULL};
  int status = -1;
  g_spawn_sync(folder, (char **)words, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, &status,
               NULL);
  assert_int_equal(status, 0);
}

static void put(const char *folder, const char *name, const char *text) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  assert_true(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0644, NULL));
}

// The root is a folder inside the repository, where git passes over some kinds of patch in silence.
static void random_edits_in_any_order_give_a_patch_that_git_applies(void **state) {
  (void)state;
  static const char *const endings[] = {".c", " b.c", "\"$'.c", "\t\\.c", "\n\xC3\xA9\xFF", " "};
  g_autofree char *git = g_find_program_in_path("git");
  g_autofree char *top = g_dir_make_tmp("acc-test-XXXXXX", NULL);
  g_autofree char *root = g_build_filename(top, "sub", NULL);
  g_mkdir(root, 0700);
  g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)source_file_free);
  g_autoptr(GHashTable) expected = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  g_autoptr(GPtrArray) findings = findings_new();
  g_autoptr(GRand) random = g_rand_new_with_seed(20240607);
  for (guint i = 0; i < 1500; i++) {
    g_autofree char *name = g_strdup_printf("%u%s", i, endings[i % G_N_ELEMENTS(endings)]);
    g_autofree char *text = random_text(random, i % 3 ? 120 : 4);
    SourceFile *file = source_file_from_text(name, text, strlen(text));
    g_ptr_array_add(files, file);
    g_hash_table_insert(expected, file, add_random_edits(random, findings, file));
    put(root, name, text);
  }
  shuffle(random, findings);
  g_autoptr(GPtrArray) changes = changes_plan(findings, NULL);
  assert_true(changes->len > 1000);
  for (guint i = 0; i < changes->len; i++) {
    const Change *change = changes->pdata[i];
    assert_string_equal(change->text->str, g_hash_table_lookup(expected, change->file));
  }

  g_autoptr(GString) patch = g_string_new(NULL);
  changes_append_diff(changes, patch);
  put(top, "patch", patch->str);
  if (git) run(root, "git init -q .. && git apply --whitespace=nowarn ../patch");
  for (guint i = 0; git && i < files->len; i++) {
    const SourceFile *file = files->pdata[i];
    g_autofree char *path = g_build_filename(root, file->name, NULL);
    g_autofree char *patched = NULL;
    assert_true(g_file_get_contents(path, &patched, NULL, NULL));
    assert_string_equal(patched, g_hash_table_lookup(expected, file));
  }
  run(top, "rm -rf sub patch .git");
  g_rmdir(top);
  if (!git) skip();
}

// Work that grew with the square of the edits would not end within CTest's limit.
static void half_a_million_edits_on_one_line(void **state) {
  (void)state;
  enum { COUNT = 500000 };
  g_autofree char *text = g_strnfill((gsize)COUNT * 8, 'a');
  g_autoptr(SourceFile) file = source_file_from_text("a.c", text, strlen(text));
  g_autoptr(GPtrArray) findings = findings_new();
  add(findings, file, 0, 1, "bb", 0);
  for (gsize i = 1; i < COUNT; i++) finding_add_edit(findings->pdata[0], i * 8, 1, "bb", 0);
  g_autoptr(GPtrArray) changes = changes_plan(findings, NULL);
  g_autoptr(GString) patch = g_string_new(NULL);
  changes_append_diff(changes, patch);
  assert_int_equal(strlen(only_text(changes)), COUNT * 9);
  assert_in_range(patch->len, COUNT * 17, COUNT * 17 + 200);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(insertions_go_by_order_and_repeats_once),
      cmocka_unit_test(conflicts_are_refused_with_their_place),
      cmocka_unit_test(edits_without_effect_make_no_change),
      cmocka_unit_test(the_diff_shows_changed_lines_with_context),
      cmocka_unit_test(random_edits_in_any_order_give_a_patch_that_git_applies),
      cmocka_unit_test(half_a_million_edits_on_one_line),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
