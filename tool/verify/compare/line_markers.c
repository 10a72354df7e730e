#include "verify/compare/line_markers.h"

#include <stdbool.h>
#include <string.h>

typedef struct {
  const char *file; // Within the text, after its opening quote.
  gsize file_length;
  guint64 line;
} Place;

// A marker is `# LINE "FILE" FLAGS`, and gives the place of the next line.
static bool read_marker(const char *line, Place *place) {
  if (!g_str_has_prefix(line, "# ") || !g_ascii_isdigit(line[strlen("# ")])) return false;
  char *rest = NULL;
  place->line = g_ascii_strtoull(line + strlen("# "), &rest, 10);
  if (!g_str_has_prefix(rest, " \"")) return true;
  place->file = rest + strlen(" \"");
  place->file_length = strcspn(place->file, "\"\n");
  return true;
}

static bool is_same_place(Place a, Place b) {
  return a.line == b.line && a.file_length == b.file_length &&
         memcmp(a.file, b.file, a.file_length) == 0;
}

GString *line_markers_keep_columns(const char *text) {
  GString *result = g_string_new(NULL);
  Place place = {.file = "", .line = 1}, previous = {.file = ""};
  int column = 0; // Where the previous part has ended.
  while (*text) {
    gsize length = strcspn(text, "\n");
    if (text[length]) length++;
    if (!read_marker(text, &place)) {
      if (!is_same_place(place, previous)) column = 0;
      if (*text != '#') g_string_append_printf(result, "%*s", column, "");
      column += (int)length;
      previous = place;
      place.line++;
    }
    g_string_append_len(result, text, (gssize)length);
    text += length;
  }
  return result;
}
