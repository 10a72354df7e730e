#include "scan/classify/unresolved_names.h"

#include "scan/classify/own_names.h"

#include <string.h>

static const char unresolved_doubt[] =
    "no parse reached this code, and the project has a name like it";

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
  const GPtrArray *entries = policy_set_fields(classifier->overview->policies, word);
  NameUse use = {token, token, .doubt = "the type of the object is not known here"};
  for (guint i = 0; entries && use.doubt && i < entries->len; i++) {
    const Entry *entry = entries->pdata[i];
    if (policy_set_name(classifier->overview->policies, entry->name, uses->source->name) != entry)
      continue;
    use.entry = entry;
    if (object_has_type_of(classifier, token, entry)) use.doubt = NULL;
  }
  if (!use.entry || (use.doubt && declarations_find(uses, word))) return;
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

static bool touches_next(const Tokens *tokens, int token) {
  return token_end(tokens_at(tokens, token)) == tokens_at(tokens, token + 1)->offset;
}

// Whether a class or a namespace comes before the name. In `throw ::cudaGetLastError()` and
// `API ::cudaError_t f()` none does.
static bool is_qualified(const Tokens *tokens, int token) {
  static const char keywords[] =
      "return else do case using typedef const volatile namespace static extern inline constexpr "
      "new delete throw sizeof struct enum class typename friend virtual mutable operator "
      "public protected private co_return co_yield co_await";
  int colons = token - 1, before = token - 2, directive = tokens->items[token].directive;
  if (!tokens_is(tokens, colons, "::") || tokens_at(tokens, before)->directive != directive ||
      (touches_next(tokens, colons) && !touches_next(tokens, before)))
    return false;
  bool names_macro = directive >= 0 && before == directive + 2;
  return tokens_is(tokens, before, ">") ||
         (tokens_at(tokens, before)->kind == TOKEN_IDENTIFIER &&
          !tokens_is_any(tokens, before, keywords) && !names_macro);
}

// For a name that the project has as a member or a local.
static void classify_namesake(const Classifier *classifier, Chain chain) {
  const Tokens *tokens = classifier->uses->tokens;
  if (tokens_is(tokens, chain.use.first - 1, "::")) {
    classify_as_cuda(classifier, chain);
    return;
  }
  if (!tokens_is(tokens, chain.use.first + 1, "::")) chain.use.doubt = unresolved_doubt;
  classify_chain(classifier, chain, false);
}

// Tries the name as a member of `nominated`, the namespace of a `using namespace`. Returns whether
// the policies know it there.
static bool classify_as_member(const Classifier *classifier, Chain chain, const char *nominated) {
  const char *space = classifier_alias_target(classifier, nominated);
  const Entry *renamed = policy_set_renamed_namespace(classifier->overview->policies, nominated);
  if (!space) space = renamed ? renamed->name : nominated;
  g_autofree char *name = g_strconcat(space, "::", chain.start, NULL);
  const Entry *outer = classifier_entry_for(classifier, space);
  const Entry *member = classifier_entry_for(classifier, name);
  bool lacking = outer && policy_list_has(outer->lacks, chain.start);
  if (!lacking && (!member || member->kind == ENTRY_NAMESPACE)) return false;
  chain.start = name;
  chain.use.doubt = "no parse reached this code, so it may be of another namespace";
  return classify_chain(classifier, chain, false);
}

// The `DeviceTopK` after `using namespace cub`, which any file of the translation unit may have.
static bool classify_through_using(const Classifier *classifier, Chain chain) {
  for (guint i = 0; i < classifier->uses->neighbours->len; i++) {
    const FileUses *file = file_uses_neighbour(classifier->uses, i);
    for (guint j = 0; file && j < file->nominated->len; j++)
      if (classify_as_member(classifier, chain, file->nominated->pdata[j])) return true;
  }
  return false;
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

  const Declaration *own = declarations_find(uses, chain.start);
  if (!own && !classifier_entry_for(classifier, chain.start) &&
      classify_through_using(classifier, chain))
    return;
  if (own && own->scope != DECLARED_GLOBAL) {
    classify_namesake(classifier, chain);
    return;
  }
  Owner owner = own ? owner_of_global(classifier, token) : OWNER_CUDA;
  if (owner == OWNER_CUDA || owner == OWNER_LINKED) {
    chain.use.doubt = doubt_about_name_of(owner);
    classify_as_cuda(classifier, chain);
    return;
  }
  if (owner == OWNER_BRANCH && own->parsed) chain.use.doubt = unresolved_doubt;
  classify_chain(classifier, chain, owner == OWNER_PROJECT);
}
