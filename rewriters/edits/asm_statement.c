#include "rewriters/edits/asm_statement.h"

#include "ptx/program.h"

#include <string.h>

enum { MOST_NESTED_MACROS = 8 };

typedef struct {
  const FileUses *file;
  AsmStatement *statement;
  bool has_sections; // Without a colon, a % is an ordinary character.
  GError **error;
} Reading;

static bool refuse(const Reading *reading, const char *message) {
  g_set_error_literal(reading->error, PTX_ERROR, 0, message);
  return false;
}

// The bytes between the quotes of a plain string, or NULL for any other token.
static char *string_at(const FileUses *file, int index) {
  const Token *token = tokens_at(file->tokens, index);
  const char *start = file->source->text + token->offset;
  bool is_plain = token->kind == TOKEN_LITERAL && token->length >= 2 && *start == '"' &&
                  start[token->length - 1] == '"';
  return is_plain ? g_strndup(start + 1, token->length - 2) : NULL;
}

// `offset` is that of `bytes` in the file, or 0 if they are a macro's.
static bool note_single_percents(const Reading *reading, const char *bytes, gsize offset) {
  for (const char *at = bytes; reading->has_sections && (at = strchr(at, '%'));) {
    at++;
    if (*at == '%' || g_ascii_isdigit(*at)) {
      at++;
      continue;
    }
    // One letter and a number is an operand with a modifier.
    bool is_name = g_ascii_isalpha(at[0]) && (g_ascii_isalpha(at[1]) || at[1] == '_');
    if (!is_name || !offset) return refuse(reading, "a % in its text cannot be read");
    g_array_append_val(reading->statement->single_percents, (gsize){offset + (at - bytes)});
  }
  return true;
}

static bool append_unescaped(const Reading *reading, const char *bytes) {
  GString *text = reading->statement->text;
  for (const char *at = bytes; *at; at++) {
    if (*at != '\\') {
      g_string_append_c(text, *at);
      continue;
    }
    at += at[1] == '\r' ? 2 : 1;
    if (!*at || !strchr("\nntr", *at)) return refuse(reading, "an escape in its text is not known");
    if (*at != '\n') g_string_append_c(text, *at == 'n' ? '\n' : ' ');
  }
  return true;
}

// The only definition of the macro without parameters that `index` names, or NULL.
static const Macro *plain_macro_at(const FileUses *file, int index, const FileUses **home) {
  const char *name = tokens_at(file->tokens, index)->text;
  Macro around;
  if (macro_around(file->tokens, index, &around) &&
      macro_parameter(file->tokens, &around, name) >= 0)
    return NULL;
  const Macro *macro = file_uses_macro(file, name, home);
  return macro && !macro->other && macro->body == macro->name + 1 ? macro : NULL;
}

static bool read_template(const Reading *reading, const FileUses *file, TokenRange range,
                          int depth) {
  for (int i = range.first; i < range.end; i++) {
    g_autofree char *bytes = string_at(file, i);
    if (bytes) {
      gsize offset = depth ? 0 : file->tokens->items[i].offset + 1;
      if (!note_single_percents(reading, bytes, offset) || !append_unescaped(reading, bytes))
        return false;
      continue;
    }
    const FileUses *home;
    const Macro *macro = depth < MOST_NESTED_MACROS ? plain_macro_at(file, i, &home) : NULL;
    if (!macro) return refuse(reading, "its text is not made of plain strings");
    if (!read_template(reading, home, (TokenRange){macro->body, macro->end}, depth + 1))
      return false;
  }
  return true;
}

// Reads from the first colon to the list of what is clobbered.
static bool read_operands(const Reading *reading, TokenRange range) {
  const Tokens *tokens = reading->file->tokens;
  for (int i = range.first, colons = 0; i < range.end; i++) {
    if (tokens_is_any(tokens, i, ": ::")) colons += (int)strlen(tokens->items[i].text);
    if (colons > 2) break;
    if (tokens_is_any(tokens, i, ": :: ,")) continue;
    g_autofree char *constraint = string_at(reading->file, i);
    int close = constraint && tokens_is(tokens, i + 1, "(") ? tokens_partner(tokens, i + 1) : -1;
    if (close < 0) return refuse(reading, "its operands cannot be read");
    if (!g_regex_match_simple("^([=+]&?[hrlfd]|[hrlfdn]|\\d+)$", constraint, G_REGEX_RAW, 0)) {
      g_autofree char *quoted = g_strescape(constraint, NULL);
      g_set_error(reading->error, PTX_ERROR, 0, "the constraint \"%s\" is not known", quoted);
      return false;
    }
    if (tokens_is(tokens, i - 1, ")"))
      g_array_append_val(reading->statement->missing_commas,
                         (gsize){token_end(&tokens->items[i - 1])});
    reading->statement->operand_count++;
    i = close;
  }
  return true;
}

AsmStatement *asm_statement_read(const RuleCheck *check, int open, int close, GError **error) {
  const Tokens *tokens = check->tokens;
  g_autoptr(AsmStatement) statement = g_new(AsmStatement, 1);
  *statement = (AsmStatement){g_string_new(NULL), 0, g_array_new(FALSE, FALSE, sizeof(gsize)),
                              g_array_new(FALSE, FALSE, sizeof(gsize))};
  int colon = open + 1;
  while (colon < close && !tokens_is_any(tokens, colon, ": ::")) colon++;
  Reading reading = {check->file, statement, colon < close, error};
  for (int i = open; i <= close; i++) {
    if (tokens->items[i].directive == tokens->items[open].directive) continue;
    refuse(&reading, "a preprocessor's directive is within the statement");
    return NULL;
  }
  bool is_read = read_template(&reading, check->file, (TokenRange){open + 1, colon}, 0) &&
                 read_operands(&reading, (TokenRange){colon, close});
  return is_read ? g_steal_pointer(&statement) : NULL;
}

void asm_statement_free(AsmStatement *statement) {
  g_string_free(statement->text, TRUE);
  g_array_unref(statement->single_percents);
  g_array_unref(statement->missing_commas);
  g_free(statement);
}
