// Finds threads that pass values through volatile shared memory with nothing to order them. They
// trust a warp to run in lockstep, but on the CPU its lanes run one after another.
#include "rewriters/core/rule.h"

#include <string.h>

const Rule warp_sync_rule = {
    "warp-sync", "Volatile shared memory that relies on a warp running in lockstep",
    "Lanes run in lockstep neither on the CPU nor, by guarantee, on GPUs since Volta. Say where "
    "they\n"
    "must meet, or use shuffles. If only one thread runs the code, waive the finding.\n\n"
    "  before:  s[t] += s[t + 16]; s[t] += s[t + 8];\n"
    "  by hand: v += s[t + 16]; __syncwarp(); s[t] = v; __syncwarp(); v += s[t + 8]; ..."};

const RuleWords warp_sync_words = {.triggers = "__shared__ __device__ __global__"};

// The names that are volatile outside functions (types by typedef, and arrays such as members), and
// the file's shared arrays.
typedef struct {
  GHashTable *types, *arrays, *shared;
} Names;

static GHashTable *shared_arrays(const Tokens *tokens) {
  GHashTable *names = g_hash_table_new(g_str_hash, g_str_equal);
  bool in_declaration = false;
  for (int i = 0; i < tokens->count; i++) {
    if (tokens_is_any(tokens, i, "__shared__ ACC_EXTERN_SHARED")) in_declaration = true;
    if (tokens_is(tokens, i, ";")) in_declaration = false;
    if (in_declaration && tokens->items[i].kind == TOKEN_IDENTIFIER &&
        tokens_is_any(tokens, i + 1, "[ )"))
      g_hash_table_add(names, (char *)tokens->items[i].text);
  }
  return names;
}

// The variable that the `volatile` or type name at `keyword` declares, or -1.
static int declared_variable(const Tokens *tokens, int keyword) {
  int end = keyword;
  while (end < tokens->count && !tokens_is_any(tokens, end, "; , ( ) = [ {")) end++;
  bool named = tokens_at(tokens, end - 1)->kind == TOKEN_IDENTIFIER && end - 1 > keyword;
  return named && !tokens_is(tokens, end, "(") ? end - 1 : -1;
}

// A kernel's parameter is global memory, and so is a pointer that comes from one.
static bool may_be_shared(const RuleCheck *check, int variable, const Scope *function,
                          const Names *known) {
  const Tokens *tokens = check->tokens;
  if (variable > function->open && !tokens_is(tokens, variable - 1, "*")) return true;
  for (int i = variable + 1;
       variable > function->open && i < tokens->count && !tokens_is(tokens, i, ";"); i++)
    if (tokens->items[i].kind == TOKEN_IDENTIFIER &&
        (tokens_is(tokens, i + 1, "(") ||
         g_hash_table_contains(known->shared, tokens->items[i].text)))
      return true;
  return !file_uses_is_in_kernel(check->file, function->open + 1);
}

// A fence within the block orders a thread's own accesses, and makes no lane wait.
static bool synchronises(const Token *token) {
  return strstr(token->text, "sync") || strstr(token->text, "SYNC") ||
         strstr(token->text, "arrier") ||
         (strstr(token->text, "fence") && !g_str_has_suffix(token->text, "_block"));
}

// The last token of `name[i][j]`, `(name)[i]` or `*(name + i)`, or -1 if `name` is no such access.
static int end_of_access(const Tokens *tokens, int name) {
  if (tokens_is(tokens, name - 1, "(") && tokens_is(tokens, name - 2, "*"))
    return tokens_partner(tokens, name - 1);
  int close = name + tokens_is(tokens, name + 1, ")");
  if (!tokens_is(tokens, close + 1, "[")) return -1;
  while (close >= 0 && tokens_is(tokens, close + 1, "[")) close = tokens_partner(tokens, close + 1);
  return close;
}

// Whether the statement that starts at `token` is all that an `if (a == b)` governs.
static bool is_for_one_lane(const Tokens *tokens, int token) {
  int open = tokens_is(tokens, token - 1, ")") ? tokens_partner(tokens, token - 1) : -1;
  for (int i = open; tokens_is(tokens, open - 1, "if") && i < token; i++)
    if (tokens_is(tokens, i, "==")) return true;
  return false;
}

