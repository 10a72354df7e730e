#include "scan/classify/functions.h"

#include "scan/classify/function_head.h"
#include "scan/classify/uses.h"

#include <string.h>

static int compare_functions(const void *left, const void *right) {
  const Function *a = left, *b = right;
  return a->open != b->open ? a->open - b->open : b->close - a->close;
}

static Function *function_at(const FileUses *uses, guint index) {
  return &g_array_index(uses->functions, Function, index);
}

// Several configurations may each have parsed one body.
static void sort_and_merge(FileUses *uses) {
  g_array_sort(uses->functions, compare_functions);
  guint kept = 0;
  for (guint i = 0; i < uses->functions->len; i++) {
    if (kept && compare_functions(function_at(uses, kept - 1), function_at(uses, i)) == 0)
      function_at(uses, kept - 1)->traits |= function_at(uses, i)->traits;
    else
      *function_at(uses, kept++) = *function_at(uses, i);
  }
  g_array_set_size(uses->functions, kept);
}

// What the parse shows of a token.
typedef enum { MARK_NONE, MARK_HEAD, MARK_BODY, MARK_OTHER_CLOSE } Mark;

static void add_parsed(FileUses *uses, const Fact *fact, guint8 *marks) {
  const Tokens *tokens = uses->tokens;
  int open = tokens_find(tokens, fact->start), close = tokens_find(tokens, fact->end - 1);
  if (close >= tokens->count) return;
  if (fact->kind == FACT_OTHER_BRACES) {
    if (marks[close] == MARK_NONE) marks[close] = MARK_OTHER_CLOSE;
    return;
  }
  int name = MIN(tokens_find(tokens, fact->offset), open);
  Function function = {name, name, open, close, NULL, fact, fact->traits};
  const Scope *scope = outline_scope(uses->outline, uses->outline->scope_of[open + 1]);
  if (scope->open == open && !tokens_is(tokens, name, "[")) function.head = MIN(scope->head, name);
  g_array_append_val(uses->functions, function);
  for (int i = name; i <= close; i++)
    if (marks[i] != MARK_BODY) marks[i] = i < open ? MARK_HEAD : MARK_BODY;
}

// Whether no parse reached any token of the scope. Only then may its tokens decide that it is a
// function.
static bool is_unparsed(const Scope *scope, const guint8 *marks) {
  for (int i = scope->open; i <= scope->close; i++)
    if (marks[i] != MARK_NONE) return false;
  return true;
}

static void settle_scope(FileUses *uses, int index, const guint8 *marks) {
  Scope *scope = &g_array_index(uses->outline->scopes, Scope, index);
  scope->function = outline_scope(uses->outline, scope->parent)->function;
  if (scope->function) return;
  int name =
      is_unparsed(scope, marks) ? function_head_name(uses->tokens, scope->head, scope->open) : -1;
  if (name >= 0 || marks[scope->open] == MARK_BODY) scope->function = index;
  Function function = {
      .head = scope->head, .name = name, .open = scope->open, .close = scope->close};
  if (name >= 0) g_array_append_val(uses->functions, function);
}

void functions_find(FileUses *uses) {
  g_autofree guint8 *marks = g_new0(guint8, uses->tokens->count + 1);
  uses->functions = g_array_new(FALSE, FALSE, sizeof(Function));
  for (guint i = 0; i < uses->facts->len; i++) {
    const Fact *fact = &g_array_index(uses->facts, Fact, i);
    if (fact->kind == FACT_FUNCTION || fact->kind == FACT_OTHER_BRACES)
      add_parsed(uses, fact, marks);
  }
  for (int i = 1; i < (int)uses->outline->scopes->len; i++) settle_scope(uses, i, marks);
  sort_and_merge(uses);

  uses->function_of = g_new0(const Function *, uses->tokens->count + 1);
  for (guint i = 0; i < uses->functions->len; i++) {
    Function *function = function_at(uses, i);
    function->outer = uses->function_of[function->open];
    for (int token = function->name; token <= function->close; token++)
      uses->function_of[token] = function;
  }
}

const Function *file_uses_function(const FileUses *uses, int token) {
  const Function *function = uses->function_of[token];
  while (function && function->outer) function = function->outer;
  return function;
}

bool file_uses_calls(const FileUses *uses, int token, const FileUses *home,
                     const Function *function) {
  const Fact *call = file_uses_fact(uses, token, FACT_CALL);
  if (!call || !function->fact) {
    bool may_be_own = !call || (call->traits & TRAIT_OWN);
    return may_be_own && tokens_is(uses->tokens, token, home->tokens->items[function->name].text) &&
           tokens_is_any(uses->tokens, token + 1, "( <");
  }
  while (call && !((call->traits & TRAIT_OWN) && call->identity == function->fact->identity))
    call = file_uses_next_fact(uses, call);
  return call;
}
