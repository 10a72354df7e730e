#include "scan/parse/libclang/collector.h"

#include "locate/files.h"

char *take_string(CXString string) {
  const char *text = clang_getCString(string);
  char *copy = g_strdup(text ? text : "");
  clang_disposeString(string);
  return copy;
}

static enum CXChildVisitResult add_child(CXCursor child, CXCursor parent G_GNUC_UNUSED, void *all) {
  g_array_append_val(all, child);
  return CXChildVisit_Continue;
}

GArray *cursor_children(CXCursor cursor) {
  GArray *children = g_array_new(FALSE, FALSE, sizeof(CXCursor));
  clang_visitChildren(cursor, add_child, children);
  return children;
}

static void free_file(void *file) {
  g_free(((ParsedFile *)file)->path);
  g_free(file);
}

void collector_init(Collector *collector, CXTranslationUnit unit, const char *root,
                    const char *toolkit_include, const Vocabulary *vocabulary) {
  *collector = (Collector){.unit = unit,
                           .root = root,
                           .toolkit_include = toolkit_include,
                           .vocabulary = vocabulary,
                           .files = g_hash_table_new_full(NULL, NULL, NULL, free_file),
                           .seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
  g_variant_builder_init(&collector->project_files, G_VARIANT_TYPE("a(ays)"));
  g_variant_builder_init(&collector->dependencies, G_VARIANT_TYPE("aay"));
  g_variant_builder_init(&collector->facts, G_VARIANT_TYPE("a" FACT_TYPE));
}

GVariant *collector_finish(Collector *collector, bool conflicts) {
  g_hash_table_unref(collector->files);
  g_hash_table_unref(collector->seen);
  return g_variant_ref_sink(g_variant_new(PARSE_RESULT_TYPE, &collector->project_files,
                                          &collector->dependencies, &collector->facts, conflicts));
}

const ParsedFile *collector_file(Collector *collector, CXFile file) {
  ParsedFile *parsed = file ? g_hash_table_lookup(collector->files, file) : NULL;
  if (parsed || !file) return parsed;

  parsed = g_new0(ParsedFile, 1);
  g_hash_table_insert(collector->files, file, parsed);
  g_autofree char *name = take_string(clang_getFileName(file));
  parsed->path = path_resolve(name);
  parsed->origin = origin_of(parsed->path, collector->root, collector->toolkit_include);
  if (parsed->origin != ORIGIN_PROJECT) {
    g_variant_builder_add(&collector->dependencies, "^ay", parsed->path);
    return parsed;
  }
  size_t length = 0;
  const char *text = clang_getFileContents(collector->unit, file, &length);
  g_autofree char *digest = text ? content_digest(text, length) : g_strdup("");
  g_variant_builder_add(&collector->project_files, "(^ays)", parsed->path, digest);
  parsed->index = collector->project_count++;
  return parsed;
}

Place collector_spelled_at(Collector *collector, CXSourceLocation location) {
  CXFile file = NULL;
  unsigned offset = 0;
  clang_getSpellingLocation(location, &file, NULL, NULL, &offset);
  return (Place){collector_file(collector, file), offset};
}

Place collector_used_at(Collector *collector, CXSourceLocation location) {
  CXFile file = NULL;
  unsigned offset = 0;
  clang_getFileLocation(location, &file, NULL, NULL, &offset);
  return (Place){collector_file(collector, file), offset};
}

void collector_add(Collector *collector, FactKind kind, Place place, guint end, const char *text) {
  if (!place_in_project(place)) return;
  char *key = g_strdup_printf("%d %u %u %s", kind, place.file->index, place.offset, text);
  if (g_hash_table_add(collector->seen, key))
    g_variant_builder_add(&collector->facts, "(yuuu^ay)", kind, place.file->index, place.offset,
                          end, text);
}