// The first read of another lane's element that can follow a store with no synchronisation between
// them. Within one statement the read comes first, so it only counts when a loop repeats it.
static int find_unordered_read(const RuleCheck *check, const char *word, TokenRange range) {
  const Tokens *tokens = check->tokens;
  g_autofree char *stored = NULL;
  bool store_is_done = false, in_loop = false, by_one_lane = false;
  int own_read = -1;
  for (int i = range.first; i < range.end; i++) {
    if (synchronises(&tokens->items[i]) && tokens_is_any(tokens, i + 1, "( ;")) {
      g_clear_pointer(&stored, g_free);
      store_is_done = in_loop = false;
      own_read = -1;
    }
    in_loop |= tokens_is_any(tokens, i, "for while");
    store_is_done |= stored && tokens_is(tokens, i, ";");
    int close = tokens_is(tokens, i, word) ? end_of_access(tokens, i) : -1;
    if (close < 0) continue;
    g_autofree char *index = check_text(check, i + 1, close);
    if (tokens_is_assignment(tokens, close + 1)) {
      g_free(stored);
      stored = g_steal_pointer(&index);
      by_one_lane = is_for_one_lane(tokens, i);
    } else if (stored && (by_one_lane || strcmp(stored, index) != 0)) {
      if (store_is_done) return i;
      if (in_loop) own_read = i;
    }
  }
  return own_read;
}

static void collect_volatiles(const FileUses *file, Names *known) {
  const Tokens *tokens = file->tokens;
  for (int i = 0; i < tokens->count; i++) {
    if (!tokens_is(tokens, i, "volatile") ||
        outline_scope(file->outline, file->outline->scope_of[i])->function)
      continue;
    int variable = declared_variable(tokens, i);
    if (variable < 0 || tokens_is(tokens, i - 1, "__device__")) continue;
    char *word = (char *)tokens->items[variable].text;
    if (tokens_is(tokens, i - 1, "typedef"))
      g_hash_table_add(known->types, word);
    else if (tokens_is(tokens, variable + 1, "["))
      g_hash_table_add(known->arrays, word);
  }
}

// The names in `function` through which lanes may pass values.
static GHashTable *suspect_names(const RuleCheck *check, const Scope *function, int end,
                                 const Names *known) {
  const Tokens *tokens = check->tokens;
  GHashTable *names = g_hash_table_new(g_str_hash, g_str_equal);
  bool any_shared = false; // A cast or a fence can give any shared array the effect of volatile.
  for (int i = function->head; i < end; i++) {
    char *word = (char *)tokens->items[i].text;
    if (g_hash_table_contains(known->arrays, word)) g_hash_table_add(names, word);
    any_shared |= strcmp(word, "__threadfence_block") == 0;
    if (strcmp(word, "volatile") != 0 && !g_hash_table_contains(known->types, word)) continue;
    int variable = declared_variable(tokens, i);
    any_shared |= variable < 0 && tokens_is_any(tokens, i - 1, "( <");
    if (variable >= 0 && may_be_shared(check, variable, function, known))
      g_hash_table_add(names, (char *)tokens->items[variable].text);
  }
  for (int i = function->open; any_shared && i < end; i++)
    if (tokens->items[i].kind == TOKEN_IDENTIFIER && end_of_access(tokens, i) >= 0 &&
        g_hash_table_contains(known->shared, tokens->items[i].text))
      g_hash_table_add(names, (char *)tokens->items[i].text);
  return names;
}

static void check_function(RuleCheck *check, const Scope *function, const Names *known) {
  TokenRange body = {function->open, tokens_partner(check->tokens, function->open)};
  g_autoptr(GHashTable) names = suspect_names(check, function, body.end, known);
  GHashTableIter iterator;
  g_hash_table_iter_init(&iterator, names);
  for (void *word; g_hash_table_iter_next(&iterator, &word, NULL);) {
    int read = find_unordered_read(check, word, body);
    Space space = read >= 0 ? file_uses_space(check->file, read) : SPACE_NONE;
    if (space == SPACE_DEVICE || space == SPACE_BOTH)
      check_report(check, &warp_sync_rule, read, read, word, "runtime",
                   "reads what another lane stored in '%s', trusting the warp to run in lockstep, "
                   "which it does not on the CPU; put __syncwarp() between the two",
                   (char *)word);
  }
}

void warp_sync_check(RuleCheck *check) {
  const FileUses *uses = check->file;
  g_autoptr(GHashTable) types = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) arrays = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) shared = shared_arrays(check->tokens);
  Names known = {types, arrays, shared};
  for (guint i = 0; i < uses->neighbours->len; i++) {
    const FileUses *file = file_uses_neighbour(uses, i);
    if (file && (file == uses || !file->kernel_source) && strstr(file->source->text, "volatile"))
      collect_volatiles(file, &known);
  }
  for (int i = 1; i < (int)uses->outline->scopes->len; i++)
    if (outline_scope(uses->outline, i)->function == i)
      check_function(check, outline_scope(uses->outline, i), &known);
}
