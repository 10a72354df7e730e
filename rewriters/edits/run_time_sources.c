#include "rewriters/edits/run_time_sources.h"

#include "locate/files.h"
#include "scan/classify/uses.h"
#include "scan/files/library_names.h"

#include <string.h>

// A second run must leave the files alone too.
const RuleWords run_time_sources_words = {.triggers = "accrtcCreateProgram"};

typedef struct {
  const Scan *scan;
  GHashTable *compiled; // A set of paths: what the build compiles, and what that includes.
  GHashTable *scanned;  // A path, to its ScannedFile.
  GHashTable *named;    // A set of paths, which it owns: the kernel files and their headers.
} Search;

static const ScannedFile *file_at(const GPtrArray *files, guint i) { return files->pdata[i]; }

static bool creates_programs(const FileUses *file) {
  return file && (tokens_first_spelled(file->tokens, "nvrtcCreateProgram") >= 0 ||
                  tokens_first_spelled(file->tokens, "accrtcCreateProgram") >= 0);
}

static void add_compiled(Search *search, const ScannedFile *file) {
  if (!g_hash_table_add(search->compiled, file->source->path)) return;
  for (guint i = 0; file->includes && i < file->includes->len; i++)
    add_compiled(search, file_at(file->includes, i));
}

// The file called `name` in the folder of `path`, or NULL.
static char *find_beside(const char *path, const char *name) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *beside = g_build_filename(folder, name, NULL);
  return g_file_test(beside, G_FILE_TEST_IS_REGULAR) ? path_resolve(beside) : NULL;
}

// A kernel file need not have been scanned for its headers to have been.
static void add_named(Search *search, const char *path) {
  if (!g_hash_table_add(search->named, g_strdup(path))) return;
  const ScannedFile *scanned = g_hash_table_lookup(search->scanned, path);
  for (guint i = 0; scanned && scanned->includes && i < scanned->includes->len; i++)
    add_named(search, file_at(scanned->includes, i)->source->path);
  g_autoptr(SourceFile) file = source_file_read(path, path, NULL);
  g_autoptr(Tokens) tokens = file ? tokens_new(file) : NULL;
  for (int i = 0; tokens && i < tokens->count; i++) {
    const Token *token = tokens_at(tokens, i);
    if (token->kind != TOKEN_HEADER_NAME || strlen(token->text) <= 2) continue;
    g_autofree char *name = g_strndup(token->text + 1, strlen(token->text) - 2);
    g_autofree char *header = find_beside(path, name);
    if (header) add_named(search, header);
  }
}

// NVRTC compiles neither `main` nor a call of the runtime or a library from a host function.
static bool has_host_code(const ScannedFile *scanned) {
  const FileUses *file = scanned ? scanned->uses : NULL;
  if (!file) return false;
  int entry = tokens_first_spelled(file->tokens, "main");
  if (entry >= 0 && tokens_is(file->tokens, entry - 1, "int")) return true;
  for (guint i = 0; i < file->names->len; i++) {
    const NameUse *use = &g_array_index(file->names, NameUse, i);
    if (g_str_has_prefix(use->name, "cu") && !strchr(use->name, ':') &&
        tokens_is(file->tokens, use->last + 1, "(") && file->function_of[use->first] &&
        file_uses_space(file, use->first) == SPACE_HOST)
      return true;
  }
  return false;
}

static void add_unless_compiled(Search *search, const char *path) {
  if (!g_hash_table_contains(search->compiled, path) &&
      !has_host_code(g_hash_table_lookup(search->scanned, path)))
    add_named(search, path);
}

// A string names the file beside its source, or else each one whose path ends like it.
static void follow_string(Search *search, const SourceFile *source, const char *text) {
  if (language_of_source(text) == LANGUAGE_OTHER && !path_is_header(text)) return;
  g_autofree char *beside = find_beside(source->path, text);
  if (beside) add_unless_compiled(search, beside);
  g_autofree char *ending = g_canonicalize_filename(text, "/");
  for (guint i = 0; !beside && i < search->scan->files->len; i++) {
    const char *path = file_at(search->scan->files, i)->source->path;
    if (g_str_has_suffix(path, ending)) add_unless_compiled(search, path);
  }
}

// The files that share a translation unit with a call of NVRTC's.
static GHashTable *find_users(const Scan *scan) {
  GHashTable *users = g_hash_table_new(NULL, NULL);
  const GPtrArray *lists[] = {scan->files, scan->context};
  for (gsize list = 0; list < G_N_ELEMENTS(lists); list++)
    for (guint i = 0; i < lists[list]->len; i++) {
      const FileUses *file = file_at(lists[list], i)->uses;
      if (!creates_programs(file)) continue;
      for (guint j = 0; j < file->neighbours->len; j++)
        g_hash_table_add(users, file->neighbours->pdata[j]);
    }
  return users;
}

static void find_named(Search *search, GHashTable *users, const Database *database) {
  for (guint i = 0; i < search->scan->files->len; i++)
    g_hash_table_insert(search->scanned, file_at(search->scan->files, i)->source->path,
                        search->scan->files->pdata[i]);
  for (guint i = 0; database && i < database->entries->len; i++) {
    char *path = ((CompileEntry *)database->entries->pdata[i])->file;
    const ScannedFile *file = g_hash_table_lookup(search->scanned, path);
    if (file) add_compiled(search, file);
  }
  guint count = 0;
  g_autofree const ScannedFile **files =
      (const ScannedFile **)g_hash_table_get_keys_as_array(users, &count);
  for (guint i = 0; i < count; i++) add_compiled(search, files[i]);
  for (guint i = 0; i < count; i++) {
    const FileUses *file = files[i]->uses;
    for (int token = 0; file && token < file->tokens->count; token++) {
      g_autofree char *text = string_content(file->source, file->tokens, token);
      if (text) follow_string(search, file->source, text);
    }
  }
}

void run_time_sources_keep(const Scan *scan, const Database *database, GPtrArray *findings,
                           GPtrArray *notes) {
  g_autoptr(GHashTable) users = find_users(scan);
  if (!g_hash_table_size(users)) return;
  g_autoptr(GHashTable) compiled = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) scanned = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) named = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  find_named(&(Search){scan, compiled, scanned, named}, users, database);

  const SourceFile *noted = NULL;
  for (guint i = 0; i < findings->len;) {
    Finding *finding = findings->pdata[i];
    const SourceFile *file = finding->file;
    if (!finding_is_automatic(finding) || !g_hash_table_contains(named, file->path)) {
      i++;
    } else if (g_hash_table_contains(compiled, file->path)) {
      finding_make_manual(
          finding, finding->rule,
          "'%s' is in a header that both the build and NVRTC compile, and NVRTC lacks the "
          "interface's headers; move what the build needs to another file",
          finding->name);
    } else {
      if (notes && noted != file)
        g_ptr_array_add(notes,
                        g_strdup_printf("%s stays CUDA, since the program gives it to NVRTC; the "
                                        "CPU backend rewrites a copy when it runs",
                                        file->name));
      noted = file;
      g_ptr_array_remove_index(findings, i);
    }
  }
}
