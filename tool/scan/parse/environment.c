#include "scan/parse/environment.h"

#include "locate/files.h"
#include "locate/installation.h"
#include "scan/parse/parser_pool.h"
#include "scan/parse/prelude.h"

#include <string.h>
#include <unistd.h>

struct Environment {
  const ScanRequest *request;
  Cache *cache;
  ParserPool *parsers;
  ParserSettings settings;
  char *key;
  char *folder, *prelude; // Folders, or NULL.
  bool temporary;         // `folder` goes when the scan ends.
  GHashTable *pch_paths;  // By pch_name: the path, or NULL if it could not be made.
};

static const char *const path_variables[] = {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", NULL};

Environment *environment_new(const ScanRequest *request, GVariant *words, Cache *cache) {
  Environment *environment = g_new0(Environment, 1);
  const char *include = request->toolkit ? request->toolkit->include : "";
  environment->request = request;
  environment->cache = cache;
  environment->parsers = parser_pool_new();
  environment->settings = (ParserSettings){request->root, include, words};
  environment->pch_paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);

  g_autoptr(GChecksum) key = g_checksum_new(G_CHECKSUM_SHA256);
  g_autofree char *parser = parser_program();
  // The folders' stamps change when a header that was missing gets installed.
  const char *stamped[] = {"/proc/self/exe",     parser, ACC_CLANG_LIBRARY, "/usr/include",
                           "/usr/local/include", include};
  for (gsize i = 0; i < G_N_ELEMENTS(stamped); i++) key_add_stamp(key, stamped[i]);
  for (const char *const *name = path_variables; *name; name++)
    key_add(key, g_getenv(*name) ? g_getenv(*name) : "");
  key_add(key, include);
  environment->key = g_strdup(g_checksum_get_string(key));
  return environment;
}

void environment_free(Environment *environment) {
  if (!environment) return;
  parser_pool_free(environment->parsers);
  if (environment->folder && environment->temporary) path_remove(environment->folder);
  g_free(environment->folder);
  g_free(environment->prelude);
  g_free(environment->key);
  g_hash_table_unref(environment->pch_paths);
  g_free(environment);
}

const char *environment_key(const Environment *environment) { return environment->key; }

GStrv environment_search_path(const Environment *environment, const Unit *unit) {
  g_autoptr(GStrvBuilder) folders = g_strv_builder_new();
  for (guint i = 0; i < unit->folders->len; i++)
    g_strv_builder_add(folders, unit->folders->pdata[i]);
  for (const char *const *name = path_variables; *name; name++) {
    g_auto(GStrv) listed = g_strsplit(g_getenv(*name) ? g_getenv(*name) : "", ":", -1);
    g_strv_builder_addv(folders, (const char **)listed);
  }
  g_strv_builder_add_many(folders, "/usr/local/include", "/usr/include", NULL);
  if (environment->request->toolkit)
    g_strv_builder_add(folders, environment->request->toolkit->include);
  return g_strv_builder_end(folders);
}

bool environment_rejected_toolkit(const Environment *environment) {
  return environment->prelude && environment->request->toolkit;
}

static void add(GPtrArray *arguments, const char *flag, const char *value) {
  g_ptr_array_add(arguments, g_strconcat(flag, value, NULL));
}

static GPtrArray *language_arguments(const Environment *environment, Language language) {
  GPtrArray *arguments = g_ptr_array_new_null_terminated(0, g_free, TRUE);
  add(arguments, "-x", language == LANGUAGE_CUDA ? "cuda" : language == LANGUAGE_C ? "c" : "c++");
  add(arguments, "-resource-dir=", ACC_CLANG_RESOURCE_DIR);
  add(arguments, "-ferror-limit=0", NULL);
  add(arguments, "-fno-spell-checking", NULL); // A guess at a misspelled name is no reference.
  add(arguments, "-w", NULL);
  if (language != LANGUAGE_CUDA) return arguments;
  add(arguments, "--cuda-host-only", NULL);
  add(arguments, "-nocudalib", NULL);
  add(arguments, "--cuda-path=",
      environment->prelude ? environment->prelude : environment->request->toolkit->root);
  if (!environment->prelude) return arguments;
  add(arguments, "-nocudainc", NULL);
  add(arguments, "-Xclang", NULL);
  add(arguments, "-include", PRELUDE_HEADER);
  return arguments;
}

