// A source that starts with "add.h", which starts with "base.h", gives base.h and then add.h. So
// sources that each have a header of their own still share what those headers start with.
#include "scan/parse/leading_headers.h"

#include <string.h>

// How a file starts.
typedef struct {
  bool once;           // Including it a second time does nothing.
  char *guard;         // The macro that sees to that, or NULL.
  GPtrArray *includes; // Those that come before anything else, as in ProjectFile.includes.
  bool has_more;       // Something follows them.
  bool includes_next;  // It has #include_next, which depends on how it was found.
  GHashTable *reached; // The files that it includes, at any depth.
} Opening;

struct LeadingHeaders {
  Codebase *codebase;
  GHashTable *openings; // ProjectFile to Opening.
};

static void free_opening(void *data) {
  Opening *opening = data;
  g_free(opening->guard);
  g_ptr_array_unref(opening->includes);
  g_hash_table_unref(opening->reached);
  g_free(opening);
}

LeadingHeaders *leading_headers_new(Codebase *codebase) {
  LeadingHeaders *finder = g_new(LeadingHeaders, 1);
  *finder = (LeadingHeaders){codebase, g_hash_table_new_full(NULL, NULL, NULL, free_opening)};
  return finder;
}

void leading_headers_free(LeadingHeaders *finder) {
  g_hash_table_unref(finder->openings);
  g_free(finder);
}

enum { DIRECTIVE_TOKENS = 3 }; // `#`, the directive's name and one word.

// Whether `#NAME word` is the whole directive at `hash`. A NULL `word` matches any.
static bool is_directive(const Tokens *tokens, int hash, const char *name, const char *word) {
  return tokens_at(tokens, hash)->directive == hash && tokens_is(tokens, hash + 1, name) &&
         (!word || tokens_is(tokens, hash + 2, word)) &&
         tokens_directive_end(tokens, hash) == hash + DIRECTIVE_TOKENS;
}

// Whether the file is `#ifndef G`, `#define G`, anything, and that test's `#endif`.
static bool has_guard(const Tokens *tokens) {
  if (!is_directive(tokens, 0, "ifndef", NULL) ||
      !is_directive(tokens, DIRECTIVE_TOKENS, "define", tokens->items[2].text))
    return false;
  for (int i = 0, depth = 0; i < tokens->count; i++) {
    const char *name = tokens->items[i].directive == i ? tokens_directive_name(tokens, i) : "";
    depth += g_str_has_prefix(name, "if") - (strcmp(name, "endif") == 0);
    if (depth == 1 && g_str_has_prefix(name, "el")) return false;
    if (depth == 0) return tokens_directive_end(tokens, i) == tokens->count;
  }
  return false;
}

static GHashTable *files_reached(const ProjectFile *file) {
  GHashTable *seen = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) reached = g_ptr_array_new();
  g_ptr_array_add(reached, (ProjectFile *)file);
  for (guint i = 0; i < reached->len; i++) {
    GHashTable *targets = ((ProjectFile *)reached->pdata[i])->leads_to;
    GHashTableIter iterator;
    if (targets) g_hash_table_iter_init(&iterator, targets);
    for (void *target; targets && g_hash_table_iter_next(&iterator, &target, NULL);)
      if (g_hash_table_add(seen, target)) g_ptr_array_add(reached, target);
  }
  return seen;
}

static Opening *read_opening(const ProjectFile *file) {
  g_autoptr(Tokens) tokens = tokens_new(file->source);
  Opening *opening = g_new0(Opening, 1);
  opening->includes = g_ptr_array_new_with_free_func(g_free);
  opening->once = has_guard(tokens);
  opening->guard = opening->once ? g_strdup(tokens->items[2].text) : NULL;
  int at = opening->once ? 2 * DIRECTIVE_TOKENS : 0;
  for (;; at += DIRECTIVE_TOKENS) {
    const Token *name = tokens_at(tokens, at + 2);
    if (is_directive(tokens, at, "pragma", "once"))
      opening->once = true;
    else if (is_directive(tokens, at, "include", NULL) && name->kind == TOKEN_HEADER_NAME)
      g_ptr_array_add(opening->includes, g_strndup(name->text, strlen(name->text) - 1));
    else
      break;
  }
  opening->has_more = at < tokens->count;
  opening->includes_next = strstr(file->source->text, "include_next");
  opening->reached = files_reached(file);
  return opening;
}

static const Opening *opening_of(LeadingHeaders *finder, ProjectFile *file) {
  Opening *opening = g_hash_table_lookup(finder->openings, file);
  if (opening) return opening;
  codebase_restore_text(file);
  if (!file->source) return NULL;
  opening = read_opening(file);
  g_hash_table_insert(finder->openings, file, opening);
  return opening;
}

// Whether a flag or another file mentions the include guard of `owner`. That code could test the
// guard or undefine it, so reading the header early could change the parse.
static bool is_guard_known_elsewhere(const Unit *unit, const ProjectFile *owner,
                                     const char *guard) {
  for (guint i = 0; i < unit->flags->len; i++)
    if (strstr(unit->flags->pdata[i], guard)) return true;
  for (guint i = 0; i < unit->closure.files->len; i++) {
    ProjectFile *file = unit->closure.files->pdata[i];
    codebase_restore_text(file);
    if (file != owner && file->source && strstr(file->source->text, guard)) return true;
  }
  return false;
}

typedef struct {
  LeadingHeaders *finder;
  const Unit *unit;
  GPtrArray *headers;
  GPtrArray *includers; // The files that the parser would be in the middle of.
} Walk;

// Whether the header includes a file that is in the middle of including it. In the real order, that
// file's guard stops the cycle. If the header were read first, nothing would.
static bool includes_an_includer(const Walk *walk, const Opening *opening) {
  for (guint i = 0; i < walk->includers->len; i++)
    if (g_hash_table_contains(opening->reached, walk->includers->pdata[i])) return true;
  return false;
}

// Adds what `file` starts with, and then itself. Returns whether the list now covers all of it.
static bool add_file(const Walk *walk, ProjectFile *file) {
  if (g_ptr_array_find(walk->headers, file, NULL)) return true;
  const Opening *opening = opening_of(walk->finder, file);
  if (!opening || opening->includes_next || g_ptr_array_find(walk->includers, file, NULL) ||
      includes_an_includer(walk, opening) ||
      (opening->guard && is_guard_known_elsewhere(walk->unit, file, opening->guard)))
    return false;
  bool covered = true;
  g_ptr_array_add(walk->includers, file);
  for (guint i = 0; covered && i < opening->includes->len; i++) {
    ProjectFile *header = codebase_resolve(walk->finder->codebase, file,
                                           opening->includes->pdata[i], walk->unit->search);
    covered = header && add_file(walk, header);
  }
  g_ptr_array_remove_index(walk->includers, walk->includers->len - 1);
  if (!opening->once || file == walk->unit->file) return covered && !opening->has_more;
  g_ptr_array_add(walk->headers, file);
  return true;
}

GPtrArray *leading_headers_find(LeadingHeaders *finder, const Unit *unit) {
  g_autoptr(GPtrArray) includers = g_ptr_array_new();
  Walk walk = {finder, unit, g_ptr_array_new(), includers};
  add_file(&walk, unit->file);
  return walk.headers;
}
