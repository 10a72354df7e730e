#include "source/condition.h"

// A longer test is not read, which keeps the recursion off the end of the stack.
enum { MOST_TOKENS = 512 };

Truth truth_of(bool value) { return value ? TRUTH_YES : TRUTH_NO; }

Truth truth_negated(Truth truth) {
  return truth == TRUTH_UNKNOWN ? truth : truth_of(truth == TRUTH_NO);
}

Opener condition_read_opener(const Tokens *tokens, int hash, Condition *condition) {
  const char *name = tokens_directive_name(tokens, hash);
  *condition = (Condition){tokens, hash + 2, tokens_directive_end(tokens, hash)};
  if (g_str_equal(name, "else")) return OPENER_ELSE;
  int length = condition->end - condition->first;
  if (length <= 0 || length > MOST_TOKENS) return OPENER_UNREADABLE;
  if (g_str_has_suffix(name, "ndef")) return OPENER_IFNDEF;
  return g_str_has_suffix(name, "def") ? OPENER_IFDEF : OPENER_IF;
}

static Condition part(Condition whole, int first, int end) {
  return (Condition){whole.tokens, first, end};
}

static bool is_bracketed(Condition condition) {
  return tokens_is(condition.tokens, condition.first, "(") &&
         tokens_partner(condition.tokens, condition.first) == condition.end - 1;
}

static Condition unbracketed(Condition condition) {
  while (condition.first < condition.end && is_bracketed(condition))
    condition = part(condition, condition.first + 1, condition.end - 1);
  return condition;
}

// The first `sign` outside brackets, or -1.
static int find_operator(Condition condition, const char *sign) {
  for (int i = condition.first; i < condition.end; i++) {
    if (tokens_is(condition.tokens, i, sign)) return i;
    if (tokens_is(condition.tokens, i, "(")) i = MAX(i, tokens_partner(condition.tokens, i));
  }
  return -1;
}

int condition_defined_name(Condition condition) {
  Condition name = unbracketed(part(condition, condition.first + 1, condition.end));
  bool asks = tokens_is(condition.tokens, condition.first, "defined") && name.end == name.first + 1;
  return asks ? name.first : -1;
}

// Whether it starts with a `!` that applies to all the rest. In `!A == B` it does not.
static bool is_negation(Condition condition) {
  if (condition.first >= condition.end || !tokens_is(condition.tokens, condition.first, "!"))
    return false;
  Condition rest = part(condition, condition.first + 1, condition.end);
  return rest.end == rest.first + 1 || is_bracketed(rest) || condition_defined_name(rest) >= 0;
}

ConditionParts condition_split(Condition condition) {
  Condition whole = unbracketed(condition);
  if (find_operator(whole, "?") >= 0) return (ConditionParts){.whole = whole};
  int either = find_operator(whole, "||");
  int sign = either >= 0 ? either : find_operator(whole, "&&");
  if (sign >= 0)
    return (ConditionParts){whole, either >= 0 ? JOINT_OR : JOINT_AND,
                            part(whole, whole.first, sign), part(whole, sign + 1, whole.end)};
  if (is_negation(whole))
    return (ConditionParts){whole, JOINT_NOT, .left = part(whole, whole.first + 1, whole.end)};
  return (ConditionParts){.whole = whole};
}

Truth condition_evaluate(Condition condition, ConditionJudge judge, void *data) {
  ConditionParts parts = condition_split(condition);
  Truth known = judge(parts.whole, data);
  if (known != TRUTH_UNKNOWN || parts.joint == JOINT_NONE) return known;
  Truth left = condition_evaluate(parts.left, judge, data);
  if (parts.joint == JOINT_NOT) return truth_negated(left);
  Truth right = condition_evaluate(parts.right, judge, data);
  Truth decisive = truth_of(parts.joint == JOINT_OR);
  if (left == decisive || right == decisive) return decisive;
  return left == right ? left : TRUTH_UNKNOWN;
}
