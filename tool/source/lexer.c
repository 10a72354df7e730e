#include "source/lexer.h"

#include "source/template.h"

#include <string.h>

// `at` never rests on a line continuation, so `*at` is always the next character of the program.
typedef struct {
  const char *start, *at;
  const char *consumed; // One past the last character that was taken.
  GString *word;
  GArray *items;
  Tokens *tokens;
  int directive;
  bool line_is_blank;
} Lexer;

static const char *skip_continuations(const char *at) {
  while (*at == '\\') {
    const char *next = at + 1 + strspn(at + 1, " \t");
    if (*next != '\n' && *next != '\r') break;
    at = next + (next[0] == '\r' && next[1] == '\n' ? 2 : 1);
  }
  return at;
}

static char take(Lexer *lexer) {
  char c = *lexer->at;
  if (!c) return c;
  lexer->consumed = lexer->at + 1;
  lexer->at = skip_continuations(lexer->consumed);
  return c;
}

static void keep(Lexer *lexer) { g_string_append_c(lexer->word, take(lexer)); }

static bool looking_at(const Lexer *lexer, const char *text) {
  for (const char *at = lexer->at; *text; at = skip_continuations(at + 1))
    if (*at != *text++) return false;
  return true;
}

static bool ends_line(char c) { return c == '\0' || c == '\n' || c == '\r'; }
static bool is_word(char c) { return g_ascii_isalnum(c) || c == '_' || c == '$' || (c & 0x80); }

static void lex_comment(Lexer *lexer) {
  const char *start = lexer->at;
  take(lexer);
  if (take(lexer) == '/') {
    while (!ends_line(*lexer->at)) take(lexer);
  } else {
    while (*lexer->at && !looking_at(lexer, "*/")) take(lexer);
    take(lexer);
    take(lexer);
  }
  Comment comment = {(guint32)(start - lexer->start), (guint32)(lexer->consumed - start)};
  g_array_append_val(lexer->tokens->comments, comment);
}

// A quote that is never closed, as in the prose of an `#if 0`, ends with its line.
static TokenKind lex_quoted(Lexer *lexer) {
  char quote = take(lexer);
  while (!ends_line(*lexer->at)) {
    char c = take(lexer);
    if (c == quote) break;
    if (c == '\\' && !ends_line(*lexer->at)) take(lexer);
  }
  return TOKEN_LITERAL;
}

static TokenKind lex_raw_string(Lexer *lexer) {
  const char *delimiter = lexer->at + 1;
  gsize length = strcspn(delimiter, "()\\ \t\r\n");
  if (length > 16 || delimiter[length] != '(') return lex_quoted(lexer);

  g_autofree char *closer = g_strdup_printf(")%.*s\"", (int)length, delimiter);
  const char *end = strstr(delimiter + length, closer);
  lexer->consumed = end ? end + strlen(closer) : strchr(delimiter, '\0');
  lexer->at = skip_continuations(lexer->consumed);
  return TOKEN_LITERAL;
}

static bool is_listed(const char *word, const char *words) {
  gsize length = strlen(word);
  for (const char *at = words; length && (at = strstr(at, word)); at++)
    if ((at == words || at[-1] == ' ') && (at[length] == ' ' || !at[length])) return true;
  return false;
}

typedef struct {
  const char *written, *meant;
} Alternative;

static TokenKind lex_operator_word(Lexer *lexer) {
  static const Alternative words[] = {{"and", "&&"},    {"and_eq", "&="}, {"bitand", "&"},
                                      {"bitor", "|"},   {"compl", "~"},   {"not", "!"},
                                      {"not_eq", "!="}, {"or", "||"},     {"or_eq", "|="},
                                      {"xor", "^"},     {"xor_eq", "^="}};
  for (gsize i = 0; i < G_N_ELEMENTS(words); i++) {
    if (*lexer->word->str != *words[i].written || strcmp(lexer->word->str, words[i].written) != 0)
      continue;
    g_string_assign(lexer->word, words[i].meant);
    return TOKEN_PUNCTUATOR;
  }
  return TOKEN_IDENTIFIER;
}

static TokenKind lex_word(Lexer *lexer) {
  while (is_word(*lexer->at)) keep(lexer);
  const char *word = lexer->word->str;
  if (*lexer->at == '"' && is_listed(word, "R LR uR UR u8R")) return lex_raw_string(lexer);
  if ((*lexer->at == '"' || *lexer->at == '\'') && is_listed(word, "L u U u8"))
    return lex_quoted(lexer);
  return lex_operator_word(lexer);
}

static TokenKind lex_number(Lexer *lexer) {
  for (;;) {
    keep(lexer);
    char c = *lexer->at;
    bool sign = (c == '+' || c == '-') && strchr("eEpP", lexer->consumed[-1]);
    bool separator = c == '\'' && g_ascii_isalnum(lexer->at[1]);
    if (!is_word(c) && c != '.' && !sign && !separator) return TOKEN_NUMBER;
  }
}

