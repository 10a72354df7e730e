#include "verify/build/survey.h"

#include "locate/installation.h"
#include "verify/build/project.h"

#include <string.h>
#include <sys/stat.h>

static const goffset FILE_SIZE_LIMIT = 256 << 20, OUTSIDE_SIZE_LIMIT = 64 << 20;

typedef struct {
  Scratch *scratch;
  const GPtrArray *own;
  GPtrArray *paths;
  GHashTable *seen;
} Survey;

static bool is_build_folder(const char *folder) {
  return (folder_holds(folder, "CMakeCache.txt") && !folder_holds(folder, "CMakeLists.txt")) ||
         folder_holds(folder, "meson-private");
}

// What a CMake build in the source folder leaves there.
static bool is_build_state(const char *name) {
  return g_str_equal(name, "CMakeCache.txt") || g_str_equal(name, "CMakeFiles") ||
         g_str_equal(name, "CTestTestfile.cmake");
}

static bool is_bound_to_place(const char *path, const char *name) {
  static const char *const names[] = {".git", ".hg", ".svn", "node_modules", NULL};
  return g_strv_contains(names, name) || folder_holds(path, "pyvenv.cfg") ||
         folder_holds(path, "conda-meta") || folder_holds(path, "CACHEDIR.TAG") ||
         folder_holds(path, "bin/ptxas");
}

// Stops counting once past the limit. Every entry counts as a block at least.
static goffset add_size(const char *path, goffset size) {
  struct stat status;
  if (lstat(path, &status) != 0) return size;
  size += status.st_size + 4096;
  g_autoptr(GDir) folder = S_ISDIR(status.st_mode) ? g_dir_open(path, 0, NULL) : NULL;
  for (const char *name;
       folder && size <= OUTSIDE_SIZE_LIMIT && (name = g_dir_read_name(folder));) {
    g_autofree char *child = g_build_filename(path, name, NULL);
    size = add_size(child, size);
  }
  return size;
}

static bool holds_any(const char *folder, const GPtrArray *paths) {
  for (guint i = 0; i < paths->len; i++)
    if (path_is_within(paths->pdata[i], folder)) return true;
  return false;
}

static bool is_systems(const char *path) {
  static const char *const folders[] = {"/bin",  "/dev", "/etc",  "/lib", "/lib64", "/nix",
                                        "/proc", "/run", "/sbin", "/sys", "/usr"};
  for (gsize i = 0; i < G_N_ELEMENTS(folders); i++)
    if (path_is_within(path, folders[i])) return true;
  return false;
}

void survey_add_outside(Scratch *scratch, const char *path) {
  if (scratch_is_in_top(scratch, path) || is_systems(path) || holds_any(path, scratch->tops) ||
      path_is_within(scratch->path, path) || !g_file_test(path, G_FILE_TEST_EXISTS))
    return;
  if (is_build_folder(path) || add_size(path, 0) <= OUTSIDE_SIZE_LIMIT)
    scratch_add_top(scratch, path);
  else
    scratch_borrow(scratch, path);
}

// A build folder of something else holds a library that the project uses, or this very tool.
static bool is_dependency(const Survey *survey, const char *build_folder) {
  g_autofree char *programs = installation_path("bin");
  g_autofree char *source = build_folder_source(build_folder);
  return path_is_within(programs, build_folder) || (source && !holds_any(source, survey->own));
}

static void visit(Survey *survey, const char *path, bool is_top);

static void visit_children(Survey *survey, const char *path) {
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  for (const char *name; folder && (name = g_dir_read_name(folder));) {
    g_autofree char *child = g_build_filename(path, name, NULL);
    if (!is_build_state(name)) visit(survey, child, false);
  }
}

// The sources that CMake's FetchContent has downloaded need not be downloaded again.
static void visit_downloads(Survey *survey, const char *build_folder) {
  g_autofree char *path = g_build_filename(build_folder, "_deps", NULL);
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  for (const char *name; folder && (name = g_dir_read_name(folder));) {
    g_autofree char *child = g_build_filename(path, name, NULL);
    if (g_str_has_suffix(name, "-src")) visit(survey, child, false);
  }
}

static void visit(Survey *survey, const char *path, bool is_top) {
  struct stat status;
  if (lstat(path, &status) != 0 || g_hash_table_contains(survey->seen, path)) return;
  bool is_folder = S_ISDIR(status.st_mode), is_link = S_ISLNK(status.st_mode);
  if (!is_folder && !is_link && !S_ISREG(status.st_mode)) return;
  const char *name = strrchr(path, '/') + 1;
  bool is_build = is_folder && is_build_folder(path);
  if (status.st_size > FILE_SIZE_LIMIT || (is_build && is_dependency(survey, path)) ||
      (!is_top && !is_link && (is_folder || name[0] == '.') && is_bound_to_place(path, name))) {
    scratch_borrow(survey->scratch, path);
    return;
  }
  char *kept = g_strdup(path);
  g_ptr_array_add(survey->paths, kept);
  g_hash_table_add(survey->seen, kept);
  if (is_link) {
    g_autofree char *target = path_resolve(path);
    survey_add_outside(survey->scratch, target);
  } else if (is_build) {
    visit_downloads(survey, path);
  } else if (is_folder) {
    visit_children(survey, path);
  }
}

GPtrArray *survey_project(Scratch *scratch, const GPtrArray *own) {
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  Survey survey = {scratch, own, g_ptr_array_new_with_free_func(g_free), seen};
  for (guint i = 0; i < scratch->tops->len; i++) { // Links add tops on the way.
    g_autofree char *top = g_strdup(scratch->tops->pdata[i]);
    visit(&survey, top, true);
  }
  return survey.paths;
}
