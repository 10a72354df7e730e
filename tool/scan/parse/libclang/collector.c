#include "scan/parse/libclang/collector.h"

#include "locate/files.h"

#include <string.h>

static void free_file(void *data) {
  ParsedFile *file = data;
  g_free(file->path);
  g_array_unref(file->facts);
  g_free(file);
}

void collector_start(Collector *collector) {
  collector->in_order = g_ptr_array_new_with_free_func(free_file);
  collector->files = g_hash_table_new(NULL, NULL);
  collector->sought = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static GVariant *facts_to_variant(GArray *facts) {
  GVariantBuilder list;
  g_variant_builder_init(&list, G_VARIANT_TYPE("a" FACT_TYPE));
  facts_sort(facts);
  for (guint i = 0; i < facts->len; i++) {
    const Fact *fact = &g_array_index(facts, Fact, i);
    g_variant_builder_add(&list, "(yuuuut^ay)", fact->kind, fact->traits, fact->offset, fact->start,
                          fact->end, fact->identity, fact->text);
  }
  return g_variant_builder_end(&list);
}

GVariant *collector_finish(Collector *collector) {
  GVariantBuilder files, dependencies;
  g_variant_builder_init(&files, G_VARIANT_TYPE("a" PARSED_FILE_TYPE));
  g_variant_builder_init(&dependencies, G_VARIANT_TYPE("aay"));
  for (guint i = 0; i < collector->in_order->len; i++) {
    const ParsedFile *file = collector->in_order->pdata[i];
    size_t length = 0;
    // A header that is nested too deeply is found, but not read.
    const char *text = file->origin == ORIGIN_PROJECT
                           ? clang_getFileContents(collector->unit, file->file, &length)
                           : NULL;
    g_autofree char *digest = text ? content_digest(text, length) : NULL;
    if (text)
      g_variant_builder_add(&files, "(^ays@a" FACT_TYPE ")", file->path, digest,
                            facts_to_variant(file->facts));
    else
      g_variant_builder_add(&dependencies, "^ay", file->path);
  }
  g_autofree void **sought = g_hash_table_get_keys_as_array(collector->sought, NULL);
  GVariant *result = g_variant_new("(a" PARSED_FILE_TYPE "aay^aayu)", &files, &dependencies, sought,
                                   collector->flaws);
  g_hash_table_unref(collector->sought);
  g_hash_table_unref(collector->files);
  g_ptr_array_unref(collector->in_order);
  return g_variant_ref_sink(result);
}

const ParsedFile *collector_file(Collector *collector, CXFile file) {
  ParsedFile *parsed = file ? g_hash_table_lookup(collector->files, file) : NULL;
  if (parsed || !file) return parsed;

  parsed = g_new0(ParsedFile, 1);
  g_autofree char *name = take_string(clang_getFileName(file));
  parsed->file = file;
  parsed->path = path_resolve(name);
  parsed->origin = origin_of(parsed->path, collector->root, collector->toolkit_include);
  parsed->facts = g_array_new(FALSE, FALSE, sizeof(Fact));
  g_ptr_array_add(collector->in_order, parsed);
  g_hash_table_insert(collector->files, file, parsed);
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

bool collector_is_in_place(Collector *collector, CXSourceLocation location) {
  Place spelled = collector_spelled_at(collector, location),
        used = collector_used_at(collector, location);
  return spelled.file == used.file && spelled.offset == used.offset;
}

const char *collector_text(const Collector *collector, const ParsedFile *file, gsize *length) {
  const char *text = file ? clang_getFileContents(collector->unit, file->file, length) : NULL;
  if (!text) *length = 0;
  return text ? text : "";
}

void collector_add(Place place, Fact fact) {
  if (!place_in_project(place)) return;
  fact.offset = place.offset;
  fact.text = g_intern_string(fact.text ? fact.text : "");
  g_array_append_val(place.file->facts, fact);
}

void collector_add_with_range(Collector *collector, Place place, Fact fact, CXCursor cursor) {
  CXSourceRange extent = clang_getCursorExtent(cursor);
  Place start = collector_used_at(collector, clang_getRangeStart(extent));
  Place end = collector_used_at(collector, clang_getRangeEnd(extent));
  fact.start = start.offset;
  fact.end = end.offset;
  if (start.file == place.file && end.file == place.file && fact.start < fact.end)
    collector_add(place, fact);
}