static const char *text_behind(const Lexer *lexer, guint distance) {
  guint count = lexer->items->len;
  return distance <= count ? g_array_index(lexer->items, Token, count - distance).text : "";
}

static bool expects_header_name(const Lexer *lexer) {
  if (lexer->directive < 0) return false;
  if ((int)lexer->items->len == lexer->directive + 2)
    return is_listed(text_behind(lexer, 1), "include include_next import");
  return *text_behind(lexer, 1) == '(' && strcmp(text_behind(lexer, 2), "__has_include") == 0;
}

static TokenKind lex_header_name(Lexer *lexer) {
  char closer = *lexer->at == '<' ? '>' : '"';
  keep(lexer);
  while (!ends_line(*lexer->at) && *lexer->at != closer) keep(lexer);
  if (*lexer->at != closer) return TOKEN_LITERAL;
  keep(lexer);
  return TOKEN_HEADER_NAME;
}

static bool lex_digraph(Lexer *lexer) {
  static const Alternative digraphs[] = {{"%:%:", "##"}, {"%:", "#"}, {"<%", "{"},
                                         {"%>", "}"},    {"<:", "["}, {":>", "]"}};
  // The `<:` of `vector<::T>` is no digraph.
  if (looking_at(lexer, "<::") && !looking_at(lexer, "<:::") && !looking_at(lexer, "<::>"))
    return false;
  for (gsize i = 0; i < G_N_ELEMENTS(digraphs); i++) {
    if (!looking_at(lexer, digraphs[i].written)) continue;
    for (const char *at = digraphs[i].written; *at; at++) take(lexer);
    g_string_assign(lexer->word, digraphs[i].meant);
    return true;
  }
  return false;
}

static TokenKind lex_punctuator(Lexer *lexer) {
  static const char *const long_ones[] = {
      "<<<", "<<=", ">>=", "<=>", "...", "->*", "::", "->", ".*", "##", "++", "--", "&&", "||",
      "<<",  "<=",  ">=",  "==",  "!=",  "+=",  "-=", "*=", "/=", "%=", "&=", "|=", "^="};
  if (strchr("%<:", *lexer->at) && lex_digraph(lexer)) return TOKEN_PUNCTUATOR;
  gsize length = 1;
  for (gsize i = 0; i < G_N_ELEMENTS(long_ones) && length == 1; i++)
    if (looking_at(lexer, long_ones[i])) length = strlen(long_ones[i]);
  while (length--) keep(lexer);
  return TOKEN_PUNCTUATOR;
}

static TokenKind lex_kind(Lexer *lexer) {
  char c = *lexer->at;
  if ((c == '<' || c == '"') && expects_header_name(lexer)) return lex_header_name(lexer);
  if (c == '"' || c == '\'') return lex_quoted(lexer);
  if (g_ascii_isdigit(c) || (c == '.' && g_ascii_isdigit(lexer->at[1]))) return lex_number(lexer);
  return is_word(c) ? lex_word(lexer) : lex_punctuator(lexer);
}

static void lex_token(Lexer *lexer) {
  const char *start = lexer->at;
  if (lexer->line_is_blank && (*start == '#' || looking_at(lexer, "%:")))
    lexer->directive = (int)lexer->items->len;
  lexer->line_is_blank = false;
  g_string_truncate(lexer->word, 0);

  Token token = {.offset = (guint32)(start - lexer->start), .directive = lexer->directive};
  token.kind = lex_kind(lexer);
  token.length = (guint32)(lexer->consumed - start);
  token.text = token.kind == TOKEN_LITERAL
                   ? ""
                   : g_string_chunk_insert(lexer->tokens->texts, lexer->word->str);
  g_array_append_val(lexer->items, token);
}

Tokens *tokens_new(const SourceFile *file) {
  Tokens *tokens = g_new0(Tokens, 1);
  tokens->comments = g_array_new(FALSE, FALSE, sizeof(Comment));
  tokens->texts = g_string_chunk_new(4096);
  g_autoptr(GString) word = g_string_new(NULL);
  g_autofree char *masked =
      template_kind(file->name) == TEMPLATE_JINJA ? template_mask_jinja(file->text) : NULL;
  const char *text = masked ? masked : file->text;
  Lexer lexer = {.start = text,
                 .at = skip_continuations(text + source_file_content_start(file)),
                 .consumed = text,
                 .word = word,
                 .items = g_array_new(FALSE, FALSE, sizeof(Token)),
                 .tokens = tokens,
                 .directive = -1,
                 .line_is_blank = true};
  while (*lexer.at) {
    if (ends_line(*lexer.at)) {
      lexer.directive = -1;
      lexer.line_is_blank = true;
    }
    if (g_ascii_isspace(*lexer.at) || *lexer.at == '\v')
      take(&lexer);
    else if (looking_at(&lexer, "//") || looking_at(&lexer, "/*"))
      lex_comment(&lexer);
    else
      lex_token(&lexer);
  }
  tokens->count = (int)lexer.items->len;
  tokens->items = (Token *)g_array_free(lexer.items, FALSE);
  return tokens;
}

