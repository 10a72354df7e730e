#include "scan/parse/libclang/includes.h"

#include "source/source_file.h"

#include <string.h>

// A quoted name is looked for beside its includer first.
static void note_sought(Collector *collector, const ParsedFile *includer, const char *name) {
  g_hash_table_add(collector->sought, g_strdup(name));
  if (!includer || includer->origin == ORIGIN_TOOLKIT) return;
  g_autofree char *found_as = take_string(clang_getFileName(includer->file));
  g_autofree char *folder = g_path_get_dirname(found_as);
  g_hash_table_add(collector->sought, g_build_filename(folder, name, NULL));
}

void includes_record(Collector *collector, CXCursor directive, Place place) {
  const ParsedFile *included = collector_file(collector, clang_getIncludedFile(directive));
  g_autofree char *name = take_string(clang_getCursorSpelling(directive));
  note_sought(collector, place.file, name);
  if (!included)
    collector_add(place, (Fact){.kind = FACT_MISSING_INCLUDE, .text = name});
  else if (included->origin == ORIGIN_TOOLKIT)
    collector_add(place, (Fact){.kind = FACT_TOOLKIT_INCLUDE, .text = name});
}

static void record_probes_of(Collector *collector, const ParsedFile *file, const GRegex *probe) {
  gsize length = 0;
  g_autofree char *text = g_file_test(file->path, G_FILE_TEST_IS_REGULAR)
                              ? source_read_bytes(file->path, file->path, &length, NULL)
                              : NULL;
  if (!text || !strstr(text, "__has_include")) return;
  g_autoptr(GMatchInfo) match = NULL;
  g_regex_match_full(probe, text, (gssize)length, 0, 0, &match, NULL);
  for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
    g_autofree char *name = g_match_info_fetch(match, 1);
    if (name && *name)
      note_sought(collector, file, name);
    else if (file->origin == ORIGIN_PROJECT)
      collector->flaws |= FLAW_UNKNOWN_SEARCH;
  }
}

void includes_record_probes(Collector *collector) {
  // `#define __has_include(x) 0`, for old compilers, asks for nothing.
  g_autoptr(GRegex) probe = g_regex_new(
      "(?<!define )__has_include(?:_next)?\\s*\\(\\s*(?:[<\"]([^>\"\\n]+))?", G_REGEX_RAW, 0, NULL);
  for (guint i = 0; i < collector->in_order->len; i++) {
    const ParsedFile *file = collector->in_order->pdata[i];
    if (file->origin != ORIGIN_TOOLKIT) record_probes_of(collector, file, probe);
  }
}
