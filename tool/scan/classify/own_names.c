#include "scan/classify/own_names.h"

#include "scan/classify/declarators.h"
#include "scan/classify/include_graph.h"
#include "scan/classify/layers.h"

#include <string.h>

// The entry of a function, type or constant of CUDA's that is called `word`, or NULL.
static const Entry *listed_entry(const Classifier *classifier, const char *word) {
  const Entry *entry = classifier_entry_for(classifier, word);
  bool listed = entry && entry->policy->built_in && !entry->portable;
  return listed && entry->kind != ENTRY_NAMESPACE ? entry : NULL;
}

// `extern "C"` before the declaration or around it, which holds inside a namespace too.
static bool is_declared_extern_c(const FileUses *file, int token) {
  const Tokens *tokens = file->tokens;
  for (int i = token; i >= 0 && !tokens_is_any(tokens, i, "; { }"); i--)
    if (tokens_is(tokens, i, "extern") && tokens_at(tokens, i + 1)->kind == TOKEN_LITERAL)
      return true;
  const Scope *scope = outline_scope(file->outline, file->outline->scope_of[token]);
  return tokens_is(tokens, scope->open - 2, "extern");
}

// Whether the linker will look for the function by its plain name.
static bool has_c_linkage(const FileUses *file, int token) {
  const Tokens *tokens = file->tokens;
  bool external = is_declared_extern_c(file, token) || g_str_has_suffix(file->source->name, ".c") ||
                  g_str_has_suffix(file->source->name, ".h");
  for (int i = token; i >= 0 && !tokens_is_any(tokens, i, "; { }"); i--) {
    if (tokens_is_any(tokens, i, "static typedef inline template __global__ __device__"))
      return false;
    external |= tokens_is(tokens, i, "extern");
  }
  return external;
}

// Whether the declaration is a prototype of one of CUDA's functions, such as `extern "C" int
// cuInit(unsigned);`, by which a project calls CUDA without its header.
//
// Projects also start their own functions with `cuda`, and may define them in files that the scan
// does not see. So a name that no policy lists counts only if it has a more specific prefix, such
// as `cublas`, and does not return void.
static bool is_borrowed_prototype(const Classifier *classifier, const Declaration *own) {
  const Tokens *tokens = own->file->tokens;
  const char *word = tokens->items[own->token].text;
  if ((own->scope == DECLARED_MEMBER && !is_declared_extern_c(own->file, own->token)) ||
      !looks_like_prototype(tokens, own->token) ||
      g_hash_table_contains(classifier->overview->defined, word) ||
      !has_c_linkage(own->file, own->token))
    return false;
  const Entry *entry = listed_entry(classifier, word);
  if (entry) return entry->kind == ENTRY_FUNCTION;
  const Entry *prefix = classifier_prefix_for(classifier, word);
  return own->scope != DECLARED_LOCAL && prefix && prefix->policy->built_in &&
         !g_str_equal(prefix->name, "cuda") && !tokens_is(tokens, own->token - 1, "void");
}

static bool is_compiled_with(const Declaration *own, const FileUses *uses, int token, bool listed) {
  const Outline *outline = own->file->outline;
  if (own->file == uses &&
      branch_is_within(outline, outline->branch_of[token], outline->branch_of[own->token]))
    return true;
  return token_is_unconditional(own->file, own->token) && !(listed && file_is_optional(own->file));
}

static Owner owner_by(const Classifier *classifier, const Declaration *own, int token) {
  const FileUses *uses = classifier->uses;
  const Layer *layer = layer_around(uses, (Spot){own->file, own->token});
  if (layer) return layer_around(uses, (Spot){uses, token}) == layer ? OWNER_PROJECT : OWNER_CUDA;
  if (is_borrowed_prototype(classifier, own)) return OWNER_LINKED;
  bool listed = listed_entry(classifier, uses->tokens->items[token].text);
  return is_compiled_with(own, uses, token, listed) ? OWNER_PROJECT : OWNER_BRANCH;
}

// Whether a layer has `#define cuMemMap hipMemMap`, which shows that the name is CUDA's.
static bool is_translated(const FileUses *uses, const Declaration *own) {
  return declaration_is_alias(own) && layer_around(uses, (Spot){own->file, own->token});
}

Owner owner_of_global(const Classifier *classifier, int token) {
  const FileUses *uses = classifier->uses;
  const char *word = uses->tokens->items[token].text;
  Owner owner = OWNER_CUDA;
  bool translated = false;
  for (guint i = 0; owner != OWNER_PROJECT && i < uses->neighbours->len; i++) {
    guint count = 0;
    const Declaration *all = declarations_in(file_uses_neighbour(uses, i), word, &count);
    for (guint j = 0; owner != OWNER_PROJECT && j < count; j++) {
      if (all[j].scope != DECLARED_GLOBAL) continue;
      Owner by_this = owner_by(classifier, &all[j], token);
      owner = MAX(owner, by_this);
      translated |= is_translated(uses, &all[j]);
    }
  }
  return owner == OWNER_BRANCH && translated ? OWNER_CUDA : owner;
}

