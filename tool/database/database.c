#include "database/database.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "database/words.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

#define ADVICE "generate the database again"

static const char *string_field(const json_t *object, const char *key, GError **error) {
  const char *text = json_string_value(json_object_get(object, key));
  if (!text || !*text) {
    g_set_error(error, DATABASE_ERROR, 0, "\"%s\" is missing or is not a string; " ADVICE, key);
    return NULL;
  }
  return text;
}

// Some generators chain a second command, which writes the dependency file.
static void cut_after_first_command(GStrv words) {
  bool is_cut = false;
  for (char **word = words; *word; word++) {
    is_cut = is_cut || g_str_equal(*word, "&&");
    if (is_cut) g_clear_pointer(word, g_free);
  }
}

static GStrv read_command(const json_t *object, GError **error) {
  const json_t *list = json_object_get(object, "arguments");
  if (!list) {
    const char *command = string_field(object, "command", error);
    GStrv words = command ? words_split(command, error) : NULL;
    if (words) cut_after_first_command(words);
    return words;
  }
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  size_t count = 0;
  for (; json_is_string(json_array_get(list, count)); count++)
    g_strv_builder_add(words, json_string_value(json_array_get(list, count)));
  if (count == 0 || count < json_array_size(list)) {
    g_set_error(error, DATABASE_ERROR, 0, "\"arguments\" is not a list of strings; " ADVICE);
    return NULL;
  }
  return g_strv_builder_end(words);
}

static CompileEntry *read_entry(const json_t *object, const char *folder, GError **error) {
  const char *written = string_field(object, "directory", error);
  const char *file = written ? string_field(object, "file", error) : NULL;
  g_auto(GStrv) words = file ? read_command(object, error) : NULL;
  if (!words) return NULL;
  if (g_ascii_isalpha(written[0]) && written[1] == ':') {
    g_set_error(error, DATABASE_ERROR, 0, "%s is on a Windows drive; " ADVICE " on this machine",
                written);
    return NULL;
  }
  g_autofree char *directory = words_resolve_path(folder, written);
  return compile_entry_new(directory, file, (const char *const *)words, error);
}

static bool has_word_starting(const CompileEntry *entry, const char *prefix) {
  for (char **word = entry->arguments; *word; word++)
    if (g_str_has_prefix(*word, prefix)) return true;
  return false;
}

static bool is_run_by_nvcc(const CompileEntry *entry) {
  return !entry->uses_nvcc && has_word_starting(entry, "-D__CUDACC_VER_BUILD__=");
}

static bool is_inner_step(const CompileEntry *entry) {
  bool is_run_by_acc_cc = !entry->uses_nvcc && has_word_starting(entry, "-DACC_KERNEL_COMPILER=");
  return is_run_by_nvcc(entry) || is_run_by_acc_cc || g_strcmp0(entry->arguments[1], "-cc1") == 0;
}

static bool is_nvcc_temporary(const CompileEntry *entry) {
  const char *name = strrchr(entry->file, '/') + 1;
  return g_str_has_prefix(name, "tmpxft_") || strstr(name, ".cudafe1.") ||
         (g_str_equal(name, "link.stub") && entry->language != LANGUAGE_CUDA);
}

// Bear records the programs that a compiler driver runs, as well as the driver itself. The entry of
// such an inner step is dropped, unless it is the only entry of a real source.
static GPtrArray *without_inner_steps(GPtrArray *entries) {
  g_autoptr(GHashTable) covered = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < entries->len; i++) {
    const CompileEntry *entry = entries->pdata[i];
    if (!is_inner_step(entry)) g_hash_table_add(covered, entry->file);
  }
  GPtrArray *kept = g_ptr_array_new_with_free_func((GDestroyNotify)compile_entry_free);
  for (guint i = 0; i < entries->len; i++) {
    CompileEntry *entry = entries->pdata[i];
    if (is_nvcc_temporary(entry)) continue;
    if (is_inner_step(entry) && !g_hash_table_add(covered, entry->file)) continue;
    if (is_run_by_nvcc(entry)) {
      entry->uses_nvcc = true;
      if (g_strv_contains((const char *const *)entry->arguments, "-D__CUDACC__"))
        entry->language = LANGUAGE_CUDA;
    }
    g_ptr_array_add(kept, g_steal_pointer(&entries->pdata[i]));
  }
  return kept;
}

// Turns acc-cc's compile log, which has one JSON object on each line, into a JSON list. Each object
// stays on its line, so that the line numbers in errors are right.
static char *lines_as_list(const char *text) {
  GString *list = g_string_new("[");
  for (bool is_first = true; *text;) {
    size_t length = strcspn(text, "\n");
    bool is_blank = strspn(text, " \t\r") == length;
    if (!is_blank && !is_first) g_string_append_c(list, ',');
    is_first &= is_blank;
    length += text[length] == '\n';
    g_string_append_len(list, text, (gssize)length);
    text += length;
  }
  return g_string_free(g_string_append_c(list, ']'), FALSE);
}

Database *database_parse(const char *text, const char *path, GError **error) {
  json_error_t fault;
  g_autofree char *from_lines = g_str_has_suffix(path, ".jsonl") ? lines_as_list(text) : NULL;
  g_autoptr(json_t) list = json_loads(from_lines ? from_lines : text, JSON_DECODE_ANY, &fault);
  if (!list) {
    g_set_error(error, DATABASE_ERROR, 0, "%s:%d:%d: not valid JSON: %s; " ADVICE, path, fault.line,
                fault.column, g_strdelimit(fault.text, "\r\n", ' '));
    return NULL;
  }
  if (!json_is_array(list)) {
    g_set_error(error, DATABASE_ERROR, 0, "%s is not a list of compile commands; " ADVICE, path);
    return NULL;
  }
  // Where the database is a link into a build folder, relative directories start from there.
  g_autofree char *real = realpath(path, NULL);
  g_autofree char *folder = g_path_get_dirname(real ? real : path);
  g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func((GDestroyNotify)compile_entry_free);
  for (size_t i = 0; i < json_array_size(list); i++) {
    CompileEntry *entry = read_entry(json_array_get(list, i), folder, error);
    if (!entry) {
      g_prefix_error(error, "%s: entry %zu: ", path, i + 1);
      return NULL;
    }
    g_ptr_array_add(entries, entry);
  }
  Database *database = g_new0(Database, 1);
  *database = (Database){g_canonicalize_filename(path, NULL), without_inner_steps(entries)};
  return database;
}

Database *database_load(const char *path, GError **error) {
  g_autofree char *file = g_file_test(path, G_FILE_TEST_IS_DIR)
                              ? g_build_filename(path, "compile_commands.json", NULL)
                              : g_strdup(path);
  if (!g_file_test(file, G_FILE_TEST_EXISTS)) {
    g_set_error(error, DATABASE_ERROR, 0,
                "there is no %s; make a compile_commands.json with `cmake "
                "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON` or `bear -- make`, and give -p its folder",
                file);
    return NULL;
  }
  g_autofree char *text = words_read_text(file, "database", DATABASE_SIZE_LIMIT, error);
  return text ? database_parse(text, file, error) : NULL;
}

void database_free(Database *database) {
  if (!database) return;
  g_free(database->path);
  g_ptr_array_unref(database->entries);
  g_free(database);
}
