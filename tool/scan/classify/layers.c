#include "scan/classify/layers.h"

#include "scan/classify/include_graph.h"
#include "scan/files/codebase.h"

#include <string.h>

// What some code holds, as a set of bits.
typedef enum {
  HOLDS_CUDA = 1 << 0,         // An include of CUDA's.
  HOLDS_OTHER_VENDOR = 1 << 1, // An include or a name of another vendor's runtime.
  HOLDS_STAND_IN = 1 << 2,
  HOLDS_STAND_IN_TYPE = 1 << 3, // Unlike a function, it would clash with CUDA's headers.
  // The first two again, but with no conditional of its own around them.
  ALWAYS_HOLDS_CUDA = 1 << 4,
  ALWAYS_HOLDS_OTHER_VENDOR = 1 << 5,
} Holding;

typedef struct {
  const PolicySet *policies;
  GHashTable *holdings; // A file, to what each of its branches holds. Includes are followed.
} Search;

static bool names_other_vendor(const char *word) {
  return g_ascii_strncasecmp(word, "hip", 3) == 0 || g_ascii_strncasecmp(word, "musa", 4) == 0;
}

static const char *word_of(const Declaration *declaration) {
  return declaration->file->tokens->items[declaration->token].text;
}

bool declaration_is_alias(const Declaration *declaration) {
  const Tokens *tokens = declaration->file->tokens;
  Macro macro;
  return macro_around(tokens, declaration->token, &macro) && macro.name == declaration->token &&
         macro.end == macro.name + 2 && tokens->items[macro.body].kind == TOKEN_IDENTIFIER;
}

// The entry of the name that `declaration` takes the place of, or NULL.
static const Entry *replaced_entry(const Declaration *declaration, const PolicySet *policies) {
  const Entry *entry =
      policy_set_name(policies, word_of(declaration), declaration->file->source->name);
  bool is_api =
      entry && entry->policy->built_in && !entry->portable &&
      (entry->kind == ENTRY_FUNCTION || entry->kind == ENTRY_TYPE || entry->kind == ENTRY_CONSTANT);
  return is_api && declaration->scope == DECLARED_GLOBAL ? entry : NULL;
}

static Holding holding_of(const Declaration *declaration, const PolicySet *policies) {
  const Entry *entry = replaced_entry(declaration, policies);
  const char *name = word_of(declaration);
  const char *other = declaration_is_alias(declaration)
                          ? declaration->file->tokens->items[declaration->token + 1].text
                          : "";
  // An alias from one of CUDA's names to another only supports an old toolkit.
  if (g_ascii_strncasecmp(other, "cu", 2) == 0) return 0;
  if (names_other_vendor(other) && g_ascii_strncasecmp(name, "cu", 2) == 0)
    return HOLDS_OTHER_VENDOR;
  if (!entry) return 0;
  if (entry->kind != ENTRY_TYPE) return HOLDS_STAND_IN;
  // `#define cudaStream_t mcStream_t` changes only the prefix, so it leads to some other vendor.
  const char *tail = strpbrk(name, G_CSET_A_2_Z);
  return tail && g_str_has_suffix(other, tail) ? HOLDS_OTHER_VENDOR : HOLDS_STAND_IN_TYPE;
}

static void hold_declarations(const Search *search, const FileUses *file, guint8 *holdings) {
  GHashTableIter iterator;
  g_hash_table_iter_init(&iterator, file->declared);
  for (GArray *all; g_hash_table_iter_next(&iterator, NULL, (void **)&all);)
    for (guint i = 0; i < all->len; i++) {
      const Declaration *declaration = &g_array_index(all, Declaration, i);
      holdings[file->outline->branch_of[declaration->token]] |=
          holding_of(declaration, search->policies);
    }
}

// Brings the holdings of `file` up to date with those of what it includes. Returns whether the
// file as a whole gained any.
static bool hold_includes(const Search *search, const FileUses *file) {
  guint8 *holdings = g_hash_table_lookup(search->holdings, file), before = holdings[0];
  for (guint i = 0; i < file->includes->len; i++) {
    const IncludeUse *use = file_include(file, i);
    guint8 *held = &holdings[file->outline->branch_of[use->token]];
    if (!include_is_directive(file, use)) continue;
    if (use->target)
      *held |= *(guint8 *)g_hash_table_lookup(search->holdings, use->target);
    else if (include_brings_cuda(file, use))
      *held |= HOLDS_CUDA | ALWAYS_HOLDS_CUDA;
    else if (names_other_vendor(use->name) && strstr(use->name, "_runtime"))
      *held |= HOLDS_OTHER_VENDOR | ALWAYS_HOLDS_OTHER_VENDOR;
  }
  for (int i = (int)file->outline->branches->len - 1; i > 0; i--) {
    const Branch *branch = outline_branch(file->outline, i);
    int lost = branch->guard ? 0 : ALWAYS_HOLDS_CUDA | ALWAYS_HOLDS_OTHER_VENDOR;
    holdings[branch->parent] |= holdings[i] & ~lost;
  }
  return holdings[0] != before;
}