const char *doubt_about_name_of(Owner owner) {
  if (owner == OWNER_LINKED)
    return "the project declares this function itself, and does not define it";
  return owner == OWNER_BRANCH
             ? "it is the project's own name in some builds, and CUDA's in the others"
             : NULL;
}

static bool names_version(const char *word) {
  return strstr(word, "_VERSION") || strstr(word, "_VER_") || g_str_has_suffix(word, "_MAJOR") ||
         g_str_has_suffix(word, "_MINOR");
}

void classify_as_cuda(const Classifier *classifier, Chain chain) {
  if (classify_chain(classifier, chain, false)) return;
  const FileUses *uses = classifier->uses;
  chain.use.entry = classifier_prefix_for(classifier, chain.start);
  chain.use.last = chain.use.first;
  // Build options such as NCCL_DEBUG share their prefix with the macros that give versions.
  bool may_be_option = outline_branch_opened_by(uses->outline, uses->tokens, chain.use.first) &&
                       !names_version(chain.start) && !g_str_has_prefix(chain.start, "__");
  if (chain.use.entry && !may_be_option) classifier_add_use(classifier, chain.use, chain.start);
}

void classify_own_use(const Classifier *classifier, Chain chain) {
  const FileUses *uses = classifier->uses;
  const Declaration *own = declarations_find(uses, chain.start);
  const Entry *entry = classifier_entry_for(classifier, chain.start);
  if (!own || own->scope != DECLARED_GLOBAL || (entry && entry->kind == ENTRY_NAMESPACE)) return;
  Owner owner = owner_of_global(classifier, chain.use.first);
  if (owner == OWNER_PROJECT || (owner == OWNER_BRANCH && !(entry && entry->to))) return;
  chain.use.doubt = doubt_about_name_of(owner);
  classify_as_cuda(classifier, chain);
}

static bool units_have_cuda(const FileUses *uses) {
  for (guint i = 0; i < uses->neighbours->len; i++) {
    const FileUses *file = file_uses_neighbour(uses, i);
    if (file && file->kernel_source) return true;
    for (guint j = 0; file && j < file->includes->len; j++)
      if (include_brings_cuda(file, file_include(file, j))) return true;
  }
  return false;
}

static bool is_declared_outside_layers(const FileUses *uses, const char *word) {
  for (guint i = 0; i < uses->neighbours->len; i++) {
    guint count = 0;
    const Declaration *all = declarations_in(file_uses_neighbour(uses, i), word, &count);
    for (guint j = 0; j < count; j++)
      if (all[j].scope == DECLARED_GLOBAL && !layer_around(uses, (Spot){all[j].file, all[j].token}))
        return true;
  }
  return false;
}

// Why the declaration is a use of CUDA, or NULL if the name is simply the project's.
static const char *doubt_about_declaration(const Classifier *classifier, const Declaration *own) {
  const FileUses *uses = classifier->uses;
  const char *word = uses->tokens->items[own->token].text;
  const Entry *entry = listed_entry(classifier, word);
  if (own->scope == DECLARED_GLOBAL && layer_around(uses, (Spot){uses, own->token})) {
    bool is_cuda = entry || declaration_is_alias(own) || !is_declared_outside_layers(uses, word);
    return is_cuda ? "it stands in for CUDA's in a build without CUDA" : NULL;
  }
  if (is_borrowed_prototype(classifier, own)) return doubt_about_name_of(OWNER_LINKED);
  if (own->scope != DECLARED_GLOBAL) return NULL;
  bool conditional = !token_is_unconditional(uses, own->token) || file_is_optional(uses);
  if (entry && entry->to && conditional && (!own->parsed || units_have_cuda(uses)))
    return "the project declares it here for some builds. On CUDA the neutral name leads here too, "
           "but on the CPU it does not";
  // After `typedef struct CUstream_st *cudaStream_t;`, the parse takes every use of the type for
  // the project's own, even where CUDA's header is included later.
  if (entry && entry->kind == ENTRY_TYPE && units_have_cuda(uses))
    return "the project declares CUDA's name again here";
  return NULL;
}

void classify_declaration(const Classifier *classifier, Chain chain, const Declaration *own) {
  const Entry *entry = classifier_entry_for(classifier, chain.start);
  if (entry && (!entry->policy->built_in || entry->kind == ENTRY_NAMESPACE)) return;
  chain.use.doubt = doubt_about_declaration(classifier, own);
  if (chain.use.doubt) classify_as_cuda(classifier, chain);
}
