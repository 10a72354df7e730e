// Rewrites the fields that a policy renames, or replaces with a function.
#include "rewriters/core/rule.h"
#include "rewriters/edits/expression.h"

const Rule field_rule = {
    "field", "Fields that CUDA removed, or that a policy renames",
    "CUDA 13 removed some fields of cudaDeviceProp. A function gives each on every backend.\n\n"
    "  before: prop.clockRate\n"
    "  after:  accDevicePropClockRate(prop)\n\n"
    "The other fields keep their names, and are no finding."};

const RuleWords field_words = {0}; // The policies name the fields.

static void check_field(RuleCheck *check, const NameUse *use) {
  const Entry *entry = use->entry;
  const char *target = entry->call ? entry->call : entry->to, *doubt = use->doubt;
  int field = use->first, start = expression_field_start(check->file, field);
  if (!doubt && entry->call &&
      (start < 0 || expression_access(check->file, field, start, field) != ACCESS_READ))
    doubt = "the field is not simply read here";
  if (doubt) {
    check_report(check, &field_rule, field, field, use->name, entry->policy->library,
                 "'%s' cannot be rewritten: %s; use '%s' by hand, or waive it", use->name, doubt,
                 target);
    return;
  }
  Finding *finding =
      check_report(check, &field_rule, field, field, use->name, entry->policy->library,
                   "direct use of '%s'; use '%s'", use->name, target);
  finding->header = g_strdup(entry->header);
  if (!entry->call) {
    check_replace(check, finding, field, field, target);
    return;
  }
  g_autofree char *opening =
      g_strconcat(target, tokens_is(check->tokens, field - 1, "->") ? "(*" : "(", NULL);
  check_insert_before(check, finding, start, opening);
  check_replace(check, finding, field - 1, field - 1, ")");
  check_replace(check, finding, field, field, "");
}

void field_check(RuleCheck *check) {
  for (guint i = 0; i < check->file->names->len; i++) {
    const NameUse *use = &g_array_index(check->file->names, NameUse, i);
    if (use->entry && use->entry->kind == ENTRY_FIELD && !use->entry->manual)
      check_field(check, use);
  }
}
