// The include goes under the same conditions as the uses: a file that names CUDA only under
// `#ifdef USE_GPU` still builds without it, and a test of a guard keeps its answer. Uses in every
// branch of a conditional count as outside it, so the usual result is one include at the top.
#include "rewriters/edits/added_include.h"

#include "rewriters/edits/include_place.h"

#include <string.h>

typedef struct {
  const char *header;
  int token, branch;
  char *text; // Of the edit that adds it, or NULL if the file has it.
  gsize offset;
  int previous; // The last one that was added under the same condition, or -1.
} Provider;

typedef struct {
  GArray *all; // Of Provider: the file's own includes, and then the added ones.
  guint own_count;
  GHashTable *latest; // A condition's key, to the last one that was added under it, plus one.
  GPtrArray *keys;    // By branch: what condition_key has worked out.
} Providers;

static void clear_provider(void *provider) { g_free(((Provider *)provider)->text); }

// The finding that starts at `token`, if it replaces just that.
static const char *replacement_of(const RuleCheck *check, int token) {
  const Token *old = &check->tokens->items[token];
  guint low = 0, high = check->findings->len;
  while (low < high) {
    guint middle = low + (high - low) / 2;
    const Finding *finding = check->findings->pdata[middle];
    if (finding->offset == old->offset)
      return finding_is_automatic(finding) ? g_array_index(finding->edits, Edit, 0).text : NULL;
    if (finding->offset < old->offset)
      low = middle + 1;
    else
      high = middle;
  }
  return NULL;
}

// The test on the line that opens `branch`, as it will read after the rewrite.
static void append_test(GString *out, const RuleCheck *check, const Branch *branch, bool negate) {
  const Tokens *tokens = check->tokens;
  const char *name = tokens_directive_name(tokens, branch->hash);
  if (strcmp(name, "else") == 0) return;
  g_string_append_printf(out, "%s%s%s(", out->len ? " && " : "",
                         negate != g_str_has_suffix(name, "ndef") ? "!" : "",
                         g_str_has_suffix(name, "def") ? "defined" : "");
  for (int i = branch->hash + 2; tokens_at(tokens, i)->directive == branch->hash; i++) {
    const char *replacement = replacement_of(check, i);
    g_autofree char *old = check_text(check, i, i);
    if (i > branch->hash + 2 && token_end(&tokens->items[i - 1]) < tokens->items[i].offset)
      g_string_append_c(out, ' ');
    g_string_append(out, replacement ? replacement : old);
  }
  g_string_append_c(out, ')');
}

static void append_condition(GString *out, const RuleCheck *check, int index) {
  const Outline *outline = check->file->outline;
  for (int i = outline_branch(outline, index)->first;; i = outline_branch(outline, i)->next) {
    append_test(out, check, outline_branch(outline, i), i != index);
    if (i == index) return;
  }
}

// Without brackets and spaces, so that `#ifdef X` and `#if defined X` compare equal.
static char *condition_key(const RuleCheck *check, const Providers *providers, int branch) {
  void **known = &providers->keys->pdata[branch];
  if (*known) return *known;
  GString *key = g_string_new(NULL);
  if (branch) append_condition(key, check, branch);
  g_string_replace(key, "(", "", 0);
  g_string_replace(key, ")", "", 0);
  g_string_replace(key, " ", "", 0);
  return *known = g_string_free(key, FALSE);
}

// Whether every condition around `wider` is also one around `branch`.
static bool implies(const RuleCheck *check, const Providers *providers, int branch, int wider) {
  const Outline *outline = check->file->outline;
  for (; !outline_is_unconditional(outline, wider);
       wider = outline_branch(outline, wider)->parent) {
    bool holds = false;
    for (int i = branch; i && !holds; i = outline_branch(outline, i)->parent)
      holds =
          g_str_equal(condition_key(check, providers, i), condition_key(check, providers, wider));
    if (!holds) return false;
  }
  return true;
}