// /usr/include must stay behind the C++ library's headers, which reach it by #include_next.
static void add_system_folder(GPtrArray *arguments, const char *folder) {
  add(arguments, g_str_equal(folder, "/usr/include") ? "-idirafter" : "-isystem", folder);
}

static void add_header_folders(const Environment *environment, GPtrArray *arguments) {
  g_autofree char *cccl = g_build_filename(environment->settings.toolkit_include, "cccl", NULL);
  g_autofree char *interface = installation_path("include");
  add_system_folder(arguments, environment->settings.toolkit_include);
  add_system_folder(arguments, cccl);
  add_system_folder(arguments, interface);
}

// The flags to precompile the standard headers with. Units may differ in their macros and search
// paths and still share the result, so -D, -U, -I, -i... and -X... are left out. Flags such as -std
// must match.
static GPtrArray *pch_arguments(const Environment *environment, const Unit *unit) {
  GPtrArray *arguments = language_arguments(environment, unit->language);
  for (guint i = 0; i < unit->flags->len; i++) {
    const char *flag = unit->flags->pdata[i];
    if (*flag == '-' && flag[1] && !strchr("DUIiX", flag[1])) add(arguments, flag, NULL);
  }
  add_header_folders(environment, arguments);
  return arguments;
}

static char *pch_name(const Environment *environment, const Unit *unit) {
  g_autoptr(GPtrArray) arguments = pch_arguments(environment, unit);
  g_autoptr(GChecksum) name = g_checksum_new(G_CHECKSUM_MD5);
  for (guint i = 0; i < arguments->len; i++) key_add(name, arguments->pdata[i]);
  return g_strdup(g_checksum_get_string(name));
}

// The real path of the cache's folder or, where there is none to write in, of a temporary one.
static const char *work_folder(Environment *environment, GError **error) {
  const char *cache = environment->request->cache_dir;
  if (environment->folder) return environment->folder;
  environment->temporary =
      !cache || g_mkdir_with_parents(cache, 0700) != 0 || access(cache, W_OK) != 0;
  g_autofree char *folder =
      environment->temporary ? g_dir_make_tmp("acc-scan-XXXXXX", error) : g_strdup(cache);
  environment->folder = folder ? path_resolve(folder) : NULL;
  return environment->folder;
}

static char *pch_key(const Environment *environment, const char *path) {
  g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
  if (!file) return g_strdup("");
  g_autofree char *digest =
      content_digest(g_mapped_file_get_contents(file), g_mapped_file_get_length(file));
  return g_strconcat(environment->key, digest, NULL);
}

// Sets `*unreadable` if the toolkit's own headers give errors.
static char *make_pch(Environment *environment, const Unit *unit, const char *name,
                      bool *unreadable) {
  const char *folder = work_folder(environment, NULL);
  if (!folder) return NULL;
  g_autofree char *path = g_strdup_printf("%s/%s.pch", folder, name);
  g_autofree char *old_key = pch_key(environment, path);
  g_autoptr(GVariant) known = cache_load(environment->cache, name, old_key, (char *[]){NULL});
  if (known) return g_steal_pointer(&path);

  // libclang writes the file under another name and then renames it.
  g_autofree char *header = installation_path("share/acc-rewrite/precompiled.cuh");
  g_autoptr(GPtrArray) arguments = pch_arguments(environment, unit);
  ParserSettings settings = environment->settings;
  settings.root = path; // No file is below it, so every one that is read counts as a dependency.
  g_autoptr(GVariant) result =
      parser_pool_run(environment->parsers, &settings, header, path, arguments, NULL);
  *unreadable = result && parse_result_has(result, FLAW_CONFLICT);
  if (!result || *unreadable) return NULL;
  g_autofree char *key = pch_key(environment, path);
  cache_store(environment->cache, name, key, (char *[]){NULL}, result);
  return g_steal_pointer(&path);
}

// Installations may share a cache, so each has a prelude of its own.
static bool use_prelude(Environment *environment, GError **error) {
  const char *folder = work_folder(environment, error);
  if (!folder) return false;
  g_autofree char *installation = installation_path("");
  environment->prelude = g_strdup_printf("%s/prelude-%08x", folder, g_str_hash(installation));
  environment->settings.toolkit_include = environment->prelude;
  return prelude_write(environment->request->policies, environment->prelude, error);
}

