// compare-objects BEFORE AFTER RENAMES compares the objects in two folders that are laid out as
// records, and prints what difference.h describes, as JSON. The host-code stage runs it.
#include "verify/compare/objects/difference.h"
#include "verify/record/record.h"

#include <stdio.h>

enum { EXIT_CANNOT_DO_JOB = 2 };

static Object *read_folder(const char *folder, GError **error) {
  g_autofree char *object = g_build_filename(folder, RECORD_OBJECT, NULL);
  g_autofree char *id_file = g_build_filename(folder, RECORD_MODULE_ID, NULL);
  g_autofree char *module_id = NULL;
  if (g_file_get_contents(id_file, &module_id, NULL, NULL)) g_strstrip(module_id);
  return object_read(object, module_id, error);
}

int main(int count, char **arguments) {
  g_autoptr(Renames) renames = count == 4 ? renames_load(arguments[3]) : NULL;
  if (!renames) {
    fputs("compare-objects: error: this is a part of acc-rewrite --verify; run that\n", stderr);
    return EXIT_CANNOT_DO_JOB;
  }
  g_autoptr(GError) error = NULL;
  g_autoptr(Object) before = read_folder(arguments[1], &error);
  g_autoptr(Object) after = before ? read_folder(arguments[2], &error) : NULL;
  if (!after) {
    fprintf(stderr, "%s\n", error->message);
    return EXIT_CANNOT_DO_JOB;
  }
  json_t *result = objects_compare(before, after, renames);
  int status = json_dumpf(result, stdout, 0) == 0 ? 0 : EXIT_CANNOT_DO_JOB;
  json_decref(result);
  return status;
}
