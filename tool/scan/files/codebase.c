#include "scan/files/codebase.h"

#include "locate/files.h"
#include "scan/files/origin.h"
#include "scan/files/thread.h"
#include "source/paths.h"

#include <string.h>
#include <sys/stat.h>

// What an include names: a file of the project, another file, or nothing.
typedef struct {
  ProjectFile *file;
  char *path;
  bool is_link;
  char *guessed_folder;
  guint64 path_seen_in, folder_seen_in; // As ProjectFile.seen_in.
} Target;

struct SearchPath {
  GStrv folders;
  bool guess;
  GHashTable *targets; // By name.
};

static void free_file(void *data) {
  ProjectFile *file = data;
  g_free(file->path);
  source_file_free(file->source);
  g_free(file->failure);
  g_ptr_array_unref(file->includes);
  if (file->targets) g_hash_table_unref(file->targets);
  if (file->leads_to) g_hash_table_unref(file->leads_to);
  if (file->facts) g_array_unref(file->facts);
  if (file->closures) g_ptr_array_unref(file->closures);
  g_free(file->digest);
  g_free(file);
}

static void free_target(void *data) {
  Target *target = data;
  g_free(target->path);
  g_free(target->guessed_folder);
  g_free(target);
}

static void free_search_path(void *data) {
  SearchPath *search = data;
  g_strfreev(search->folders);
  g_hash_table_unref(search->targets);
  g_free(search);
}

static void read_file(ProjectFile *file, const Codebase *codebase) {
  g_autoptr(GError) error = NULL;
  file->source = source_file_read(file->path, file->name, &error);
  if (!file->source) {
    file->failure = g_strdup(error->message);
    return;
  }
  file->suspect = prefilter_run(codebase->prefilter, file->source, file->includes);
  // Most of a large tree is never looked at again, and keeping it costs more than reading it.
  file->released = codebase->request->drop_plain_text && !file->suspect &&
                   !strstr(file->source->text, WAIVER_MARK);
  if (!file->released) return;
  g_free(file->source->text);
  file->source->text = g_strdup("");
  file->source->length = 0;
}

void codebase_restore_text(ProjectFile *file) {
  if (!file->released) return;
  file->released = false;
  g_autoptr(GError) error = NULL;
  SourceFile *source = source_file_read(file->path, file->name, &error);
  if (error && !file->failure) file->failure = g_strdup(error->message);
  if (!source) return;
  source_file_free(file->source);
  file->source = source;
}

typedef struct {
  const Codebase *codebase;
  GPtrArray *files;
  int next;
} Reading;

// Threads take files by a counter: a queue's lock would cost as much as reading a small file.
static void *read_files(void *data) {
  Reading *reading = data;
  for (guint i; (i = (guint)g_atomic_int_add(&reading->next, 1)) < reading->files->len;)
    read_file(reading->files->pdata[i], reading->codebase);
  return NULL;
}

static void read_in_parallel(const Codebase *codebase, GPtrArray *files) {
  Reading reading = {codebase, files, 0};
  g_autoptr(GPtrArray) threads = g_ptr_array_new();
  for (int i = 1; i < codebase->request->jobs && (guint)i < files->len; i++)
    g_ptr_array_add(threads, thread_start("read", read_files, &reading));
  read_files(&reading);
  for (guint i = 0; i < threads->len; i++) g_thread_join(threads->pdata[i]);
}

static ProjectFile *add_file(Codebase *codebase, const char *path) {
  const ScanRequest *request = codebase->request;
  const char *toolkit = request->toolkit ? request->toolkit->include : NULL;
  if (origin_of(path, request->root, toolkit) != ORIGIN_PROJECT) return NULL;
  ProjectFile *file = g_new0(ProjectFile, 1);
  file->path = g_strdup(path);
  file->name = path_below(request->root, file->path);
  file->includes = g_ptr_array_new_with_free_func(g_free);
  file->excluded = request->is_excluded && request->is_excluded(file->name, request->callback_data);
  g_ptr_array_add(codebase->in_order, file);
  g_hash_table_insert(codebase->files, file->path, file);
  return file;
}

ProjectFile *codebase_file(Codebase *codebase, const char *path) {
  ProjectFile *file = g_hash_table_lookup(codebase->files, path);
  if (file) return file;
  file = add_file(codebase, path);
  if (file) read_file(file, codebase);
  return file;
}

static void index_by_basename(Codebase *codebase, ProjectFile *file) {
  char *basename = strrchr(file->path, '/') + 1;
  GSList *same = g_hash_table_lookup(codebase->by_basename, basename);
  g_hash_table_steal(codebase->by_basename, basename);
  g_hash_table_insert(codebase->by_basename, basename, g_slist_prepend(same, file));
}

