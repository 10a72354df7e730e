#include "scan/classify/name_chain.h"

#include "scan/classify/includes.h"

#include <string.h>

const Entry *classifier_entry_for(const Classifier *classifier, const char *name) {
  return policy_set_name(classifier->overview->policies, name, classifier->uses->source->name);
}

const Entry *classifier_prefix_for(const Classifier *classifier, const char *name) {
  return policy_set_prefix(classifier->overview->policies, name, classifier->uses->source->name);
}

const char *classifier_alias_target(const Classifier *classifier, const char *word) {
  const FileUses *uses = classifier->uses;
  const char *target = g_hash_table_lookup(uses->aliases, word);
  for (guint i = 0; !target && i < uses->neighbours->len; i++)
    if (file_uses_neighbour(uses, i))
      target = g_hash_table_lookup(file_uses_neighbour(uses, i)->aliases, word);
  const Entry *renamed =
      target ? policy_set_renamed_namespace(classifier->overview->policies, target) : NULL;
  return renamed ? renamed->name : target;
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

// Whether the file has `using namespace P` or `using P::name` for a portable namespace P.
static bool uses_portable_namespace(const Classifier *classifier) {
  const Tokens *tokens = classifier->uses->tokens;
  for (int i = tokens_first_spelled(tokens, "using"); i >= 0; i = tokens_next_spelled(tokens, i)) {
    const char *word = tokens_at(tokens, i + 1 + tokens_is(tokens, i + 1, "namespace"))->text;
    const Entry *entry = classifier_entry_for(classifier, word);
    if (entry && entry->kind == ENTRY_NAMESPACE && entry->portable) return true;
  }
  return false;
}

// Whether the name is written as a member of a portable namespace, although the parse resolved it
// to another. Thrust takes `tuple` from libcu++, so clang reports `thrust::tuple` as
// `cuda::std::tuple`.
static bool is_lent_to_portable_namespace(const Classifier *classifier, const Chain *chain) {
  const FileUses *uses = classifier->uses;
  int token = chain->use.first;
  if (!chain->use.resolved || !strchr(chain->start, ':') || !chain->use.entry->members)
    return false;
  if (!tokens_is(uses->tokens, token - 1, "::"))
    return uses_portable_namespace(classifier) && !includes_library(uses, chain->use.entry->policy);
  const Entry *written = classifier_entry_for(classifier, tokens_at(uses->tokens, token - 2)->text);
  return written && written->portable;
}

// Whether the `namespace a::b {` at `keyword` opens a namespace called `word`. With `global`, only
// one at file scope counts.
static bool opens(const FileUses *file, int keyword, const char *word, bool global) {
  const Tokens *tokens = file->tokens;
  if (tokens_is(tokens, keyword - 1, "using") || (global && file->outline->scope_of[keyword]))
    return false;
  for (int name = keyword + 1; tokens_is_any(tokens, name + 1, "{ ::"); name += 2) {
    if (tokens_is(tokens, name, word)) return true;
    if (global || tokens_is(tokens, name + 1, "{")) break;
  }
  return false;
}

static bool project_opens_namespace(const FileUses *uses, const char *word, bool global) {
  for (guint i = 0; i < uses->neighbours->len; i++) {
    const FileUses *file = file_uses_neighbour(uses, i);
    for (int at = file ? tokens_first_spelled(file->tokens, "namespace") : -1; at >= 0;
         at = tokens_next_spelled(file->tokens, at))
      if (opens(file, at, word, global)) return true;
  }
  return false;
}

// Whether an unresolved name could belong to the project's own namespace of the same name as the
// library's, such as `mylib::cuda`.
static bool has_namesake(const Classifier *classifier, const Chain *chain) {
  const Entry *space = chain->use.entry;
  return !chain->use.resolved && space->policy->built_in &&
         project_opens_namespace(classifier->uses, space->name, false);
}

// Why the namespace may not be NVIDIA's, or NULL. Many libraries have one called `cuda`: after
// `using namespace cv`, it is OpenCV's. `alone` means that no member follows, as in `using
// namespace cuda`. For `cuda`, even a member such as `barrier` is no proof.
static const char *doubt_about_owner(const Classifier *classifier, const Chain *chain, bool alone) {
  const Entry *space = chain->use.entry;
  if (!space->to || !space->policy->built_in) return NULL;
  if (alone && project_opens_namespace(classifier->uses, space->name, true))
    return "the project adds to this namespace";
  if (has_namesake(classifier, chain))
    return "no parse reached this code, and the project has a namespace of that name";
  if (chain->use.resolved || !(alone || g_str_equal(space->name, "cuda")) ||
      includes_library(classifier->uses, space->policy))
    return NULL;
  return "no header of its library is included, so it may be another's";
}

// The `wmma::fragment` after `namespace wmma = nvcuda::wmma`.
static void add_member_of_alias(const Classifier *classifier, Chain chain) {
  chain.use.last = chain.use.first + 2;
  g_autofree char *name =
      g_strconcat(chain.start, "::", classifier->uses->tokens->items[chain.use.last].text, NULL);
  classifier_add_use(classifier, chain.use, name);
}

static void classify_in_namespace(const Classifier *classifier, Chain chain, char *name,
                                  gsize length) {
  const Entry *space = chain.use.entry;
  if (is_lent_to_portable_namespace(classifier, &chain)) return;
  if (name[length] && space->to && has_namesake(classifier, &chain) &&
      !includes_library(classifier->uses, space->policy))
    return;
  if (!chain.use.doubt) chain.use.doubt = doubt_about_owner(classifier, &chain, !name[length]);
  gsize member_end = name[length] ? length + 2 + strcspn(name + length + 2, ":") : length;
  name[member_end] = '\0';
  bool lacking =
      name[length] && space->members && !policy_list_has(space->members, name + length + 2);
  // The parse names the `std` of `acc::cxx::std` as cuda::std, but it is rewritten already.
  if (!lacking && space->to && strchr(chain.start, ':') && !chain.through_alias &&
      tokens_is(classifier->uses->tokens, chain.use.first - 1, "::"))
    return;
  if (lacking) chain.use.doubt = "the interface does not have this member";
  if (!lacking && !space->manual) name[length] = '\0';
  if (space->manual && chain.through_alias && strlen(name) <= strlen(chain.start)) {
    add_member_of_alias(classifier, chain);
    return;
  }
  chain.use.last = token_of_part(&chain, name, strlen(name));
  bool spelled = chain.use.last > chain.use.first || !chain.through_alias;
  if (chain.use.last >= 0 && spelled) classifier_add_use(classifier, chain.use, name);
}

// `namespace cuda::std {`, and not `cuda::stream_ref{stream}`.
static bool is_being_opened(const Tokens *tokens, NameUse use) {
  int first = use.first;
  while (tokens_is(tokens, first - 1, "::")) first -= 2;
  return tokens_is(tokens, first - 1, "namespace") && tokens_is(tokens, use.last + 1, "{");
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
    if (as_namespace && is_being_opened(tokens, chain.use)) {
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
