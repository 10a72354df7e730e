#include "rewriters/python/python_lexer.h"

#include <string.h>

// Python's own limit is 150. Deeper fields are read as text.
enum { FIELD_DEPTH_LIMIT = 200 };

typedef struct {
  const char *start, *at;
  GArray *items;
  Tokens *tokens;
  int field_depth;
} Lexer;

static void lex_code(Lexer *lexer);

static void emit(Lexer *lexer, TokenKind kind, gsize length, const char *text) {
  if (!text) text = g_string_chunk_insert_len(lexer->tokens->texts, lexer->at, (gssize)length);
  Token token = {(guint32)(lexer->at - lexer->start), (guint32)length, text, kind, -1};
  g_array_append_val(lexer->items, token);
  lexer->at += length;
}

static gsize line_break_length(const char *at) {
  return at[0] == '\r' ? 1 + (at[1] == '\n') : at[0] == '\n';
}

static gsize escape_length(const char *at, bool has_fields, bool is_raw) {
  if (has_fields && !is_raw && at[1] == 'N' && at[2] == '{') return strcspn(at, "}'\"\r\n");
  if (!at[1] || (has_fields && at[1] == '{')) return 1;
  return 1 + MAX(line_break_length(at + 1), 1);
}

static void lex_field(Lexer *lexer) {
  emit(lexer, TOKEN_PUNCTUATOR, 1, "{");
  lexer->field_depth++;
  lex_code(lexer);
  lexer->field_depth--;
  emit(lexer, TOKEN_PUNCTUATOR, 0, "}");
}

static void lex_string(Lexer *lexer, gsize prefix) {
  const char *first = lexer->at, *quote = first + prefix;
  bool has_fields = strcspn(first, "fFtT'\"") < prefix && lexer->field_depth < FIELD_DEPTH_LIMIT;
  bool is_raw = strcspn(first, "rR'\"") < prefix;
  gsize quotes = quote[1] == quote[0] && quote[2] == quote[0] ? 3 : 1;
  guint index = lexer->items->len;
  emit(lexer, TOKEN_LITERAL, prefix + quotes, "");
  while (*lexer->at && (quotes == 3 || !line_break_length(lexer->at))) {
    if (strncmp(lexer->at, quote, quotes) == 0) {
      lexer->at += quotes;
      break;
    }
    if (*lexer->at == '\\')
      lexer->at += escape_length(lexer->at, has_fields, is_raw);
    else if (!has_fields || *lexer->at != '{')
      lexer->at++;
    else if (lexer->at[1] == '{')
      lexer->at += 2;
    else
      lex_field(lexer);
  }
  g_array_index(lexer->items, Token, index).length = (guint32)(lexer->at - first);
}

static bool is_word_byte(char c) { return g_ascii_isalnum(c) || c == '_' || (guchar)c >= 0x80; }

static void lex_word(Lexer *lexer) {
  const char *at = lexer->at;
  gsize length = 0;
  while (is_word_byte(at[length])) length++;
  if ((at[length] == '"' || at[length] == '\'') && length <= 2 &&
      strspn(at, "rRbBuUfFtT") == length)
    lex_string(lexer, length);
  else
    emit(lexer, g_ascii_isdigit(*at) ? TOKEN_NUMBER : TOKEN_IDENTIFIER, length, NULL);
}

static void lex_comment(Lexer *lexer) {
  Comment comment = {(guint32)(lexer->at - lexer->start), (guint32)strcspn(lexer->at, "\r\n")};
  g_array_append_val(lexer->tokens->comments, comment);
  lexer->at += comment.length;
}

static bool is_in_statement(const Lexer *lexer) {
  const GArray *items = lexer->items;
  return items->len > 0 && g_array_index(items, Token, items->len - 1).text[0] != '\n';
}

// In a field, returns at its end or at its format.
static void lex_code(Lexer *lexer) {
  for (int depth = 0; *lexer->at;) {
    const char *at = lexer->at;
    if (lexer->field_depth > 0 && depth == 0 && (*at == '}' || *at == ':')) return;
    if (line_break_length(at) && depth == 0 && lexer->field_depth == 0 && is_in_statement(lexer)) {
      emit(lexer, TOKEN_PUNCTUATOR, line_break_length(at), "\n");
    } else if (g_ascii_isspace(*at) || *at == '\\') {
      lexer->at += 1 + (*at == '\\' ? line_break_length(at + 1) : 0);
    } else if (*at == '#') {
      lex_comment(lexer);
    } else if (is_word_byte(*at) || *at == '"' || *at == '\'') {
      lex_word(lexer);
    } else {
      if (strchr("([{", *at)) depth++;
      if (strchr(")]}", *at) && depth > 0) depth--;
      emit(lexer, TOKEN_PUNCTUATOR, at[1] == '=' && strchr("=!<>+-*/%&|^", *at) ? 2 : 1, NULL);
    }
  }
}

Tokens *python_tokens_new(const SourceFile *file) {
  Tokens *tokens = g_new0(Tokens, 1);
  tokens->comments = g_array_new(FALSE, FALSE, sizeof(Comment));
  tokens->texts = g_string_chunk_new(4096);
  Lexer lexer = {file->text, file->text + source_file_content_start(file),
                 g_array_new(FALSE, FALSE, sizeof(Token)), tokens, 0};
  lex_code(&lexer);
  if (is_in_statement(&lexer)) emit(&lexer, TOKEN_PUNCTUATOR, 0, "\n");
  tokens->count = (int)lexer.items->len;
  tokens->items = (Token *)g_array_free(lexer.items, FALSE);
  return tokens;
}