Codebase *codebase_new(const ScanRequest *request, const Prefilter *prefilter) {
  Codebase *codebase = g_new0(Codebase, 1);
  *codebase =
      (Codebase){request,
                 prefilter,
                 g_ptr_array_new_with_free_func(free_file),
                 g_hash_table_new(g_str_hash, g_str_equal),
                 g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_target),
                 g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_search_path),
                 g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_slist_free),
                 0};

  for (guint i = 0; i < request->paths->len; i++) {
    const char *path = request->paths->pdata[i];
    ProjectFile *file =
        g_hash_table_contains(codebase->files, path) ? NULL : add_file(codebase, path);
    if (file) index_by_basename(codebase, file);
  }
  read_in_parallel(codebase, codebase->in_order);
  return codebase;
}

void codebase_free(Codebase *codebase) {
  if (!codebase) return;
  g_hash_table_unref(codebase->by_basename);
  g_hash_table_unref(codebase->search_paths);
  g_hash_table_unref(codebase->lookups);
  g_hash_table_unref(codebase->files);
  g_ptr_array_unref(codebase->in_order);
  g_free(codebase);
}

static int compare_files(const void *a, const void *b) {
  return strcmp((*(ProjectFile *const *)a)->name, (*(ProjectFile *const *)b)->name);
}

GPtrArray *codebase_sorted_files(const Codebase *codebase) {
  // Unlike the table's order, this one is nearly sorted already, and is the order in memory.
  GPtrArray *files = g_ptr_array_sized_new(codebase->in_order->len);
  g_ptr_array_extend(files, codebase->in_order, NULL, NULL);
  g_ptr_array_sort(files, compare_files);
  return files;
}

bool codebase_wants(const Codebase *codebase, const ProjectFile *file) {
  const ScanRequest *request = codebase->request;
  return file->reported &&
         (!request->is_wanted || request->is_wanted(file->name, request->callback_data));
}

const char *codebase_file_digest(ProjectFile *file) {
  codebase_restore_text(file);
  if (!file->digest && file->source)
    file->digest = content_digest(file->source->text, file->source->length);
  return file->digest ? file->digest : "";
}

const SearchPath *codebase_search_path(Codebase *codebase, const GPtrArray *folders, bool guess) {
  g_autoptr(GString) key = g_string_new(guess ? "guess" : "");
  for (guint i = 0; i < folders->len; i++)
    g_string_append(g_string_append_c(key, '\n'), folders->pdata[i]);
  SearchPath *search = g_hash_table_lookup(codebase->search_paths, key->str);
  if (search) return search;

  search = g_new0(SearchPath, 1);
  search->folders = g_new0(char *, folders->len + 1);
  for (guint i = 0; i < folders->len; i++) search->folders[i] = g_strdup(folders->pdata[i]);
  search->guess = guess;
  search->targets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_hash_table_insert(codebase->search_paths, g_strdup(key->str), search);
  return search;
}

static Target *look_in(Codebase *codebase, const char *folder, gsize length, const char *name) {
  g_autofree char *start = g_strndup(folder, length);
  g_autofree char *path = *name == '/' ? g_strdup(name) : g_strconcat(start, "/", name, NULL);
  g_strdelimit(path + strlen(path) - strlen(name), "\\", '/');
  Target *target = g_hash_table_lookup(codebase->lookups, path);
  if (!target) {
    target = g_new0(Target, 1);
    target->file = g_hash_table_lookup(codebase->files, path);
    struct stat status;
    if (!target->file && stat(path, &status) == 0 && !S_ISDIR(status.st_mode)) {
      target->path = path_resolve(path);
      target->is_link = g_file_test(path, G_FILE_TEST_IS_SYMLINK);
      target->file = codebase_file(codebase, target->path);
    }
    g_hash_table_insert(codebase->lookups, g_steal_pointer(&path), target);
  }
  return target->file || target->path ? target : NULL;
}

// With no compile command, a name that exactly one requested file ends with is taken to be that.
static Target *guess(Codebase *codebase, const char *name) {
  const char *slash = strrchr(name, '/');
  const GSList *same = g_hash_table_lookup(codebase->by_basename, slash ? slash + 1 : name);
  if (!same || policy_set_header(codebase->request->policies, name, "")) return NULL;
  g_autofree char *standard = g_build_filename("/usr/include", name, NULL);
  g_autofree char *ending = g_strconcat("/", name, NULL);
  const ProjectFile *only = NULL;
  for (; same; same = same->next) {
    if (!g_str_has_suffix(((ProjectFile *)same->data)->path, ending)) continue;
    if (only) return NULL;
    only = same->data;
  }
  if (!only || g_file_test(standard, G_FILE_TEST_EXISTS)) return NULL;
  gsize length = strlen(only->path) - strlen(ending);
  Target *target = look_in(codebase, only->path, length, name);
  if (target && !target->guessed_folder) target->guessed_folder = g_strndup(only->path, length);
  return target;
}