struct Spellings {
  GHashTable *first; // A word to its first token plus one.
  int next[];        // By token.
};

void tokens_free(Tokens *tokens) {
  if (!tokens) return;
  if (tokens->spellings) g_hash_table_unref(tokens->spellings->first);
  g_free(tokens->spellings);
  g_free(tokens->items);
  g_array_unref(tokens->comments);
  g_string_chunk_free(tokens->texts);
  g_free(tokens);
}

const Token *tokens_at(const Tokens *tokens, int index) {
  static const Token end = {.text = "", .kind = TOKEN_END, .directive = -1};
  return index >= 0 && index < tokens->count ? &tokens->items[index] : &end;
}

bool tokens_is(const Tokens *tokens, int index, const char *text) {
  return strcmp(tokens_at(tokens, index)->text, text) == 0;
}

bool tokens_is_any(const Tokens *tokens, int index, const char *words) {
  return is_listed(tokens_at(tokens, index)->text, words);
}

static const struct Spellings *spellings(const Tokens *tokens) {
  struct Spellings **slot = &((Tokens *)tokens)->spellings;
  if (g_once_init_enter(slot)) {
    struct Spellings *index = g_malloc(sizeof *index + sizeof(int) * (gsize)tokens->count);
    index->first = g_hash_table_new(g_str_hash, g_str_equal);
    for (int i = tokens->count; i-- > 0;) {
      char *word = (char *)tokens->items[i].text;
      index->next[i] = -1;
      if (tokens->items[i].kind != TOKEN_IDENTIFIER) continue;
      index->next[i] = GPOINTER_TO_INT(g_hash_table_lookup(index->first, word)) - 1;
      g_hash_table_insert(index->first, word, GINT_TO_POINTER(i + 1));
    }
    g_once_init_leave(slot, index);
  }
  return *slot;
}

int tokens_first_spelled(const Tokens *tokens, const char *word) {
  return GPOINTER_TO_INT(g_hash_table_lookup(spellings(tokens)->first, word)) - 1;
}

int tokens_next_spelled(const Tokens *tokens, int index) { return spellings(tokens)->next[index]; }

int tokens_find(const Tokens *tokens, gsize offset) {
  int low = 0, high = tokens->count;
  while (low < high) {
    int middle = low + (high - low) / 2;
    if (token_end(&tokens->items[middle]) <= offset)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

const char *tokens_directive_name(const Tokens *tokens, int index) {
  int hash = tokens_at(tokens, index)->directive;
  const Token *name = tokens_at(tokens, hash + 1);
  return hash >= 0 && name->directive == hash ? name->text : "";
}

int tokens_directive_end(const Tokens *tokens, int hash) {
  int end = hash + 1;
  while (tokens_at(tokens, end)->directive == hash) end++;
  return end;
}

// A bracket in a directive pairs within it. One in code pairs with code, past any directives.
int tokens_partner(const Tokens *tokens, int index) {
  static const char brackets[] = "()[]{}";
  const Token *first = tokens_at(tokens, index);
  const char *kind = first->kind == TOKEN_PUNCTUATOR ? strchr(brackets, first->text[0]) : NULL;
  if (!kind) return -1;

  int step = (kind - brackets) % 2 ? -1 : 1, depth = 0;
  for (int i = index; i >= 0 && i < tokens->count; i += step) {
    const Token *token = &tokens->items[i];
    if (token->directive != first->directive && first->directive >= 0) break;
    if (token->directive != first->directive || token->kind != TOKEN_PUNCTUATOR) continue;
    if (token->text[0] == kind[0]) depth++;
    if (token->text[0] == kind[step] && --depth == 0) return i;
  }
  return -1;
}

bool tokens_is_assignment(const Tokens *tokens, int index) {
  return tokens_is_any(tokens, index, "= += -= *= /= %= &= |= ^= <<= >>=");
}

int tokens_launch_opener(const Tokens *tokens, int index) {
  if (tokens_at(tokens, index)->text[0] != '<' || tokens_is(tokens, index - 1, "operator"))
    return 0;
  int width = 0;
  gsize brackets = 0;
  while (brackets < 3 && tokens_is_any(tokens, index + width, "< << <<<"))
    brackets += strlen(tokens->items[index + width++].text);
  return brackets == 3 ? width : 0;
}

bool tokens_paste_vendor_name(const Tokens *tokens, int index) {
  return tokens_is(tokens, index + 1, "##") &&
         g_ascii_strncasecmp(tokens_at(tokens, index)->text, "cu", 2) == 0;
}
