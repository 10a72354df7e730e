#include "rewriters/edits/layer_groups.h"

#include "scan/classify/include_graph.h"

bool finding_is_of_groups(const Finding *finding) {
  return g_str_equal(finding->library, "cooperative_groups") &&
         (finding->rule == &header_rule || finding->rule == &api_rule);
}

// Whether `file` has passed the conditional of `layer`, or included it, when it comes to `token`.
static bool layer_precedes(const Layer *layer, const FileUses *file, int token) {
  const Outline *outline = file->outline;
  if (layer->file == file) return outline_branch(outline, layer->branch)->end < token;
  g_autoptr(GHashTable) leading = files_leading_to(layer->file);
  for (guint i = 0; i < file->includes->len; i++) {
    const IncludeUse *use = file_include(file, i);
    if (use->token < token && g_hash_table_contains(leading, use->target) &&
        branch_is_within(outline, outline->branch_of[token], outline->branch_of[use->token]))
      return true;
  }
  return false;
}

// <acc/cuda_namespaces.h> opens these namespaces, which an alias of the same name forbids.
static bool aliases_cuda_namespace(const FileUses *file) {
  g_autoptr(GRegex) alias =
      g_regex_new("\\bnamespace\\s+(cooperative_groups|cuda|nvcuda)\\s*=", G_REGEX_RAW, 0, NULL);
  for (guint i = 0; i < file->neighbours->len; i++) {
    const ScannedFile *neighbour = file->neighbours->pdata[i];
    if (g_regex_match(alias, neighbour->source->text, 0, NULL)) return true;
  }
  return false;
}

const char *layer_groups_obstacle(const RuleCheck *check, const Finding *finding,
                                  const Layer *layer) {
  if (aliases_cuda_namespace(check->file))
    return "the project makes one of CUDA's namespaces an alias";
  if (finding->rule != &header_rule) return NULL;
  if (!layer->file->reported) return "that file is not being rewritten";
  if (!layer_precedes(layer, check->file, check_token_of(check, finding)))
    return "this file does not include that one first";
  return NULL;
}