// <acc/target.h> mirrors the toolkit's guards and versions as they are when it is included. This is
// the last include before the test at `token` that could define the one tested, or -1.
static int last_unknown_include(const RuleCheck *check, const Finding *finding, int token) {
  bool of_compiler =
      g_str_has_prefix(finding->name, "__CUDACC") || g_str_has_prefix(finding->name, "__NVCC");
  bool is_implicit = check->file->kernel_source && strcmp(finding->library, "runtime") == 0 &&
                     strcmp(finding->name, "CUDA_VERSION") != 0;
  if (finding->rule != &guard_rule || of_compiler || is_implicit) return -1;
  const Outline *outline = check->file->outline;
  for (guint i = check->file->includes->len; i-- > 0;) {
    const IncludeUse *use = &g_array_index(check->file->includes, IncludeUse, i);
    bool is_known = !strchr(use->name, '.') || g_str_has_prefix(use->name, "acc/") ||
                    g_str_has_prefix(use->name, "std") || replacement_of(check, use->token);
    // An include in one branch says nothing to the other branches of its conditional.
    for (int branch = outline->branch_of[use->token]; branch;
         branch = outline_branch(outline, branch)->parent)
      is_known |= outline_branch(outline, branch)->end < token &&
                  token < outline_last_branch(outline, branch)->end;
    if (use->token < token && !is_known && tokens_is(check->tokens, use->token - 1, "include"))
      return use->token;
  }
  return -1;
}

static int token_of(const RuleCheck *check, const Finding *finding) {
  return tokens_find(check->tokens, finding->offset);
}

static int latest_under(const RuleCheck *check, const Providers *providers, int branch) {
  return GPOINTER_TO_INT(
             g_hash_table_lookup(providers->latest, condition_key(check, providers, branch))) -
         1;
}

// A use at `token` that needs `header` to be included after the token `floor`.
typedef struct {
  const char *header;
  int token, floor;
} Need;

static bool serves(const RuleCheck *check, const Providers *providers, const Provider *provider,
                   Need need) {
  const Outline *outline = check->file->outline;
  // A macro's body needs the header only where the macro is used, which the file has provided for.
  bool in_macro = strcmp(tokens_directive_name(check->tokens, need.token), "define") == 0;
  bool reaches = (in_macro && !provider->text && !check->file->kernel_source) ||
                 ((provider->token <= need.token || in_macro) &&
                  implies(check, providers, outline->branch_of[need.token], provider->branch));
  return reaches && provider->token > need.floor &&
         policy_set_provides(check->policies, provider->header, need.header);
}

// The first that serves `finding`, or NULL.
static const Provider *find_provider(const RuleCheck *check, const Providers *providers,
                                     const Finding *finding) {
  const Outline *outline = check->file->outline;
  const Provider *all = (const Provider *)providers->all->data, *first = NULL;
  int token = token_of(check, finding);
  Need need = {finding->header, token, last_unknown_include(check, finding, token)};
  for (guint i = 0; i < providers->own_count; i++)
    if (serves(check, providers, &all[i], need)) return &all[i];
  for (int branch = outline->branch_of[token];; branch = outline_branch(outline, branch)->parent) {
    for (int i = latest_under(check, providers, branch); i >= 0; i = all[i].previous)
      if ((!first || &all[i] < first) && serves(check, providers, &all[i], need)) first = &all[i];
    if (branch == 0) return first;
  }
}

static const Provider *add_provider(const RuleCheck *check, Providers *providers, Provider added) {
  int branch = outline_is_unconditional(check->file->outline, added.branch) ? 0 : added.branch;
  added.previous = latest_under(check, providers, branch);
  guint count = g_array_append_val(providers->all, added)->len;
  g_hash_table_insert(providers->latest, condition_key(check, providers, branch),
                      GUINT_TO_POINTER(count));
  return &g_array_index(providers->all, Provider, count - 1);
}

static GArray *existing_providers(const RuleCheck *check) {
  GArray *providers = g_array_new(FALSE, FALSE, sizeof(Provider));
  g_array_set_clear_func(providers, clear_provider);
  for (guint i = 0; i < check->file->includes->len; i++) {
    const IncludeUse *use = &g_array_index(check->file->includes, IncludeUse, i);
    bool rewritten = use->vendor && replacement_of(check, use->token);
    Provider provider = {.header = rewritten ? use->entry->to : use->name,
                         .token = use->token + 1,
                         .branch = check->file->outline->branch_of[use->token]};
    if (tokens_is(check->tokens, use->token - 1, "include"))
      g_array_append_val(providers, provider);
  }
  return providers;
}

