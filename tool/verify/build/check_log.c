#include "verify/build/check_log.h"

#include "verify/sandbox/line_shift.h"

#include <string.h>
#include <unistd.h>

// The fields of a record, and those of each remark after them.
enum { VERSION, RECORD, TEXT, KIND = TEXT, COUNT, REMARKS };
enum { FILE_NAME, LINE, COLUMN, REMARK_TEXT, WHO, REMARK_FIELDS };

void check_log_start(Run *run) {
  run->check_log = run_path(run, "checks");
  unlink(run->check_log);
}

static void clear_remark(void *data) {
  Remark *remark = data;
  g_free(remark->file);
  g_free(remark->text);
  g_free(remark->who);
}

static void free_bug(void *data) {
  Bug *bug = data;
  g_free(bug->kind);
  g_array_unref(bug->remarks);
  g_free(bug);
}

static Remark read_remark(const Run *run, char **fields) {
  Remark remark = {.line = (guint)g_ascii_strtoull(fields[LINE], NULL, 10),
                   .column = (guint)g_ascii_strtoull(fields[COLUMN], NULL, 10),
                   .text = g_strdup(fields[REMARK_TEXT]),
                   .who = *fields[WHO] ? g_strdup(fields[WHO]) : NULL};
  if (!*fields[FILE_NAME]) return remark;
  g_autofree char *path = run_locate(run, "/", fields[FILE_NAME]);
  g_autofree char *of_user = scratch_restore(run->scratch, path);
  const Change *change = run_find_change(run, of_user);
  remark.file = run_report_name(run, path);
  if (change && remark.line) remark.line = line_shift_original(change, remark.line);
  return remark;
}

// NULL if there is no such remark, or it has no place.
static char *place_of_remark(const Bug *bug, guint index) {
  if (index >= bug->remarks->len) return NULL;
  const Remark *remark = &g_array_index(bug->remarks, Remark, index);
  return remark->file ? g_strdup_printf("%s:%u:%u", remark->file, remark->line, remark->column)
                      : NULL;
}

// The same for two reports of one bug. Different processes may meet it in different threads, or see
// the two places of a race in the opposite order.
static char *key_of(const Bug *bug) {
  g_autofree char *place = place_of_remark(bug, 0);
  g_autofree char *other = place_of_remark(bug, 1);
  bool has_two = g_str_equal(bug->kind, "race") || g_str_equal(bug->kind, "unsynchronized") ||
                 g_str_equal(bug->kind, "divergent-barrier");
  if (!has_two || !other) return g_strjoin("\t", bug->kind, place, NULL);
  bool is_in_order = g_strcmp0(place, other) < 0;
  return g_strjoin("\t", bug->kind, is_in_order ? place : other, is_in_order ? other : place, NULL);
}

static void add_bug(const Run *run, GHashTable *known, char **fields, guint count) {
  Bug *bug = g_new(Bug, 1);
  *bug = (Bug){g_strdup(fields[KIND]), g_ascii_strtoull(fields[COUNT], NULL, 10),
               g_array_new(FALSE, FALSE, sizeof(Remark))};
  g_array_set_clear_func(bug->remarks, clear_remark);
  for (guint i = REMARKS; i + REMARK_FIELDS <= count; i += REMARK_FIELDS) {
    Remark remark = read_remark(run, fields + i);
    g_array_append_val(bug->remarks, remark);
  }
  g_autofree char *key = key_of(bug);
  Bug *same = g_hash_table_lookup(known, key);
  if (same) {
    same->count += bug->count;
    free_bug(bug);
    return;
  }
  g_hash_table_insert(known, g_steal_pointer(&key), bug);
  g_ptr_array_add(run->stage->bugs, bug);
}

static int compare_bugs(const void *left, const void *right) {
  const Remark *a = &g_array_index((*(Bug *const *)left)->remarks, Remark, 0);
  const Remark *b = &g_array_index((*(Bug *const *)right)->remarks, Remark, 0);
  int by_file = strcmp(a->file, b->file);
  return by_file ? by_file : (a->line > b->line) - (a->line < b->line);
}

guint check_log_finish(Run *run) {
  g_autofree char *path = g_steal_pointer(&run->check_log);
  Stage *stage = run->stage;
  stage->bugs = g_ptr_array_new_with_free_func(free_bug);
  stage->unchecked = g_ptr_array_new_with_free_func(g_free);
  g_autofree char *text = NULL;
  if (!g_file_get_contents(path, &text, NULL, NULL)) return 0;
  g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  guint kernels = 0;
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  for (char **line = lines; *line; line++) {
    g_auto(GStrv) fields = g_strsplit(*line, "\t", -1);
    guint count = g_strv_length(fields);
    if (count <= TEXT || !g_str_equal(fields[VERSION], "1")) continue;
    if (g_str_equal(fields[RECORD], "report") && count >= REMARKS + REMARK_FIELDS &&
        *fields[REMARKS + FILE_NAME])
      add_bug(run, known, fields, count);
    else if (g_str_equal(fields[RECORD], "checked"))
      kernels += g_hash_table_add(seen, *line);
    else if (g_str_equal(fields[RECORD], "unchecked") && g_hash_table_add(seen, *line))
      g_ptr_array_add(stage->unchecked, g_strdup(fields[TEXT]));
  }
  g_ptr_array_sort(stage->bugs, compare_bugs);
  return kernels;
}
