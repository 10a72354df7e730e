#include "report/line_hash.h"

enum { WINDOW = 100, BASE = 37, END_OF_FILE = 0xFFFF, REPLACEMENT_CHARACTER = 0xFFFD };

static void append_unit(GArray *units, gunichar value) {
  guint16 unit = (guint16)value;
  g_array_append_val(units, unit);
}

// Returns how many bytes the character at `at` takes. As in JavaScript's decoder, the start of a
// character that is cut short becomes one replacement character.
static gsize append_character(GArray *units, const char *at, gsize left) {
  gunichar character = g_utf8_get_char_validated(at, (gssize)left);
  if (g_unichar_validate(character)) {
    if (character > 0xFFFF) append_unit(units, 0xD800 + ((character - 0x10000) >> 10));
    append_unit(units, character > 0xFFFF ? 0xDC00 + (character & 0x3FF) : character);
    return (gsize)(g_utf8_next_char(at) - at);
  }
  append_unit(units, REPLACEMENT_CHARACTER);
  guchar lead = (guchar)*at;
  gsize expected = 1, taken = 1; // How long the lead byte says that the character is.
  if (lead >= 0xE0 && lead <= 0xF4) expected = lead < 0xF0 ? 3 : 4;
  while (taken < MIN(left, expected - 1) && ((guchar)at[taken] & 0xC0) == 0x80) taken++;
  return taken;
}

// Each kind of line end becomes '\n'.
static GArray *significant_units(const SourceFile *file) {
  GArray *units = g_array_new(FALSE, FALSE, sizeof(guint16));
  for (gsize at = 0; at < file->length;) {
    const char *text = file->text + at;
    if (*text == ' ' || *text == '\t') {
      at++;
    } else if (*text == '\r') {
      append_unit(units, '\n');
      at += text[1] == '\n' ? 2 : 1;
    } else {
      at += append_character(units, text, file->length - at);
    }
  }
  append_unit(units, END_OF_FILE);
  return units;
}

static guint64 hash_from(const GArray *units, guint start) {
  guint64 hash = 0;
  for (guint at = start; at < start + WINDOW; at++)
    hash = hash * BASE + (at < units->len ? g_array_index(units, guint16, at) : 0);
  return hash;
}

GPtrArray *line_hashes(const SourceFile *file) {
  GPtrArray *hashes = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GArray) units = significant_units(file);
  g_autoptr(GHashTable) counts = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  for (guint at = 0; at < units->len; at++) {
    if (at > 0 && g_array_index(units, guint16, at - 1) != '\n') continue;
    guint64 hash = hash_from(units, at);
    guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, &hash)) + 1;
    g_hash_table_insert(counts, g_memdup2(&hash, sizeof hash), GUINT_TO_POINTER(count));
    g_ptr_array_add(hashes, g_strdup_printf("%" G_GINT64_MODIFIER "x:%u", hash, count));
  }
  return hashes;
}
