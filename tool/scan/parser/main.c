// acc-parse: parses one translation unit for acc-rewrite. It reads a request from stdin and writes
// the facts to stdout (see scan/facts.h). As a process of its own, a crash or a hang in libclang
// costs one file, and a run that needs no parse never pays for loading libclang.
#include "scan/parser/visitor.h"

#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

// A precompiled header brings in standard headers that the source did not ask for.
static bool could_be_from_extra_headers(Collector *collector, CXDiagnostic diagnostic) {
  if (clang_getDiagnosticSeverity(diagnostic) < CXDiagnostic_Error) return false;
  Place place = collector_used_at(collector, clang_getDiagnosticLocation(diagnostic));
  g_autofree char *text = take_string(clang_getDiagnosticSpelling(diagnostic));
  return !place.file || place.file->origin == ORIGIN_TOOLKIT || strstr(text, "redefinition") ||
         strstr(text, "ambiguous") || strstr(text, "conflict");
}

static bool has_conflicts(Collector *collector) {
  bool conflicts = false;
  for (unsigned i = 0; !conflicts && i < clang_getNumDiagnostics(collector->unit); i++) {
    CXDiagnostic diagnostic = clang_getDiagnostic(collector->unit, i);
    conflicts = could_be_from_extra_headers(collector, diagnostic);
    clang_disposeDiagnostic(diagnostic);
  }
  return conflicts;
}

static void note_file(CXFile file, CXSourceLocation *stack G_GNUC_UNUSED,
                      unsigned depth G_GNUC_UNUSED, void *collector) {
  collector_file(collector, file);
}

static void limit_resources(guint seconds) {
  alarm(seconds);
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
#ifndef __SANITIZE_ADDRESS__
  const rlim_t memory = 8ULL << 30;
  setrlimit(RLIMIT_DATA, &(struct rlimit){memory, memory});
#endif
}

static GVariant *parse(GVariant *request) {
  g_autofree char *source = NULL, *pch = NULL, *root = NULL, *toolkit_include = NULL;
  g_auto(GStrv) arguments = NULL, words = NULL;
  guint seconds = 0;
  g_variant_get(request, PARSE_REQUEST_FORMAT, &source, &pch, &root, &toolkit_include, &arguments,
                &words, &seconds);
  limit_resources(seconds);

  unsigned options = CXTranslationUnit_DetailedPreprocessingRecord | CXTranslationUnit_KeepGoing;
  if (*pch)
    options |= CXTranslationUnit_Incomplete | CXTranslationUnit_ForSerialization |
               CXTranslationUnit_SkipFunctionBodies;
  CXTranslationUnit unit = NULL;
  CXIndex index = clang_createIndex(/*excludeDeclarationsFromPCH=*/1, /*displayDiagnostics=*/0);
  if (clang_parseTranslationUnit2(index, source, (const char *const *)arguments,
                                  (int)g_strv_length(arguments), NULL, 0, options, &unit))
    return NULL;

  g_autoptr(Vocabulary) vocabulary = vocabulary_new((const char *const *)words);
  Collector collector;
  collector_init(&collector, unit, root, toolkit_include, vocabulary);
  collector_file(&collector, clang_getFile(unit, source));
  if (*pch)
    clang_getInclusions(unit, note_file, &collector);
  else
    visitor_run(&collector);
  bool conflicts = has_conflicts(&collector);
  if (*pch && !conflicts && clang_saveTranslationUnit(unit, pch, 0) != CXSaveError_None)
    return NULL;
  return collector_finish(&collector, conflicts);
}

int main(void) {
  g_autoptr(GMappedFile) input = g_mapped_file_new_from_fd(STDIN_FILENO, FALSE, NULL);
  if (!input || g_mapped_file_get_length(input) == 0) {
    fputs("acc-parse is a part of acc-rewrite; run that instead\n", stderr);
    return 2;
  }
  g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(input);
  GVariant *result = parse(g_variant_new_from_bytes(G_VARIANT_TYPE(PARSE_REQUEST_TYPE), bytes, 0));
  gsize size = result ? g_variant_get_size(result) : 0;
  bool written =
      result && fwrite(g_variant_get_data(result), 1, size, stdout) == size && fflush(stdout) == 0;
  // Taking the AST apart would cost a tenth of the parse.
  _exit(written ? 0 : 1);
}
