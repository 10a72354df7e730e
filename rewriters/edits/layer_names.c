#include "rewriters/edits/layer_names.h"

#include "rewriters/edits/layer_groups.h"
#include "scan/classify/include_graph.h"
#include "scan/classify/layers.h"

#include <string.h>

static bool includes_names(const Layer *layer) {
  for (guint i = 0; i < layer->file->includes->len; i++) {
    const IncludeUse *use = file_include(layer->file, i);
    if (g_str_equal(use->name, NAMES_HEADER) &&
        layer->file->outline->branch_of[use->token] == layer->branch)
      return true;
  }
  return false;
}

static bool defines(const Layer *layer, const char *name) {
  for (const Macro *macro = g_hash_table_lookup(layer->file->outline->macros, name); macro;
       macro = macro->other)
    if (layer->file->outline->branch_of[macro->name] == layer->branch) return true;
  return false;
}

// The definition that leads the neutral name of `finding` to the layer's stand-in, if it needs one.
static char *missing_bridge(const Layer *layer, const RuleCheck *check, const Finding *finding) {
  const Entry *entry = policy_set_name(check->policies, finding->name, check->file->source->name);
  if (!entry || !entry->to || !g_hash_table_contains(layer->stand_ins, entry->name) ||
      defines(layer, entry->to))
    return NULL;
  if (layer->kind == LAYER_STUBS) return g_strdup_printf("#define %s %s", entry->to, entry->name);
  // The layer may have nv_bfloat16, where the header's macro leads to __nv_bfloat16.
  return policy_set_leads_back(check->policies, entry)
             ? NULL
             : g_strdup_printf("#undef %s%s#define %s %s", entry->to,
                               source_file_line_break(layer->file->source), entry->to, entry->name);
}

static void add_line(GHashTable *lines, const Layer *layer, char *line) {
  if (!line) return;
  if (!g_hash_table_contains(lines, layer))
    g_hash_table_insert(lines, (void *)layer,
                        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL));
  g_hash_table_add(g_hash_table_lookup(lines, layer), line);
}

// Adds the lines that the file's findings ask of its layers to `lines`, a set for each layer.
static void collect_lines(GHashTable *lines, const RuleCheck *check) {
  for (guint i = 0; i < check->file->layers->len; i++) {
    Layer *layer = check->file->layers->pdata[i];
    for (guint j = 0; j < check->findings->len; j++) {
      const Finding *finding = check->findings->pdata[j];
      if (!layer_may_compile(layer, check->file, check_token_of(check, finding))) continue;
      if (layer->kind == LAYER_VENDOR && finding->rule == &header_rule &&
          finding_is_of_groups(finding) && !defines(layer, OWN_RUNTIME_MACRO))
        add_line(lines, layer, g_strdup("#define " OWN_RUNTIME_MACRO));
      if (!finding->header) continue;
      if (layer->kind == LAYER_VENDOR && !includes_names(layer))
        add_line(lines, layer, g_strdup("#include <" NAMES_HEADER ">"));
      add_line(lines, layer, missing_bridge(layer, check, finding));
    }
  }
}

// The lines go at the end of the layer, after all that they refer to. Equal offsets are applied in
// the order of their texts.
static Finding *add_lines(const Layer *layer, GHashTable *lines) {
  const SourceFile *source = layer->file->source;
  const Tokens *tokens = layer->file->tokens;
  const Branch *branch = outline_branch(layer->file->outline, layer->branch);
  const Token *opener = &tokens->items[branch->hash];
  Finding *finding = finding_new(&header_rule, source, opener->offset, opener->length, NAMES_HEADER,
                                 "runtime", "this build needs the neutral names too");
  guint last_line = source_file_position(source, tokens->items[branch->end].offset).line;
  GHashTableIter iterator;
  g_hash_table_iter_init(&iterator, lines);
  for (void *line; g_hash_table_iter_next(&iterator, &line, NULL);) {
    g_autofree char *text = g_strconcat(line, source_file_line_break(source), NULL);
    finding_add_edit(finding, source_file_line_start(source, last_line), 0, text, ORDER_INCLUDE);
  }
  return finding;
}

void layer_names_add(GHashTable *checks, GPtrArray *findings) {
  g_autoptr(GHashTable) lines =
      g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref);
  GHashTableIter iterator;
  g_hash_table_iter_init(&iterator, checks);
  for (void *check; g_hash_table_iter_next(&iterator, NULL, &check);) collect_lines(lines, check);
  g_hash_table_iter_init(&iterator, lines);
  for (void *layer, *missing; g_hash_table_iter_next(&iterator, &layer, &missing);)
    if (g_hash_table_contains(checks, ((Layer *)layer)->file))
      g_ptr_array_add(findings, add_lines(layer, missing));
}