static void find_holdings(const Search *search, const GPtrArray *files) {
  g_autoptr(GPtrArray) pending = g_ptr_array_new();
  for (guint i = 0; i < files->len; i++) {
    const FileUses *file = ((ProjectFile *)files->pdata[i])->uses;
    guint8 *holdings = g_new0(guint8, file->outline->branches->len);
    g_hash_table_insert(search->holdings, (void *)file, holdings);
    hold_declarations(search, file, holdings);
    g_ptr_array_add(pending, (void *)file);
  }
  for (guint next = 0; next < pending->len; next++) {
    const FileUses *file = pending->pdata[next];
    if (!hold_includes(search, file) && next >= files->len) continue;
    for (guint i = 0; i < file->includers->len; i++)
      g_ptr_array_add(pending, (void *)g_array_index(file->includers, Spot, i).file);
  }
}

// The files that share a translation unit with `file`, as a list of FileUses.
static GPtrArray *unit_mates(const ProjectFile *file) {
  GPtrArray *mates = g_ptr_array_new();
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  g_hash_table_add(seen, file->uses);
  g_ptr_array_add(mates, file->uses);
  for (guint i = 0; file->closures && i < file->closures->len; i++) {
    const GPtrArray *closure = file->closures->pdata[i];
    for (guint j = 0; j < closure->len; j++) {
      FileUses *mate = ((ProjectFile *)closure->pdata[j])->uses;
      if (mate && g_hash_table_add(seen, mate)) g_ptr_array_add(mates, mate);
    }
  }
  return mates;
}

// Whether `builds` skip an include of CUDA's that some other build compiles.
static bool rules_out_cuda(Configuration *builds, const FileUses *home, GPtrArray *mates) {
  g_autoptr(Configuration) any_build = configuration_new(home, 0, mates);
  for (guint i = 0; i < mates->len; i++) {
    const FileUses *file = mates->pdata[i];
    for (guint j = 0; j < file->includes->len; j++) {
      const IncludeUse *use = file_include(file, j);
      if (include_brings_cuda(file, use) && configuration_excludes(builds, file, use->token) &&
          !configuration_excludes(any_build, file, use->token))
        return true;
    }
  }
  return false;
}

// Whether the branch, or an earlier one of its conditional, compares a version, as `#if
// CUDART_VERSION < 11000` does. Its declarations then fill in what an old toolkit lacks, so it is
// no layer.
static bool tests_cuda_version(const FileUses *file, int index) {
  const Tokens *tokens = file->tokens;
  for (int i = outline_branch(file->outline, index)->first; i && i <= index;
       i = outline_branch(file->outline, i)->next) {
    int hash = outline_branch(file->outline, i)->hash;
    for (int token = hash; tokens_at(tokens, token)->directive == hash; token++)
      if (strstr(tokens->items[token].text, "_VER") &&
          tokens_is_any(tokens, token + 1, "< <= > >="))
        return true;
  }
  return false;
}

static void add_stand_ins(Layer *layer, const FileUses *file, int branch,
                          const PolicySet *policies) {
  GHashTableIter iterator;
  g_hash_table_iter_init(&iterator, file->declared);
  for (GArray *all; g_hash_table_iter_next(&iterator, NULL, (void **)&all);)
    for (guint i = 0; i < all->len; i++) {
      Declaration *declaration = &g_array_index(all, Declaration, i);
      const Entry *entry = replaced_entry(declaration, policies);
      if (entry && !g_hash_table_contains(layer->stand_ins, entry->name) &&
          branch_is_within(file->outline, file->outline->branch_of[declaration->token], branch))
        g_hash_table_insert(layer->stand_ins, (char *)entry->name, declaration);
    }
}

static void clear_layer(void *data) {
  Layer *layer = data;
  configuration_free(layer->configuration);
  g_hash_table_unref(layer->inner_files);
  g_hash_table_unref(layer->stand_ins);
}

static void release_layer(void *layer) { g_rc_box_release_full(layer, clear_layer); }

