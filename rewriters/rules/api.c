// Renames the functions, types, constants and namespaces that a policy maps.
#include "rewriters/core/rule.h"
#include "rewriters/edits/arguments.h"
#include "rewriters/edits/macro_flow.h"
#include "scan/classify/layers.h"

#include <string.h>

const Rule api_rule = {
    "api", "CUDA functions, types, constants and namespaces that the interface has too",
    "Each has a neutral name that behaves the same on CUDA and works on the CPU.\n\n"
    "  before: cudaError_t status = cudaMalloc(&data, bytes);\n"
    "  after:  accError_t status = accMalloc(&data, bytes);\n\n"
    "The project's own names, comments and strings are left alone. A use is manual where it "
    "cannot\n"
    "be shown to be CUDA's, and the message says why."};

const RuleWords api_words = {0}; // The policies have them.

// The libraries whose names cannot be rewritten here, because a translation unit of this file
// includes a header that gives them another meaning, as cublas.h does: see Entry.blocks.
static GHashTable *blocked_libraries(const FileUses *uses) {
  GHashTable *libraries = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < uses->neighbours->len; i++) {
    const FileUses *file = file_uses_neighbour(uses, i);
    for (guint j = 0; file && j < file->includes->len; j++) {
      const Entry *entry = g_array_index(file->includes, IncludeUse, j).entry;
      if (entry && entry->blocks) g_hash_table_add(libraries, (char *)entry->policy->library);
    }
  }
  return libraries;
}

static bool is_pasted_argument(const FileUses *file, int token) {
  g_auto(MacroFlow) flow = macro_flow_follow(file, (Spot){file, token}, false);
  return flow.paste_starts->len || flow.pasted_later || flow.looked_up;
}

static const char *doubt_about(const RuleCheck *check, const NameUse *use, GHashTable *blocked) {
  if (use->doubt) return use->doubt;
  if (g_hash_table_contains(blocked, use->entry->policy->library))
    return "an older header of its library is included, which gives it another meaning";
  if (is_pasted_argument(check->file, use->first))
    return "a macro pastes it to another name, or looks it up by name";
  if (use->entry->policy->built_in && (token_is_tested_as_macro(check->tokens, use->first) ||
                                       tokens_is(check->tokens, use->first - 1, "undef")))
    return "the preprocessor would give another answer for its replacement, which is always a "
           "macro on CUDA";
  if (use->last > use->first && tokens_is(check->tokens, use->first - 1, "using") &&
      !strchr(use->entry->to, ':'))
    return "a using-declaration needs a qualified name";
  return use->entry->arguments ? arguments_obstacle(check, use) : NULL;
}

// A nested namespace or a type named `acc` would capture the interface's namespace.
static bool has_own_acc_scope(const FileUses *uses) {
  return file_uses_neighbours_match(
      uses, "\\b((?<!using )namespace|class|struct|typename)\\s+(\\w+::)*acc\\b");
}

static bool maps_into_acc_namespace(const Entry *entry) {
  return entry && entry->to && entry->policy->built_in &&
         (strcmp(entry->to, "acc") == 0 || g_str_has_prefix(entry->to, "acc::"));
}

// Whether the file's rewritten names must start with `::acc`.
static bool needs_anchor(const FileUses *uses) {
  for (guint i = 0; i < uses->names->len; i++)
    if (maps_into_acc_namespace(g_array_index(uses->names, NameUse, i).entry))
      return has_own_acc_scope(uses);
  return false;
}

// A hook is the project's own definition of one of CUDA's names, such as `#define cudaMalloc
// tracked_malloc`. One in a checked file is reported itself. For one in another file, the first use
// of the name gets this note.
static char *note_about_hook(const FileUses *file, const NameUse *use, GHashTable *seen) {
  const Declaration *own =
      g_hash_table_add(seen, use->name) ? declarations_find(file, use->name) : NULL;
  if (!own || own->scope != DECLARED_GLOBAL || own->file->reported ||
      !use->entry->policy->built_in || layer_around(file, (Spot){own->file, own->token}))
    return NULL;
  return g_strdup_printf(
      "%s defines %s for some builds; %s leads there on CUDA, but not on the CPU",
      own->file->source->name, use->name, use->entry->to);
}

void api_check(RuleCheck *check) {
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) blocked = blocked_libraries(check->file);
  bool anchors = needs_anchor(check->file);
  for (guint i = 0; i < check->file->names->len; i++) {
    const NameUse *use = &g_array_index(check->file->names, NameUse, i);
    const Entry *entry = use->entry;
    if (!entry || !entry->to || entry->kind == ENTRY_FIELD || is_guard_use(use)) continue;
    const char *library = entry->policy->library, *doubt = doubt_about(check, use, blocked);
    if (doubt && entry->kind == ENTRY_NAMESPACE) {
      check_report(check, &unmapped_rule, use->first, use->last, use->name, library,
                   "'%s' cannot be rewritten: %s. %s", use->name, doubt, entry->policy->advice);
    } else if (doubt && declarations_at(check->file, use->first)) {
      check_report(check, &api_rule, use->first, use->last, use->name, library,
                   "'%s' cannot be rewritten: %s; remove the declaration when no build needs it, "
                   "or waive it",
                   use->name, doubt);
    } else if (doubt) {
      check_report(check, &api_rule, use->first, use->last, use->name, library,
                   "'%s' cannot be rewritten: %s; change it to '%s'%s by hand, or waive it",
                   use->name, doubt, entry->to,
                   entry->arguments ? ", with the policy's arguments," : "");
    } else {
      Finding *finding = check_report(check, &api_rule, use->first, use->last, use->name, library,
                                      "direct use of '%s'; use '%s'", use->name, entry->to);
      bool anchor = anchors && maps_into_acc_namespace(entry) &&
                    !tokens_is(check->tokens, use->first - 1, "::");
      g_autofree char *text = g_strconcat(anchor ? "::" : "", entry->to, NULL);
      check_replace(check, finding, use->first, use->last, text);
      finding->header = g_strdup(entry->header);
      finding->note = note_about_hook(check->file, use, seen);
    }
  }
}
