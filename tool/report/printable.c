#include "report/printable.h"

#include <string.h>

static gsize append_character(GString *out, const char *at, const char *next, gunichar character) {
  gsize before = out->len;
  GUnicodeType type = g_unichar_type(character);
  if (character == '\t') {
    g_string_append(out, "    ");
  } else if (type == G_UNICODE_CONTROL || type == G_UNICODE_FORMAT ||
             type == G_UNICODE_LINE_SEPARATOR || type == G_UNICODE_PARAGRAPH_SEPARATOR) {
    g_string_append_printf(out, "<U+%04X>", character);
  } else {
    g_string_append_len(out, at, next - at);
    return g_unichar_iszerowidth(character) ? 0 : 1 + (gsize)g_unichar_iswide(character);
  }
  return out->len - before;
}

gsize printable_append(GString *out, const char *text, gssize length) {
  const char *end = text + (length < 0 ? strlen(text) : (gsize)length);
  gsize columns = 0;
  while (text < end) {
    if (g_ascii_isprint(*text)) {
      g_string_append_c(out, *text++);
      columns++;
      continue;
    }
    gunichar character = g_utf8_get_char_validated(text, end - text);
    if (g_unichar_validate(character)) {
      const char *next = g_utf8_next_char(text);
      columns += append_character(out, text, next, character);
      text = next;
    } else {
      g_string_append_printf(out, "<%02X>", (guchar)*text++);
      columns += 4;
    }
  }
  return columns;
}

void printable_append_line(GString *out, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *line = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  printable_append(out, line, -1);
  g_string_append_c(out, '\n');
}