// Makes a layer of `branch` if it is one, and hands it to the files that it bears on.
static bool try_layer(const Search *search, const ProjectFile *home, int branch, Holding holding) {
  const FileUses *file = home->uses;
  g_autoptr(GPtrArray) mates = unit_mates(home);
  g_autoptr(Configuration) builds = configuration_new(file, branch, mates);
  bool is_vendor = holding & HOLDS_OTHER_VENDOR;
  if (!is_vendor && (tests_cuda_version(file, branch) ||
                     !(holding & HOLDS_STAND_IN_TYPE || rules_out_cuda(builds, file, mates))))
    return false;

  Layer *layer = g_rc_box_new(Layer);
  *layer = (Layer){file,
                   branch,
                   is_vendor ? LAYER_VENDOR : LAYER_STUBS,
                   g_steal_pointer(&builds),
                   g_hash_table_new(NULL, NULL),
                   g_hash_table_new(g_str_hash, g_str_equal)};
  add_stand_ins(layer, file, branch, search->policies);
  g_autoptr(GPtrArray) reached = files_reached_from(file, branch);
  for (guint i = 0; i < reached->len; i++) {
    if (!file_is_optional(reached->pdata[i])) continue;
    g_hash_table_add(layer->inner_files, reached->pdata[i]);
    add_stand_ins(layer, reached->pdata[i], 0, search->policies);
  }
  for (guint i = 0; i < mates->len; i++) {
    GPtrArray *layers = ((FileUses *)mates->pdata[i])->layers;
    g_ptr_array_set_free_func(layers, release_layer);
    g_ptr_array_add(layers, g_rc_box_acquire(layer));
  }
  release_layer(layer);
  return true;
}

// A branch that can include CUDA's headers is usually no layer, but an outer branch that holds both
// the layer and the CUDA code. The exception is one that always includes another vendor's runtime,
// and CUDA's only under a further condition.
static bool may_be_layer(Holding holding) {
  if (holding & ALWAYS_HOLDS_OTHER_VENDOR) return !(holding & ALWAYS_HOLDS_CUDA);
  return holding && !(holding & HOLDS_CUDA);
}

static void find_in_file(const Search *search, const ProjectFile *home) {
  const Outline *outline = home->uses->outline;
  const guint8 *holdings = g_hash_table_lookup(search->holdings, home->uses);
  int past_layer = 0;
  for (int i = 1; i < (int)outline->branches->len; i++) {
    const Branch *branch = outline_branch(outline, i);
    bool never_compiled = tokens_is(home->uses->tokens, branch->hash + 2, "0");
    if (!may_be_layer(holdings[i]) || branch->guard || branch->hash < past_layer ||
        branch->end == home->uses->tokens->count)
      continue;
    if (never_compiled || try_layer(search, home, i, holdings[i])) past_layer = branch->end;
  }
}

// A conditional in a layer's own file, such as a test of HIP's version, is a part of that layer.
static void drop_inner_layers(FileUses *file) {
  for (guint i = file->layers->len; i-- > 0;) {
    const Layer *layer = file->layers->pdata[i];
    for (guint j = 0; j < file->layers->len; j++) {
      if (!g_hash_table_contains(((Layer *)file->layers->pdata[j])->inner_files, layer->file))
        continue;
      g_ptr_array_remove_index(file->layers, i);
      break;
    }
  }
}

void layers_find(const GPtrArray *files, const PolicySet *policies) {
  g_autoptr(GHashTable) holdings = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  Search search = {policies, holdings};
  find_holdings(&search, files);
  for (guint i = 0; i < files->len; i++) find_in_file(&search, files->pdata[i]);
  for (guint i = 0; i < files->len; i++) drop_inner_layers(((ProjectFile *)files->pdata[i])->uses);
}

const Layer *layer_around(const FileUses *viewer, Spot spot) {
  for (guint i = 0; i < viewer->layers->len; i++) {
    const Layer *layer = viewer->layers->pdata[i];
    const Outline *outline = spot.file->outline;
    if (g_hash_table_contains(layer->inner_files, spot.file) ||
        (layer->file == spot.file &&
         branch_is_within(outline, outline->branch_of[spot.token], layer->branch)))
      return layer;
  }
  return NULL;
}

bool layer_may_compile(const Layer *layer, const FileUses *file, int token) {
  return !configuration_excludes(layer->configuration, file, token);
}

bool is_in_bridge(const FileUses *file, int token, const PolicySet *policies) {
  Macro macro;
  if (!macro_around(file->tokens, token, &macro) || macro.end != macro.name + 2) return false;
  const Entry *entry =
      policy_set_name(policies, file->tokens->items[macro.body].text, file->source->name);
  return entry && entry->to && tokens_is(file->tokens, macro.name, entry->to) &&
         layer_around(file, (Spot){file, token});
}
