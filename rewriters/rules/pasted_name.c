// Names that a macro pastes together, such as cuda##name, or CAT(cuda, name) through any chain of
// macros. The first piece can be rewritten if it serves nothing else, and every name that it makes
// is mapped to the same name with another first piece.
#include "rewriters/core/rule.h"
#include "rewriters/edits/macro_flow.h"
#include "rewriters/edits/pasted_names.h"
#include "scan/classify/declarations.h"

#include <string.h>

const Rule pasted_name_rule = {"pasted-name", "CUDA names that a macro pastes together",
                               "The macro is rewritten if every name that it makes has a neutral "
                               "form. Otherwise it is manual:\n"
                               "spell out the names that have none.\n\n"
                               "  before: #define CALL(name, ...) cuda##name(__VA_ARGS__)\n"
                               "  after:  #define CALL(name, ...) acc##name(__VA_ARGS__)"};

const RuleWords pasted_name_words = {0}; // The first piece is a prefix of a policy's.

// What `head` must become for `name` to turn into its replacement, or NULL.
static char *new_head(const Entry *entry, const char *head, const char *name) {
  const char *rest = name + strlen(head);
  if (!entry || !entry->to || entry->arguments || !g_str_has_suffix(entry->to, rest)) return NULL;
  return g_strndup(entry->to, strlen(entry->to) - strlen(rest));
}

static const Entry *entry_or_prefix(const RuleCheck *check, const char *name) {
  const Entry *entry = policy_set_name(check->policies, name, check->file->source->name);
  if (entry) return entry->portable ? NULL : entry;
  if (declarations_find(check->file, name)) return NULL;
  return policy_set_prefix(check->policies, name, check->file->source->name);
}

static int end_of_paste(const Tokens *tokens, int first) {
  int last = first;
  while (tokens_is(tokens, last + 1, "##") && tokens_at(tokens, last + 2)->directive >= 0)
    last += 2;
  return last;
}

static void report_paste(RuleCheck *check, int first, const MacroFlow *flow,
                         const GPtrArray *names) {
  const char *head = check->tokens->items[first].text, *obstacle = NULL;
  g_autofree char *replacement = NULL, *sample = g_strconcat(head, "X", NULL);
  const Entry *known = names->len ? NULL : entry_or_prefix(check, sample);
  for (guint i = 0; i < names->len; i++) {
    const Entry *entry = entry_or_prefix(check, names->pdata[i]);
    g_autofree char *wanted = new_head(entry, head, names->pdata[i]);
    if (!known) known = entry;
    if (!replacement) replacement = g_strdup(wanted);
    if (!obstacle && (!wanted || strcmp(wanted, replacement) != 0)) obstacle = names->pdata[i];
  }
  if (!known) return;
  g_autofree char *name = g_strconcat(head, "##", NULL);
  Finding *finding =
      check_report(check, &pasted_name_rule, first, end_of_paste(check->tokens, first), name,
                   known->policy->library, "pastes CUDA names together; start them with '%s'",
                   replacement ? replacement : "");
  if (!replacement || obstacle) {
    finding_make_manual(
        finding, &pasted_name_rule, "pastes CUDA names together, and %s%s; spell the names out",
        obstacle ? "a new prefix would not suit " : "no use of the macro shows which",
        obstacle ? obstacle : "");
    return;
  }
  if (flow->stays || flow->stringified || flow->pasted_later) {
    finding_make_manual(finding, &pasted_name_rule,
                        "pastes CUDA names together, and the macros use '%s' in other ways too; "
                        "spell the names out",
                        head);
    return;
  }
  check_replace(check, finding, first, first, replacement);
  finding->header = g_strdup(known->header);
}

static bool is_name_use(const FileUses *file, int token) {
  for (guint i = 0; i < file->names->len; i++)
    if (g_array_index(file->names, NameUse, i).first == token) return true;
  return false;
}

// Whether the word could be the first piece of a CUDA name, and is where a macro can paste it.
static bool may_be_head(const Tokens *tokens, int token) {
  const Token *word = &tokens->items[token];
  if (word->kind != TOKEN_IDENTIFIER || (g_ascii_strncasecmp(word->text, "cu", 2) != 0 &&
                                         g_ascii_strncasecmp(word->text, "nv", 2) != 0))
    return false;
  Macro macro;
  bool in_macro = macro_around(tokens, token, &macro);
  if (in_macro && (token < macro.body || macro_parameter(tokens, &macro, word->text) >= 0))
    return false;
  return tokens_is_any(tokens, token + 1, "## , )") || (in_macro && macro.end == macro.name + 2);
}

// Adds to `names` all that the word at `head` is the first piece of.
static MacroFlow follow_head(const FileUses *viewer, Spot head, GPtrArray *names) {
  MacroFlow flow = macro_flow_follow(viewer, head, true);
  for (guint i = 0; i < flow.paste_starts->len; i++)
    pasted_names_collect(viewer, g_array_index(flow.paste_starts, Spot, i), head, names);
  return flow;
}

static void check_heads(RuleCheck *check) {
  for (int i = 0; i < check->tokens->count; i++) {
    if (!may_be_head(check->tokens, i)) continue;
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_auto(MacroFlow) flow = follow_head(check->file, (Spot){check->file, i}, names);
    // A whole name that is pasted to more is the api rule's.
    if (flow.paste_starts->len && !is_name_use(check->file, i))
      report_paste(check, i, &flow, names);
  }
}

// Whether a head in a checked file makes `name`, and so is reported itself.
static bool has_reported_head(const FileUses *viewer, const char *name) {
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  for (gsize length = 2; length < strlen(name); length++) {
    g_autofree char *start = g_strndup(name, length);
    g_autoptr(GArray) heads = macro_uses(viewer, start);
    for (guint i = 0; i < heads->len; i++) {
      Spot head = g_array_index(heads, Spot, i);
      if (!head.file->reported || !may_be_head(head.file->tokens, head.token)) continue;
      MacroFlow flow = follow_head(viewer, head, names);
      macro_flow_clear(&flow);
    }
  }
  return g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL);
}

// What the parse saw being pasted in any other way is reported where the macro is used.
static void check_uses(RuleCheck *check) {
  g_autoptr(GHashTable) explained = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < check->file->facts->len; i++) {
    const Fact *fact = &g_array_index(check->file->facts, Fact, i);
    int token = tokens_find(check->tokens, fact->offset);
    const char *macro = tokens_at(check->tokens, token)->text;
    const FileUses *home = NULL;
    if (fact->kind != FACT_PASTED_NAME || g_hash_table_contains(explained, fact->text)) continue;
    // A macro from the command line counts. One of the toolkit's or the interface's does not.
    if (!file_uses_macro(check->file, macro, &home) &&
        (g_ascii_strncasecmp(macro, "acc", 3) == 0 ||
         file_uses_fact(check->file, token, FACT_TOOLKIT_NAME)))
      continue;
    const Entry *entry = entry_or_prefix(check, fact->text);
    if (!entry || has_reported_head(check->file, fact->text))
      g_hash_table_add(explained, (char *)fact->text);
    else
      check_report(check, &pasted_name_rule, token, token, fact->text, entry->policy->library,
                   "this macro makes the name '%s'; spell the name out", fact->text);
  }
}

void pasted_name_check(RuleCheck *check) {
  check_heads(check);
  check_uses(check);
}
