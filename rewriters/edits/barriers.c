#include "rewriters/edits/barriers.h"

#include <string.h>

// __threadfence_block is not here: it orders a thread's own accesses, and makes no lane wait.
static const char *const intrinsics[] = {"__syncthreads",        "__syncthreads_count",
                                         "__syncthreads_and",    "__syncthreads_or",
                                         "__syncwarp",           "__barrier_sync",
                                         "__barrier_sync_count", "__shfl_sync",
                                         "__shfl_up_sync",       "__shfl_down_sync",
                                         "__shfl_xor_sync",      "__ballot_sync",
                                         "__any_sync",           "__all_sync",
                                         "__uni_sync",           "__match_any_sync",
                                         "__match_all_sync",     "__reduce_add_sync",
                                         "__reduce_min_sync",    "__reduce_max_sync",
                                         "__reduce_and_sync",    "__reduce_or_sync",
                                         "__reduce_xor_sync",    "__threadfence",
                                         "__threadfence_system", NULL};
// Those of cooperative groups, libcu++ and CUB.
static const char *const library_functions[] = {
    "sync",     "arrive_and_wait", "barrier_wait",        "shfl",     "shfl_up",   "shfl_down",
    "shfl_xor", "ballot",          "atomic_thread_fence", "CTA_SYNC", "WARP_SYNC", NULL};

static bool leads_to_barrier(const BarrierSearch *search, const FileUses *file, int token);

static bool holds_barrier(const BarrierSearch *search, const FileUses *file, const void *definition,
                          TokenRange body) {
  if (!g_hash_table_add(search->searched, (void *)definition)) return false;
  for (int i = body.first; i < body.end; i++)
    if (leads_to_barrier(search, file, i)) return true;
  return false;
}

static bool is_barrier_instruction(const FileUses *file, int keyword) {
  const Tokens *tokens = file->tokens;
  int open = keyword + 1 + !tokens_is(tokens, keyword + 1, "("),
      close = tokens_partner(tokens, open);
  if (!tokens_is_any(tokens, keyword, "asm __asm __asm__") || close < open) return false;
  gsize start = tokens->items[open].offset;
  g_autofree char *text =
      g_strndup(file->source->text + start, tokens->items[close].offset - start);
  return g_regex_match_simple("\\b(bar|barrier)(\\.\\w+)*\\.(sync|red)\\b", text, G_REGEX_RAW, 0);
}

// Each definition counts, as the parse saw only that of the host's pass.
static bool expands_to_barrier(const BarrierSearch *search, const char *word) {
  const FileUses *home = NULL;
  for (const Macro *macro = file_uses_macro(search->file, word, &home); macro; macro = macro->other)
    if (holds_barrier(search, home, macro, (TokenRange){macro->body, macro->end})) return true;
  return false;
}

// Sets `*defined` if the call may mean a function that the project defines.
static bool calls_own_barrier(const BarrierSearch *search, const FileUses *file, int token,
                              bool *defined) {
  for (guint i = 0; i < search->file->neighbours->len; i++) {
    const FileUses *home = file_uses_neighbour(search->file, i);
    for (guint j = 0; home && j < home->functions->len; j++) {
      const Function *function = &g_array_index(home->functions, Function, j);
      if (!file_uses_calls(file, token, home, function)) continue;
      *defined = true;
      if (holds_barrier(search, home, function, (TokenRange){function->open, function->close}))
        return true;
    }
  }
  return false;
}

static bool leads_to_barrier(const BarrierSearch *search, const FileUses *file, int token) {
  const Token *word = &file->tokens->items[token];
  if (word->kind != TOKEN_IDENTIFIER) return false;
  if (g_strv_contains(intrinsics, word->text) || is_barrier_instruction(file, token) ||
      expands_to_barrier(search, word->text))
    return true;
  const Fact *parsed = file_uses_fact(file, token, FACT_CALL);
  for (const Fact *call = parsed; call; call = file_uses_next_fact(file, call))
    if (!(call->traits & TRAIT_OWN) &&
        (g_strv_contains(intrinsics, call->text) || g_strv_contains(library_functions, call->text)))
      return true;
  if (!parsed && !tokens_is_any(file->tokens, token + 1, "( <")) return false;
  bool defined = false;
  if (calls_own_barrier(search, file, token, &defined)) return true;
  return !parsed && !defined && g_strv_contains(library_functions, word->text);
}

BarrierSearch barrier_search_start(const FileUses *file) {
  return (BarrierSearch){file, g_hash_table_new(NULL, NULL)};
}

void barrier_search_clear(BarrierSearch *search) { g_hash_table_unref(search->searched); }

bool is_barrier(const BarrierSearch *search, int token) {
  bool found = search->file->tokens->items[token].directive < 0 &&
               leads_to_barrier(search, search->file, token);
  if (found) g_hash_table_remove_all(search->searched); // Some of them led to it.
  return found;
}
