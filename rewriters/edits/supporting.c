// What depends on which findings are left after waivers: added and removed includes, the names for
// layers, comments, and the branches that HIP compiles.
#include "rewriters/core/registry.h"
#include "rewriters/edits/added_include.h"
#include "rewriters/edits/arguments.h"
#include "rewriters/edits/closing_comments.h"
#include "rewriters/edits/hip_branches.h"
#include "rewriters/edits/layer_names.h"
#include "rewriters/edits/repeated_include.h"
#include "scan/classify/include_graph.h"

static void free_check(void *check) {
  g_ptr_array_unref(((RuleCheck *)check)->findings);
  g_free(check);
}

// The same checks, by the SourceFile that a finding names.
static GHashTable *index_by_source(GHashTable *checks) {
  GHashTable *by_source = g_hash_table_new(NULL, NULL);
  GHashTableIter each;
  g_hash_table_iter_init(&each, checks);
  for (void *check; g_hash_table_iter_next(&each, NULL, &check);)
    g_hash_table_insert(by_source, (void *)((RuleCheck *)check)->file->source, check);
  return by_source;
}

// The FileUses of each checked file, to a RuleCheck that borrows its automatic findings.
static GHashTable *checks_new(const Scan *scan, const PolicySet *policies,
                              const GPtrArray *findings) {
  GHashTable *checks = g_hash_table_new_full(NULL, NULL, NULL, free_check);
  for (guint i = 0; i < scan->files->len; i++) {
    FileUses *file = ((ScannedFile *)scan->files->pdata[i])->uses;
    if (!file) continue;
    RuleCheck *check = g_new(RuleCheck, 1);
    *check = (RuleCheck){
        .file = file, .tokens = file->tokens, .policies = policies, .findings = g_ptr_array_new()};
    g_hash_table_insert(checks, file, check);
  }
  g_autoptr(GHashTable) by_source = index_by_source(checks);
  for (guint i = 0; i < findings->len; i++) {
    RuleCheck *check = g_hash_table_lookup(by_source, ((Finding *)findings->pdata[i])->file);
    if (check && finding_is_automatic(findings->pdata[i]))
      g_ptr_array_add(check->findings, findings->pdata[i]);
  }
  return checks;
}

static bool is_inside_declaration(const FileUses *file, int token) {
  const Scope *scope = outline_scope(file->outline, file->outline->scope_of[token]);
  return scope->open && !(scope->parent == 0 && tokens_is(file->tokens, scope->open - 2, "extern"));
}

static int compare_needs(const void *a, const void *b) {
  return ((const Need *)a)->token - ((const Need *)b)->token;
}

// A fragment that is included inside a namespace, a class or a function must find the headers that
// it includes already done. So the including file needs them too, before that place.
static void require_for_fragments(RuleCheck *check, GHashTable *all_needs, GPtrArray *findings) {
  GArray *needs = g_hash_table_lookup(all_needs, check->file);
  for (guint i = 0; i < check->file->includes->len; i++) {
    const IncludeUse *use = file_include(check->file, i);
    const GArray *inner = g_hash_table_lookup(all_needs, use->target);
    if (!inner || !is_inside_declaration(check->file, use->token)) continue;
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint j = 0; j < inner->len; j++) {
      const Need *theirs = &g_array_index(inner, Need, j);
      bool declares_nothing =
          g_str_equal(theirs->header, TARGET_HEADER) || g_str_equal(theirs->header, NAMES_HEADER);
      if (declares_nothing || !g_hash_table_add(seen, (char *)theirs->header)) continue;
      Finding *finding = check_report(
          check, &header_rule, use->token, use->token, use->name, theirs->finding->library,
          "%s needs <%s>, which must be included first", use->name, theirs->header);
      finding->header = g_strdup(theirs->header);
      g_ptr_array_add(findings, finding);
      g_array_append_val(needs, ((Need){finding, finding->header, NULL, use->token, -1}));
    }
  }
  findings_sort(check->findings);
  g_array_sort(needs, compare_needs);
}

static RuleCheck *check_of(GHashTable *checks, const Scan *scan, guint index) {
  return g_hash_table_lookup(checks, ((ScannedFile *)scan->files->pdata[index])->uses);
}

void rules_add_includes(const Scan *scan, const PolicySet *policies, GPtrArray *findings) {
  g_autoptr(GHashTable) checks = checks_new(scan, policies, findings);
  g_autoptr(Provision) provision = provision_new(checks, policies);
  g_autoptr(GHashTable) needs =
      g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
  guint count = findings->len;
  layer_names_add(checks, findings);
  for (guint i = 0; i < scan->files->len; i++) {
    RuleCheck *check = check_of(checks, scan, i);
    if (check) g_hash_table_insert(needs, (void *)check->file, needs_new(check, provision));
  }
  for (guint i = 0; i < scan->files->len; i++) {
    RuleCheck *check = check_of(checks, scan, i);
    if (!check) continue;
    arguments_rearrange(check, &api_rule);
    closing_comments_update(check);
    require_for_fragments(check, needs, findings);
    added_include_attach(check, g_hash_table_lookup(needs, check->file));
    repeated_includes_remove(check);
  }
  // A file that has the headers for its fragments already has nothing to report.
  for (guint i = findings->len; i-- > count;)
    if (!finding_is_automatic(findings->pdata[i])) g_ptr_array_remove_index_fast(findings, i);
  findings_sort(findings);
}

void rules_drop_unreached(const Scan *scan, GPtrArray *findings) {
  g_autoptr(GHashTable) checks = checks_new(scan, NULL, findings);
  g_autoptr(GHashTable) by_source = index_by_source(checks);
  for (guint i = findings->len; i-- > 0;) {
    const Finding *finding = findings->pdata[i];
    if (finding->rule != &hip_gap_rule) continue;
    const RuleCheck *check = g_hash_table_lookup(by_source, finding->file);
    if (hip_leaves_out(check, check_token_of(check, finding), true))
      g_ptr_array_remove_index(findings, i);
  }
}
