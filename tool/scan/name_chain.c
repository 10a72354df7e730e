#include "scan/name_chain.h"

#include <string.h>

const Entry *classifier_entry_for(const Classifier *classifier, const char *name) {
  return policy_set_name(classifier->policies, name, classifier->uses->source->name);
}

const Entry *classifier_prefix_for(const Classifier *classifier, const char *name) {
  return policy_set_prefix(classifier->policies, name, classifier->uses->source->name);
}

void classifier_add_use(const Classifier *classifier, NameUse use, const char *name) {
  if (use.entry && use.entry->portable) return;
  use.name = g_strdup(name);
  g_array_append_val(classifier->uses->names, use);
}

// The entry of the longest leading part of `name` that has one. Sets `*length` to that part's.
static const Entry *longest_entry(const Classifier *classifier, const char *name, gsize *length) {
  g_autofree char *part = g_strdup(name);
  for (;;) {
    const Entry *entry = classifier_entry_for(classifier, part);
    *length = strlen(part);
    char *last = g_strrstr(part, "::");
    if (entry || !last) return entry;
    *last = '\0';
  }
}

// The token of `chain` that spells the part of its full name that ends at `length`, or -1.
static int token_of_part(const Chain *chain, const char *name, gsize length) {
  int token = chain->use.first;
  if (length < strlen(chain->start)) return -1;
  for (gsize i = strlen(chain->start); i < length; i++) token += name[i] == ':';
  return token;
}

static void classify_in_namespace(const Classifier *classifier, Chain chain, char *name,
                                  gsize length) {
  const Entry *space = chain.use.entry;
  gsize member_end = name[length] ? length + 2 + strcspn(name + length + 2, ":") : length;
  name[member_end] = '\0';
  bool lacking =
      name[length] && space->members && !policy_list_has(space->members, name + length + 2);
  if (lacking) chain.use.doubt = "the interface does not have this member";
  if (!lacking && !space->manual) name[length] = '\0';
  chain.use.last = token_of_part(&chain, name, strlen(name));
  bool spelled = chain.use.last > chain.use.first || !chain.through_alias;
  if (chain.use.last >= 0 && spelled) classifier_add_use(classifier, chain.use, name);
}

bool classify_chain(const Classifier *classifier, Chain chain, bool own) {
  const Tokens *tokens = classifier->uses->tokens;
  g_autoptr(GString) name = g_string_new(chain.start);
  for (int i = chain.use.first + 2; i <= chain.use.last; i += 2)
    g_string_append_printf(name, "::%s", tokens->items[i].text);

  gsize length = 0;
  const Entry *entry = chain.use.entry = longest_entry(classifier, name->str, &length);
  if (!entry || (own && entry->policy->built_in)) return false;
  if (entry->kind == ENTRY_NAMESPACE) {
    int first = chain.use.first;
    bool as_namespace = name->str[length] || tokens_is(tokens, first - 1, "namespace") ||
                        tokens_is(tokens, first - 3, "namespace") || chain.use.resolved;
    if (as_namespace && tokens_is(tokens, chain.use.last + 1, "{")) {
      if (!chain.use.resolved) return true;
      chain.use.doubt = "the project adds to this namespace";
    }
    if (as_namespace) classify_in_namespace(classifier, chain, name->str, length);
    return true;
  }
  name->str[length] = '\0';
  chain.use.last = token_of_part(&chain, name->str, length);
  if (chain.use.last < 0 ||
      (own && file_uses_fact(classifier->uses, chain.use.last, FACT_DECLARATION)))
    return true;
  if (file_uses_fact(classifier->uses, chain.use.last, FACT_REDECLARATION))
    chain.use.doubt = "the project declares CUDA's name again here";
  classifier_add_use(classifier, chain.use, name->str);
  return true;
}
