#include "driver/probe.h"

#include <gio/gio.h>
#include <string.h>

#include "database/database.h"
#include "database/host_options.h"
#include "driver/reach.h"
#include "locate/files.h"
#include "policy/policy.h"

typedef enum { PROBER_NONE, PROBER_AUTOCONF, PROBER_CMAKE, PROBER_MESON } Prober;

// Each build system compiles its probes in a place that it keeps for them.
static Prober find_prober(void) {
  g_autofree char *folder = g_get_current_dir();
  if (strstr(folder, "/CMakeFiles/CMakeScratch/") || strstr(folder, "/CMakeFiles/CMakeTmp"))
    return PROBER_CMAKE;
  if (strstr(folder, "/meson-private/tmp")) return PROBER_MESON;
  return folder_holds(folder, "confdefs.h") ? PROBER_AUTOCONF : PROBER_NONE;
}

static bool is_probe(Prober prober, const char *path) {
  if (path[0] == '-' || language_of_source(path) == LANGUAGE_OTHER) return false;
  g_autofree char *name = g_path_get_basename(path);
  if (prober == PROBER_AUTOCONF) return g_str_has_prefix(name, "conftest.");
  // CMake's checks of the compiler itself have stand_in/probe/cuda_runtime.h.
  return !g_str_has_prefix(name, "CMake");
}

static char *first_group(const char *pattern, const char *text) {
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  return g_regex_match(regex, text, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
}

// A probe for a function declares it as `char NAME();`, with no header, and only links. Returns
// that name, or NULL for a probe of another kind.
static char *probed_function(const char *text, const char *const *words) {
  static const char cmake_option[] = "-DCHECK_FUNCTION_EXISTS=";
  for (; *words; words++)
    if (g_str_has_prefix(*words, cmake_option)) return g_strdup(*words + strlen(cmake_option));
  return first_group("^[ \\t]*char (\\w+) \\((?:void)?\\);", text);
}

// If `name` has a neutral form, makes the probe link by renaming it to a function that the backend
// has. It does not matter which, since the probe never runs.
static bool answer_for_function(const Driver *driver, const char *name, GStrvBuilder *command,
                                Steps *steps, GError **error) {
  g_autofree char *folder = installation_path("share/acc-rewrite/policies");
  g_autoptr(PolicySet) policies = policy_set_load(folder, (const char *[]){NULL}, error);
  if (!policies) return false;
  const Entry *entry = policy_set_name(policies, name, "");
  if (!entry || !(entry->to || entry->call)) return true;
  g_autofree char *header = steps_scratch_file(steps, "function.h", error);
  g_autofree char *text = g_strdup_printf("#pragma redefine_extname %s %s\n", name,
                                          driver->rocm ? "hipGetLastError" : "accGetLastError");
  if (!header || !g_file_set_contents(header, text, -1, error)) return false;
  g_strv_builder_add_many(command, "-include", header, NULL);
  return true;
}

// What has no neutral form stays as it is, and then fails to compile.
static char *rewritten_copy(const char *source, const char *text, Steps *steps, GError **error) {
  g_autofree char *folder = steps_scratch_file(steps, "probe", error);
  if (!folder) return NULL;
  g_autofree char *name = g_path_get_basename(source);
  g_autofree char *copy = g_build_filename(folder, name, NULL);
  g_mkdir_with_parents(folder, 0700);
  if (!g_file_set_contents(copy, text, -1, error)) return NULL;
  g_autofree char *program = installation_path("bin/acc-rewrite");
  g_autoptr(GSubprocess) rewriter =
      g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE, error, program, "--fix", "--no-cache",
                       "--no-cuda-toolkit", "--root", folder, copy, NULL);
  return rewriter && g_subprocess_wait(rewriter, NULL, error) ? g_steal_pointer(&copy) : NULL;
}

static bool add_probe(const Driver *driver, const char *source, const char *text,
                      const char *const *words, GStrvBuilder *command, Steps *steps,
                      GError **error) {
  g_autofree char *function = probed_function(text, words);
  if (function) {
    g_strv_builder_add(command, source);
    return answer_for_function(driver, function, command, steps, error);
  }
  g_autofree char *copy = rewritten_copy(source, text, steps, error);
  g_autofree char *rewritten = NULL;
  if (!copy || !g_file_get_contents(copy, &rewritten, NULL, error)) return false;
  // If nothing was rewritten the original is compiled, since some probes test how the compiler
  // handles its file's name.
  g_autofree char *folder = g_path_get_dirname(source);
  if (g_str_equal(rewritten, text))
    g_strv_builder_add(command, source);
  else
    g_strv_builder_add_many(command, "-iquote", folder, copy, NULL);
  return true;
}

// A probe that only asks whether a library exists calls nothing in it. acc-cc drops NVIDIA's
// libraries from a link, so such a probe would always pass. This fails it for those that the
// backend lacks.
static bool check_libraries(const Driver *driver, Prober prober, const char *text,
                            const char *const *words, GError **error) {
  if (prober != PROBER_MESON && !strstr(text, "return main ();")) return true;
  for (; *words; words++) {
    const char *library = reach_library_name(*words);
    if (!library || reach_offers_library(driver, library)) continue;
    g_set_error(error, DRIVER_ERROR, 0,
                "the %s backend has no lib%s; configure without it, or use --backend=cuda",
                driver->backend->title, library);
    return false;
  }
  return true;
}

GStrv probe_redirect(const Driver *driver, const char *const *words, Steps *steps, GError **error) {
  Prober prober = driver->backend->uses_toolkit ? PROBER_NONE : find_prober();
  if (prober == PROBER_NONE) return g_strdupv((GStrv)words);
  g_autoptr(GStrvBuilder) command = g_strv_builder_new();
  for (const char *const *word = words; *word;) {
    HostArgument argument = host_argument_read(word);
    g_autofree char *text = NULL;
    if (argument.value || !is_probe(prober, *word) ||
        !g_file_get_contents(*word, &text, NULL, NULL)) {
      for (int i = 0; i < argument.word_count; i++) g_strv_builder_add(command, word[i]);
    } else if (!check_libraries(driver, prober, text, words, error) ||
               !add_probe(driver, *word, text, words, command, steps, error)) {
      return NULL;
    }
    word += argument.word_count;
  }
  return g_strv_builder_end(command);
}
