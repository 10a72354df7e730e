#include "scan/classify/unresolved_names.h"

#include <string.h>

// The variable in `variable.field` or `variable[i]->field`.
static int object_of_field(const Tokens *tokens, int field) {
  int token = field - 2;
  while (tokens_is(tokens, token, "]") && tokens_partner(tokens, token) > 0)
    token = tokens_partner(tokens, token) - 1;
  return token - tokens_is(tokens, token, ")");
}

static bool object_has_type_of(const Classifier *classifier, int field, const Entry *entry) {
  const FileUses *uses = classifier->uses;
  g_autofree char *type = g_strndup(entry->name, strrchr(entry->name, '.') - entry->name);
  const Entry *mapped = classifier_entry_for(classifier, type);
  int object = object_of_field(uses->tokens, field);
  return declarations_have_type(uses, object, type) ||
         (mapped && mapped->to && declarations_have_type(uses, object, mapped->to));
}

// A field that CUDA has removed never resolves, so the object's declaration has to show its type.
static void classify_unresolved_field(const Classifier *classifier, int token) {
  const FileUses *uses = classifier->uses;
  const char *word = uses->tokens->items[token].text;
  const GPtrArray *entries = policy_set_fields(classifier->policies, word);
  NameUse use = {token, token, .doubt = "the type of the object is not known here"};
  for (guint i = 0; entries && use.doubt && i < entries->len; i++) {
    const Entry *entry = entries->pdata[i];
    if (policy_set_name(classifier->policies, entry->name, uses->source->name) != entry) continue;
    use.entry = entry;
    if (object_has_type_of(classifier, token, entry)) use.doubt = NULL;
  }
  if (!use.entry || (use.doubt && declarations_find(uses, word).file)) return;
  classifier_add_use(classifier, use, use.entry->name);
}

static bool is_macro_parameter(const Tokens *tokens, int token) {
  Macro macro;
  return macro_around(tokens, token, &macro) &&
         macro_parameter(tokens, &macro, tokens->items[token].text) >= 0;
}

static bool is_in_prose(const Tokens *tokens, int token) {
  int hash = tokens->items[token].directive;
  return hash >= 0 && tokens_is_any(tokens, hash + 1, "error warning region endregion");
}

static bool is_qualified(const Tokens *tokens, int token) {
  return tokens_is(tokens, token - 1, "::") &&
         tokens_at(tokens, token - 2)->directive == tokens->items[token].directive &&
         (tokens_is(tokens, token - 2, ">") ||
          (tokens_at(tokens, token - 2)->kind == TOKEN_IDENTIFIER &&
           !tokens_is_any(tokens, token - 2, "return else do case using typedef const namespace") &&
           tokens->items[token].directive != token - 4));
}

// A stand-in for other builds, such as `#define cudaMalloc hipMalloc`, will no longer be used.
static void classify_unresolved_declaration(const Classifier *classifier, Chain chain) {
  const FileUses *uses = classifier->uses;
  const Entry *entry = classifier_entry_for(classifier, chain.start);
  Declaration own = declarations_find(uses, chain.start);
  if (!entry || !entry->to || !entry->policy->built_in || entry->kind == ENTRY_NAMESPACE ||
      !own.global || own.parsed ||
      outline_is_unconditional(uses->outline, uses->outline->branch_of[chain.use.first]))
    return;
  chain.use.doubt = "the project declares it here for some other build, which the renamed uses "
                    "will no longer reach";
  classify_chain(classifier, chain, false);
}

bool is_surely_own(Declaration own, const FileUses *uses, int token) {
  if (!own.global) return false;
  const Outline *outline = own.file->outline;
  int declared_in = outline->branch_of[own.token];
  for (int i = own.file == uses ? outline->branch_of[token] : 0; i;
       i = outline_branch(outline, i)->parent)
    if (i == declared_in) return true;
  return outline_is_unconditional(outline, declared_in);
}

static const char *doubt_from(Declaration own, const FileUses *uses, int token) {
  bool qualified =
      tokens_is(uses->tokens, token - 1, "::") || tokens_is(uses->tokens, token + 1, "::");
  bool may_be_own =
      own.global ? own.parsed && !is_surely_own(own, uses, token) : own.file && !qualified;
  return may_be_own ? "no parse reached this code, and the project has a name like it" : NULL;
}

void classify_unresolved(const Classifier *classifier, Chain chain) {
  const FileUses *uses = classifier->uses;
  const Tokens *tokens = uses->tokens;
  int token = chain.use.first;
  if (tokens_is_any(tokens, token - 1, ". ->")) {
    classify_unresolved_field(classifier, token);
    return;
  }
  if (is_qualified(tokens, token) || is_macro_parameter(tokens, token) ||
      is_in_prose(tokens, token) || tokens_is(tokens, token - 1, "##") ||
      tokens_is(tokens, token + 1, "##"))
    return;

  if (tokens_is(tokens, token - 1, "define") || looks_like_declaration(uses, token)) {
    classify_unresolved_declaration(classifier, chain);
    return;
  }
  Declaration own = declarations_find(uses, chain.start);
  chain.use.doubt = doubt_from(own, uses, token);
  if (classify_chain(classifier, chain, is_surely_own(own, uses, token)) || own.file) return;

  // Build options such as CUDA_DEBUG share their prefix with the toolkit's macros.
  chain.use.entry = classifier_prefix_for(classifier, chain.start);
  chain.use.last = token;
  if (chain.use.entry && !outline_branch_opened_by(uses->outline, tokens, token))
    classifier_add_use(classifier, chain.use, chain.start);
}
