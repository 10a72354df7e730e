#include "gate/fingerprint.h"

#include "rewriters/python/python.h"

#include <string.h>

enum { CONTEXT_CHARACTERS = 120, CONTEXT_REACH = 4096 };

static bool is_layout(char c) { return g_ascii_isspace(c) || c == '\\'; }

char *fingerprint_key(const Finding *finding) {
  return fingerprint_key_under(finding, finding->rule);
}

char *fingerprint_key_under(const Finding *finding, const Rule *rule) {
  g_autoptr(GString) name = g_string_new(NULL);
  for (const char *c = finding->name; *c; c++)
    if (!is_layout(*c)) g_string_append_c(name, *c);
  GString *key = g_string_new(NULL);
  g_string_append_uri_escaped(key, finding->file->name, "/+@,=", TRUE);
  g_string_append_printf(key, " %s ", rule->name);
  g_string_append_uri_escaped(key, name->len ? name->str : "-", "/+@,=:<>()[]*&", TRUE);
  return g_string_free(key, FALSE);
}

// Hashes the text from the use to the end of its statement. The text before the use is left out: it
// may be a comment or a directive, and a formatter may move it to another line.
char *fingerprint_context(const Finding *finding) {
  const SourceFile *file = finding->file;
  const char *line = file->text + source_file_line_start(file, finding->position.line);
  bool ends_with_line = path_is_python(file->name) || line[strspn(line, " \t")] == '#';
  char statement[CONTEXT_CHARACTERS];
  gsize length = 0, end = MIN(file->length, finding->offset + CONTEXT_REACH);
  int depth = 0;
  for (gsize at = finding->offset; at < end && length < sizeof statement; at++) {
    char c = file->text[at];
    depth += (c == '(') - (c == ')');
    bool starts_comment = c == '/' && strchr("/*", file->text[at + 1]);
    bool ends_statement = strchr(ends_with_line ? ";#\r\n" : ";{}#", c);
    if (depth <= 0 && (ends_statement || starts_comment)) break;
    if (!is_layout(c) && c != '"' && c != '\'') statement[length++] = c;
  }
  char *digest = g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)statement, length);
  digest[8] = '\0';
  return digest;
}
