// Databases and options files as they come from real generators, and broken ones.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <ftw.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "database/database.h"
#include "database/words.h"

static int enter_new_folder(void **state) {
  *state = g_dir_make_tmp("acc test-XXXXXX", NULL);
  return g_chdir(*state);
}

static int remove_one(const char *path, G_GNUC_UNUSED const struct stat *status,
                      G_GNUC_UNUSED int kind, G_GNUC_UNUSED struct FTW *place) {
  return g_remove(path);
}

static int remove_folder(void **state) {
  g_autofree char *folder = *state;
  return g_chdir("/") || nftw(folder, remove_one, 8, FTW_DEPTH | FTW_PHYS);
}

static void put(const char *name, const char *text) {
  g_autofree char *folder = g_path_get_dirname(name);
  g_mkdir_with_parents(folder, 0777);
  assert_true(g_file_set_contents(name, text, -1, NULL));
}

// In `text`, single quotes stand for double ones.
static Database *load(const char *text, GError **error) {
  g_autofree char *json = g_strdelimit(g_strdup(text), "'", '"');
  put("out/compile_commands.json", json);
  return database_load("out", error);
}

static const CompileEntry *only_entry(const Database *database) {
  assert_non_null(database);
  assert_int_equal(database->entries->len, 1);
  return database->entries->pdata[0];
}

static void assert_refused(const char *text, const char *cause) {
  g_autoptr(GError) error = NULL;
  assert_null(load(text, &error));
  if (!strstr(error->message, cause)) fail_msg("'%s' is not in: %s", cause, error->message);
  assert_null(strchr(error->message, '\n'));
}

static void assert_same_file(const char *found, const char *expected) {
  g_autofree char *real = realpath(expected, NULL);
  assert_string_equal(found, real);
}

static void reads_a_bom_crlf_and_windows_separators(G_GNUC_UNUSED void **state) {
  put("src/a b.cu", "");
  put("out/o.rsp", "\xEF\xBB\xBF-I..\\src\r\n-DA\r\n");
  g_autoptr(Database) database =
      load("\xEF\xBB\xBF[\r\n{'directory': '.', 'file': '..\\\\src\\\\a b.cu',\r\n"
           "'command': 'C:\\\\CUDA\\\\bin\\\\NVCC.EXE -optf o.rsp && nvcc -M -DB'}]\r\n",
           NULL);
  const CompileEntry *entry = only_entry(database);
  assert_same_file(entry->file, "src/a b.cu");
  assert_same_file(entry->include_dirs[0], "src");
  assert_string_equal(entry->parse_flags[0], "-DA");
  assert_null(entry->parse_flags[1]);
}

static void reads_utf16(G_GNUC_UNUSED void **state) {
  gsize size = 0;
  g_autofree char *wide = g_convert("[{\"directory\":\"/\",\"file\":\"a.c\",\"command\":\"cc\"}]",
                                    -1, "UTF-16", "UTF-8", NULL, &size, NULL);
  assert_true(g_file_set_contents("wide.json", wide, (gssize)size, NULL));
  g_autoptr(Database) database = database_load("wide.json", NULL);
  assert_string_equal(only_entry(database)->file, "/a.c");
}

static void reads_the_compile_log(G_GNUC_UNUSED void **state) {
  put("log.jsonl", "\n{\"directory\":\"/\",\"file\":\"a.cu\",\"arguments\":[\"nvcc\"]}\r\n\r\n"
                   "{\"directory\":\"/\",\"file\":\"b.c\",\"arguments\":[\"cc\"]}");
  g_autoptr(Database) database = database_load("log.jsonl", NULL);
  assert_int_equal(database->entries->len, 2);
  assert_string_equal(((CompileEntry *)database->entries->pdata[1])->file, "/b.c");
}

static void follows_links_before_dot_dot(G_GNUC_UNUSED void **state) {
  put("deep/build/keep", "");
  put("deep/a.c", "");
  assert_int_equal(symlink("deep/build", "link"), 0);
  g_autoptr(Database) database =
      load("[{'directory': '../link', 'file': '../a.c', 'arguments': ['cc', '-I..']}]", NULL);
  assert_same_file(only_entry(database)->file, "deep/a.c");
  assert_same_file(only_entry(database)->include_dirs[0], "deep");
}

