#include "cli/vendor.h"

#include "locate/files.h"
#include "locate/installation.h"
#include "locate/vendored.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

// File names are relative to `acc_folder`.
struct Vendoring {
  char *root, *folder, *acc_folder;
  GHashTable *listed;   // To its digest, each file that the manifest lists now.
  GHashTable *shipped;  // The same for the files that it will list.
  GHashTable *to_write; // To its text, as GBytes.
  GPtrArray *to_remove;
  GPtrArray *edited_stale; // No longer shipped, but edited, so they are the user's now.
};

void vendoring_free(Vendoring *vendoring) {
  if (!vendoring) return;
  g_free(vendoring->root);
  g_free(vendoring->folder);
  g_free(vendoring->acc_folder);
  g_clear_pointer(&vendoring->listed, g_hash_table_unref);
  g_hash_table_unref(vendoring->shipped);
  g_hash_table_unref(vendoring->to_write);
  g_ptr_array_unref(vendoring->to_remove);
  g_ptr_array_unref(vendoring->edited_stale);
  g_free(vendoring);
}

static char *path_of(const Vendoring *vendoring, const char *name) {
  return g_build_filename(vendoring->acc_folder, name, NULL);
}

// NULL if the file is missing. For a link or an unreadable file it is empty, which matches no real
// digest, so that --vendor refuses to replace it.
static char *digest_of_copy(const char *path) {
  g_autofree char *real = path_resolve(path);
  if (!g_str_equal(real, path) || g_file_test(path, G_FILE_TEST_IS_SYMLINK)) return g_strdup("");
  if (!g_file_test(path, G_FILE_TEST_EXISTS)) return NULL;
  g_autofree char *text = NULL;
  gsize length = 0;
  bool is_read =
      g_file_test(path, G_FILE_TEST_IS_REGULAR) && g_file_get_contents(path, &text, &length, NULL);
  return is_read ? vendored_digest(text, length) : g_strdup("");
}

static bool plan_file(Vendoring *vendoring, const char *source, const char *name, GError **error) {
  char *text = NULL;
  gsize length = 0;
  if (!g_file_get_contents(source, &text, &length, error)) return false;
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, length);
  char *digest = vendored_digest(text, length);
  g_hash_table_insert(vendoring->shipped, g_strdup(name), digest);

  g_autofree char *path = path_of(vendoring, name);
  g_autofree char *present = digest_of_copy(path);
  const char *listed = g_hash_table_lookup(vendoring->listed, name);
  if (g_strcmp0(present, digest) == 0) return true;
  if (present && g_strcmp0(present, listed) != 0) {
    g_set_error(error, GATE_ERROR, 0, "--vendor would replace %s, which %s",
                path_below(vendoring->root, path),
                listed ? "was edited after it was copied; save your edits elsewhere, and delete it"
                       : "it did not write; move that away, or name another folder");
    return false;
  }
  g_hash_table_insert(vendoring->to_write, g_strdup(name), g_steal_pointer(&bytes));
  return true;
}

static bool plan_folder(Vendoring *vendoring, const char *source, const char *name,
                        GError **error) {
  g_autoptr(GDir) folder = g_dir_open(source, 0, error);
  for (const char *entry; folder && (entry = g_dir_read_name(folder));) {
    g_autofree char *child = g_build_filename(source, entry, NULL);
    g_autofree char *child_name = g_build_filename(name, entry, NULL);
    bool is_folder = g_file_test(child, G_FILE_TEST_IS_DIR);
    if (!(is_folder ? plan_folder : plan_file)(vendoring, child, child_name, error)) return false;
  }
  return folder != NULL;
}

static void plan_stale_files(Vendoring *vendoring) {
  GHashTableIter iterator;
  g_hash_table_iter_init(&iterator, vendoring->listed);
  for (void *name, *digest; g_hash_table_iter_next(&iterator, &name, &digest);) {
    if (g_hash_table_contains(vendoring->shipped, name)) continue;
    g_autofree char *path = path_of(vendoring, name);
    g_autofree char *present = digest_of_copy(path);
    if (present)
      g_ptr_array_add(g_str_equal(present, digest) ? vendoring->to_remove : vendoring->edited_stale,
                      name);
  }
  g_ptr_array_sort(vendoring->edited_stale, compare_names);
}

// What is wrong with the folder, or NULL.
static const char *fault_of_folder(const Vendoring *vendoring, const char *headers) {
  g_autofree char *installed = path_resolve(headers);
  if (!path_is_within(vendoring->folder, vendoring->root)) return "is outside the root";
  if (path_is_within(vendoring->acc_folder, installed)) return "is where the headers are installed";
  return g_file_test(vendoring->folder, G_FILE_TEST_IS_REGULAR) ? "is a file" : NULL;
}

static bool check_folder(const Vendoring *vendoring, const char *given, const char *headers,
                         GError **error) {
  const char *fault = *given ? fault_of_folder(vendoring, headers) : "is empty";
  if (fault)
    g_set_error(error, GATE_ERROR, 0, "--vendor '%s' %s; name a folder in %s, such as third_party",
                given, fault, vendoring->root);
  return !fault;
}

