// Reports assembly that is meant for the GPU.
#include "rewriters/core/rule.h"

#include <string.h>

const Rule inline_ptx_rule = {
    "inline-ptx", "Inline PTX assembly",
    "PTX runs only on NVIDIA GPUs, and no tool can translate it in general. Most instructions have "
    "an\n"
    "intrinsic that every backend provides. Assembly for the host is not reported.\n\n"
    "  before: asm(\"brev.b32 %0, %1;\" : \"=r\"(r) : \"r\"(v));\n"
    "  by hand: r = __brev(v);"};

const RuleWords inline_ptx_words = {.triggers = "asm __asm __asm__"};

// In a macro or a __host__ __device__ function, only the text can tell whose assembly it is.
static bool looks_like_ptx(const char *text) {
  return g_regex_match_simple("\\.([bsuf](8|16|32|64)|bf16|pred|sync|global|shared|async|cta)"
                              "|%(lane|warpid|smid|tid|clock|globaltimer)|\"\\s*(trap|exit|brkpt|"
                              "\\w\\w+\\.[\\w.:]+[^\"]*);",
                              text, G_REGEX_RAW, 0);
}

// Whether a parse compiled the statement at `token` for the host. One under an #if of its own may
// be for a build in which the function is the device's.
static bool is_parsed_host_code(const FileUses *file, int token) {
  const Function *function = file->function_of[token];
  const int *branch_of = file->outline->branch_of;
  return function && (function->traits & TRAIT_HOST) && file->tokens->items[token].directive < 0 &&
         branch_of[token] == branch_of[function->open] &&
         file_uses_space(file, token) == SPACE_HOST;
}

void inline_ptx_check(RuleCheck *check) {
  const Tokens *tokens = check->tokens;
  for (int i = 0; i < tokens->count; i++) {
    if (!tokens_is_any(tokens, i, "asm __asm __asm__")) continue;
    int open = i + 1;
    while (tokens_is_any(tokens, open, "volatile __volatile __volatile__ inline")) open++;
    int close = tokens_is(tokens, open, "(") ? tokens_partner(tokens, open) : -1;
    if (close < 0 || is_parsed_host_code(check->file, i)) continue;
    // An empty statement is a compiler barrier, which works everywhere.
    bool empty = tokens->items[open + 1].length == 2 && tokens_is_any(tokens, open + 2, ": :: )");
    g_autofree char *text = check_text(check, open, close);
    if (!empty && (file_uses_space(check->file, i) == SPACE_DEVICE || looks_like_ptx(text)))
      check_report(check, &inline_ptx_rule, i, i, "asm", "runtime",
                   "device assembly (PTX) cannot be rewritten; use an intrinsic, or keep it under "
                   "#ifdef ACC_BACKEND_CUDA with plain C++ for the other backends");
  }
}
