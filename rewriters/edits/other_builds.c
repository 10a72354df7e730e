#include "rewriters/edits/other_builds.h"

#include "rewriters/edits/layer_groups.h"
#include "rewriters/edits/reliance.h"
#include "scan/classify/include_graph.h"
#include "scan/classify/layers.h"

#include <string.h>

// An automatic finding, and what is known of its place.
typedef struct {
  const RuleCheck *check;
  const Finding *finding;
  const Entry *entry; // That of the name, or NULL.
  int token;
  bool relies_on_cuda;
} Use;

static char *place_of(Spot spot) {
  const SourceFile *source = spot.file->source;
  gsize offset = spot.file->tokens->items[spot.token].offset;
  return g_strdup_printf("%s:%u", source->name, source_file_position(source, offset).line);
}

// Other vendors have a <mma.h> and a <cub/cub.cuh>, but no <cuda_runtime.h>.
static bool only_cuda_has(const char *header) {
  return g_str_has_prefix(header, "cu") && !strchr(header, '/');
}

static const char *obstacle_in_vendor_layer(const Use *use, const Layer *layer) {
  const Finding *finding = use->finding;
  if (finding_is_of_groups(finding)) return layer_groups_obstacle(use->check, finding, layer);
  if (finding->rule == &header_rule)
    return only_cuda_has(finding->name) || header_below_toolkit(finding->name)
               ? NULL
               : "its replacement includes CUDA's headers";
  bool mapped_by_user = use->entry && !use->entry->policy->built_in;
  if (g_strcmp0(finding->header, "acc/texture_references.h") == 0)
    return "its replacement is made of CUDA's texture objects";
  return !finding->header || mapped_by_user || finding_needs_only_names(use->check, finding)
             ? NULL
             : "only CUDA's headers can give its replacement";
}

static const char *obstacle_in_stub_layer(const Use *use, const Layer *layer, bool stands_in) {
  if (stands_in && !layer->file->reported) return "that file is not being rewritten";
  bool needs_header = use->finding->rule == &pasted_name_rule || use->finding->rule == &field_rule;
  return needs_header && !use->relies_on_cuda ? "its replacement needs the interface's headers"
                                              : NULL;
}

static char *obstacle_in_layers(const Use *use) {
  const FileUses *file = use->check->file;
  if (layer_around(file, (Spot){file, use->token}))
    return g_strdup("only a build without CUDA compiles it; waive it, or exclude the file");
  for (guint i = 0; i < file->layers->len; i++) {
    const Layer *layer = file->layers->pdata[i];
    if (!layer_may_compile(layer, file, use->token)) continue;
    bool stands_in =
        use->entry && use->entry->to && g_hash_table_contains(layer->stand_ins, use->entry->name);
    const char *why = layer->kind == LAYER_VENDOR ? obstacle_in_vendor_layer(use, layer)
                                                  : obstacle_in_stub_layer(use, layer, stands_in);
    // A vendor's layer can have a neutral name defined again, to lead to a synonym.
    if (stands_in && !policy_set_leads_back(use->check->policies, use->entry) &&
        (layer->kind == LAYER_STUBS || !layer->file->reported || *use->entry->to == '_'))
      why = "its replacement would not reach that build's own definition of it";
    if (!why) continue;
    g_autofree char *place =
        place_of((Spot){layer->file, outline_branch(layer->file->outline, layer->branch)->hash});
    return g_strdup_printf("the build that does without CUDA at %s may compile it, and %s; port it "
                           "by hand, or keep it out of that build with a conditional",
                           place, why);
  }
  return NULL;
}

// The interface's headers include the runtime, which many of their originals do not.
static char *obstacle_in_configuration(const Use *use) {
  const Finding *finding = use->finding;
  bool includes_runtime = finding->rule == &header_rule
                              ? !g_str_has_prefix(finding->name, "cuda_runtime") &&
                                    !g_str_equal(finding->name, "cuda.h")
                              : finding->header && !finding_needs_only_names(use->check, finding);
  Spot definition;
  if (!includes_runtime ||
      !precedes_runtime_configuration(use->check->file, use->token, &definition))
    return NULL;
  g_autofree char *place = place_of(definition);
  return g_strdup_printf("its replacement would include the runtime before %s defines %s; define "
                         "that macro earlier or with -D, and run --fix again",
                         place, definition.file->tokens->items[definition.token].text);
}

static char *obstacle_in_plain_file(const Use *use) {
  const FileUses *file = use->check->file;
  const Finding *finding = use->finding;
  if (use->relies_on_cuda || !finding->header || !use->entry || !use->entry->policy->built_in)
    return NULL;
  bool opaque = tokens_is(file->tokens, use->token - 1, "struct") &&
                tokens_is_any(file->tokens, use->token + 1, "* ;");
  if (use->entry->kind == ENTRY_TYPE && (opaque || file_declares_again(file, finding->name)))
    return g_strdup_printf("the file declares the type itself, so that it builds without CUDA; "
                           "include <%s> and run --fix again, or waive it",
                           finding->header);
  if (file->tokens->items[use->token].directive >= 0 &&
      !finding_needs_only_names(use->check, finding))
    return g_strdup_printf("its replacement needs <%s>, and the file builds without CUDA; include "
                           "that header and run --fix again, or waive it",
                           finding->header);
  return NULL;
}

static bool includes_header(const RuleCheck *check, const FileUses *file, const char *header) {
  for (guint i = 0; i < file->includes->len; i++) {
    const IncludeUse *use = file_include(file, i);
    const char *name =
        use->vendor && use->entry && use->entry->to && file->reported ? use->entry->to : use->name;
    if (policy_set_provides(check->policies, name, header)) return true;
  }
  return false;
}

// The neutral macro gets its value from an include of the interface's. Whoever uses the project's
// macro may have included only CUDA's header, and would then take another branch in silence.
static char *obstacle_in_macro(const Use *use) {
  const RuleCheck *check = use->check;
  const char *header = header_that_settles(check, use->finding);
  if (!header || !g_str_equal(tokens_directive_name(check->tokens, use->token), "define") ||
      (use->relies_on_cuda && g_str_equal(header, RUNTIME_HEADER)) ||
      includes_header(check, check->file, header))
    return NULL;
  g_autoptr(GPtrArray) reached = files_reached_from(check->file, 0);
  for (guint i = 0; i < reached->len; i++)
    if (includes_header(check, reached->pdata[i], header)) return NULL;
  return g_strdup_printf("its value depends on what has been included where this macro is used; "
                         "include <%s> here and run --fix again, or waive it",
                         header);
}

void other_builds_check(RuleCheck *check) {
  static char *(*const finders[])(const Use *) = {obstacle_in_layers, obstacle_in_configuration,
                                                  obstacle_in_plain_file, obstacle_in_macro};
  const FileUses *file = check->file;
  g_autofree bool *relying = check->findings->len ? branches_relying_on_cuda(file) : NULL;
  for (guint i = 0; i < check->findings->len; i++) {
    Finding *finding = check->findings->pdata[i];
    int token = check_token_of(check, finding);
    Use use = {check, finding, policy_set_name(check->policies, finding->name, file->source->name),
               token, relying[file->outline->branch_of[token]]};
    for (gsize j = 0; finding_is_automatic(finding) && j < G_N_ELEMENTS(finders); j++) {
      g_autofree char *obstacle = finders[j](&use);
      if (obstacle)
        finding_make_manual(finding, finding->rule, "'%s' is left as it is: %s", finding->name,
                            obstacle);
    }
  }
}
