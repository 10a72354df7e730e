#include "scan/classify/outline.h"

#include "scan/classify/function_head.h"

#include <string.h>

// What the reading of braces has got to. Each branch of a conditional starts from the same state.
typedef struct {
  int scope, head;
} Braces;

typedef struct {
  Outline *outline;
  const Tokens *tokens;
  int branch;
  Braces braces;
  GArray *entered_with; // Of Braces, by branch.
} Builder;

static Branch *branch_at(Builder *builder, int index) {
  return &g_array_index(builder->outline->branches, Branch, index);
}

static bool has_code(const Tokens *tokens, int first, int end) {
  for (int i = end - 1; i >= first; i--)
    if (tokens->items[i].directive < 0) return true;
  return false;
}

// Goes on at `hash` as if the branch `index` were not there: braces that it opened, and the start
// of a declaration that it left unfinished, no longer count.
static void forget_branch(Builder *builder, int index, int hash) {
  builder->braces = g_array_index(builder->entered_with, Braces, index);
  if (!has_code(builder->tokens, builder->braces.head, branch_at(builder, index)->hash))
    builder->braces.head = hash;
}

static void open_branch(Builder *builder, int hash, int previous) {
  int index = (int)builder->outline->branches->len;
  Branch branch = {builder->branch, hash, builder->tokens->count, index, 0, false};
  if (previous) {
    branch.first = branch_at(builder, previous)->first;
    branch_at(builder, previous)->next = index;
    forget_branch(builder, previous, hash);
  }
  g_array_append_val(builder->outline->branches, branch);
  g_array_append_val(builder->entered_with, builder->braces);
  builder->branch = index;
}

static int close_branch(Builder *builder, int hash) {
  int index = builder->branch;
  if (index == 0) return 0;
  Branch *branch = branch_at(builder, index);
  branch->end = hash;
  builder->branch = branch->parent;
  // What `#if 0` holds need not be code at all.
  if (tokens_is(builder->tokens, branch->hash + 2, "0")) forget_branch(builder, index, hash);
  return index;
}

static void add_macro(Builder *builder, int hash) {
  Macro macro;
  if (!macro_around(builder->tokens, hash, &macro)) return;
  char *name = (char *)builder->tokens->items[macro.name].text;
  macro.other = g_hash_table_lookup(builder->outline->macros, name);
  Macro *kept = g_memdup2(&macro, sizeof macro);
  g_ptr_array_add(builder->outline->definitions, kept);
  g_hash_table_insert(builder->outline->macros, name, kept);
}

static int read_directive(Builder *builder, int hash) {
  const char *name = tokens_directive_name(builder->tokens, hash);
  bool continues = g_str_has_prefix(name, "el");
  int previous = continues || strcmp(name, "endif") == 0 ? close_branch(builder, hash) : 0;
  int end = tokens_directive_end(builder->tokens, hash);
  for (int i = hash; i < end; i++) {
    builder->outline->branch_of[i] = builder->branch;
    builder->outline->scope_of[i] = builder->braces.scope;
  }
  if (g_str_has_prefix(name, "if") || (continues && previous)) open_branch(builder, hash, previous);
  add_macro(builder, hash);
  return end;
}

static void open_scope(Builder *builder, int open) {
  GArray *scopes = builder->outline->scopes;
  int parent = builder->braces.scope, index = (int)scopes->len;
  Scope scope = {parent, builder->braces.head, open, open,
                 g_array_index(scopes, Scope, parent).function};
  if (!scope.function && function_head_name(builder->tokens, scope.head, open) >= 0)
    scope.function = index;
  g_array_append_val(scopes, scope);
  builder->braces = (Braces){index, open + 1};
}

static void close_scope(Builder *builder, int close) {
  const Scope *scope = outline_scope(builder->outline, builder->braces.scope);
  // Braces in a constructor's initialisers or a default argument do not end the function's head.
  bool goes_on = !scope->function && tokens_is_any(builder->tokens, close + 1, ", ) {");
  builder->braces = (Braces){scope->parent, goes_on ? scope->head : close + 1};
}

static void read_code(Builder *builder, int index) {
  const Token *token = &builder->tokens->items[index];
  char first = token->text[0];
  g_array_index(builder->outline->scopes, Scope, builder->braces.scope).close = index;
  if (first == '}') close_scope(builder, index);
  builder->outline->branch_of[index] = builder->branch;
  builder->outline->scope_of[index] = builder->braces.scope;
  if (first == '{') open_scope(builder, index);
  if (first == ';') builder->braces.head = index + 1;
}

