// With hip among the backends, reports what that backend cannot do, before the rewrite and after
// it.
#include "rewriters/rules/hip_gap.h"

#include "rewriters/edits/hip_branches.h"

#define KEEP "or keep this code under #ifndef ACC_BACKEND_HIP"
#define MEETINGS                                                                                   \
  "__syncwarp __shfl_sync __shfl_up_sync __shfl_down_sync __shfl_xor_sync __ballot_sync "          \
  "__any_sync __all_sync __match_any_sync __match_all_sync __reduce_add_sync __reduce_min_sync "   \
  "__reduce_max_sync __syncthreads __syncthreads_count __syncthreads_and __syncthreads_or"

const Rule hip_gap_rule = {
    "hip-gap", "What the HIP backend lacks, with --backends hip",
    "Inline PTX, the driver API, launches from a kernel and a few functions have no form on AMD's\n"
    "GPUs, and lanes there cannot meet across the arms of an `if`. --fix still rewrites such code\n"
    "for the other backends. Code under #ifndef ACC_BACKEND_HIP is not reported.\n\n"
    "  reported: ACC_PTX(asm(\"brev.b32 %0, %1;\" : \"=r\"(r) : \"r\"(v)));\n"
    "  by hand:  r = __brev(v);"};

// They count only when the rule is on.
const RuleWords hip_gap_words = {0};
const char hip_gap_triggers[] = "ACC_PTX __global__ __device__ " AMD_MACROS " " MEETINGS;

static void report(RuleCheck *check, int token, const char *library, const char *problem,
                   const char *advice) {
  if (hip_leaves_out(check, token, false)) return;
  const char *name = check->tokens->items[token].text;
  check_report(check, &hip_gap_rule, token, token, name, library, "'%s' %s. %s", name, problem,
               advice);
}

// The functions of the runtime that CUDA also has for device code.
static const GRegex *device_runtime_names(void) {
  static GRegex *names;
  if (g_once_init_enter(&names))
    g_once_init_leave(&names, g_regex_new("^(acc|cuda)("
                                          "Launch(Indirect)?|Malloc|Free|Mem(cpy|set)\\w*Async|"
                                          "(Stream|Event)(Create|Destroy|Wait|Record)\\w*|"
                                          "DeviceSynchronize|(Get|PeekAt)LastError|"
                                          "GetDevice(Count)?|GetError(Name|String))$",
                                          G_REGEX_RAW, 0, NULL));
  return names;
}

static bool calls_runtime(const Tokens *tokens, int token) {
  if (tokens_launch_opener(tokens, token)) return true;
  return tokens_is(tokens, token + 1, "(") &&
         g_regex_match(device_runtime_names(), tokens->items[token].text, 0, NULL);
}

// The token after the statement that starts at `first`. A statement ends at its `;`, or with its
// first block.
static int statement_end(const Tokens *tokens, int first) {
  if (tokens_is(tokens, first, "{")) return tokens_partner(tokens, first) + 1;
  int last = first;
  while (last < tokens->count && !tokens_is_any(tokens, last, "; {")) last++;
  return tokens_is(tokens, last, "{") ? tokens_partner(tokens, last) + 1 : last + 1;
}

// The first token of the value that the variable at `use` was last given, or -1.
static int last_value_of(const Tokens *tokens, int use) {
  enum { MOST_TOKENS_BACK = 2000 };
  for (int i = use - 1; i >= MAX(use - MOST_TOKENS_BACK, 0); i--)
    if (tokens_is(tokens, i + 1, "=") && tokens_is(tokens, i, tokens->items[use].text))
      return i + 2;
  return -1;
}

static bool names_thread_index(const char *word) {
  return g_ascii_strcasecmp(word, "threadIdx") == 0 ||
         g_ascii_strcasecmp(word, "thread_rank") == 0 || g_ascii_strcasecmp(word, "tid") == 0 ||
         g_ascii_strncasecmp(word, "lane", strlen("lane")) == 0;
}

