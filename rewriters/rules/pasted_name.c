// Names that a macro pastes together, such as cuda##name. The first piece can be rewritten if every
// name that the macro's uses make is mapped to the same name with another first piece.
#include "rewriters/core/rule.h"
#include "scan/classify/declarations.h"

#include <string.h>

const Rule pasted_name_rule = {"pasted-name", "CUDA names that a macro pastes together",
                               "The macro is rewritten if every name that it makes has a neutral "
                               "form. Otherwise it is manual:\n"
                               "spell out the names that have none.\n\n"
                               "  before: #define CALL(name, ...) cuda##name(__VA_ARGS__)\n"
                               "  after:  #define CALL(name, ...) acc##name(__VA_ARGS__)"};

enum { DEEPEST_NESTING = 8, MOST_PARAMETERS = 256 };

// Words that are to be pasted. Those that are parameters of `macro` are still to be filled in.
typedef struct {
  const Tokens *tokens;
  Macro macro;
  GPtrArray *words;
  guint64 open; // Bit N is set if word N may be a parameter.
} Paste;

static void expand(const FileUses *file, const Paste *paste, GPtrArray *names, int depth);

// An argument that is not one word makes a name that no policy has.
static void expand_use(const FileUses *file, const Paste *paste, const Tokens *tokens, int use,
                       GPtrArray *names, int depth) {
  g_autoptr(GArray) arguments = tokens_arguments(tokens, use + 1);
  if (!arguments) {
    g_ptr_array_add(names, g_strdup("?"));
    return;
  }
  g_autoptr(GPtrArray) words = g_ptr_array_copy(paste->words, NULL, NULL);
  Paste filled = {.tokens = tokens, .words = words};
  bool nested = macro_around(tokens, use, &filled.macro);
  for (guint i = 0; i < words->len; i++) {
    if (!(paste->open >> i & 1)) continue;
    guint position = (guint)macro_parameter(paste->tokens, &paste->macro, words->pdata[i]);
    TokenRange range = position < arguments->len ? g_array_index(arguments, TokenRange, position)
                                                 : (TokenRange){0, 0};
    bool one_word = range.end == range.first + 1 || tokens_is(tokens, range.first + 1, "(");
    words->pdata[i] = (char *)(range.end == range.first ? ""
                               : one_word               ? tokens->items[range.first].text
                                                        : "?");
    if (nested && macro_parameter(tokens, &filled.macro, words->pdata[i]) >= 0)
      filled.open |= 1ULL << i;
  }
  expand(file, &filled, names, depth + 1);
}

static void expand(const FileUses *file, const Paste *paste, GPtrArray *names, int depth) {
  if (!paste->open || depth > DEEPEST_NESTING) {
    GString *name = g_string_new(paste->open ? "?" : "");
    for (guint i = 0; i < paste->words->len; i++) g_string_append(name, paste->words->pdata[i]);
    g_ptr_array_add(names, g_string_free(name, FALSE));
    return;
  }
  const char *macro = paste->tokens->items[paste->macro.name].text;
  for (guint i = 0; i < file->neighbours->len; i++) {
    const SourceFile *source = ((ScannedFile *)file->neighbours->pdata[i])->source;
    g_autoptr(Tokens) tokens = strstr(source->text, macro) ? tokens_new(source) : NULL;
    for (int token = 0; tokens && token < tokens->count; token++) {
      bool in_code = tokens->items[token].directive < 0 ||
                     (tokens_is(tokens, tokens->items[token].directive + 1, "define") &&
                      !tokens_is(tokens, token - 1, "define"));
      if (in_code && tokens_is(tokens, token, macro))
        expand_use(file, paste, tokens, token, names, depth);
    }
  }
}

// What `head` must become for `name` to turn into its replacement, or NULL.
static char *new_head(const Entry *entry, const char *head, const char *name) {
  const char *rest = name + strlen(head);
  if (!entry || !entry->to || entry->arguments || !g_str_has_suffix(entry->to, rest)) return NULL;
  return g_strndup(entry->to, strlen(entry->to) - strlen(rest));
}

static const Entry *entry_or_prefix(const RuleCheck *check, const char *name) {
  const Entry *entry = policy_set_name(check->policies, name, check->file->source->name);
  if (entry) return entry->portable ? NULL : entry;
  if (declarations_find(check->file, name).file) return NULL;
  return policy_set_prefix(check->policies, name, check->file->source->name);
}

static void report_paste(RuleCheck *check, int first, int last, const GPtrArray *names) {
  const char *head = check->tokens->items[first].text, *obstacle = NULL;
  g_autofree char *replacement = NULL, *sample = g_strconcat(head, "X", NULL);
  const Entry *known = names->len ? NULL : entry_or_prefix(check, sample);
  for (guint i = 0; i < names->len; i++) {
    const Entry *entry = entry_or_prefix(check, names->pdata[i]);
    g_autofree char *wanted = new_head(entry, head, names->pdata[i]);
    if (!known) known = entry;
    if (!replacement) replacement = g_strdup(wanted);
    if (!obstacle && (!wanted || strcmp(wanted, replacement) != 0)) obstacle = names->pdata[i];
  }
  if (!known) return;
  g_autofree char *name = g_strconcat(head, "##", NULL);
  Finding *finding = check_report(
      check, &pasted_name_rule, first, last, name, known->policy->library,
      "pastes CUDA names together; start them with '%s'", replacement ? replacement : "");
  if (!replacement || obstacle) {
    finding_make_manual(
        finding, &pasted_name_rule, "pastes CUDA names together, and %s%s; spell the names out",
        obstacle ? "a new prefix would not suit " : "no use of the macro shows which",
        obstacle ? obstacle : "");
    return;
  }
  check_replace(check, finding, first, first, replacement);
  finding->header = g_strdup(known->header);
}

