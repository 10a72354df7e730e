// Writes JSON with one long list in it. As a tree of values a finding takes ten times the memory of
// its text, so the list's items are made, written and released one at a time.
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>

typedef enum {
  JSON_LAYOUT_INDENTED,
  JSON_LAYOUT_IN_SCRIPT, // Compact, and with '<' escaped, so that it cannot end an HTML element.
} JsonLayout;

typedef struct { // Private.
  GString *out;
  JsonLayout layout;
  char *document; // Its text, with a stand-in for the list.
  const char *after_list;
  gsize indent; // Of the line that the list starts on.
  bool has_items;
} JsonWriter;

// The value that marks the list's place in a document.
json_t *json_writer_list_place(void);
// Writes `document` up to that place. These two functions release their values.
JsonWriter json_writer_begin(json_t *document, JsonLayout layout, GString *out);
void json_writer_add(JsonWriter *writer, json_t *item);
// Writes the rest of the document, and a line break.
void json_writer_end(JsonWriter *writer);