// Marks the branches that need `header` whenever they are compiled.
static bool *needing_branches(const RuleCheck *check, const Providers *providers,
                              const char *header) {
  const Outline *outline = check->file->outline;
  bool *needs = g_new0(bool, outline->branches->len);
  for (guint i = 0; i < check->findings->len; i++) {
    const Finding *finding = check->findings->pdata[i];
    int token = token_of(check, finding);
    if (g_strcmp0(finding->header, header) == 0 && !find_provider(check, providers, finding))
      needs[outline->branch_of[token]] = true;
  }
  for (int index = (int)outline->branches->len - 1; index > 0; index--) {
    const Branch *branch = outline_branch(outline, index);
    bool all = branch->first == index && needs[index];
    for (; all && branch->next; branch = outline_branch(outline, branch->next))
      all = needs[branch->next];
    if (all && tokens_is(check->tokens, branch->hash + 1, "else")) needs[branch->parent] = true;
  }
  return needs;
}

static Provider new_provider(const RuleCheck *check, const bool *needs, const Finding *finding) {
  const Outline *outline = check->file->outline;
  const char *header = finding->header, *end = source_file_line_break(check->file->source);
  int token = token_of(check, finding), unknown = last_unknown_include(check, finding, token);
  if (unknown >= 0) {
    IncludePlace place = include_place_after(check, unknown, token);
    return (Provider){header,
                      place.token,
                      outline->branch_of[place.token],
                      g_strdup_printf("#include <%s>%s", header, end),
                      place.offset,
                      -1};
  }
  int widest = outline->branch_of[token];
  for (int i = widest; i;) {
    i = outline_branch(outline, i)->parent;
    if (needs[i]) widest = i;
  }
  // A branch inside a function or a class cannot hold an include, so its condition is repeated.
  int host = include_host_branch(check, widest);
  g_autoptr(GString) condition = g_string_new(NULL);
  for (int i = widest; i != host; i = outline_branch(outline, i)->parent) {
    g_autoptr(GString) outer = g_string_new(NULL);
    append_condition(outer, check, i);
    g_string_prepend(condition, g_string_append(outer, condition->len ? " && " : "")->str);
  }
  // nvcc includes the runtime before all else, out of reach of the file's macros.
  bool at_top = check->file->kernel_source && widest == 0 &&
                (strcmp(header, RUNTIME_HEADER) == 0 || strcmp(header, TARGET_HEADER) == 0);
  IncludePlace place =
      at_top ? include_place_at_top(check) : include_place(check, host, token, condition->len > 0);
  char *text = condition->len ? g_strdup_printf("#if %s%s#include <%s>%s#endif%s", condition->str,
                                                end, header, end, end)
                              : g_strdup_printf("#include <%s>%s", header, end);
  return (Provider){header, place.token, widest, text, place.offset, -1};
}

static void attach_header(RuleCheck *check, Providers *providers, const char *header) {
  g_autofree bool *needs = needing_branches(check, providers, header);
  for (guint i = 0; i < check->findings->len; i++) {
    Finding *finding = check->findings->pdata[i];
    if (!finding->header || strcmp(finding->header, header) != 0) continue;
    const Provider *provider = find_provider(check, providers, finding);
    if (!provider) provider = add_provider(check, providers, new_provider(check, needs, finding));
    if (provider->text)
      finding_add_edit(finding, provider->offset, 0, provider->text,
                       strcmp(provider->header, TARGET_HEADER) ? ORDER_INCLUDE
                                                               : ORDER_TARGET_INCLUDE);
  }
}

// The other headers include these two, which then need not be added.
static int compare_headers(const void *left, const void *right) {
  const char *a = *(char *const *)left, *b = *(char *const *)right;
  int order = !strcmp(a, TARGET_HEADER) - !strcmp(b, TARGET_HEADER);
  if (order == 0) order = !strcmp(a, RUNTIME_HEADER) - !strcmp(b, RUNTIME_HEADER);
  return order ? order : strcmp(a, b);
}

void added_include_attach(RuleCheck *check) {
  g_autoptr(GPtrArray) headers = g_ptr_array_new();
  for (guint i = 0; i < check->findings->len; i++) {
    char *header = ((Finding *)check->findings->pdata[i])->header;
    if (header && !g_ptr_array_find_with_equal_func(headers, header, g_str_equal, NULL))
      g_ptr_array_add(headers, header);
  }
  if (headers->len == 0) return;
  g_ptr_array_sort(headers, compare_headers);
  g_autoptr(GArray) all = existing_providers(check);
  g_autoptr(GHashTable) latest = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func(g_free);
  g_ptr_array_set_size(keys, (int)check->file->outline->branches->len);
  Providers providers = {all, all->len, latest, keys};
  for (guint i = 0; i < headers->len; i++) attach_header(check, &providers, headers->pdata[i]);
}
