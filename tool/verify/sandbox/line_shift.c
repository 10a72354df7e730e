#include "verify/sandbox/line_shift.h"

#include <string.h>

static int count_breaks(const char *text, gsize length) {
  int count = 0;
  for (gsize i = 0; i < length; i++) count += text[i] == '\n';
  return count;
}

static int added_lines(const SourceFile *file, const Edit *edit) {
  return count_breaks(edit->text, strlen(edit->text)) -
         count_breaks(file->text + edit->offset, edit->length);
}

// Adds empty lines. In the middle of a line or of a macro's body, each needs a backslash before its
// line break.
static void pad(GString *text, int lines) {
  const char *tail = text->str + MAX(text->len, 3) - 3;
  bool between_lines =
      !*tail || (g_str_has_suffix(tail, "\n") && !strstr(tail, "\\\n") && !strstr(tail, "\\\r\n"));
  for (int i = 0; i < lines; i++) g_string_append(text, between_lines ? "\n" : "\\\n");
}

static GString *align(const Change *change, bool rewritten, GHashTable *repairs) {
  const SourceFile *file = change->file;
  GString *text = g_string_sized_new(change->text->len);
  gsize done = 0;
  for (guint i = 0; i < change->edits->len; i++) {
    const Edit *edit = &g_array_index(change->edits, Edit, i);
    g_string_append_len(text, file->text + done, (gssize)(edit->offset - done));
    done = edit->offset + edit->length;
    const char *original = file->text + edit->offset;
    const char *other = rewritten ? edit->text
                        : repairs ? g_hash_table_lookup(repairs, edit)
                                  : NULL;
    const char *chosen = other ? other : original;
    gsize length = other ? strlen(other) : edit->length;
    g_string_append_len(text, chosen, (gssize)length);
    int lines = count_breaks(original, edit->length) + MAX(added_lines(file, edit), 0);
    if (done < file->length) pad(text, lines - count_breaks(chosen, length));
  }
  return g_string_append_len(text, file->text + done, (gssize)(file->length - done));
}

GString *line_shift_align(const Change *change, bool rewritten) {
  return align(change, rewritten, NULL);
}

GString *line_shift_align_repaired(const Change *change, GHashTable *repairs) {
  return align(change, false, repairs);
}

guint line_shift_original(const Change *change, guint line) {
  gint64 shift = 0;
  for (guint i = 0; i < change->edits->len; i++) {
    const Edit *edit = &g_array_index(change->edits, Edit, i);
    int added = added_lines(change->file, edit);
    if (added == 0) continue;
    guint first = source_file_position(change->file, edit->offset).line;
    // Where whole lines were deleted, the line in their place is the one that followed them.
    bool deletes_lines =
        added < 0 && !*edit->text && edit->offset == source_file_line_start(change->file, first);
    if (line < first + shift + !deletes_lines) break;
    if (line <= first + shift + added) return first;
    shift += added;
  }
  return (guint)(line - shift);
}
