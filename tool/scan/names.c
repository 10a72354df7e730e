// Where a parse resolved a name, that settles whose it is. Elsewhere (inactive branches, unexpanded
// macros, code with errors) it is a vendor's if a policy knows it and the project does not declare
// it.
#include "scan/names.h"

#include "scan/declarations.h"

#include <string.h>

typedef struct {
  FileUses *uses;
  const PolicySet *policies;
  const Vocabulary *vocabulary;
} Classifier;

static const Entry *entry_for(const Classifier *classifier, const char *name) {
  return policy_set_name(classifier->policies, name, classifier->uses->source->name);
}

static const Entry *prefix_for(const Classifier *classifier, const char *name) {
  return policy_set_prefix(classifier->policies, name, classifier->uses->source->name);
}

static void add_use(const Classifier *classifier, NameUse use, const char *name) {
  if (use.entry && use.entry->portable) return;
  use.name = g_strdup(name);
  g_array_append_val(classifier->uses->names, use);
}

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

// A qualified name as it is spelled, and what its first token stands for.
typedef struct {
  NameUse use;
  const char *start;
  bool through_alias;
} Chain;

// The entry of the longest leading part of `name` that has one. Sets `*length` to that part's.
static const Entry *longest_entry(const Classifier *classifier, const char *name, gsize *length) {
  g_autofree char *part = g_strdup(name);
  for (;;) {
    const Entry *entry = entry_for(classifier, part);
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
  bool lacking = name[length] && space->members && !policy_list_has(space->members, name + length + 2);
  if (lacking) chain.use.doubt = "the interface does not have this member";
  if (!lacking && !space->manual) name[length] = '\0';
  chain.use.last = token_of_part(&chain, name, strlen(name));
  bool spelled = chain.use.last > chain.use.first || !chain.through_alias;
  if (chain.use.last >= 0 && spelled) add_use(classifier, chain.use, name);
}

// Returns whether a policy knows the name. `own` names count only where a user's policy lists them.
static bool classify_chain(const Classifier *classifier, Chain chain, bool own) {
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
  if (chain.use.last < 0 || (own && file_uses_fact(classifier->uses, chain.use.last, FACT_DECLARATION))) return true;
  if (file_uses_fact(classifier->uses, chain.use.last, FACT_REDECLARATION))
    chain.use.doubt = "the project declares CUDA's name again here";
  add_use(classifier, chain.use, name->str);
  return true;
}

// The variable in `variable.field` or `variable[i]->field`.
static int object_of_field(const Tokens *tokens, int field) {
  int token = field - 2;
  while (tokens_is(tokens, token, "]") && tokens_partner(tokens, token) > 0)
    token = tokens_partner(tokens, token) - 1;
  return token - tokens_is(tokens, token, ")");
}

// A field that CUDA has removed never resolves, so the object's declaration has to show its type.
static void classify_unresolved_field(const Classifier *classifier, int token) {
  const FileUses *uses = classifier->uses;
  const char *word = uses->tokens->items[token].text;
  const Entry *entry = policy_set_field(classifier->policies, word, uses->source->name);
  if (!entry) return;
  g_autofree char *type = g_strndup(entry->name, strlen(entry->name) - strlen(word) - 1);
  const Entry *mapped = entry_for(classifier, type);
  int object = object_of_field(uses->tokens, token);
  NameUse use = {token, token, .entry = entry};
  if (!declarations_have_type(uses, object, type) &&
      !(mapped && mapped->to && declarations_have_type(uses, object, mapped->to))) {
    if (declarations_find(uses, word).file) return;
    use.doubt = "the type of the object is not known here";
  }
  add_use(classifier, use, entry->name);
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
  const Entry *entry = entry_for(classifier, chain.start);
  Declaration own = declarations_find(uses, chain.start);
  if (!entry || !entry->to || !entry->policy->built_in || entry->kind == ENTRY_NAMESPACE ||
      !own.global || own.parsed ||
      outline_is_unconditional(uses->outline, uses->outline->branch_of[chain.use.first]))
    return;
  chain.use.doubt = "the project declares it here for some other build, which the renamed uses will no longer reach";
  classify_chain(classifier, chain, false);
}

// Whether the global declaration `own` is compiled whenever `token` is.
static bool is_surely_own(Declaration own, const FileUses *uses, int token) {
  if (!own.global) return false;
  const Outline *outline = own.file->outline;
  int declared_in = outline->branch_of[own.token];
  for (int i = own.file == uses ? outline->branch_of[token] : 0; i;
       i = outline_branch(outline, i)->parent)
    if (i == declared_in) return true;
  return outline_is_unconditional(outline, declared_in);
}

static const char *doubt_from(Declaration own, const FileUses *uses, int token) {
  bool qualified = tokens_is(uses->tokens, token - 1, "::") || tokens_is(uses->tokens, token + 1, "::");
  bool may_be_own = own.global ? own.parsed && !is_surely_own(own, uses, token) : own.file && !qualified;
  return may_be_own ? "no parse reached this code, and the project has a name like it" : NULL;
}

static void classify_unresolved(const Classifier *classifier, Chain chain) {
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
  chain.use.entry = prefix_for(classifier, chain.start);
  chain.use.last = token;
  if (chain.use.entry && !outline_branch_opened_by(uses->outline, tokens, token))
    add_use(classifier, chain.use, chain.start);
}

// A name that is the project's in this build may be CUDA's in another.
static void classify_stand_in(const Classifier *classifier, Chain chain) {
  const Entry *entry = entry_for(classifier, chain.start);
  if (!entry || !entry->to || entry->kind == ENTRY_NAMESPACE) return;
  Declaration own = declarations_find(classifier->uses, chain.start);
  if (!own.global || is_surely_own(own, classifier->uses, chain.use.first)) return;
  chain.use.doubt = "it is the project's own name in some builds, and CUDA's in the others";
  classify_chain(classifier, chain, false);
}

// `extern "C" int cudaMalloc(...);` calls CUDA without its header.
static void classify_prototype(const Classifier *classifier, Chain chain) {
  const Tokens *tokens = classifier->uses->tokens;
  const Entry *entry = entry_for(classifier, chain.start);
  int token = chain.use.first, start = token;
  if (!entry || entry->kind != ENTRY_FUNCTION || !entry->policy->built_in ||
      !tokens_is(tokens, token + 1, "(") || !tokens_is(tokens, tokens_partner(tokens, token + 1) + 1, ";"))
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
      chain.use.entry = strpbrk(chain.start, ":.") ? NULL : prefix_for(classifier, word);
      if (toolkit || chain.use.entry) add_use(classifier, chain.use, chain.start);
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