static void check_definitions(RuleCheck *check) {
  const Tokens *tokens = check->tokens;
  for (int i = 0; i < tokens->count; i++) {
    Paste paste = {.tokens = tokens};
    if (!tokens_is(tokens, i + 1, "##") || !macro_around(tokens, i, &paste.macro)) continue;
    int first = i;
    g_autoptr(GPtrArray) words = paste.words = g_ptr_array_new();
    for (;; i += 2) {
      const char *word = tokens_at(tokens, i)->text;
      if (macro_parameter(tokens, &paste.macro, word) >= 0) paste.open |= 1ULL << words->len;
      g_ptr_array_add(words, (char *)word);
      if (!tokens_is(tokens, i + 1, "##") || words->len == 63) break;
    }
    if ((paste.open & 1) || !tokens_paste_vendor_name(tokens, first)) continue;
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    expand(check->file, &paste, names, 0);
    report_paste(check, first, MIN(i, paste.macro.end - 1), names);
  }
}

static bool starts_a_paste(const FileUses *uses, const char *word) {
  for (guint i = 0; i < uses->neighbours->len; i++) {
    const FileUses *file = file_uses_neighbour(uses, i);
    for (int token = file ? tokens_first_spelled(file->tokens, word) : -1; token >= 0;
         token = tokens_next_spelled(file->tokens, token))
      if (tokens_paste_vendor_name(file->tokens, token)) return true;
  }
  return false;
}

// Whether `macro` leads to a paste that spells the start of `name`, and so is reported itself.
static bool supplies_start(const FileUses *file, const char *macro, const char *name) {
  for (gsize length = 2; length < strlen(name); length++) {
    g_autofree char *start = g_strndup(name, length);
    if (file_uses_expands_to(file, macro, start) && starts_a_paste(file, start)) return true;
  }
  return false;
}

// What the parse saw being pasted in any other way is reported where the macro is used.
static void check_uses(RuleCheck *check) {
  for (guint i = 0; i < check->file->facts->len; i++) {
    const Fact *fact = &g_array_index(check->file->facts, Fact, i);
    int token = tokens_find(check->tokens, fact->offset);
    const char *macro = tokens_at(check->tokens, token)->text;
    const FileUses *home = NULL;
    if (fact->kind != FACT_PASTED_NAME) continue;
    // A macro from the command line counts. One of the toolkit's or the interface's does not.
    if (!file_uses_macro(check->file, macro, &home) &&
        (g_ascii_strncasecmp(macro, "acc", 3) == 0 ||
         file_uses_fact(check->file, token, FACT_TOOLKIT_NAME)))
      continue;
    const Entry *entry = entry_or_prefix(check, fact->text);
    if (entry && !supplies_start(check->file, macro, fact->text))
      check_report(check, &pasted_name_rule, token, token, fact->text, entry->policy->library,
                   "this macro makes the name '%s'; spell the name out", fact->text);
  }
}

void pasted_name_check(RuleCheck *check) {
  check_definitions(check);
  check_uses(check);
}

static bool pastes_parameter(const Tokens *tokens, const Macro *macro, int position) {
  bool looks_up = false;
  for (int i = macro->body; i < macro->end; i++) {
    looks_up |= tokens_is_any(tokens, i, "dlsym dlvsym GetProcAddress");
    bool pasted = tokens_is(tokens, i + 1, "##") || (looks_up && tokens_is(tokens, i - 1, "#")) ||
                  (tokens_is(tokens, i - 1, "##") && !tokens_is(tokens, i - 2, ","));
    if (pasted && macro_parameter(tokens, macro, tokens->items[i].text) == position) return true;
  }
  return false;
}

bool is_pasted_argument(const FileUses *file, int token) {
  const Tokens *tokens = file->tokens;
  if (!tokens_is_any(tokens, token - 1, "( ,") || !tokens_is_any(tokens, token + 1, ", )"))
    return false;
  int open = token - 1, position = 0;
  for (; open > 0 && !tokens_is_any(tokens, open, "( { ;"); open--) {
    position += tokens_is(tokens, open, ",");
    if (position > MOST_PARAMETERS) return false; // It is a table.
    if (tokens_is_any(tokens, open, ") }")) open = tokens_partner(tokens, open);
  }
  const FileUses *home = NULL;
  const Macro *macro = tokens_is(tokens, open, "(")
                           ? file_uses_macro(file, tokens_at(tokens, open - 1)->text, &home)
                           : NULL;
  for (; macro; macro = macro->other)
    if (pastes_parameter(home->tokens, macro, position)) return true;
  return false;
}
