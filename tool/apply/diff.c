// Writes changes as a unified diff. No search for differences is needed: the edits say where they
// are. Each is widened to whole lines, and blocks of lines that lie close together share a hunk.
//
// As for git, only LF ends a line, so a CR is part of its line. There is no "diff --git" header: it
// would make git read the names from the top of the repository, and silently pass over them where
// the root is a folder inside it.
#include "apply/change.h"

#include <string.h>

enum { CONTEXT_LINES = 3 };

// Whole lines that differ, as offsets into the old and the new text.
typedef struct {
  gsize old_start, old_end, new_start, new_end;
} Block;

static bool starts_line(const char *text, gsize offset) {
  return offset == 0 || text[offset - 1] == '\n';
}

static gsize line_start(const char *text, gsize offset) {
  while (!starts_line(text, offset)) offset--;
  return offset;
}

static gsize next_line(const char *text, gsize offset, gsize end) {
  const char *line_break = memchr(text + offset, '\n', end - offset);
  return line_break ? (gsize)(line_break - text) + 1 : end;
}

static gsize count_lines(const char *text, gsize start, gsize end) {
  gsize count = 0;
  for (; start < end; count++) start = next_line(text, start, end);
  return count;
}

static GArray *find_blocks(const Change *change) {
  const SourceFile *old = change->file;
  GArray *blocks = g_array_new(FALSE, FALSE, sizeof(Block));
  Block *block = NULL;
  gsize shift = 0; // New offset minus old. It may wrap around, as may the sums that use it.
  for (guint i = 0; i < change->edits->len; i++) {
    const Edit *edit = &g_array_index(change->edits, Edit, i);
    bool is_in_block = block && edit->offset < block->old_end;
    gsize start = is_in_block ? block->old_start : line_start(old->text, edit->offset);
    if (!block || start > block->old_end) {
      Block fresh = {start, start, start + shift, start + shift};
      g_array_append_val(blocks, fresh);
      block = &g_array_index(blocks, Block, blocks->len - 1);
    }
    shift += strlen(edit->text) - edit->length;
    gsize end = edit->offset + edit->length;
    if (end >= block->old_end) {
      bool whole = starts_line(old->text, end) && starts_line(change->text->str, end + shift);
      block->old_end = whole ? end : next_line(old->text, end, old->length);
    }
    block->new_end = block->old_end + shift;
  }
  return blocks;
}

// git refuses a hunk that adds and removes nothing.
static void drop_unchanged(const Change *change, GArray *blocks) {
  guint kept = 0;
  for (guint i = 0; i < blocks->len; i++) {
    Block block = g_array_index(blocks, Block, i);
    gsize length = block.old_end - block.old_start;
    if (length != block.new_end - block.new_start ||
        memcmp(change->file->text + block.old_start, change->text->str + block.new_start, length) !=
            0)
      g_array_index(blocks, Block, kept++) = block;
  }
  g_array_set_size(blocks, kept);
}

static void append_lines(GString *patch, char mark, const char *text, gsize start, gsize end) {
  while (start < end) {
    gsize next = next_line(text, start, end);
    g_string_append_c(patch, mark);
    g_string_append_len(patch, text + start, (gssize)(next - start));
    if (text[next - 1] != '\n') g_string_append(patch, "\n\\ No newline at end of file\n");
    start = next;
  }
}

// Counts the lines before rising offsets of one text, reading it once.
typedef struct {
  const char *text;
  gsize offset, lines;
} LineCounter;

static void append_range(GString *patch, char mark, LineCounter *counter, gsize start, gsize end) {
  counter->lines += count_lines(counter->text, counter->offset, start);
  counter->offset = start;
  gsize count = count_lines(counter->text, start, end);
  g_string_append_printf(patch, " %c%zu,%zu", mark, counter->lines + (count > 0), count);
}

static void append_hunk(GString *patch, const SourceFile *file, const Block *first,
                        const Block *last, LineCounter *old, LineCounter *new) {
  gsize start = first->old_start, end = last->old_end;
  for (int i = 0; i < CONTEXT_LINES; i++) {
    if (start > 0) start = line_start(old->text, start - 1);
    end = next_line(old->text, end, file->length);
  }
  g_string_append(patch, "@@");
  append_range(patch, '-', old, start, end);
  append_range(patch, '+', new, first->new_start - (first->old_start - start),
               last->new_end + (end - last->old_end));
  g_string_append(patch, " @@\n");
  for (const Block *block = first; block <= last; block++) {
    append_lines(patch, ' ', old->text, start, block->old_start);
    append_lines(patch, '-', old->text, block->old_start, block->old_end);
    append_lines(patch, '+', new->text, block->new_start, block->new_end);
    start = block->old_end;
  }
  append_lines(patch, ' ', old->text, start, end);
}

// Odd names are quoted as C strings, and a tab ends a name that holds a space.
static void append_name(GString *patch, const char *mark, char side, const char *name) {
  g_autofree char *escaped = g_strescape(name, NULL);
  if (!g_str_equal(escaped, name) || g_str_has_suffix(name, " "))
    g_string_append_printf(patch, "%s \"%c/%s\"\n", mark, side, escaped);
  else
    g_string_append_printf(patch, "%s %c/%s%s\n", mark, side, name, strchr(name, ' ') ? "\t" : "");
}

static void append_file(GString *patch, const Change *change) {
  append_name(patch, "---", 'a', change->file->name);
  append_name(patch, "+++", 'b', change->file->name);
  g_autoptr(GArray) found = find_blocks(change);
  drop_unchanged(change, found);
  const Block *blocks = (const Block *)found->data;
  LineCounter old = {.text = change->file->text}, new = {.text = change->text->str};
  for (guint first = 0, last = 0; first < found->len; first = ++last) {
    while (last + 1 < found->len &&
           count_lines(old.text, blocks[last].old_end, blocks[last + 1].old_start) <=
               (gsize)2 * CONTEXT_LINES)
      last++;
    append_hunk(patch, change->file, &blocks[first], &blocks[last], &old, &new);
  }
}

void changes_append_diff(const GPtrArray *changes, GString *patch) {
  for (guint i = 0; i < changes->len; i++) append_file(patch, changes->pdata[i]);
}
