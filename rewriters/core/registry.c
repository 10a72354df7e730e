#include "rewriters/core/registry.h"

#include "rewriters/edits/added_include.h"
#include "rewriters/edits/arguments.h"
#include "rewriters/edits/placeholders.h"
#include "rewriters/rules/name_clash.h"

#include <string.h>

// The policies have all of these rules' words.
const RuleWords api_words = {0}, header_words = {0}, guard_words = {0}, pasted_name_words = {0},
                unmapped_words = {0};

#define RULE_OF(name) &name##_rule,
#define WORDS_OF(name) &name##_words,
#define CHECK_OF(name) name##_check,

const Rule *const *rules_all(void) {
  static const Rule *const all[] = {EACH_RULE(RULE_OF) & name_clash_rule, NULL};
  return all;
}

const RuleWords *const *rules_words(void) {
  static const RuleWords *const all[] = {EACH_RULE(WORDS_OF) NULL};
  return all;
}

static void (*const checks[])(RuleCheck *) = {EACH_RULE(CHECK_OF)};

static void note_matches(GHashTable *matched, const FileUses *file) {
  for (guint i = 0; i < file->names->len; i++)
    g_hash_table_add(matched, (Entry *)g_array_index(file->names, NameUse, i).entry);
  for (guint i = 0; i < file->includes->len; i++)
    g_hash_table_add(matched, (Entry *)g_array_index(file->includes, IncludeUse, i).entry);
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

GPtrArray *rules_run(const Scan *scan, const PolicySet *policies, GPtrArray *warnings) {
  GPtrArray *findings = findings_new();
  g_autoptr(GHashTable) matched = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) interface_names = NULL;
  for (guint i = 0; i < scan->files->len; i++) {
    const FileUses *file = ((ScannedFile *)scan->files->pdata[i])->uses;
    if (!file) continue;
    RuleCheck check = {file, file->tokens, policies, findings_new()};
    for (gsize j = 0; j < G_N_ELEMENTS(checks); j++) checks[j](&check);
    if (!interface_names) interface_names = interface_names_new(policies);
    name_clash_check(&check, interface_names);
    placeholders_check(&check);
    note_matches(matched, file);
    findings_sort(check.findings);
    g_ptr_array_extend_and_steal(findings, check.findings);
  }
  warn_of_unmatched(policies, matched, warnings);
  return findings;
}

// A fragment that is included inside a namespace, a class or a function must find the headers that
// it includes already done. So the including file needs them too, before that place.
static void require_for_fragments(RuleCheck *check, GHashTable *by_source, GPtrArray *findings) {
  const Outline *outline = check->file->outline;
  for (guint i = 0; i < check->file->includes->len; i++) {
    const IncludeUse *use = &g_array_index(check->file->includes, IncludeUse, i);
    const Scope *scope = outline_scope(outline, outline->scope_of[use->token]);
    bool linkage_only = scope->parent == 0 && tokens_is(check->tokens, scope->open - 2, "extern");
    if (!use->target || !scope->open || linkage_only) continue;
    const GPtrArray *inner = g_hash_table_lookup(by_source, use->target->source);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint j = 0; inner && j < inner->len; j++) {
      const Finding *need = inner->pdata[j];
      if (!need->header || !g_hash_table_add(seen, need->header)) continue;
      Finding *finding =
          check_report(check, &header_rule, use->token, use->token, use->name, need->library,
                       "%s needs <%s>, which must be included first", use->name, need->header);
      finding->header = g_strdup(need->header);
      g_ptr_array_add(findings, finding);
    }
  }
  findings_sort(check->findings);
}

void rules_add_includes(const Scan *scan, const PolicySet *policies, GPtrArray *findings) {
  g_autoptr(GHashTable) by_source =
      g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
  for (guint i = 0; i < scan->files->len; i++)
    if (((ScannedFile *)scan->files->pdata[i])->uses)
      g_hash_table_insert(by_source, ((ScannedFile *)scan->files->pdata[i])->source,
                          g_ptr_array_new());
  for (guint i = 0; i < findings->len; i++) {
    GPtrArray *own = g_hash_table_lookup(by_source, ((Finding *)findings->pdata[i])->file);
    if (own && finding_is_automatic(findings->pdata[i])) g_ptr_array_add(own, findings->pdata[i]);
  }

  guint count = findings->len;
  for (guint i = 0; i < scan->files->len; i++) {
    const FileUses *file = ((ScannedFile *)scan->files->pdata[i])->uses;
    if (!file) continue;
    RuleCheck check = {file, file->tokens, policies, g_hash_table_lookup(by_source, file->source)};
    require_for_fragments(&check, by_source, findings);
    arguments_rearrange(&check);
    added_include_attach(&check);
  }
  // A file that has the headers for its fragments already has nothing to report.
  for (guint i = findings->len; i-- > count;)
    if (!finding_is_automatic(findings->pdata[i])) g_ptr_array_remove_index_fast(findings, i);
  findings_sort(findings);
}