// Returns false if the toolkit's own headers give errors.
static bool make_pchs(Environment *environment, const GPtrArray *units) {
  for (guint i = 0; i < units->len; i++) {
    const Unit *unit = units->pdata[i];
    if (unit->language == LANGUAGE_C) continue;
    g_autofree char *name = pch_name(environment, unit);
    if (g_hash_table_contains(environment->pch_paths, name)) continue;
    bool unreadable = false;
    char *path = make_pch(environment, unit, name, &unreadable);
    g_hash_table_insert(environment->pch_paths, g_steal_pointer(&name), path);
    if (unreadable && unit->language == LANGUAGE_CUDA && !environment->prelude) return false;
  }
  return true;
}

bool environment_prepare(Environment *environment, const GPtrArray *units, GError **error) {
  if (units->len == 0) return true;
  if ((environment->request->toolkit || environment->prelude) && make_pchs(environment, units))
    return true;
  return use_prelude(environment, error) && make_pchs(environment, units);
}

static GPtrArray *unit_arguments(const Environment *environment, const Unit *unit,
                                 const char *pch) {
  GPtrArray *arguments = language_arguments(environment, unit->language);
  for (guint i = 0; i < unit->flags->len; i++) add(arguments, unit->flags->pdata[i], NULL);
  add_header_folders(environment, arguments);
  if (pch) {
    add(arguments, "-include-pch", NULL);
    add(arguments, pch, NULL);
  }
  return arguments;
}

static const char *standard_pch(const Environment *environment, const Unit *unit) {
  g_autofree char *name = pch_name(environment, unit);
  return g_hash_table_lookup(environment->pch_paths, name);
}

// The group's precompiled header builds on the standard one. Precompiling skips function bodies, so
// the headers are parsed a second time for their facts.
void environment_precompile(const Environment *environment, UnitGroup *group) {
  g_autoptr(GPtrArray) arguments =
      unit_arguments(environment, group->model, standard_pch(environment, group->model));
  for (guint i = 0; i < group->headers->len; i++) {
    add(arguments, "-Xclang", NULL);
    add(arguments, "-include", ((ProjectFile *)group->headers->pdata[i])->path);
  }
  // libclang would make the file readable by all.
  g_autofree char *folder = g_dir_make_tmp("acc-scan-XXXXXX", NULL);
  if (!folder) return;
  group->pch = g_build_filename(folder, "headers.pch", NULL);
  g_autoptr(GVariant) saved = parser_pool_run(environment->parsers, &environment->settings,
                                              EMPTY_SOURCE, group->pch, arguments, NULL);
  if (saved && !parse_result_has(saved, FLAW_ERROR))
    group->result = parser_pool_run(environment->parsers, &environment->settings, EMPTY_SOURCE,
                                    NULL, arguments, NULL);
  if (!group->result || parse_result_has(group->result, FLAW_CONFLICT)) unit_group_release(group);
}

static GVariant *parse_with(const Environment *environment, const Unit *unit, const char *pch,
                            GError **error) {
  g_autoptr(GPtrArray) arguments = unit_arguments(environment, unit, pch);
  return parser_pool_run(environment->parsers, &environment->settings, unit->file->path, NULL,
                         arguments, error);
}

GVariant *environment_parse(const Environment *environment, const Unit *unit, GError **error) {
  const char *group_pch = unit->group ? unit->group->pch : NULL;
  const char *fastest_first[] = {group_pch, standard_pch(environment, unit)};
  for (gsize i = 0; i < G_N_ELEMENTS(fastest_first); i++) {
    const char *pch = fastest_first[i];
    g_autoptr(GError) failure = NULL;
    g_autoptr(GVariant) result = pch ? parse_with(environment, unit, pch, &failure) : NULL;
    if (result && !parse_result_has(result, FLAW_CONFLICT))
      return pch == group_pch ? unit_group_complete(unit->group, result) : g_steal_pointer(&result);
    if (g_error_matches(failure, G_SPAWN_ERROR, G_SPAWN_ERROR_IO)) { // It would only hang again.
      g_propagate_error(error, g_steal_pointer(&failure));
      return NULL;
    }
  }
  return parse_with(environment, unit, NULL, error);
}
