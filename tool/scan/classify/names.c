// Where a parse resolved a name, that settles whose it is.
#include "scan/classify/names.h"

#include "scan/classify/unresolved_names.h"

#include <string.h>

// A fact counts only if it names this token: an implicit call may start at the same place.
static const char *name_by_parse(const FileUses *uses, int token, FactKind kind) {
  const Fact *first = file_uses_fact(uses, token, kind);
  const Fact *end = &g_array_index(uses->facts, Fact, uses->facts->len);
  const char *word = uses->tokens->items[token].text;
  for (const Fact *fact = first;
       fact && fact < end && fact->kind == kind && fact->offset == first->offset; fact++) {
    if (!g_str_has_suffix(fact->text, word)) continue;
    gsize before = strlen(fact->text) - strlen(word);
    if (before == 0 || strchr(":.", fact->text[before - 1])) return fact->text;
  }
  return NULL;
}

// The namespace that `word` stands for if it is an alias, under its name before any rewrite.
static const char *alias_target(const Classifier *classifier, const char *word) {
  const FileUses *uses = classifier->uses;
  const char *target = g_hash_table_lookup(uses->aliases, word);
  for (guint i = 0; !target && i < uses->neighbours->len; i++)
    if (file_uses_neighbour(uses, i))
      target = g_hash_table_lookup(file_uses_neighbour(uses, i)->aliases, word);
  const Entry *renamed = target ? policy_set_renamed_namespace(classifier->policies, target) : NULL;
  return renamed ? renamed->name : target;
}

// A name that is the project's in this build may be CUDA's in another.
static void classify_stand_in(const Classifier *classifier, Chain chain) {
  const Entry *entry = classifier_entry_for(classifier, chain.start);
  if (!entry || !entry->to || entry->kind == ENTRY_NAMESPACE) return;
  Declaration own = declarations_find(classifier->uses, chain.start);
  if (!own.global || is_surely_own(own, classifier->uses, chain.use.first)) return;
  chain.use.doubt = "it is the project's own name in some builds, and CUDA's in the others";
  classify_chain(classifier, chain, false);
}

// `extern "C" int cudaMalloc(...);` calls CUDA without its header.
static void classify_prototype(const Classifier *classifier, Chain chain) {
  const Tokens *tokens = classifier->uses->tokens;
  const Entry *entry = classifier_entry_for(classifier, chain.start);
  int token = chain.use.first, start = token;
  if (!entry || entry->kind != ENTRY_FUNCTION || !entry->policy->built_in ||
      !tokens_is(tokens, token + 1, "(") ||
      !tokens_is(tokens, tokens_partner(tokens, token + 1) + 1, ";"))
    return;
  while (start > 0 && !tokens_is_any(tokens, start, "extern ; { }")) start--;
  bool is_extern = tokens_is(tokens, start, "extern") || tokens_is(tokens, start - 2, "extern");
  Declaration last = declarations_find(classifier->uses, chain.start);
  if (!is_extern || !last.global || last.file != classifier->uses || last.token != token) return;
  chain.use.doubt = "the project declares this function itself, and does not define it";
  classify_chain(classifier, chain, false);
}

// Returns the last token that it dealt with.
static int classify_token(const Classifier *classifier, int token) {
  const FileUses *uses = classifier->uses;
  const Tokens *tokens = uses->tokens;
  const char *word = tokens->items[token].text;
  Chain chain = {{token, token, .resolved = true}, word, false};
  while (tokens_is(tokens, chain.use.last + 1, "::") &&
         tokens_at(tokens, chain.use.last + 2)->kind == TOKEN_IDENTIFIER)
    chain.use.last += 2;

  const char *toolkit = name_by_parse(uses, token, FACT_TOOLKIT_NAME);
  const char *other = name_by_parse(uses, token, FACT_OTHER_NAME);
  const char *own = name_by_parse(uses, token, FACT_OWN_NAME);
  const char *alias = chain.use.last > token ? alias_target(classifier, word) : NULL;
  guint before = uses->names->len;
  if (alias) {
    classify_chain(classifier, (Chain){{token, chain.use.last, .resolved = false}, alias, true}, 0);
  } else if (toolkit || (other && !own)) {
    chain.start = toolkit ? toolkit : other;
    if (own) chain.use.doubt = "it also means a name of the project's own here";
    if (!classify_chain(classifier, chain, false)) {
      chain.use.last = token;
      chain.use.entry = strpbrk(chain.start, ":.") ? NULL : classifier_prefix_for(classifier, word);
      if (toolkit || chain.use.entry) classifier_add_use(classifier, chain.use, chain.start);
    }
  } else if (own) {
    chain.start = own;
    if (!classify_chain(classifier, chain, true)) classify_stand_in(classifier, chain);
  } else if (file_uses_fact(uses, token, FACT_DECLARATION)) {
    classify_prototype(classifier, chain);
  } else if (vocabulary_suspects(classifier->vocabulary, word)) {
    chain.use.resolved = false;
    classify_unresolved(classifier, chain);
  }
  if (uses->names->len == before) return token;
  const NameUse *added = &g_array_index(uses->names, NameUse, before);
  return added->entry && added->entry->kind == ENTRY_NAMESPACE ? chain.use.last : added->last;
}

void names_classify(FileUses *uses, const PolicySet *policies, const Vocabulary *vocabulary) {
  Classifier classifier = {uses, policies, vocabulary};
  for (int i = 0; i < uses->tokens->count; i++)
    if (uses->tokens->items[i].kind == TOKEN_IDENTIFIER) i = classify_token(&classifier, i);
}