// Whether the tokens name a thread's index, or a variable that was calculated from one through at
// most `steps` assignments.
static bool tells_lanes_apart(const Tokens *tokens, int first, int end, int steps) {
  for (int i = first; i < end; i++) {
    if (names_thread_index(tokens->items[i].text)) return true;
    int value = steps && g_ascii_isalpha(*tokens->items[i].text) ? last_value_of(tokens, i) : -1;
    int value_end = value;
    while (value_end >= 0 && value_end < i && !tokens_is(tokens, value_end, ";")) value_end++;
    if (tells_lanes_apart(tokens, value, value_end, steps - 1)) return true;
  }
  return false;
}

static int find_meeting(const Tokens *tokens, int first, int end) {
  for (int i = first; i < end; i++)
    if (tokens_is_any(tokens, i, MEETINGS)) return i;
  return -1;
}

// Whether the two calls have the same name and the same first argument, which is the mask. With
// different masks, each arm probably synchronises only its own lanes.
static bool is_same_meeting(const Tokens *tokens, int one, int other) {
  for (int i = 0; tokens_is(tokens, other + i, tokens_at(tokens, one + i)->text); i++)
    if (tokens_is_any(tokens, one + i, ", ) ;") || one + i >= tokens->count) return true;
  return false;
}

static void check_arms(RuleCheck *check, int keyword) {
  enum { MOST_ASSIGNMENTS = 3 };
  const Tokens *tokens = check->tokens;
  int close = tokens_is(tokens, keyword + 1, "(") ? tokens_partner(tokens, keyword + 1) : -1;
  int otherwise = close > 0 ? statement_end(tokens, close + 1) : 0;
  if (otherwise <= 0 || !tokens_is(tokens, otherwise, "else")) return;
  int one = find_meeting(tokens, close, otherwise);
  int other = one < 0 ? -1 : find_meeting(tokens, otherwise, statement_end(tokens, otherwise + 1));
  if (other >= 0 && is_same_meeting(tokens, one, other) &&
      tells_lanes_apart(tokens, keyword + 1, close, MOST_ASSIGNMENTS))
    report(check, other, "runtime",
           "is in both arms of an `if`, and on HIP lanes meet only at the same call",
           "Call it once, outside the `if`; or waive this if all threads that meet take the same "
           "arm.");
}

static void check_token(RuleCheck *check, int token) {
  const Tokens *tokens = check->tokens;
  const Gap *gap = gaps_find(check->hip_gaps, tokens->items[token].text);
  if (gap)
    report(check, token, gap->library, gap->is_missing ? "is missing on HIP" : "differs on HIP",
           gap->advice);
  else if (tokens_is(tokens, token, "ACC_PTX") && tokens_is(tokens, token + 1, "("))
    report(check, token, "runtime", "is inline PTX, which is missing on HIP",
           "Write it in C++, " KEEP ".");
  else if (tokens_is_any(tokens, token, AMD_MACROS))
    report(check, token, "runtime", "is defined on the HIP backend too, where warps have 32 lanes",
           "To keep this to the project's own HIP build, test `(defined(MACRO) && "
           "!defined(ACC_BACKEND_HIP))` in its place; or waive it.");
  else if (tokens_is(tokens, token, "if") && tokens->items[token].directive < 0)
    check_arms(check, token);
  else if (calls_runtime(tokens, token) && file_uses_space(check->file, token) == SPACE_DEVICE)
    report(check, token, "runtime", "in device code is missing on HIP",
           "Do this on the host, " KEEP ".");
}

void hip_gap_check(RuleCheck *check) {
  if (!check->hip_gaps) return;
  for (guint i = 0, count = check->findings->len; i < count; i++) {
    const Finding *finding = check->findings->pdata[i];
    if (finding->rule == &inline_ptx_rule && finding_is_automatic(finding))
      report(check, check_token_of(check, finding), "runtime",
             "is inline PTX, which is missing on HIP", "Write it in C++, " KEEP ".");
  }
  for (int i = 0; i < check->tokens->count; i++) check_token(check, i);
}
