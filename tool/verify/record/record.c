#include "verify/record/record.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

// Paths and words are bytes, which a GVariant can hold and JSON cannot.
#define RECORD_FILE "command"
#define RECORD_TYPE "(ayaayaaybix)"
#define RECORD_FIELDS "(^ay^aay^aaybix)"

bool record_write(const Record *record, GError **error) {
  g_autoptr(GVariant) data = g_variant_ref_sink(
      g_variant_new(RECORD_FIELDS, record->directory, record->command, record->variables,
                    record->is_make_query, record->status, record->end_time));
  g_autofree char *path = g_build_filename(record->folder, RECORD_FILE, NULL);
  return g_file_set_contents_full(path, g_variant_get_data(data), (gssize)g_variant_get_size(data),
                                  G_FILE_SET_CONTENTS_CONSISTENT, 0600, error);
}

static void record_free(void *data) {
  Record *record = data;
  g_free(record->folder);
  g_free(record->directory);
  g_strfreev(record->command);
  g_strfreev(record->variables);
  g_free(record);
}

static Record *record_read(const char *folder) {
  g_autofree char *path = g_build_filename(folder, RECORD_FILE, NULL);
  char *bytes = NULL;
  gsize length = 0;
  if (!g_file_get_contents(path, &bytes, &length, NULL)) return NULL;
  g_autoptr(GVariant) data = g_variant_ref_sink(
      g_variant_new_from_data(G_VARIANT_TYPE(RECORD_TYPE), bytes, length, FALSE, g_free, bytes));
  Record *record = g_new0(Record, 1);
  record->folder = g_strdup(folder);
  gboolean is_make_query = FALSE;
  g_variant_get(data, RECORD_FIELDS, &record->directory, &record->command, &record->variables,
                &is_make_query, &record->status, &record->end_time);
  record->is_make_query = is_make_query;
  return record;
}

static int compare_end_times(const void *a, const void *b) {
  gint64 left = (*(Record *const *)a)->end_time, right = (*(Record *const *)b)->end_time;
  return (left > right) - (left < right);
}

GPtrArray *records_read(const char *parent) {
  GPtrArray *records = g_ptr_array_new_with_free_func(record_free);
  g_autoptr(GDir) folders = g_dir_open(parent, 0, NULL);
  for (const char *name; folders && (name = g_dir_read_name(folders));) {
    g_autofree char *folder = g_build_filename(parent, name, NULL);
    Record *record = record_read(folder);
    if (record) g_ptr_array_add(records, record);
  }
  g_ptr_array_sort(records, compare_end_times);
  return records;
}

// nvcc names its intermediate files after the source.
static void adopt(const char *folder, const char *source, const char *name) {
  g_autofree char *stem = g_path_get_basename(source);
  char *dot = strrchr(stem, '.');
  if (dot) *dot = '\0';
  g_autofree char *from = g_strconcat(folder, "/", stem, strchr(name, '.'), NULL);
  g_autofree char *to = g_build_filename(folder, name, NULL);
  rename(from, to);
}

void record_tidy(const char *folder, const char *source) {
  adopt(folder, source, RECORD_OBJECT);
  adopt(folder, source, RECORD_MODULE_ID);
  g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
  for (const char *name; files && (name = g_dir_read_name(files));) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (!g_str_equal(name, RECORD_OBJECT) && !g_str_equal(name, RECORD_MODULE_ID) &&
        !g_str_has_suffix(name, ".ptx"))
      unlink(path);
  }
}