Vendoring *vendoring_plan(const char *root, const char *given, GError **error) {
  g_autofree char *absolute = g_canonicalize_filename(given, NULL);
  g_autoptr(Vendoring) vendoring = g_new(Vendoring, 1);
  *vendoring =
      (Vendoring){.root = g_strdup(root),
                  .folder = path_resolve(absolute),
                  .shipped = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                  .to_write = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                    (GDestroyNotify)g_bytes_unref),
                  .to_remove = g_ptr_array_new(),
                  .edited_stale = g_ptr_array_new()};
  vendoring->acc_folder = g_build_filename(vendoring->folder, "acc", NULL);
  g_autofree char *headers = installation_path("include/acc");
  g_autofree char *licence = installation_path("share/acc-rewrite/LICENSE");
  if (!check_folder(vendoring, given, headers, error)) return NULL;
  vendoring->listed = vendored_read(vendoring->acc_folder, error);
  if (!vendoring->listed || !plan_folder(vendoring, headers, "", error) ||
      !plan_file(vendoring, licence, "LICENSE", error))
    return NULL;
  plan_stale_files(vendoring);
  return g_steal_pointer(&vendoring);
}

const char *vendoring_folder(const Vendoring *vendoring) {
  return path_below(vendoring->root, vendoring->folder);
}

bool vendoring_is_up_to_date(const Vendoring *vendoring) {
  g_autofree char *before = vendored_format(vendoring->listed);
  g_autofree char *after = vendored_format(vendoring->shipped);
  return g_hash_table_size(vendoring->to_write) == 0 && g_str_equal(before, after);
}

static bool fail_for_errno(const char *verb, const char *path, GError **error) {
  g_set_error(error, GATE_ERROR, 0, "cannot %s %s: %s; correct that, and run --vendor again", verb,
              path, g_strerror(errno));
  return false;
}

static bool write_file(const Vendoring *vendoring, const char *name, const char *text, gsize length,
                       GError **error) {
  g_autofree char *path = path_of(vendoring, name);
  g_autofree char *folder = g_path_get_dirname(path);
  if (g_mkdir_with_parents(folder, 0777) != 0) return fail_for_errno("make", folder, error);
  return g_file_set_contents(path, text, (gssize)length, error);
}

// Also removes the folders that this leaves empty.
static bool remove_file(const Vendoring *vendoring, const char *name, GError **error) {
  g_autofree char *path = path_of(vendoring, name);
  if (unlink(path) != 0) return fail_for_errno("remove", path, error);
  do *strrchr(path, '/') = '\0';
  while (!g_str_equal(path, vendoring->acc_folder) && rmdir(path) == 0);
  return true;
}

// The manifest is written last. If the update is cut short, each file still matches either the old
// manifest or the installed header, so a second run accepts it.
bool vendoring_write(const Vendoring *vendoring, GPtrArray *notes, GError **error) {
  const char *shown = path_below(vendoring->root, vendoring->acc_folder);
  if (vendoring_is_up_to_date(vendoring)) {
    g_ptr_array_add(notes, g_strdup_printf("the headers in %s are up to date", shown));
    return true;
  }
  GHashTableIter iterator;
  g_hash_table_iter_init(&iterator, vendoring->to_write);
  for (void *name, *bytes; g_hash_table_iter_next(&iterator, &name, &bytes);)
    if (!write_file(vendoring, name, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error))
      return false;
  for (guint i = 0; i < vendoring->to_remove->len; i++)
    if (!remove_file(vendoring, vendoring->to_remove->pdata[i], error)) return false;
  g_autofree char *manifest = vendored_format(vendoring->shipped);
  if (!write_file(vendoring, VENDORED_MANIFEST, manifest, strlen(manifest), error)) return false;

  g_ptr_array_add(
      notes, g_strdup_printf("copied the interface's headers to %s: %u written, %u removed", shown,
                             g_hash_table_size(vendoring->to_write), vendoring->to_remove->len));
  for (guint i = 0; i < vendoring->edited_stale->len; i++)
    g_ptr_array_add(notes, g_strdup_printf("%s/%s is no longer part of the interface; it was kept, "
                                           "since it has been edited",
                                           shown, (char *)vendoring->edited_stale->pdata[i]));
  return true;
}

static char *first_with_copy(const char *root, char *const *folders) {
  for (; *folders; folders++)
    if (path_is_within(*folders, root) && vendored_is_in(*folders)) return g_strdup(*folders);
  return NULL;
}

char *vendor_find_copy(const Check *check) {
  static const char landmark[] = "/acc/target.h";
  const GPtrArray *sources = check->selection->sources;
  for (guint i = 0; i < sources->len; i++) {
    const char *path = sources->pdata[i];
    if (!g_str_has_suffix(path, landmark)) continue;
    g_autofree char *folder = g_strndup(path, strlen(path) - strlen(landmark));
    if (vendored_is_in(folder)) return g_steal_pointer(&folder);
  }
  for (guint i = 0; check->database && i < check->database->entries->len; i++) {
    const CompileEntry *entry = check->database->entries->pdata[i];
    char *folder = first_with_copy(check->config->root, entry->include_dirs);
    if (!folder) folder = first_with_copy(check->config->root, entry->system_dirs);
    if (folder) return folder;
  }
  return NULL;
}
