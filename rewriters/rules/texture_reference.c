// Rewrites the templates `texture` and `surface`, which CUDA 12 removed. Their names are too common
// for a policy to claim, so their arguments have to show that they are CUDA's.
#include "database/database.h"
#include "rewriters/core/rule.h"

const Rule texture_reference_rule = {
    "texture-reference", "Texture and surface references",
    "CUDA 12 removed them. <acc/texture_references.h> makes them of texture objects, on every\n"
    "backend, so old code builds again. The rule `api` renames the functions that bind them.\n\n"
    "  before: texture<float, 2> image;\n"
    "  after:  __device__ accTextureReference<float, 2> image;"};

const RuleWords texture_reference_words = {.triggers = "texture surface",
                                           .writes = "accTextureReference accSurfaceReference"};

// The `>` that closes the arguments at `open`, or -1.
static int closing_angle(const Tokens *tokens, int open) {
  for (int i = open, depth = 0; i < tokens->count && !tokens_is_any(tokens, i, "; { } && ||");
       i++) {
    depth += tokens_is(tokens, i, "<") - tokens_is(tokens, i, ">");
    if (depth == 0) return i;
  }
  return -1;
}

static bool has_cudas_arguments(const Tokens *tokens, int open, int close) {
  for (int i = open; i < close; i++) {
    const char *next = tokens_at(tokens, i + 1)->text;
    if (tokens_is(tokens, i, ",") &&
        (tokens_is_any(tokens, i + 1, "1 2 3") ||
         g_regex_match_simple("^(cuda|acc)(TextureType|SurfaceType|ReadMode)", next, 0, 0)))
      return true;
  }
  return false;
}

// Whether some file of its translation units reads or binds a reference.
static bool is_near_textures(const FileUses *uses) {
  return file_uses_neighbours_match(uses,
                                    "\\b((cuda|acc)Bind(Texture|Surface)|tex[123]D|surf[123]D)");
}

static bool is_projects_own(const FileUses *uses, const char *name) {
  g_autofree char *pattern =
      g_strdup_printf("\\b(class|struct|union|using)\\s+%s\\s*[{;:=<]", name);
  return file_uses_neighbours_match(uses, pattern);
}

// Whether the type that ends at `close` is that of a parameter, and not of a variable.
static bool is_of_parameter(const Tokens *tokens, int keyword, int close) {
  int before = keyword - 1 - tokens_is(tokens, keyword - 1, "struct");
  return tokens_is_any(tokens, close + 1, "& * const") ||
         tokens_is_any(tokens, before - tokens_is(tokens, before, "const"), "( ,");
}

static void rewrite(RuleCheck *check, int keyword, int close) {
  const Tokens *tokens = check->tokens;
  const char *word = tokens->items[keyword].text;
  const char *type = g_str_equal(word, "texture") ? "accTextureReference" : "accSurfaceReference";
  Finding *finding = check_report(check, &texture_reference_rule, keyword, keyword, word,
                                  "textures", "direct use of a %s reference; use %s", word, type);
  finding->former_rule = &unmapped_rule;
  int start = keyword;
  while (tokens_is_any(tokens, start - 1, "const struct")) start--;
  bool is_variable = !is_of_parameter(tokens, keyword, close);
  bool is_alias = tokens_is_any(tokens, start - 1, "typedef =") ||
                  tokens_at(tokens, close + 1)->kind != TOKEN_IDENTIFIER;
  if (is_variable && (is_alias || tokens_is_any(tokens, close + 2, "( = {"))) {
    finding_make_manual(finding, &texture_reference_rule,
                        "a %s reference in a form that cannot be rewritten; declare each as "
                        "`__device__ %s<...> name;`, and set its fields in host code",
                        word, type);
    return;
  }
  bool is_marked =
      tokens_is(tokens, start - 1, "__device__") || tokens_is(tokens, start - 2, "__device__");
  bool needs_mark = is_variable && !is_marked;
  // In CUDA 11, each source that included the header got a reference of its own. `static` keeps
  // that.
  bool is_per_source = path_is_header(check->file->source->name) &&
                       !tokens_is_any(tokens, start - 1, "static extern");
  const char *mark = is_per_source ? "static __device__ " : "__device__ ";
  g_autofree char *text = g_strconcat(needs_mark && start == keyword ? mark : "", type, NULL);
  check_replace(check, finding, keyword, keyword, text);
  if (needs_mark && start < keyword) check_insert_before(check, finding, start, mark);
  finding->header = g_strdup("acc/texture_references.h");
}

void texture_reference_check(RuleCheck *check) {
  const Tokens *tokens = check->tokens;
  for (int i = 0; i < tokens->count; i++) {
    if (!tokens_is(tokens, i + 1, "<") || !tokens_is_any(tokens, i, "texture surface") ||
        tokens_is_any(tokens, i - 1, ":: . -> class"))
      continue;
    int close = closing_angle(tokens, i + 1);
    const Outline *outline = check->file->outline;
    bool is_in_function = outline_scope(outline, outline->scope_of[i])->function;
    if (close < 0 || (is_in_function && !tokens_is_any(tokens, close + 1, "& *"))) continue;
    if ((has_cudas_arguments(tokens, i + 1, close) || is_near_textures(check->file)) &&
        !is_projects_own(check->file, tokens->items[i].text))
      rewrite(check, i, close);
  }
}
