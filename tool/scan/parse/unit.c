#include "scan/parse/unit.h"

#include "scan/files/origin.h"
#include "scan/parse/cache.h"

#include <stdlib.h>
#include <string.h>

static void add_flag(Unit *unit, const char *flag, const char *value) {
  g_ptr_array_add(unit->flags, g_strconcat(flag, value, NULL));
}

// The toolkit that the command names may be absent, or another than the one that the scan uses.
static void add_folders(Unit *unit, GPtrArray *folders, const char *flag, char **list) {
  for (; list && *list; list++) {
    if (is_toolkit_folder(*list)) continue;
    add_flag(unit, flag, *list);
    g_ptr_array_add(folders, *list);
  }
}

static bool suits_language(const char *flag, Language language) {
  return !g_str_has_prefix(flag, "-std=") || (language == LANGUAGE_C) == !strstr(flag, "++");
}

static void add_entry(Unit *unit, const CompileEntry *entry, GPtrArray *folders) {
  if (!entry) return;
  for (char **flag = entry->parse_flags; flag && *flag; flag++)
    if (suits_language(*flag, unit->language)) add_flag(unit, *flag, NULL);
  add_folders(unit, folders, "-I", entry->include_dirs);
  add_folders(unit, folders, "-isystem", entry->system_dirs);
}

static ProjectFile *find_forced(Codebase *codebase, const char *name, const GPtrArray *folders) {
  for (guint i = 0; i <= folders->len; i++) {
    g_autofree char *path = g_canonicalize_filename(name, i ? folders->pdata[i - 1] : "/");
    g_autofree char *real = realpath(path, NULL);
    if (real) return codebase_file(codebase, real);
  }
  return NULL;
}

static void add_forced(Unit *unit, Codebase *codebase, const CompileEntry *entry,
                       const GPtrArray *folders) {
  for (char **name = entry ? entry->forced_includes : NULL; name && *name; name++) {
    // Through -Xclang, or the driver would take a precompiled header of GCC's that lies beside it.
    add_flag(unit, "-Xclang", NULL);
    add_flag(unit, "-include", *name);
    ProjectFile *file = find_forced(codebase, *name, folders);
    if (file && !g_ptr_array_find(unit->roots, file, NULL)) g_ptr_array_add(unit->roots, file);
  }
}

Unit *unit_new(Codebase *codebase, ProjectFile *file, const CompileEntry *entry, bool borrowed,
               const CompileEntry *extra) {
  Unit *unit = g_new0(Unit, 1);
  unit->file = file;
  unit->language = entry && !borrowed ? entry->language : language_of_source(file->path);
  unit->is_header = unit->language == LANGUAGE_OTHER || path_is_header(file->path);
  if (extra && extra->language != LANGUAGE_OTHER) unit->language = extra->language;
  if (unit->language == LANGUAGE_OTHER) unit->language = LANGUAGE_CUDA;
  unit->flags = g_ptr_array_new_null_terminated(0, g_free, TRUE);
  unit->roots = g_ptr_array_new();
  g_ptr_array_add(unit->roots, file);

  GPtrArray *folders = unit->folders = g_ptr_array_new();
  add_entry(unit, entry, folders);
  add_entry(unit, extra, folders);
  add_forced(unit, codebase, entry, folders);
  add_forced(unit, codebase, extra, folders);
  unit->search = codebase_search_path(codebase, folders, !entry || borrowed);
  return unit;
}

void unit_free(Unit *unit) {
  if (!unit) return;
  g_ptr_array_unref(unit->flags);
  g_ptr_array_unref(unit->roots);
  g_ptr_array_unref(unit->folders);
  closure_clear(&unit->closure);
  if (unit->result) g_variant_unref(unit->result);
  g_free(unit->failure);
  g_free(unit);
}

void unit_find_closure(Unit *unit, Codebase *codebase) {
  if (unit->closure.files) return;
  unit->closure = codebase_closure(codebase, unit->roots, unit->search);
  for (guint i = 1; i < unit->roots->len; i++)
    codebase_note_include(unit->file, unit->roots->pdata[i]);
  for (guint i = 0; i < unit->closure.guessed->len; i++)
    add_flag(unit, "-idirafter", unit->closure.guessed->pdata[i]);
  g_ptr_array_extend(unit->folders, unit->closure.guessed, NULL, NULL);
}

bool unit_is_relocatable(const Unit *unit) {
  for (guint i = 0; i < unit->flags->len; i++)
    if (g_str_has_prefix(unit->flags->pdata[i], "-D__CUDACC_RDC__")) return true;
  return false;
}

void unit_add_flags_to_key(const Unit *unit, GChecksum *key) {
  key_add(key, (char[]){(char)('0' + unit->language), '\0'});
  for (guint i = 0; i < unit->flags->len; i++) key_add(key, unit->flags->pdata[i]);
}

char *unit_identity(const Unit *unit) {
  g_autoptr(GChecksum) key = g_checksum_new(G_CHECKSUM_SHA256);
  key_add(key, unit->file->path);
  unit_add_flags_to_key(unit, key);
  return g_strdup(g_checksum_get_string(key));
}
