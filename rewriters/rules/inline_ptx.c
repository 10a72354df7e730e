// Marks assembly that is meant for the GPU, if the kernel compiler knows all of it.
#include "ptx/program.h"
#include "rewriters/core/rule.h"
#include "rewriters/edits/asm_statement.h"

#define MARK "ACC_PTX"
#define KEYWORDS "asm __asm __asm__"
#define QUALIFIERS "volatile __volatile __volatile__ inline"

enum { DEEPEST_ALIAS = 4 };

const Rule inline_ptx_rule = {
    "inline-ptx", "Inline PTX assembly",
    "On CUDA the marked statement is the original. On the CPU the kernel compiler translates it.\n"
    "A statement with an instruction that it does not know is left alone, and the finding names\n"
    "that. Assembly for the host is not reported.\n\n"
    "  before: asm(\"brev.b32 %0, %1;\" : \"=r\"(r) : \"r\"(v));\n"
    "  after:  ACC_PTX(asm(\"brev.b32 %0, %1;\" : \"=r\"(r) : \"r\"(v)));"};

const RuleWords inline_ptx_words = {.triggers = KEYWORDS, .writes = MARK};

// In a macro or a __host__ __device__ function, only the text can tell whose assembly it is.
static bool looks_like_ptx(const char *text) {
  return g_regex_match_simple("\\.([bsuf](8|16|32|64)|bf16|pred|sync|global|shared|async|cta)"
                              "|%(lane|warpid|smid|tid|clock|globaltimer)|\"\\s*(trap|exit|brkpt|"
                              "\\w\\w+\\.[\\w.:]+[^\"]*);",
                              text, G_REGEX_RAW, 0);
}

// Whether a parse saw the statement at `token` in a host function. One under an #if within the
// function does not count: it may be for another build, in which the function runs on the device.
static bool is_parsed_host_code(const FileUses *file, int token) {
  const Function *function = file->function_of[token];
  const int *branch_of = file->outline->branch_of;
  return function && (function->traits & TRAIT_HOST) && file->tokens->items[token].directive < 0 &&
         branch_of[token] == branch_of[function->open] &&
         file_uses_space(file, token) == SPACE_HOST;
}

// Returns NULL, with the reason, unless the kernel compiler can translate it.
static AsmStatement *read_known(const RuleCheck *check, int open, int close, GError **error) {
  if (!check->file->outline->scope_of[open] && check->tokens->items[open].directive < 0) {
    g_set_error_literal(error, PTX_ERROR, 0, "it is outside any function");
    return NULL;
  }
  g_autoptr(AsmStatement) statement = asm_statement_read(check, open, close, error);
  g_autoptr(PtxProgram) program =
      statement ? ptx_program_read(statement->text->str, statement->operand_count, error) : NULL;
  return program ? g_steal_pointer(&statement) : NULL;
}

static void insert_at_each(Finding *finding, const GArray *offsets, const char *text) {
  for (guint i = 0; i < offsets->len; i++)
    finding_add_edit(finding, g_array_index(offsets, gsize, i), 0, text, ORDER_PLAIN);
}

static void check_statement(RuleCheck *check, int keyword, int open, int close, bool is_marked) {
  g_autoptr(GError) error = NULL;
  g_autoptr(AsmStatement) statement = read_known(check, open, close, &error);
  if (!statement) {
    check_report(check, &inline_ptx_rule, keyword, keyword, "asm", "runtime",
                 "device assembly (PTX) cannot be rewritten: %s; use an intrinsic, or keep it "
                 "under #ifdef ACC_BACKEND_CUDA with plain C++ for the other backends",
                 error->message);
    return;
  }
  if (is_marked) return;
  Finding *finding = check_report(check, &inline_ptx_rule, keyword, keyword, "asm", "runtime",
                                  "device assembly (PTX); mark it with " MARK);
  check_insert_before(check, finding, keyword, MARK "(");
  check_insert_after(check, finding, close, ")");
  insert_at_each(finding, statement->single_percents, "%");
  insert_at_each(finding, statement->missing_commas, ",");
  finding->header = g_strdup(PTX_HEADER);
}

// Whether a file of its translation units defines `name` as the keyword, with any qualifiers.
static bool is_alias(const FileUses *uses, const char *name, int depth) {
  for (guint i = 0; depth < DEEPEST_ALIAS && i < uses->neighbours->len; i++) {
    const FileUses *file = file_uses_neighbour(uses, i);
    for (const Macro *macro = file ? g_hash_table_lookup(file->outline->macros, name) : NULL; macro;
         macro = macro->other) {
      int next = macro->body + 1;
      while (next < macro->end && tokens_is_any(file->tokens, next, QUALIFIERS)) next++;
      if (next == macro->end && (tokens_is_any(file->tokens, macro->body, KEYWORDS) ||
                                 is_alias(uses, file->tokens->items[macro->body].text, depth + 1)))
        return true;
    }
  }
  return false;
}

static bool is_keyword(const RuleCheck *check, int token, int open) {
  const Tokens *tokens = check->tokens;
  if (tokens_is_any(tokens, token, KEYWORDS)) return true;
  return tokens->items[token].kind == TOKEN_IDENTIFIER && tokens_is(tokens, open, "(") &&
         tokens_at(tokens, open + 1)->kind == TOKEN_LITERAL &&
         is_alias(check->file, tokens->items[token].text, 0);
}

void inline_ptx_check(RuleCheck *check) {
  const Tokens *tokens = check->tokens;
  for (int i = 0; i < tokens->count; i++) {
    int open = i + 1;
    while (tokens_is_any(tokens, open, QUALIFIERS)) open++;
    if (!is_keyword(check, i, open)) continue;
    int close = tokens_is(tokens, open, "(") ? tokens_partner(tokens, open) : -1;
    if (close < 0 || is_parsed_host_code(check->file, i)) continue;
    // An empty statement is a compiler barrier, which works everywhere.
    bool starts_empty = tokens->items[open + 1].length == strlen("\"\"");
    if (starts_empty && tokens_is_any(tokens, open + 2, ": :: )")) continue;
    bool is_marked = tokens_is(tokens, i - 2, MARK) && tokens_is(tokens, i - 1, "(");
    g_autofree char *text = check_text(check, open, close);
    if (is_marked || file_uses_space(check->file, i) == SPACE_DEVICE || looks_like_ptx(text))
      check_statement(check, i, open, close, is_marked);
  }
}
