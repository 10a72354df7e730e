#include "verify/build/cmake_cache.h"

#include "locate/installation.h"

#include <string.h>

typedef struct {
  char *name, *type, *value;
  bool is_given;  // Whether it is known to come from the user's command line.
  bool is_module; // Whether it is a part of what pkg-config said of a module.
} Entry;

static void clear_entry(void *data) {
  Entry *entry = data;
  g_free(entry->name);
  g_free(entry->type);
  g_free(entry->value);
}

// A line is NAME:TYPE=VALUE. An odd name has double quotes; a value that ends in a space, single.
static GArray *read_entries(const char *build_folder) {
  static const char given[] = "//No help, variable specified on the command line.\n";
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
                   g_match_info_fetch(match, 3), false, false};
    int start = 0;
    g_match_info_fetch_pos(match, 0, &start, NULL);
    entry.is_given =
        (gsize)start >= strlen(given) && g_str_has_prefix(text + start - strlen(given), given);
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

// Marks the results of one pkg_check_modules or pkg_search_module. CUDA's own modules are asked for
// again, since they depend on the backend.
static void mark_module(GArray *entries, const char *prefix) {
  g_autofree char *escaped = g_regex_escape_string(prefix, -1);
  g_autofree char *pattern =
      g_strdup_printf("^(__pkg_config_(checked|arguments)_%s|%s_(FOUND|MODULE_NAME|"
                      "(STATIC_)?(CFLAGS|LDFLAGS|LIBS|LIBRARIES|LIBRARY_DIRS|INCLUDE_DIRS)\\w*|"
                      "(.*_)?(VERSION|PREFIX|INCLUDEDIR|LIBDIR)))$",
                      escaped, escaped);
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
  g_autoptr(GPtrArray) results = g_ptr_array_new();
  for (guint i = 0; i < entries->len; i++) {
    Entry *entry = &g_array_index(entries, Entry, i);
    if (!g_regex_match(regex, entry->name, 0, NULL)) continue;
    if (strstr(entry->value, "cuda") || strstr(entry->value, STAND_IN_FOLDER)) return;
    g_ptr_array_add(results, entry);
  }
  for (guint i = 0; i < results->len; i++) ((Entry *)results->pdata[i])->is_module = true;
}

// Marks the results of pkg-config so that they are copied. The PKG_CONFIG_PATH that found a module
// may no longer be set, and the user's own build folder also goes on with its cached results.
static void mark_modules(GArray *entries) {
  static const char checked[] = "__pkg_config_checked_";
  for (guint i = 0; i < entries->len; i++) {
    const char *name = g_array_index(entries, Entry, i).name;
    if (g_str_has_prefix(name, checked)) mark_module(entries, name + strlen(checked));
  }
}

static bool is_carried(const Entry *entry) {
  // ccache and its kin would keep a compiler from running, and the rest is CMake's own state.
  if (g_pattern_match_simple("CMAKE_*_LAUNCHER", entry->name)) return false;
  if (entry->is_given || entry->is_module) return true;
  return !g_str_equal(entry->type, "INTERNAL") && !g_str_equal(entry->type, "STATIC") &&
         !g_str_has_suffix(entry->value, "-NOTFOUND");
}

// The user's folder was configured with the real toolkit, or under `acc-cc --exec` with its
// stand-in. The copy's may need the other.
typedef struct {
  char *real; // Its real path. NULL if it has no folder of its own, as in a distribution or conda.
  char *root, *nvcc; // Of the one to build with.
  bool wants_real;
} Toolkits;

static void toolkits_clear(Toolkits *toolkits) {
  g_free(toolkits->real);
  g_free(toolkits->root);
  g_free(toolkits->nvcc);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Toolkits, toolkits_clear)

static Toolkits toolkits_for(Backend backend, const Toolkit *toolkit) {
  Toolkits toolkits = {.wants_real = toolkit && backend_row(backend)->uses_toolkit};
  g_autofree char *real = toolkit ? path_resolve(toolkit->root) : NULL;
  if (real && strstr(strrchr(real, '/'), "cuda")) toolkits.real = g_steal_pointer(&real);
  toolkits.root =
      toolkits.wants_real ? g_strdup(toolkit->root) : installation_path(STAND_IN_FOLDER);
  toolkits.nvcc = toolkits.wants_real ? g_strdup(toolkit->nvcc)
                                      : g_build_filename(toolkits.root, "bin", "nvcc", NULL);
  return toolkits;
}

// The part of `path` below a toolkit that this build is not to use, or NULL.
static char *below_other_toolkit(const Toolkits *toolkits, const char *path) {
  if (!g_path_is_absolute(path)) return NULL;
  const char *stand_in = strstr(path, "/" STAND_IN_FOLDER);
  if (stand_in) return g_strdup(stand_in + strlen("/" STAND_IN_FOLDER));
  g_autofree char *real = path_resolve(path);
  if (toolkits->wants_real || !toolkits->real || !path_is_within(real, toolkits->real)) return NULL;
  return g_strdup(real + strlen(toolkits->real));
}

// NULL where the toolkit to build with has no such file.
static char *in_own_toolkit(const Toolkits *toolkits, const char *below) {
  if (g_str_equal(below, "/bin/nvcc")) return g_strdup(toolkits->nvcc);
  // The real toolkit's include and lib64 are links into targets/.
  g_autoptr(GRegex) target = g_regex_new("^/targets/[^/]+", G_REGEX_RAW, 0, NULL);
  g_autofree char *plain = g_regex_replace_literal(target, below, -1, 0, "", 0, NULL);
  g_autofree char *path = g_strconcat(toolkits->root, plain, NULL);
  if (g_file_test(path, G_FILE_TEST_EXISTS)) return g_steal_pointer(&path);
  // The stand-in also has the host compilers, which are on PATH.
  return g_str_has_prefix(below, "/bin/") ? g_find_program_in_path(below + strlen("/bin/")) : NULL;
}

