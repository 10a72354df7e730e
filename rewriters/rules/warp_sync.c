// Finds threads that pass values through volatile shared memory with nothing to order them. They
// trust a warp to run in lockstep, which neither CUDA nor the fiber engine promises.
#include "rewriters/core/rule.h"
#include "rewriters/edits/barriers.h"
#include "rewriters/edits/lane_memory.h"

#include <string.h>

const Rule warp_sync_rule = {
    "warp-sync", "Volatile shared memory that relies on a warp running in lockstep",
    "The kernel compiler keeps such lanes in lockstep. The fiber engine does not, and GPUs since\n"
    "Volta do not promise it. Say where they must meet, or use shuffles. If only one thread runs\n"
    "the code, waive the finding.\n\n"
    "  before:  s[t] += s[t + 16]; s[t] += s[t + 8];\n"
    "  by hand: v += s[t + 16]; __syncwarp(); s[t] = v; __syncwarp(); v += s[t + 8]; ..."};

const RuleWords warp_sync_words = {.triggers = "__shared__ __device__ __global__"};

// Whether the statement that starts at `token` is all that an `if (a == b)` governs.
static bool is_for_one_lane(const Tokens *tokens, int token) {
  int open = tokens_is(tokens, token - 1, ")") ? tokens_partner(tokens, token - 1) : -1;
  for (int i = open; tokens_is(tokens, open - 1, "if") && i < token; i++)
    if (tokens_is(tokens, i, "==")) return true;
  return false;
}

// What picks the element, without the spaces and parentheses that do not change which it is.
static char *index_of(const Tokens *tokens, const ElementAccess *access) {
  GString *index = g_string_new(NULL);
  for (int i = access->name + 1; i <= access->last; i++)
    if (!tokens_is_any(tokens, i, "( )")) g_string_append(index, tokens->items[i].text);
  return g_string_free(index, FALSE);
}

// What has happened to one variable since the last barrier.
typedef struct {
  const ElementAccess *store;
  bool store_is_done, in_loop;
  int looped_read; // A read in the store's own statement, which a loop repeats, or -1.
} Stretch;

// Whether `read` may be of another lane's store.
static bool crosses_lanes(const Tokens *tokens, const ElementAccess *store,
                          const ElementAccess *read) {
  g_autofree char *stored = index_of(tokens, store), *wanted = index_of(tokens, read);
  return strcmp(stored, wanted) != 0 || is_for_one_lane(tokens, store->first);
}

// The first read of another lane's element that can follow a store with no barrier between them, or
// -1. In `s[t] += s[t + 1]` the read comes before the store, so it counts only if a loop repeats
// the statement.
static int find_unordered_read(const FileUses *file, const Function *function,
                               const GArray *accesses, const char *variable) {
  const Tokens *tokens = file->tokens;
  const Stretch fresh = {.looped_read = -1};
  Stretch stretch = fresh;
  g_auto(BarrierSearch) barriers = barrier_search_start(file);
  guint next = 0;
  for (int i = function->open; i < function->close; i++) {
    if ((stretch.store || stretch.in_loop) && is_barrier(&barriers, i)) stretch = fresh;
    stretch.in_loop |= tokens_is_any(tokens, i, "for while");
    stretch.store_is_done |= stretch.store && tokens_is(tokens, i, ";");
    if (next == accesses->len || g_array_index(accesses, ElementAccess, next).name != i) continue;
    const ElementAccess *access = &g_array_index(accesses, ElementAccess, next++);
    if (strcmp(access->variable, variable) != 0) continue;
    if (access->kind == ACCESS_WRITE) stretch.store = access;
    if (access->kind != ACCESS_READ || !stretch.store ||
        !crosses_lanes(tokens, stretch.store, access))
      continue;
    if (stretch.store_is_done) return i;
    if (stretch.in_loop) stretch.looped_read = i;
  }
  return stretch.looped_read;
}

static void check_function(RuleCheck *check, const Function *function, const LaneMemory *memory) {
  g_autoptr(GArray) accesses = lane_memory_accesses(memory, function);
  g_autoptr(GHashTable) done = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < accesses->len; i++) {
    const char *variable = g_array_index(accesses, ElementAccess, i).variable;
    if (!g_hash_table_add(done, (char *)variable)) continue;
    int read = find_unordered_read(check->file, function, accesses, variable);
    Space space = read >= 0 ? file_uses_space(check->file, read) : SPACE_NONE;
    if (space == SPACE_DEVICE || space == SPACE_BOTH)
      check_report(check, &warp_sync_rule, read, read, variable, "runtime",
                   "reads what another lane stored in '%s', trusting the warp to run in lockstep, "
                   "which CUDA does not promise; put __syncwarp() between the two",
                   variable);
  }
}

void warp_sync_check(RuleCheck *check) {
  const GArray *functions = check->file->functions;
  g_autoptr(LaneMemory) memory = lane_memory_new(check->file);
  for (guint i = 0; i < functions->len; i++)
    if (!g_array_index(functions, Function, i).outer)
      check_function(check, &g_array_index(functions, Function, i), memory);
}
