#include "rewriters/core/registry.h"

#include "rewriters/edits/other_builds.h"
#include "rewriters/edits/paired_test.h"
#include "rewriters/edits/placeholders.h"
#include "rewriters/edits/run_time_sources.h"
#include "rewriters/rules/hip_gap.h"
#include "rewriters/rules/name_clash.h"
#include "scan/classify/layers.h"

#define RULE_OF(name) &name##_rule,
#define WORDS_OF(name) &name##_words,
#define CHECK_OF(name) name##_check,

const Rule *const *rules_all(void) {
  static const Rule *const all[] = {EACH_RULE(RULE_OF) & name_clash_rule, NULL};
  return all;
}

const RuleWords *const *rules_words(void) {
  static const RuleWords *const all[] = {EACH_RULE(WORDS_OF) & run_time_sources_words, NULL};
  return all;
}

const RuleWords *const *rules_words_for_hip(Gaps *hip_gaps) {
  return gaps_add_words(hip_gaps, rules_words(), hip_gap_triggers);
}

bool rules_concerns_only_hip(const Finding *finding) { return finding->rule == &hip_gap_rule; }

static void (*const checks[])(RuleCheck *) = {EACH_RULE(CHECK_OF)};

static void note_matches(GHashTable *matched, const FileUses *file) {
  for (guint i = 0; i < file->names->len; i++)
    g_hash_table_add(matched, (Entry *)g_array_index(file->names, NameUse, i).entry);
  for (guint i = 0; i < file->includes->len; i++)
    g_hash_table_add(matched, (Entry *)g_array_index(file->includes, IncludeUse, i).entry);
}

// The member's name in `cub::BlockExchange`, where the use is that of the namespace.
static const char *name_used(const RuleCheck *check, const NameUse *use) {
  bool has_member =
      use->entry->kind == ENTRY_NAMESPACE && tokens_is(check->tokens, use->last + 1, "::");
  return has_member ? tokens_at(check->tokens, use->last + 2)->text : use->name;
}

// Marks the findings of names that an earlier release reported as `unmapped`. The findings must be
// sorted.
static void note_former_rules(const RuleCheck *check) {
  guint next = 0;
  for (guint i = 0; i < check->file->names->len; i++) {
    const NameUse *use = &g_array_index(check->file->names, NameUse, i);
    if (!use->entry || !policy_was_unmapped(use->entry->policy, name_used(check, use))) continue;
    for (; next < check->findings->len; next++) {
      Finding *finding = check->findings->pdata[next];
      if (finding->offset > check->tokens->items[use->first].offset) break;
      if (g_str_equal(finding->name, use->name)) finding->former_rule = &unmapped_rule;
    }
  }
}

static void note_stand_ins(const RuleCheck *check) {
  for (guint i = 0; i < check->findings->len; i++) {
    Finding *finding = check->findings->pdata[i];
    int token = check_token_of(check, finding);
    finding->is_stand_in = declarations_at(check->file, token) &&
                           layer_around(check->file, (Spot){check->file, token});
  }
}

static void warn_of_unmatched(const PolicySet *policies, GHashTable *matched, GPtrArray *warnings) {
  const GPtrArray *all = policy_set_all(policies);
  for (guint i = 0; i < all->len; i++) {
    const Policy *policy = all->pdata[i];
    for (guint j = 0; !policy->built_in && j < policy->entries->len; j++) {
      const Entry *entry = &g_array_index(policy->entries, Entry, j);
      if (entry->optional || entry->portable || g_hash_table_contains(matched, entry)) continue;
      g_ptr_array_add(warnings, g_strdup_printf("%s:%u: entry '%s' matched nothing; correct it, or "
                                                "mark it 'optional: true'",
                                                policy->path, entry->line, entry->name));
    }
  }
}

GPtrArray *rules_run(const Scan *scan, const PolicySet *policies, const Gaps *hip_gaps,
                     GPtrArray *warnings) {
  GPtrArray *findings = findings_new();
  g_autoptr(GHashTable) matched = g_hash_table_new(NULL, NULL);
  g_autoptr(NameClashes) clashes = NULL;
  for (guint i = 0; i < scan->files->len; i++) {
    const FileUses *file = ((ScannedFile *)scan->files->pdata[i])->uses;
    if (!file) continue;
    RuleCheck check = {file, file->tokens, policies, findings_new(), hip_gaps};
    for (gsize j = 0; j < G_N_ELEMENTS(checks); j++) checks[j](&check);
    if (!clashes) clashes = name_clashes_new(policies, rules_words());
    paired_tests_accept(&check);
    name_clash_check(&check, clashes);
    other_builds_check(&check);
    placeholders_check(&check);
    note_matches(matched, file);
    findings_sort(check.findings);
    note_former_rules(&check);
    note_stand_ins(&check);
    g_ptr_array_extend_and_steal(findings, check.findings);
  }
  warn_of_unmatched(policies, matched, warnings);
  return findings;
}
