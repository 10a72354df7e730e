#include "verify/build/project.h"

#include "verify/build/cmake_cache.h"
#include "verify/sandbox/scratch.h"

#include <jansson.h>
#include <string.h>

bool folder_has_makefile(const char *folder) {
  return folder_holds(folder, "GNUmakefile") || folder_holds(folder, "makefile") ||
         folder_holds(folder, "Makefile");
}

// Moves `*folder` to its parent. False at the top of the file system.
static bool ascend(char **folder) {
  char *parent = g_path_get_dirname(*folder);
  bool moved = !g_str_equal(parent, *folder);
  g_free(*folder);
  *folder = parent;
  return moved;
}

static char *meson_source_folder(const char *build_folder) {
  g_autofree char *path = g_build_filename(build_folder, "meson-info", "meson-info.json", NULL);
  json_t *info = json_load_file(path, 0, NULL);
  char *source =
      g_strdup(json_string_value(json_object_get(json_object_get(info, "directories"), "source")));
  json_decref(info);
  return source;
}

char *build_folder_source(const char *folder) {
  g_autofree char *source = cmake_cache_value(folder, "CMAKE_HOME_DIRECTORY");
  if (!source) source = meson_source_folder(folder);
  return source && g_file_test(source, G_FILE_TEST_IS_DIR) ? path_resolve(source) : NULL;
}

static bool take_configured(Project *project, const char *folder) {
  project->source_folder = build_folder_source(folder);
  if (!project->source_folder) return false;
  project->system = folder_holds(folder, "CMakeCache.txt") ? BUILD_BY_CMAKE : BUILD_BY_MESON;
  project->build_folder = g_strdup(folder);
  return true;
}

// Build files in subfolders have the same name as the top one, but start no project.
static bool starts_project(const char *folder, const char *name) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  g_autofree char *text = NULL;
  return g_file_get_contents(path, &text, NULL, NULL) &&
         g_regex_match_simple("^\\s*project\\s*\\(", text,
                              G_REGEX_MULTILINE | G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static bool take(Project *project, BuildSystem system, const char *folder) {
  project->system = system;
  project->source_folder = g_strdup(folder);
  return true;
}

static bool take_unconfigured(Project *project, const char *folder) {
  if (starts_project(folder, "CMakeLists.txt")) return take(project, BUILD_BY_CMAKE, folder);
  if (starts_project(folder, "meson.build")) return take(project, BUILD_BY_MESON, folder);
  return folder_has_makefile(folder) && take(project, BUILD_BY_MAKE, folder);
}

static bool written_by_cmake(const CompileEntry *entry) {
  for (char **word = entry->arguments; *word; word++)
    if (strstr(*word, "CMakeFiles/")) return true;
  return false;
}

// The database may be a copy that lies far from the build folder in which its commands run.
static bool take_configured_above(Project *project, const char *directory, const char *root) {
  g_autofree char *folder = g_strdup(directory);
  do {
    // A build folder that holds the whole root is another project's.
    if (path_is_within(root, folder) && !g_str_equal(root, folder)) return false;
    if (take_configured(project, folder)) return true;
  } while (ascend(&folder));
  return false;
}

static void detect_from_database(Project *project, const Database *database, const char *root) {
  g_autofree char *path = path_resolve(database->path);
  g_autofree char *folder = g_path_get_dirname(path);
  if (take_configured(project, folder) || database->entries->len == 0) return;
  const CompileEntry *first = database->entries->pdata[0];
  g_autofree char *directory = path_resolve(first->directory);
  if (take_configured_above(project, directory, root)) return;

  // The parent counts if the database has a folder of its own, as build/ beside a Makefile.
  g_autofree char *parent = g_path_get_dirname(folder);
  bool parent_counts = path_is_within(parent, root) && !path_is_within(first->file, folder);
  const char *const candidates[] = {folder, parent_counts ? parent : folder, directory};
  for (gsize i = 0; i < G_N_ELEMENTS(candidates); i++) {
    if (!written_by_cmake(first) && folder_has_makefile(candidates[i])) {
      take(project, BUILD_BY_MAKE, candidates[i]);
      return;
    }
    if (take_unconfigured(project, candidates[i])) return;
  }
}

static void detect_from_files(Project *project, const char *current, const char *root) {
  g_autofree char *folder = g_strdup(path_is_within(current, root) ? current : root);
  while (!take_configured(project, folder) && !take_unconfigured(project, folder))
    if (g_str_equal(folder, root) || !ascend(&folder)) return;
}

// Build files may refer to anything in the repository, also where the root is only a part of it.
static void add_top(Project *project, const char *folder) {
  g_autofree char *home = path_resolve(g_get_home_dir());
  g_autofree char *top = g_strdup(folder);
  while (!path_is_within(home, top) && !folder_holds(top, ".git")) ascend(&top);
  g_ptr_array_add(project->tops, g_strdup(path_is_within(home, top) ? folder : top));
}

Project *project_detect(const ScanRequest *request, bool has_build_command) {
  Project *project = g_new(Project, 1);
  *project = (Project){.system = BUILD_BY_ENTRIES, .tops = g_ptr_array_new_with_free_func(g_free)};
  g_autofree char *current = path_resolve(".");
  if (request->database)
    detect_from_database(project, request->database, request->root);
  else
    detect_from_files(project, current, request->root);
  if (has_build_command) project->system = BUILD_BY_COMMAND;

  add_top(project, request->root);
  if (project->source_folder) g_ptr_array_add(project->tops, g_strdup(project->source_folder));
  if (project->build_folder) g_ptr_array_add(project->tops, g_strdup(project->build_folder));
  for (guint i = 0; i < project->tops->len && !project->work_folder; i++)
    if (path_is_within(current, project->tops->pdata[i])) project->work_folder = g_strdup(current);
  if (!project->work_folder) project->work_folder = g_strdup(request->root);
  return project;
}

void project_free(Project *project) {
  if (!project) return;
  g_free(project->source_folder);
  g_free(project->build_folder);
  g_free(project->work_folder);
  g_ptr_array_unref(project->tops);
  g_free(project);
}