static void leaves_out_the_steps_that_nvcc_runs(G_GNUC_UNUSED void **state) {
#define INNER                                                                                      \
  "{'directory': '/', 'file': 'a.cu', 'command': 'gcc -E -x c++ -D__CUDA_ARCH__=750 "              \
  "-D__CUDACC_VER_BUILD__=88 -D__CUDACC__ -DOWN a.cu'},"
#define TEMPORARY "{'directory': '/', 'file': '/tmp/tmpxft_1-6_a.cudafe1.cpp', 'command': 'gcc -c'}"
  g_autoptr(Database) both = load(
      "[" INNER "{'directory': '/', 'file': 'a.cu', 'command': 'nvcc a.cu'}," TEMPORARY "]", NULL);
  assert_string_equal(only_entry(both)->arguments[0], "nvcc");

  g_autoptr(Database) inner = load("[" INNER INNER TEMPORARY "]", NULL);
  assert_int_equal(only_entry(inner)->language, LANGUAGE_CUDA);
  g_autofree char *flags = g_strjoinv(" ", only_entry(inner)->parse_flags);
  assert_string_equal(flags, "-DOWN");
}

static void names_the_fault(G_GNUC_UNUSED void **state) {
  assert_refused("", "not valid JSON");
  assert_refused("[\n{'file': }]", "compile_commands.json:2:");
  assert_refused("{}", "not a list");
  assert_refused("[3]", "entry 1: \"directory\"");
  assert_refused("[{'directory': '/', 'file': 'a.c'}]", "\"command\"");
  assert_refused("[{'directory': '/', 'file': 'a.c', 'arguments': ['cc', 1]}]", "\"arguments\"");
  assert_refused("[{'directory': '/', 'file': 'a.c', 'command': ' '}]", "names no compiler");
  assert_refused("[{'directory': '/', 'file': 'a.c', 'command': 'cc \\'x'}]", "never closed");
  assert_refused("[{'directory': 'C:/x', 'file': 'a.c', 'command': 'cc'}]", "Windows drive");
  assert_refused("[{'directory': '.', 'file': 'a.c', 'command': 'cc @gone.rsp'}]", "out/gone.rsp");
  assert_null(database_load("nowhere", NULL));
}

static void limits_options_files(G_GNUC_UNUSED void **state) {
  const char *text = "[{'directory': '.', 'file': 'a.cu', 'command': 'nvcc @1 @x.modmap'}]";
  for (int fan_out = 1; fan_out <= 2; fan_out++) {
    for (int i = 1; i <= OPTIONS_FILE_DEPTH_LIMIT; i++) {
      g_autofree char *name = g_strdup_printf("out/%d", i);
      g_autofree char *next = fan_out == 1 ? g_strdup_printf("--options-file=%d", i + 1)
                                           : g_strdup_printf("-optf %d,%d", i + 1, i + 1);
      put(name, i < OPTIONS_FILE_DEPTH_LIMIT ? next : "-DDEEP");
    }
    g_autoptr(Database) database = fan_out == 1 ? load(text, NULL) : NULL;
    if (fan_out == 1) assert_string_equal(only_entry(database)->parse_flags[0], "-DDEEP");
  }
  assert_refused(text, "limit of 16 MiB");
  put("out/1", "@1");
  assert_refused(text, "nest more than 16 deep");
  assert_int_equal(truncate("out/compile_commands.json", DATABASE_SIZE_LIMIT + 1), 0);
  g_autoptr(GError) error = NULL;
  assert_null(database_load("out", &error));
  assert_non_null(strstr(error->message, "limit of 512 MiB"));
}

#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, enter_new_folder, remove_folder)

int main(void) {
  const struct CMUnitTest tests[] = {IN_FOLDER(reads_a_bom_crlf_and_windows_separators),
                                     IN_FOLDER(reads_utf16),
                                     IN_FOLDER(reads_the_compile_log),
                                     IN_FOLDER(follows_links_before_dot_dot),
                                     IN_FOLDER(leaves_out_the_steps_that_nvcc_runs),
                                     IN_FOLDER(names_the_fault),
                                     IN_FOLDER(limits_options_files)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
