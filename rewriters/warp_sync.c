// Finds threads that pass values through volatile shared memory with nothing to order them,
// trusting a warp to run in lockstep. On the CPU its lanes run one after another, which gives a
// wrong result.
#include "rewriters/rule.h"

#include <string.h>

const Rule warp_sync_rule = {
    "warp-sync", "Volatile shared memory that relies on a warp running in lockstep",
    "Lanes run in lockstep neither on the CPU nor, by guarantee, on GPUs since Volta. Say where "
    "they\n"
    "must meet, or use shuffles. If only one thread runs the code, waive the finding.\n\n"
    "  before:  s[t] += s[t + 16]; s[t] += s[t + 8];\n"
    "  by hand: v += s[t + 16]; __syncwarp(); s[t] = v; __syncwarp(); v += s[t + 8]; ..."};

static bool is_shared_name(const RuleCheck *check, const char *word) {
  const Tokens *tokens = check->tokens;
  bool in_declaration = false;
  for (int i = 0; i < tokens->count; i++) {
    if (tokens_is_any(tokens, i, "__shared__ ACC_EXTERN_SHARED")) in_declaration = true;
    if (tokens_is(tokens, i, ";")) in_declaration = false;
    if (in_declaration && tokens_is(tokens, i, word) && tokens_is_any(tokens, i + 1, "[ )"))
      return true;
  }
  return false;
}

// The variable that the `volatile` at `keyword` declares, unless it plainly is no shared memory.
static int declared_variable(const RuleCheck *check, int keyword) {
  const Tokens *tokens = check->tokens;
  int end = keyword;
  while (end < tokens->count && !tokens_is_any(tokens, end, "; , ) = [ {")) end++;
  if (tokens_at(tokens, end - 1)->kind != TOKEN_IDENTIFIER || end - 1 == keyword) return -1;
  if (!tokens_is(tokens, end, "=") || !tokens_is(tokens, end - 2, "*")) return end - 1;
  // A pointer that comes from a kernel's parameter is global memory.
  for (int i = end; i < tokens->count && !tokens_is(tokens, i, ";"); i++)
    if (tokens->items[i].kind == TOKEN_IDENTIFIER &&
        (tokens_is(tokens, i + 1, "(") || is_shared_name(check, tokens->items[i].text)))
      return end - 1;
  return file_uses_is_in_kernel(check->file, keyword) ? -1 : end - 1;
}

static bool synchronises(const Token *token) {
  return strstr(token->text, "sync") || strstr(token->text, "SYNC") ||
         strstr(token->text, "fence") || strstr(token->text, "arrier");
}

static bool is_store(const Tokens *tokens, int close) {
  int sign = close + 1 + tokens_is_any(tokens, close + 1, "+ - * / | & ^");
  return tokens_is(tokens, sign, "=") && !tokens_is(tokens, sign + 1, "=");
}

// The first read of another element that can follow a store with no synchronisation between them.
// Within one statement the read comes first, so it only counts when a loop repeats the statement.
static int find_unordered_read(const RuleCheck *check, int variable, int end) {
  const Tokens *tokens = check->tokens;
  g_autofree char *stored = NULL;
  bool store_is_done = false, in_loop = false;
  int own_read = -1;
  for (int i = variable + 1; i < end; i++) {
    if (synchronises(&tokens->items[i])) {
      g_clear_pointer(&stored, g_free);
      store_is_done = in_loop = false;
      own_read = -1;
    }
    in_loop |= tokens_is_any(tokens, i, "for while");
    store_is_done |= stored && tokens_is(tokens, i, ";");
    if (!tokens_is(tokens, i, tokens->items[variable].text) || !tokens_is(tokens, i + 1, "[")) continue;
    int close = i;
    while (close >= 0 && tokens_is(tokens, close + 1, "[")) close = tokens_partner(tokens, close + 1);
    if (close < 0) break;
    g_autofree char *index = check_text(check, i + 1, close);
    if (is_store(tokens, close)) {
      g_free(stored);
      stored = g_steal_pointer(&index);
    } else if (stored && strcmp(stored, index) != 0) {
      if (store_is_done) return i;
      if (in_loop) own_read = i;
    }
  }
  return own_read;
}

void warp_sync_check(RuleCheck *check) {
  const Tokens *tokens = check->tokens;
  const Outline *outline = check->file->outline;
  for (int i = 0; i < tokens->count; i++) {
    bool is_volatile = tokens_is(tokens, i, "volatile") && tokens->items[i].directive < 0;
    int variable = is_volatile ? declared_variable(check, i) : -1, open = variable;
    if (variable < 0) continue;
    bool is_parameter = !outline_scope(outline, outline->scope_of[i])->function;
    if (!is_parameter) open = outline_scope(outline, outline->scope_of[i])->open;
    while (is_parameter && open < tokens->count && !tokens_is_any(tokens, open, "{ ;")) open++;
    if (!tokens_is(tokens, open, "{") || (is_parameter && file_uses_is_in_kernel(check->file, open + 1)))
      continue;
    int read = find_unordered_read(check, variable, tokens_partner(tokens, open));
    Space space = read >= 0 ? file_uses_space(check->file, read) : SPACE_NONE;
    if (space == SPACE_DEVICE || space == SPACE_BOTH)
      check_report(check, &warp_sync_rule, read, read, tokens->items[read].text, "runtime",
                   "reads what another lane stored in volatile '%s', trusting the warp to run in "
                   "lockstep, which it does not on the CPU; put __syncwarp() between the two",
                   tokens->items[read].text);
    i = variable;
  }
}