// `#ifndef X` then `#define X`, around all of the file's code.
static void find_guard(Builder *builder) {
  const Tokens *tokens = builder->tokens;
  if (builder->outline->branches->len < 2) return;
  Branch *branch = branch_at(builder, 1);
  for (int i = 0; i < tokens->count; i++) {
    if (i == branch->hash) i = branch->end;
    if (i < tokens->count && tokens->items[i].directive < 0) return;
  }
  int end = tokens_directive_end(tokens, branch->hash);
  int name = tokens_is(tokens, end - 1, ")") ? end - 2 : end - 1;
  enum { NAME_IN_LONGEST_TEST = 5 }; // `# if ! defined ( NAME`
  bool negated =
      tokens_is(tokens, branch->hash + 1, "ifndef") ||
      (tokens_is(tokens, branch->hash + 2, "!") && name <= branch->hash + NAME_IN_LONGEST_TEST);
  const Macro *macro = g_hash_table_lookup(builder->outline->macros, tokens_at(tokens, name)->text);
  branch->guard =
      negated && !branch->next && macro && builder->outline->branch_of[macro->name] == 1;
}

Outline *outline_new(const Tokens *tokens) {
  Outline *outline = g_new0(Outline, 1);
  *outline = (Outline){g_array_new(FALSE, FALSE, sizeof(Branch)),
                       g_array_new(FALSE, TRUE, sizeof(Scope)),
                       g_new0(int, tokens->count + 1),
                       g_new0(int, tokens->count + 1),
                       g_hash_table_new(g_str_hash, g_str_equal),
                       g_ptr_array_new_with_free_func(g_free)};
  g_array_set_size(outline->scopes, 1);
  g_autoptr(GArray) entered_with = g_array_new(FALSE, FALSE, sizeof(Braces));
  Builder builder = {.outline = outline, .tokens = tokens, .entered_with = entered_with};
  open_branch(&builder, -1, 0);
  for (int i = 0; i < tokens->count;) {
    if (tokens->items[i].directive == i)
      i = read_directive(&builder, i);
    else
      read_code(&builder, i++);
  }
  find_guard(&builder);
  return outline;
}

void outline_free(Outline *outline) {
  g_array_unref(outline->branches);
  g_array_unref(outline->scopes);
  g_free(outline->branch_of);
  g_free(outline->scope_of);
  g_hash_table_unref(outline->macros);
  g_ptr_array_unref(outline->definitions);
  g_free(outline);
}

const Branch *outline_last_branch(const Outline *outline, int branch) {
  const Branch *last = outline_branch(outline, branch);
  while (last->next) last = outline_branch(outline, last->next);
  return last;
}

bool outline_is_unconditional(const Outline *outline, int branch) {
  return branch == 0 || outline_branch(outline, branch)->guard;
}

int outline_branch_opened_by(const Outline *outline, const Tokens *tokens, int token) {
  int hash = tokens_at(tokens, token)->directive, low = 1, high = (int)outline->branches->len;
  while (low < high) {
    int middle = low + (high - low) / 2, found = outline_branch(outline, middle)->hash;
    if (found == hash) return middle;
    if (found < hash)
      low = middle + 1;
    else
      high = middle;
  }
  return 0;
}

bool macro_around(const Tokens *tokens, int token, Macro *macro) {
  if (strcmp(tokens_directive_name(tokens, token), "define") != 0) return false;
  int hash = tokens->items[token].directive;
  *macro = (Macro){hash + 2, hash + 3, tokens_directive_end(tokens, hash), NULL};
  if (macro->name >= macro->end) return false;
  bool has_parameters = macro->body < macro->end && tokens_is(tokens, macro->body, "(") &&
                        token_end(&tokens->items[macro->name]) == tokens->items[macro->body].offset;
  int close = has_parameters ? tokens_partner(tokens, macro->body) : -1;
  if (close > 0) macro->body = close + 1;
  return true;
}

int macro_parameter(const Tokens *tokens, const Macro *macro, const char *word) {
  for (int i = macro->name + 2, position = 0; i < macro->body - 1; i++) {
    if (tokens_is(tokens, i, word)) return position;
    if (tokens_is(tokens, i, "...") && strcmp(word, "__VA_ARGS__") == 0) return position;
    position += tokens_is(tokens, i, ",");
  }
  return -1;
}

GArray *tokens_arguments(const Tokens *tokens, int open) {
  int close = tokens_is(tokens, open, "(") ? tokens_partner(tokens, open) : -1;
  if (close < 0) return NULL;
  GArray *arguments = g_array_new(FALSE, FALSE, sizeof(TokenRange));
  TokenRange range = {open + 1, open + 1};
  for (int i = open + 1, depth = 0; i <= close && close > open + 1; i++) {
    depth += tokens_is_any(tokens, i, "( [ {") - tokens_is_any(tokens, i, ") ] }");
    if (i < close && (depth != 0 || !tokens_is(tokens, i, ","))) continue;
    range.end = i;
    g_array_append_val(arguments, range);
    range.first = i + 1;
  }
  return arguments;
}
