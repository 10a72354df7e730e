// On the CPU, __shared__ is a storage class, and C++ allows no alignas between that and the type.
#include "rewriters/core/rule.h"

const Rule shared_alignment_rule = {
    "shared-alignment", "alignas after __shared__",
    "Only nvcc takes this order. The other means the same to it, and builds on the CPU too.\n\n"
    "  before: __shared__ alignas(16) float tile[64];\n"
    "  after:  alignas(16) __shared__ float tile[64];"};

const RuleWords shared_alignment_words = {.triggers = "__shared__"};

void shared_alignment_check(RuleCheck *check) {
  const Tokens *tokens = check->tokens;
  for (int i = 0; i < tokens->count; i++) {
    if (!tokens_is(tokens, i, "__shared__") || tokens_is_any(tokens, i - 1, "extern define"))
      continue;
    int last = i;
    while (last >= 0 && tokens_is(tokens, last + 1, "alignas") &&
           tokens->items[last + 1].directive == tokens->items[i].directive)
      last = tokens_partner(tokens, last + 2);
    if (last <= i || tokens_is(tokens, last + 1, "extern"))
      continue; // dynamic-shared has that one.
    Finding *finding = check_report(check, &shared_alignment_rule, i, last, "__shared__ alignas",
                                    "runtime", "alignas follows __shared__; put it first");
    const Token *shared = &tokens->items[i];
    bool space_follows = check->file->source->text[token_end(shared)] == ' ';
    finding_add_edit(finding, shared->offset, shared->length + space_follows, "", ORDER_PLAIN);
    bool touches = token_end(&tokens->items[last]) == tokens_at(tokens, last + 1)->offset;
    check_insert_after(check, finding, last, touches ? " __shared__ " : " __shared__");
  }
}