static Target *resolve(Codebase *codebase, const ProjectFile *from, const char *spelling,
                       const SearchPath *search, bool *searched) {
  const char *name = spelling + 1;
  gsize folder_length = (gsize)(strrchr(from->path, '/') - from->path);
  Target *target = *spelling == '"' ? look_in(codebase, from->path, folder_length, name) : NULL;
  *searched = !target;
  if (target || g_hash_table_lookup_extended(search->targets, name, NULL, (void **)&target))
    return target;
  for (char **folder = search->folders; *folder && !target; folder++)
    target = look_in(codebase, *folder, strlen(*folder), name);
  if (!target && search->guess) target = guess(codebase, name);
  g_hash_table_insert(search->targets, g_strdup(name), target);
  return target;
}

ProjectFile *codebase_resolve(Codebase *codebase, const ProjectFile *from, const char *spelling,
                              const SearchPath *search) {
  bool searched = false;
  const Target *target = resolve(codebase, from, spelling, search, &searched);
  return target && !target->is_link ? target->file : NULL;
}

void codebase_note_include(ProjectFile *file, ProjectFile *included) {
  if (!file->leads_to) file->leads_to = g_hash_table_new(NULL, NULL);
  if (included != file) g_hash_table_add(file->leads_to, included);
}

static bool is_first_sight(const Codebase *codebase, guint64 *seen_in) {
  bool first = *seen_in != codebase->walks;
  *seen_in = codebase->walks;
  return first;
}

// Extends closure->files, breadth first. Files that are known to be clean can be left unopened.
static void follow(Codebase *codebase, Closure *closure, const SearchPath *search,
                   bool skip_clean) {
  codebase->walks++;
  for (guint i = 0; i < closure->files->len; i++)
    ((ProjectFile *)closure->files->pdata[i])->seen_in = codebase->walks;
  for (guint i = 0; i < closure->files->len; i++) {
    ProjectFile *file = closure->files->pdata[i];
    if (skip_clean && file->clean_with == search) continue;
    for (guint j = 0; j < file->includes->len; j++) {
      bool searched = false;
      Target *target = resolve(codebase, file, file->includes->pdata[j], search, &searched);
      if (!target) continue;
      if (target->file && target->file != file && !skip_clean) {
        if (!file->targets) file->targets = g_hash_table_new(g_str_hash, g_str_equal);
        g_hash_table_insert(file->targets, file->includes->pdata[j], target->file);
        codebase_note_include(file, target->file);
      }
      if (searched && search->guess && target->guessed_folder &&
          is_first_sight(codebase, &target->folder_seen_in))
        g_ptr_array_add(closure->guessed, target->guessed_folder);
      if (!target->file) {
        if (is_first_sight(codebase, &target->path_seen_in))
          g_ptr_array_add(closure->outside, target->path);
      } else if (is_first_sight(codebase, &target->file->seen_in)) {
        target->file->included = true;
        g_ptr_array_add(closure->files, target->file);
      }
    }
  }
}

static Closure closure_new(void) {
  return (Closure){g_ptr_array_new(), g_ptr_array_new(), g_ptr_array_new()};
}

void closure_clear(Closure *closure) {
  g_clear_pointer(&closure->files, g_ptr_array_unref);
  g_clear_pointer(&closure->outside, g_ptr_array_unref);
  g_clear_pointer(&closure->guessed, g_ptr_array_unref);
}

Closure codebase_closure(Codebase *codebase, const GPtrArray *files, const SearchPath *search) {
  Closure closure = closure_new();
  g_ptr_array_extend(closure.files, (GPtrArray *)files, NULL, NULL);
  follow(codebase, &closure, search, false);
  return closure;
}

bool codebase_report_from(Codebase *codebase, ProjectFile *file, const SearchPath *search) {
  if (file->clean_with == search && !file->suspect) return false;
  Closure closure = closure_new();
  g_ptr_array_add(closure.files, file);
  follow(codebase, &closure, search, true);
  bool suspect = false;
  for (guint i = 0; i < closure.files->len; i++) {
    ProjectFile *reached = closure.files->pdata[i];
    reached->reported = !reached->excluded;
    suspect |= reached->suspect;
  }
  for (guint i = 0; !suspect && i < closure.files->len; i++)
    ((ProjectFile *)closure.files->pdata[i])->clean_with = search;
  if (suspect) follow(codebase, &closure, search, false); // To note who includes what.
  closure_clear(&closure);
  return suspect;
}
