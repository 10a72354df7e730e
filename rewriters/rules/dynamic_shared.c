// Rewrites `extern __shared__ T name[]`, which C++ has no way to say.
#include "rewriters/core/rule.h"

#include <string.h>

const Rule dynamic_shared_rule = {
    "dynamic-shared", "extern __shared__ arrays, sized at launch",
    "All such arrays start at the block's dynamic shared memory. On CUDA the macros give back the\n"
    "original tokens.\n\n"
    "  before: extern __shared__ float tile[], rows[][32];\n"
    "  after:  ACC_EXTERN_SHARED float ACC_SHARED_ARRAY(tile), ACC_SHARED_ARRAY(rows, [32]);"};

const RuleWords dynamic_shared_words = {.triggers = "__shared__",
                                        .writes = "ACC_EXTERN_SHARED ACC_SHARED_ARRAY"};

// Whether `token` is still in the declaration that holds `keyword`.
static bool is_in_declaration(const Tokens *tokens, int keyword, int token) {
  return token >= 0 && token < tokens->count && !tokens_is_any(tokens, token, "; { } =") &&
         tokens->items[token].directive == tokens->items[keyword].directive;
}

// The `__shared__`, or the macro for it, among the specifiers around the `extern` at `keyword`.
static int find_shared(const RuleCheck *check, int keyword) {
  const Tokens *tokens = check->tokens;
  for (int i = keyword - 1, words = 0; is_in_declaration(tokens, keyword, i) && words < 3;
       i--, words++) {
    if (tokens_is(tokens, i, "__shared__")) return i;
    if (tokens_is(tokens, i, ")")) i = tokens_partner(tokens, i) - 1; // An attribute.
  }
  for (int i = keyword + 1; is_in_declaration(tokens, keyword, i) && !tokens_is(tokens, i, "[");
       i++) {
    if (tokens_is(tokens, i, "(")) i = tokens_partner(tokens, i);
    if (i < 0) break;
    if (tokens->items[i].kind == TOKEN_IDENTIFIER &&
        file_uses_expands_to(check->file, tokens->items[i].text, "__shared__"))
      return i;
  }
  return -1;
}

// Rewrites `name[][N]...`, whose first `[` is at `open`. Returns its last token, or -1.
static int rewrite_array(const RuleCheck *check, Finding *finding, int open) {
  const Tokens *tokens = check->tokens;
  int name = open - 1, last = open + 1;
  if (!tokens_is(tokens, last, "]") || tokens->items[name].kind == TOKEN_PUNCTUATOR) return -1;
  while (tokens_is(tokens, name - 1, "##")) name -= 2;
  while (last > 0 && tokens_is(tokens, last + 1, "[")) last = tokens_partner(tokens, last + 1);
  if (last < 0) return -1;
  check_insert_before(check, finding, name, "ACC_SHARED_ARRAY(");
  check_replace(check, finding, open, open, last == open + 1 ? ")" : ", ");
  check_replace(check, finding, open + 1, open + 1, "");
  if (last > open + 1) check_insert_after(check, finding, last, ")");
  return last;
}

// Moves an attribute from after the array to the start of the declaration, where it means the same.
// On the CPU the array gets an initialiser, and no attribute can follow that.
static void move_attribute(const RuleCheck *check, Finding *finding, int start, int name) {
  int close = tokens_partner(check->tokens, name + 1);
  if (close < 0) return;
  g_autofree char *attribute = check_text(check, name, close);
  g_autofree char *text = g_strconcat(attribute, " ", NULL);
  check_insert_before(check, finding, start, text);
  check_replace(check, finding, name, close, "");
}

// Returns whether every declarator is an array of unknown size.
static bool rewrite_declarators(const RuleCheck *check, Finding *finding, int keyword) {
  const Tokens *tokens = check->tokens;
  bool is_array = false;
  for (int i = keyword + 1, angles = 0; is_in_declaration(tokens, keyword, i); i++) {
    angles += tokens_is(tokens, i, "<") - tokens_is(tokens, i, ">");
    if (tokens_is(tokens, i, "(")) {
      if (is_array && tokens_is_any(tokens, i - 1, "__attribute__ __align__"))
        move_attribute(check, finding, tokens_find(tokens, finding->offset), i - 1);
      i = tokens_partner(tokens, i);
    } else if (angles == 0 && tokens_is(tokens, i, "[")) {
      i = rewrite_array(check, finding, i);
      is_array = true;
    } else if (angles == 0 && tokens_is(tokens, i, ",")) {
      if (!is_array) return false;
      is_array = false;
    }
    if (i < 0) return false;
  }
  return is_array;
}

