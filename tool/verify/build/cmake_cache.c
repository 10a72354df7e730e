#include "verify/build/cmake_cache.h"

#include <string.h>

typedef struct {
  char *name, *type, *value;
} Entry;

static void clear_entry(void *data) {
  Entry *entry = data;
  g_free(entry->name);
  g_free(entry->type);
  g_free(entry->value);
}

// A line is NAME:TYPE=VALUE. An odd name has double quotes; a value that ends in a space, single.
static GArray *read_entries(const char *build_folder) {
  GArray *entries = g_array_new(FALSE, FALSE, sizeof(Entry));
  g_array_set_clear_func(entries, clear_entry);
  g_autofree char *path = g_build_filename(build_folder, "CMakeCache.txt", NULL);
  g_autofree char *text = NULL;
  if (!build_folder || !g_file_get_contents(path, &text, NULL, NULL)) return entries;
  g_autoptr(GRegex) regex =
      g_regex_new("^(?|\"([^\"\\n]*)\"|([^#/\\s][^=:\\n]*)):([A-Z]+)=(?|'(.*\\s)'|(.*?))\\r?$",
                  G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL)) {
    Entry entry = {g_match_info_fetch(match, 1), g_match_info_fetch(match, 2),
                   g_match_info_fetch(match, 3)};
    g_array_append_val(entries, entry);
  }
  return entries;
}

char *cmake_cache_value(const char *build_folder, const char *name) {
  g_autoptr(GArray) entries = read_entries(build_folder);
  for (guint i = 0; i < entries->len; i++) {
    const Entry *entry = &g_array_index(entries, Entry, i);
    if (g_str_equal(entry->name, name) && *entry->value) return g_strdup(entry->value);
  }
  return NULL;
}

static bool names_path_in(const char *value, const char *folder) {
  g_auto(GStrv) items = g_strsplit(value, ";", -1);
  for (char **item = items; *item; item++) {
    g_autofree char *real = g_path_is_absolute(*item) ? path_resolve(*item) : NULL;
    if (real && path_is_within(real, folder)) return true;
  }
  return false;
}

static bool is_carried(const Entry *entry, bool for_cuda, const char *toolkit) {
  // What CMake found in a toolkit, which it must look for again; and ccache and its kin.
  static const char *const left_out[] = {"CUDAToolkit_*", "CUDA_*_LIBRARY", "CUDA_TOOLKIT_*",
                                         "CUDA_NVCC_EXECUTABLE", "CMAKE_*_LAUNCHER"};
  if (g_str_equal(entry->type, "INTERNAL") || g_str_equal(entry->type, "STATIC") ||
      g_str_has_suffix(entry->value, "-NOTFOUND"))
    return false;
  // A folder that was configured under `acc-cc --exec` names acc-cc's stand-in for the toolkit.
  if (strstr(entry->value, "/libexec/acc-cc/")) return false;
  if (!for_cuda && (g_str_equal(entry->name, "CMAKE_CUDA_COMPILER") ||
                    (toolkit && names_path_in(entry->value, toolkit))))
    return false;
  for (gsize i = 0; i < G_N_ELEMENTS(left_out); i++)
    if (g_pattern_match_simple(left_out[i], entry->name)) return false;
  return true;
}

// In a bracket argument nothing is expanded. Its brackets are made longer than any in the text.
static void append_argument(GString *script, const char *text) {
  g_autoptr(GString) fence = g_string_new("=");
  while (strstr(text, fence->str)) g_string_append_c(fence, '=');
  g_string_append_printf(script, "[%s[%s]%s] ", fence->str, text, fence->str);
}

static void append_set(GString *script, const char *name, const char *type, const char *value) {
  g_string_append(script, "set(");
  append_argument(script, name);
  append_argument(script, value);
  g_string_append_printf(script, "CACHE %s \"\")\n",
                         g_str_equal(type, "UNINITIALIZED") ? "STRING" : type);
}

// Where FetchContent's download has been copied, says that it is there.
static void append_download(GString *script, const Entry *entry, const char *build_folder,
                            const Scratch *scratch) {
  static const char prefix[] = "FETCHCONTENT_SOURCE_DIR_";
  if (!g_str_has_prefix(entry->name, prefix) || *entry->value) return;
  g_autofree char *name = g_ascii_strdown(entry->name + strlen(prefix), -1);
  g_autofree char *path = g_strdup_printf("%s%s/_deps/%s-src", scratch->tree, build_folder, name);
  if (g_file_test(path, G_FILE_TEST_IS_DIR)) append_set(script, entry->name, "PATH", path);
}

char *cmake_cache_script(const char *build_folder, const Scratch *scratch, bool for_cuda,
                         const char *toolkit) {
  GString *script = g_string_new(NULL);
  g_autoptr(GArray) entries = read_entries(build_folder);
  for (guint i = 0; i < entries->len; i++) {
    const Entry *entry = &g_array_index(entries, Entry, i);
    append_download(script, entry, build_folder, scratch); // The first set() of a name holds.
    if (!is_carried(entry, for_cuda, toolkit)) continue;
    g_autofree char *value = scratch_relocate(scratch, entry->value);
    append_set(script, entry->name, entry->type, value);
  }
  return g_string_free(script, FALSE);
}
