#include "locate/vendored.h"

#include "locate/files.h"
#include "source/source_file.h"

#include <string.h>

#define VERSION_LINE "version 1"

enum { DIGEST_LENGTH = 64 };

bool vendored_is_in(const char *folder) { return folder_holds(folder, "acc/" VENDORED_MANIFEST); }

// The file that a line of the manifest lists. NULL for any other line, and for a name that could
// lead out of the folder.
static const char *listed_name(const char *line) {
  if (strspn(line, "0123456789abcdef") != DIGEST_LENGTH || line[DIGEST_LENGTH] != ' ') return NULL;
  const char *name = line + DIGEST_LENGTH + strspn(line + DIGEST_LENGTH, " ");
  return *name == '/' || strstr(name, "..") ? NULL : name;
}

GHashTable *vendored_read(const char *acc_folder, GError **error) {
  g_autoptr(GHashTable) digests = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_autofree char *path = g_build_filename(acc_folder, VENDORED_MANIFEST, NULL);
  if (!g_file_test(path, G_FILE_TEST_EXISTS)) return g_steal_pointer(&digests);
  g_autofree char *text = NULL;
  if (!g_file_get_contents(path, &text, NULL, error)) return NULL;
  g_auto(GStrv) lines = g_strsplit(text + byte_order_mark_length(text), "\n", -1);
  bool has_version = false;
  for (guint i = 0; lines[i]; i++) {
    const char *line = g_strstrip(lines[i]);
    const char *name = has_version ? listed_name(line) : NULL;
    if (name) {
      g_hash_table_insert(digests, g_strdup(name), g_strndup(line, DIGEST_LENGTH));
    } else if (g_str_equal(line, VERSION_LINE)) {
      has_version = true;
    } else if (*line && *line != '#') {
      g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "%s:%u: %s", path, i + 1,
                  g_str_has_prefix(line, "version ")
                      ? "a newer acc-rewrite made this copy; use that one"
                      : "this line lists no copied file; restore the file from version control");
      return NULL;
    }
  }
  return g_steal_pointer(&digests);
}

char *vendored_format(GHashTable *digests) {
  GString *text = g_string_new("# acc-rewrite --vendor copied these files. Run it again to update "
                               "them, and do not edit them.\n" VERSION_LINE "\n");
  g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(digests), (GCompareFunc)strcmp);
  for (const GList *name = names; name; name = name->next)
    g_string_append_printf(text, "%s  %s\n", (char *)g_hash_table_lookup(digests, name->data),
                           (char *)name->data);
  return g_string_free(text, FALSE);
}

char *vendored_digest(const char *text, gsize length) {
  g_autoptr(GString) plain = g_string_sized_new(length);
  for (gsize i = 0; i < length; i++)
    if (text[i] != '\r') g_string_append_c(plain, text[i]);
  return g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)plain->str, plain->len);
}