// Whether a header declares, outside functions, the array that a source declares again at
// `keyword`.
static bool repeats_a_header(const RuleCheck *check, int keyword) {
  const FileUses *uses = check->file;
  int name = keyword;
  while (is_in_declaration(check->tokens, keyword, name) &&
         !tokens_is(check->tokens, name + 1, "["))
    name++;
  if (!uses->kernel_source || uses->outline->scope_of[keyword]) return false;
  for (guint i = 0; i < uses->neighbours->len; i++) {
    const FileUses *file = file_uses_neighbour(uses, i);
    bool shared = false;
    for (int at = 0; file && !file->kernel_source && at < file->tokens->count; at++) {
      shared = !tokens_is(file->tokens, at, ";") &&
               (shared || tokens_is_any(file->tokens, at, "__shared__ ACC_EXTERN_SHARED"));
      if (shared && !file->outline->scope_of[at] && file->tokens->items[at].directive < 0 &&
          tokens_is(file->tokens, at, tokens_at(check->tokens, name)->text))
        return true;
    }
  }
  return false;
}

// The variable that the declaration around `keyword` declares first, or -1.
static int first_variable(const Tokens *tokens, int keyword) {
  int at = keyword;
  for (int angles = 0; is_in_declaration(tokens, keyword, at); at++) {
    angles += tokens_is(tokens, at, "<") - tokens_is(tokens, at, ">");
    if (tokens_is(tokens, at, "(")) at = tokens_partner(tokens, at);
    if (at < 0) return -1;
    if (angles == 0 && tokens_is_any(tokens, at, "[ ,")) break;
  }
  return tokens_at(tokens, at - 1)->kind == TOKEN_IDENTIFIER ? at - 1 : -1;
}

static bool has_unsized_array(const Tokens *tokens, int keyword) {
  for (int i = keyword; is_in_declaration(tokens, keyword, i); i++)
    if (tokens_is(tokens, i, "[") && tokens_is(tokens, i + 1, "]")) return true;
  return false;
}

// Whether `file` defines a shared variable `name` outside functions.
static bool defines_shared(const FileUses *file, const char *name) {
  const Tokens *tokens = file->tokens;
  for (int at = tokens_first_spelled(tokens, name); at >= 0; at = tokens_next_spelled(tokens, at)) {
    bool shared = false, is_extern = false;
    for (int i = at; !file->function_of[at] && is_in_declaration(tokens, at, i); i--) {
      shared |= tokens_is(tokens, i, "__shared__");
      is_extern |= tokens_is(tokens, i, "extern");
    }
    if (shared && !is_extern) return true;
  }
  return false;
}

// In relocatable device code, `extern __shared__ T name;` declares a variable of fixed size that
// another source defines, and needs no rewrite. Without a compile command that says -rdc, a
// definition of that variable in the same translation unit serves as the evidence.
static bool declares_fixed_variable(const RuleCheck *check, int keyword) {
  const FileUses *uses = check->file;
  int variable = first_variable(check->tokens, keyword);
  if (variable < 0 || has_unsized_array(check->tokens, keyword)) return false;
  for (guint i = 0; !uses->relocatable && i < uses->neighbours->len; i++) {
    const FileUses *file = file_uses_neighbour(uses, i);
    if (file && defines_shared(file, check->tokens->items[variable].text)) return true;
  }
  // A macro's parameter may stand for `name[]`.
  return uses->relocatable && check->tokens->items[keyword].directive < 0;
}

static void check_declaration(RuleCheck *check, int keyword, int shared) {
  int first = MIN(keyword, shared), last = MAX(keyword, shared);
  Finding *finding = check_report(check, &dynamic_shared_rule, first, last, "extern __shared__",
                                  "runtime", "dynamic shared memory; use ACC_EXTERN_SHARED");
  g_autofree char *keywords = check_text(check, first, last);
  if (last == first + 1 && !strpbrk(keywords, "/\r\n")) {
    check_replace(check, finding, first, last, "ACC_EXTERN_SHARED");
  } else {
    // On the CPU no keyword may come before an alignas.
    bool aligned = tokens_is(check->tokens, first + 1, "alignas");
    check_replace(check, finding, first, first, aligned ? "" : "ACC_EXTERN_SHARED");
    check_replace(check, finding, last, last, aligned ? "ACC_EXTERN_SHARED" : "");
  }
  if (repeats_a_header(check, keyword))
    finding_make_manual(finding, &dynamic_shared_rule,
                        "a header declares this dynamic shared array too; delete this declaration");
  else if (tokens_is(check->tokens, keyword, "extern") &&
           tokens_is(check->tokens, shared, "__shared__") &&
           rewrite_declarators(check, finding, keyword))
    finding->header = g_strdup(RUNTIME_HEADER);
  else
    finding_make_manual(finding, &dynamic_shared_rule,
                        "dynamic shared memory in a form that cannot be rewritten; declare it as "
                        "ACC_EXTERN_SHARED T ACC_SHARED_ARRAY(name)");
}

void dynamic_shared_check(RuleCheck *check) {
  for (int i = 0; i < check->tokens->count; i++) {
    bool is_extern = tokens_is(check->tokens, i, "extern") ||
                     (tokens_is(check->tokens, i + 1, "__shared__") &&
                      file_uses_expands_to(check->file, check->tokens->items[i].text, "extern"));
    int shared = is_extern ? find_shared(check, i) : -1;
    if (shared >= 0 && !declares_fixed_variable(check, i)) check_declaration(check, i, shared);
  }
}
