// CUDA compiles a source twice, with __CUDA_ARCH__ defined only for the device, and so does the
// kernel compiler. The fiber engine compiles it once, and some device branches cannot run on the
// CPU at all. So there are two replacements: ACC_DEVICE_ARCH, under which the CPU takes the device
// branch, and ACC_GPU_ARCH, under which it takes the host branch.
#include "rewriters/core/rule.h"
#include "rewriters/edits/arch_condition.h"

const Rule arch_rule = {
    "arch", "Uses of __CUDA_ARCH__",
    "On CUDA both replacements are exactly __CUDA_ARCH__. On the CPU, ACC_GPU_ARCH is not "
    "defined,\n"
    "and ACC_DEVICE_ARCH is defined in device code; with the fiber engine, in host code too.\n\n"
    "Kernels, device functions and level tests outside functions get ACC_DEVICE_ARCH, and host\n"
    "functions ACC_GPU_ARCH. A __host__ __device__ function gets ACC_DEVICE_ARCH unless its "
    "device\n"
    "branch cannot run on the CPU, and a note says so.\n\n"
    "  before: #if __CUDA_ARCH__ >= 700\n"
    "  after:  #if ACC_DEVICE_ARCH >= 700"};

const RuleWords arch_words = {.triggers = "__CUDA_ARCH__",
                              .writes = "ACC_DEVICE_ARCH ACC_GPU_ARCH"};

// The tokens that only the device's pass sees, and those that only the host's does.
typedef struct {
  TokenRange device, host;
  bool compares_level;
} Test;

static int find_arch(const Tokens *tokens, const Branch *branch) {
  for (int i = branch->hash; tokens_at(tokens, i)->directive == branch->hash; i++)
    if (tokens_is(tokens, i, ARCH)) return i;
  return -1;
}

static Test read_test(const RuleCheck *check, int index) {
  const Tokens *tokens = check->tokens;
  const Outline *outline = check->file->outline;
  const Branch *branch = outline_branch(outline, index);
  const Branch *last = outline_last_branch(outline, index);
  TokenRange body = {tokens_directive_end(tokens, branch->hash), branch->end},
             rest = {branch->end, last->end};
  ArchCondition condition = arch_condition_read(tokens, branch->hash);
  return condition.holds_on_host ? (Test){rest, body, condition.compares_level}
                                 : (Test){body, rest, condition.compares_level};
}

// The other rules have run, so a manual finding marks whatever the CPU cannot do.
static bool can_run_on_cpu(const RuleCheck *check, TokenRange range) {
  if (range.first >= range.end) return true;
  gsize start = check->tokens->items[range.first].offset;
  gsize end = token_end(&check->tokens->items[range.end - 1]);
  for (guint i = 0; i < check->findings->len; i++) {
    const Finding *finding = check->findings->pdata[i];
    if (finding->offset >= start && finding->offset < end && !finding_is_automatic(finding))
      return false;
  }
  return true;
}

static bool is_empty(const Tokens *tokens, TokenRange range) {
  for (int i = range.first; i < range.end; i++)
    if (!tokens_is(tokens, tokens->items[i].directive + 1, "else")) return false;
  return true;
}

// The branch whose test decides for `token`: the first in its group that tests the architecture.
static int deciding_branch(const RuleCheck *check, int token) {
  const Outline *outline = check->file->outline;
  int own = outline_branch_opened_by(outline, check->tokens, token);
  int index = outline_branch(outline, own)->first;
  while (index != own && find_arch(check->tokens, outline_branch(outline, index)) < 0)
    index = outline_branch(outline, index)->next;
  return index;
}

static bool takes_device_answer(const RuleCheck *check, int token, const char **note) {
  Space space = file_uses_space(check->file, token);
  int branch = deciding_branch(check, token);
  if (space == SPACE_HOST || space == SPACE_DEVICE || !branch) return space != SPACE_HOST;

  Test test = read_test(check, branch);
  if (space == SPACE_NONE && test.compares_level) return true;
  // Outside functions, a test with nothing in its device branch only hides host code from the
  // device. The CPU needs that code.
  if (space == SPACE_NONE && is_empty(check->tokens, test.device)) return false;
  if (!can_run_on_cpu(check, test.device)) {
    *note =
        check->hip_gaps
            ? "the device branch cannot run on every backend, so only on CUDA do kernels take it"
            : "the device branch cannot run on the CPU, so kernels take the host branch there";
    return false;
  }
  if (space == SPACE_BOTH || !is_empty(check->tokens, test.host))
    *note = "if this source is built for fibers, host code takes the device branch too";
  return true;
}

void arch_check(RuleCheck *check) {
  const Tokens *tokens = check->tokens;
  for (int i = 0; i < tokens->count; i++) {
    int hash = tokens->items[i].directive;
    if (!tokens_is(tokens, i, ARCH) ||
        (hash >= 0 && tokens_is_any(tokens, hash + 1, "error warning")))
      continue;
    if (hash == i - 2 && tokens_is_any(tokens, i - 1, "define undef")) {
      check_report(check, &arch_rule, i, i, ARCH, "runtime",
                   "the project sets " ARCH " itself; remove that, or waive it");
      continue;
    }
    const char *note = NULL;
    const char *name = takes_device_answer(check, i, &note) ? "ACC_DEVICE_ARCH" : "ACC_GPU_ARCH";
    Finding *finding =
        check_report(check, &arch_rule, i, i, ARCH, "runtime", "use of " ARCH "; use %s", name);
    check_replace(check, finding, i, i, name);
    finding->header = g_strdup(TARGET_HEADER);
    finding->note = g_strdup(note);
  }
}