// The stand-in has the toolkit's folders of headers, but no Thrust in them. From CUDA 13 on, Thrust
// is in include/cccl. Before that it is in include, and only the entry's name tells.
static bool is_folder_of_thrust(const Entry *entry, const char *below) {
  g_autofree char *name = g_ascii_strdown(entry->name, -1);
  return strstr(below, "/include/cccl") || (strstr(below, "/include") && strstr(name, "thrust"));
}

// The value for this build, or NULL if CMake is to look for it again.
static char *translate(const Entry *entry, const Toolkits *toolkits) {
  static const char *const compilers[] = {"CMAKE_CUDA_COMPILER", "CUDA_NVCC_EXECUTABLE",
                                          "CUDAToolkit_NVCC_EXECUTABLE", NULL};
  if (!toolkits->wants_real && g_strv_contains(compilers, entry->name))
    return g_strdup(toolkits->nvcc);
  // These were found in a toolkit, which may share its folder with everything else.
  static const char *const found[] = {"CUDAToolkit_*_DIR*", "CUDA_*_LIBRARY",
                                      "CUDA_TOOLKIT_INCLUDE"};
  for (gsize i = 0; i < G_N_ELEMENTS(found) && !entry->is_given; i++)
    if (g_pattern_match_simple(found[i], entry->name)) return NULL;
  static const char *const roots[] = {"CUDAToolkit_ROOT", "CUDA_TOOLKIT_ROOT_DIR", NULL};
  if (!toolkits->wants_real && g_strv_contains(roots, entry->name)) return g_strdup(toolkits->root);

  g_auto(GStrv) items = g_strsplit(entry->value, ";", -1);
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  for (char **item = items; *item; item++) {
    g_autofree char *below = below_other_toolkit(toolkits, *item);
    bool was_found = below && !entry->is_given;
    if (was_found && !toolkits->wants_real && is_folder_of_thrust(entry, below)) continue;
    g_autofree char *own = below ? in_own_toolkit(toolkits, below) : g_strdup(*item);
    if (own) g_strv_builder_add(builder, own);
  }
  g_auto(GStrv) kept = g_strv_builder_end(builder);
  return kept[0] || !items[0] ? g_strjoinv(";", kept) : NULL;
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

// If FetchContent's download was copied with the project, tells CMake to use it rather than
// download again.
static void append_download(GString *script, const Entry *entry, const char *build_folder,
                            const Scratch *scratch) {
  static const char prefix[] = "FETCHCONTENT_SOURCE_DIR_";
  if (!g_str_has_prefix(entry->name, prefix) || *entry->value) return;
  g_autofree char *name = g_ascii_strdown(entry->name + strlen(prefix), -1);
  g_autofree char *path = g_strdup_printf("%s%s/_deps/%s-src", scratch->tree, build_folder, name);
  if (g_file_test(path, G_FILE_TEST_IS_DIR)) append_set(script, entry->name, "PATH", path);
}

// CUDAHOSTCXX was read when the folder was configured, and CMake keeps it outside the cache.
static void append_host_compiler(GString *script, const char *build_folder,
                                 const Scratch *scratch) {
  g_autofree char *major = cmake_cache_value(build_folder, "CMAKE_CACHE_MAJOR_VERSION");
  g_autofree char *minor = cmake_cache_value(build_folder, "CMAKE_CACHE_MINOR_VERSION");
  g_autofree char *patch = cmake_cache_value(build_folder, "CMAKE_CACHE_PATCH_VERSION");
  if (!major || !minor || !patch) return;
  g_autofree char *path = g_strdup_printf("%s/CMakeFiles/%s.%s.%s/CMakeCUDACompiler.cmake",
                                          build_folder, major, minor, patch);
  g_autofree char *text = NULL;
  g_autoptr(GRegex) regex = g_regex_new("^set\\(CMAKE_CUDA_HOST_COMPILER \"(.+)\"\\)",
                                        G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  if (!g_file_get_contents(path, &text, NULL, NULL) || !g_regex_match(regex, text, 0, &match))
    return;
  g_autofree char *compiler = g_match_info_fetch(match, 1);
  g_autofree char *moved = scratch_relocate(scratch, compiler);
  bool is_stand_in = strstr(moved, "/" STAND_IN_FOLDER);
  append_set(script, "CMAKE_CUDA_HOST_COMPILER", "FILEPATH",
             is_stand_in ? strrchr(moved, '/') + 1 : moved);
}

char *cmake_cache_script(const char *build_folder, const Scratch *scratch, Backend backend,
                         const Toolkit *toolkit) {
  g_auto(Toolkits) toolkits = toolkits_for(backend, toolkit);
  GString *script = g_string_new(NULL);
  g_autoptr(GArray) entries = read_entries(build_folder);
  mark_modules(entries);
  for (guint i = 0; i < entries->len; i++) {
    const Entry *entry = &g_array_index(entries, Entry, i);
    append_download(script, entry, build_folder, scratch); // The first set() of a name holds.
    g_autofree char *translated = is_carried(entry) ? translate(entry, &toolkits) : NULL;
    if (!translated) continue;
    g_autofree char *value = scratch_relocate(scratch, translated);
    append_set(script, entry->name, entry->type, value);
  }
  append_host_compiler(script, build_folder, scratch);
  return g_string_free(script, FALSE);
}
