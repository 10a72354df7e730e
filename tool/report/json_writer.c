#include "report/json_writer.h"

#include <string.h>

enum { INDENT_STEP = 2 };

// No other string in a report holds a NUL.
#define PLACE_AS_TEXT "\"\\u0000\""

json_t *json_writer_list_place(void) { return json_stringn("", 1); }

static char *dump(json_t *value, JsonLayout layout) {
  size_t flags = layout == JSON_LAYOUT_INDENTED ? JSON_INDENT(INDENT_STEP) : JSON_COMPACT;
  char *text = json_dumps(value, flags | JSON_REAL_PRECISION(6));
  json_decref(value);
  return text;
}

static void break_line(const JsonWriter *writer, gsize indent) {
  if (writer->layout != JSON_LAYOUT_INDENTED) return;
  g_string_append_c(writer->out, '\n');
  for (gsize i = 0; i < indent; i++) g_string_append_c(writer->out, ' ');
}

static void append(const JsonWriter *writer, const char *text, gsize indent) {
  const char *special = writer->layout == JSON_LAYOUT_INDENTED ? "\n" : "<";
  for (;; text++) {
    gsize plain = strcspn(text, special);
    g_string_append_len(writer->out, text, (gssize)plain);
    text += plain;
    if (!*text) return;
    if (*text == '<')
      g_string_append(writer->out, "\\u003c");
    else
      break_line(writer, indent);
  }
}

JsonWriter json_writer_begin(json_t *document, JsonLayout layout, GString *out) {
  JsonWriter writer = {.out = out, .layout = layout, .document = dump(document, layout)};
  char *place = strstr(writer.document, PLACE_AS_TEXT);
  *place = '\0';
  writer.after_list = place + strlen(PLACE_AS_TEXT);
  const char *line = strrchr(writer.document, '\n');
  writer.indent = line ? strspn(line + 1, " ") : 0;
  append(&writer, writer.document, 0);
  g_string_append_c(out, '[');
  return writer;
}

void json_writer_add(JsonWriter *writer, json_t *item) {
  if (writer->has_items) g_string_append_c(writer->out, ',');
  writer->has_items = true;
  break_line(writer, writer->indent + INDENT_STEP);
  g_autofree char *text = dump(item, writer->layout);
  append(writer, text, writer->indent + INDENT_STEP);
}

void json_writer_end(JsonWriter *writer) {
  if (writer->has_items) break_line(writer, writer->indent);
  g_string_append_c(writer->out, ']');
  append(writer, writer->after_list, 0);
  g_string_append_c(writer->out, '\n');
  g_clear_pointer(&writer->document, g_free);
}
