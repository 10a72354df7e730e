// Renames the functions, types, constants and namespaces that a policy maps.
#include "rewriters/arguments.h"
#include "rewriters/rule.h"

const Rule api_rule = {
    "api", "CUDA functions, types, constants and namespaces that the interface has too",
    "Each has a neutral name that behaves the same on CUDA and works on the CPU.\n\n"
    "  before: cudaError_t status = cudaMalloc(&data, bytes);\n"
    "  after:  accError_t status = accMalloc(&data, bytes);\n\n"
    "The project's own names, comments and strings are left alone. A use is manual where it "
    "cannot\n"
    "be shown to be CUDA's, and the message says why."};

// The libraries of which the file's translation units include a blocking header.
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

static const char *doubt_about(const Check *check, const NameUse *use, GHashTable *blocked) {
  if (use->doubt) return use->doubt;
  if (g_hash_table_contains(blocked, use->entry->policy->library))
    return "an older header of its library is included, which gives it another meaning";
  if (is_pasted_argument(check->file, use->first)) return "a macro pastes it to another name";
  return use->entry->arguments ? arguments_obstacle(check, use) : NULL;
}

void api_check(Check *check) {
  g_autoptr(GHashTable) blocked = blocked_libraries(check->file);
  for (guint i = 0; i < check->file->names->len; i++) {
    const NameUse *use = &g_array_index(check->file->names, NameUse, i);
    const Entry *entry = use->entry;
    if (!entry || !entry->to || entry->kind == ENTRY_FIELD || is_guard_use(use)) continue;
    const char *library = entry->policy->library, *doubt = doubt_about(check, use, blocked);
    if (doubt && entry->kind == ENTRY_NAMESPACE) {
      check_report(check, &unmapped_rule, use->first, use->last, use->name, library,
                   "'%s' cannot be rewritten: %s. %s", use->name, doubt, entry->policy->advice);
    } else if (doubt) {
      check_report(check, &api_rule, use->first, use->last, use->name, library,
                   "'%s' cannot be rewritten: %s; change it to '%s' by hand, or waive it",
                   use->name, doubt, entry->to);
    } else {
      Finding *finding = check_report(check, &api_rule, use->first, use->last, use->name, library,
                                      "direct use of '%s'; use '%s'", use->name, entry->to);
      check_replace(check, finding, use->first, use->last, entry->to);
      finding->header = g_strdup(entry->header);
    }
  }
}
