#include "cli/fixed.h"

#include "gate/gate.h"

#include <string.h>

// A place in a change's edits. Findings are sorted, so it only moves forward.
typedef struct {
  const Change *change;
  const SourceFile *rewritten;
  guint next;
  gsize added, removed;
} Cursor;

// An offset inside an edit moves to the edit's start.
static gsize advance(Cursor *cursor, gsize offset, bool past_insertions) {
  for (const GArray *edits = cursor->change->edits; cursor->next < edits->len; cursor->next++) {
    const Edit *edit = &g_array_index(edits, Edit, cursor->next);
    if (edit->offset + edit->length > offset || (edit->offset == offset && !past_insertions)) {
      offset = MIN(offset, edit->offset);
      break;
    }
    cursor->added += strlen(edit->text);
    cursor->removed += edit->length;
  }
  return offset + cursor->added - cursor->removed;
}

static void move(Finding *finding, Cursor *cursor) {
  gsize start = advance(cursor, finding->offset, true);
  Cursor ahead = *cursor;
  finding->length = advance(&ahead, finding->offset + finding->length, false) - start;
  finding->offset = start;
  finding->file = cursor->rewritten;
  finding->position = source_file_position(finding->file, start);
}

static bool is_automatic(const Finding *finding, const void *unused) {
  (void)unused;
  return finding_is_automatic(finding);
}

GPtrArray *fixed_update_findings(GPtrArray *findings, const GPtrArray *changes, GPtrArray *notes) {
  GPtrArray *files = g_ptr_array_new_with_free_func((GDestroyNotify)source_file_free);
  g_autoptr(GHashTable) cursors = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  for (guint i = 0; i < changes->len; i++) {
    const Change *change = changes->pdata[i];
    SourceFile *file =
        source_file_from_text(change->file->name, change->text->str, change->text->len);
    g_ptr_array_add(files, file);
    g_hash_table_insert(cursors, (void *)change->file,
                        g_memdup2(&(Cursor){change, file, 0, 0, 0}, sizeof(Cursor)));
  }
  for (guint i = 0; i < findings->len; i++) {
    Finding *finding = findings->pdata[i];
    Cursor *cursor = g_hash_table_lookup(cursors, finding->file);
    if (cursor) move(finding, cursor);
    if (finding->note && finding_is_automatic(finding))
      g_ptr_array_add(notes, g_strdup_printf("%s:%u: %s", finding->file->name,
                                             finding->position.line, finding->note));
  }
  gate_remove(findings, is_automatic, NULL);
  return files;
}
