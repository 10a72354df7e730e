#include "scan/parse/libclang/parse.h"

#include "scan/parse/libclang/visitor.h"

#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

typedef struct {
  CXIndex index;
  char *source, *pch, *root, *toolkit_include;
  GStrv arguments;
  Vocabulary *vocabulary;
} Job;

// A precompiled header brings in standard headers that the source did not ask for.
static bool could_be_from_extra_headers(Collector *collector, CXDiagnostic diagnostic) {
  Place place = collector_used_at(collector, clang_getDiagnosticLocation(diagnostic));
  g_autofree char *text = take_string(clang_getDiagnosticSpelling(diagnostic));
  return !place.file || place.file->origin == ORIGIN_TOOLKIT || strstr(text, "redefinition") ||
         strstr(text, "ambiguous") || strstr(text, "conflict");
}

// Uses the unit's set of diagnostics, since clang_getNumDiagnostics builds that set anew at each
// call.
static void note_errors(Collector *collector) {
  CXDiagnosticSet all = clang_getDiagnosticSetFromTU(collector->unit);
  for (unsigned i = 0; i < clang_getNumDiagnosticsInSet(all) && !(collector->flaws & FLAW_CONFLICT);
       i++) {
    CXDiagnostic diagnostic = clang_getDiagnosticInSet(all, i);
    if (clang_getDiagnosticSeverity(diagnostic) < CXDiagnostic_Error) continue;
    collector->flaws |= FLAW_ERROR;
    if (could_be_from_extra_headers(collector, diagnostic)) collector->flaws |= FLAW_CONFLICT;
  }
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

static CXTranslationUnit parse(const Job *job, unsigned options) {
  options |= CXTranslationUnit_DetailedPreprocessingRecord | CXTranslationUnit_KeepGoing;
  CXTranslationUnit unit = NULL;
  enum CXErrorCode failed =
      clang_parseTranslationUnit2(job->index, job->source, (const char *const *)job->arguments,
                                  (int)g_strv_length(job->arguments), NULL, 0, options, &unit);
  return failed ? NULL : unit;
}

static CXIdxClientFile note_missing(CXClientData missing, const CXIdxIncludedFileInfo *include) {
  *(bool *)missing |= !include->file;
  return NULL;
}

static int is_missing(CXClientData missing, void *reserved G_GNUC_UNUSED) {
  return *(bool *)missing;
}

static bool had_fatal_error(CXTranslationUnit unit) {
  CXDiagnosticSet all = clang_getDiagnosticSetFromTU(unit);
  for (unsigned i = 0; i < clang_getNumDiagnosticsInSet(all); i++)
    if (clang_getDiagnosticSeverity(clang_getDiagnosticInSet(all, i)) == CXDiagnostic_Fatal)
      return true;
  return false;
}

// Only the indexer can skip the function bodies of system headers alone, and leave templates'
// bodies uninstantiated. But it cannot keep going after a fatal error such as a missing header, so
// then this returns NULL, as early as it can.
static CXTranslationUnit parse_quickly(const Job *job) {
  CXTranslationUnit unit = NULL;
  bool missing = false;
  IndexerCallbacks callbacks = {.abortQuery = is_missing, .ppIncludedFile = note_missing};
  int failed =
      clang_indexSourceFile(clang_IndexAction_create(job->index), &missing, &callbacks,
                            sizeof callbacks, CXIndexOpt_SkipParsedBodiesInSession, job->source,
                            (const char *const *)job->arguments, (int)g_strv_length(job->arguments),
                            NULL, 0, &unit, CXTranslationUnit_DetailedPreprocessingRecord);
  if (!failed && !missing && !had_fatal_error(unit)) return unit;
  clang_disposeTranslationUnit(unit);
  return NULL;
}

// Whether -isystem names a folder of the project. A quick parse would skip the function bodies
// there, and so would have to be repeated in full.
static bool has_system_folder_in_project(const Job *job) {
  for (char **argument = job->arguments; *argument; argument++)
    if ((g_str_has_prefix(*argument, "-isystem/") || g_str_has_prefix(*argument, "-idirafter/")) &&
        origin_of(strchr(*argument, '/'), job->root, job->toolkit_include) == ORIGIN_PROJECT)
      return true;
  return false;
}

static void start_collector(Collector *collector, const Job *job, CXTranslationUnit unit) {
  *collector =
      (Collector){.unit = unit,
                  .root = job->root,
                  .toolkit_include = job->toolkit_include,
                  .vocabulary = job->vocabulary,
                  .is_cuda = g_strv_contains((const char *const *)job->arguments, "-xcuda")};
  collector_start(collector);
  if (strcmp(job->source, EMPTY_SOURCE) != 0)
    collector_file(collector, clang_getFile(unit, job->source));
}

static GVariant *precompile(const Job *job) {
  CXTranslationUnit unit =
      parse(job, CXTranslationUnit_Incomplete | CXTranslationUnit_ForSerialization |
                     CXTranslationUnit_SkipFunctionBodies);
  if (!unit) return NULL;
  Collector collector;
  start_collector(&collector, job, unit);
  clang_getInclusions(unit, note_file, &collector);
  note_errors(&collector);
  bool conflicts = collector.flaws & FLAW_CONFLICT;
  g_autoptr(GVariant) result = collector_finish(&collector);
  bool saved = !conflicts && clang_saveTranslationUnit(unit, job->pch, 0) == CXSaveError_None;
  return conflicts || saved ? g_steal_pointer(&result) : NULL;
}

// Sets `*in_system` if a function of the project's lies in what clang takes for a system header.
static GVariant *collect(const Job *job, CXTranslationUnit unit, bool *in_system) {
  if (!unit) return NULL;
  Collector collector;
  start_collector(&collector, job, unit);
  *in_system = visitor_run(&collector);
  note_errors(&collector);
  return collector_finish(&collector);
}

static GVariant *find_facts(const Job *job) {
  bool skipped_own = false;
  CXTranslationUnit unit = has_system_folder_in_project(job) ? NULL : parse_quickly(job);
  g_autoptr(GVariant) result = collect(job, unit, &skipped_own);
  if (result && !skipped_own) return g_steal_pointer(&result);
  clang_disposeTranslationUnit(unit);
  return collect(job, parse(job, 0), &skipped_own);
}

GVariant *parse_unit(CXIndex index, GVariant *request) {
  g_autofree char *source = NULL, *pch = NULL, *root = NULL, *toolkit_include = NULL;
  g_auto(GStrv) arguments = NULL;
  g_autoptr(GVariant) words = NULL;
  guint seconds = 0;
  g_variant_get(request, PARSE_REQUEST_FORMAT, &source, &pch, &root, &toolkit_include, &arguments,
                &words, &seconds);
  limit_resources(seconds);
  g_autoptr(Vocabulary) vocabulary = vocabulary_from_variant(words);
  Job job = {index, source, pch, root, toolkit_include, arguments, vocabulary};
  return *pch ? precompile(&job) : find_facts(&job);
}
