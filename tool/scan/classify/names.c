// Where a parse resolved a name, that settles whose it is.
#include "scan/classify/names.h"

#include "scan/classify/layers.h"
#include "scan/classify/own_names.h"
#include "scan/classify/unresolved_names.h"

#include <string.h>

// A fact counts only if it names this token: an implicit call may start at the same place.
static const Fact *name_by_parse(const FileUses *uses, int token, FactKind kind) {
  const char *word = uses->tokens->items[token].text;
  for (const Fact *fact = file_uses_fact(uses, token, kind); fact;
       fact = file_uses_next_fact(uses, fact)) {
    if (!g_str_has_suffix(fact->text, word)) continue;
    gsize before = strlen(fact->text) - strlen(word);
    if (before == 0 || strchr(":.", fact->text[before - 1])) return fact;
  }
  return NULL;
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

  const Fact *toolkit = name_by_parse(uses, token, FACT_TOOLKIT_NAME);
  const Fact *other = name_by_parse(uses, token, FACT_OTHER_NAME);
  const Fact *own = name_by_parse(uses, token, FACT_OWN_NAME);
  const char *alias = chain.use.last > token ? classifier_alias_target(classifier, word) : NULL;
  const Declaration *declaration = declarations_at(uses, token);
  guint before = uses->names->len;
  if (alias) {
    Chain aliased = {{token, chain.use.last, .resolved = false}, alias, .through_alias = true};
    classify_chain(classifier, aliased, false);
  } else if (toolkit || (other && !own)) {
    chain.start = (toolkit ? toolkit : other)->text;
    if (own) chain.use.doubt = "it also means a name of the project's own here";
    if (!classify_chain(classifier, chain, false)) {
      chain.use.last = token;
      chain.use.entry = strpbrk(chain.start, ":.") ? NULL : classifier_prefix_for(classifier, word);
      if (toolkit || chain.use.entry) classifier_add_use(classifier, chain.use, chain.start);
    }
  } else if (own) {
    chain.start = own->text;
    if (!(own->traits & TRAIT_LOCAL) && !classify_chain(classifier, chain, true))
      classify_own_use(classifier, chain);
  } else if (declaration) {
    classify_declaration(classifier, chain, declaration);
  } else if (vocabulary_suspects(classifier->overview->vocabulary, word)) {
    chain.use.resolved = false;
    classify_unresolved(classifier, chain);
  }
  if (uses->names->len == before) return token;
  const NameUse *added = &g_array_index(uses->names, NameUse, before);
  return added->entry && added->entry->kind == ENTRY_NAMESPACE ? chain.use.last : added->last;
}

void names_classify(FileUses *uses, const Overview *overview) {
  Classifier classifier = {uses, overview};
  for (int i = 0; i < uses->tokens->count; i++)
    if (uses->tokens->items[i].kind == TOKEN_IDENTIFIER &&
        !(uses->layers->len && is_in_bridge(uses, i, overview->policies)))
      i = classify_token(&classifier, i);
}
