#include "gate/baseline.h"

#include "gate/fingerprint.h"
#include "gate/gate.h"
#include "rewriters/core/rule.h"

#include <stdlib.h>
#include <string.h>

#define HEADER_START "# acc-rewrite baseline, version "
#define HEADER HEADER_START "1"

typedef struct {
  char *key, *line; // "FILE RULE NAME", and the same with " CONTEXT".
  char *file;       // Decoded.
  bool matched;
} Listed;

struct Baseline {
  GPtrArray *entries;
};

static void entry_free(void *data) {
  Listed *entry = data;
  g_free(entry->key);
  g_free(entry->line);
  g_free(entry->file);
  g_free(entry);
}

void baseline_free(Baseline *baseline) {
  if (!baseline) return;
  g_ptr_array_unref(baseline->entries);
  g_free(baseline);
}

static Listed *parse_entry(const char *line) {
  g_auto(GStrv) words = g_strsplit_set(line, " \t", -1);
  const char *fields[4];
  gsize count = 0;
  for (char **word = words; *word; word++) {
    if (**word && count == G_N_ELEMENTS(fields)) return NULL;
    if (**word) fields[count++] = *word;
  }
  if (count < 4 || strlen(fields[3]) != 8 || strspn(fields[3], "0123456789abcdef") != 8)
    return NULL;
  g_autofree char *name = g_uri_unescape_string(fields[2], NULL);
  char *file = name ? g_uri_unescape_string(fields[0], NULL) : NULL;
  if (!file) return NULL;
  Listed *entry = g_new0(Listed, 1);
  entry->file = file;
  entry->key = g_strjoin(" ", fields[0], fields[1], fields[2], NULL);
  entry->line = g_strjoin(" ", entry->key, fields[3], NULL);
  return entry;
}

// Without `strict`, a line that is no entry is dropped. That is how --write-baseline repairs a file
// with a merge conflict.
static Baseline *parse(const char *name, const char *text, bool strict, GError **error) {
  text += byte_order_mark_length(text);
  g_autoptr(Baseline) baseline = g_new(Baseline, 1);
  baseline->entries = g_ptr_array_new_with_free_func(entry_free);
  bool has_header = false;
  for (guint number = 1; *text; number++) {
    gsize length = strcspn(text, "\r\n");
    g_autofree char *line = g_strstrip(g_strndup(text, length));
    text += length + (text[length] == '\r');
    text += *text == '\n';
    if (g_str_has_prefix(line, HEADER_START) && !g_str_equal(line, HEADER)) {
      g_set_error(error, GATE_ERROR, 0,
                  "%s:%u: this acc-rewrite reads version 1, not %s; upgrade it", name, number,
                  line + strlen(HEADER_START));
      return NULL;
    }
    has_header |= g_str_equal(line, HEADER);
    if (!*line || *line == '#') continue;
    if (!has_header) break;
    Listed *entry = parse_entry(line);
    if (entry) g_ptr_array_add(baseline->entries, entry);
    if (entry || !strict) continue;
    g_set_error(error, GATE_ERROR, 0, "%s:%u: %s, or write the file again with --write-baseline",
                name, number,
                g_str_has_prefix(line, "<<<<<<<")
                    ? "a merge conflict is unresolved; resolve it"
                    : "expected 'FILE RULE NAME CONTEXT'; correct the line");
    return NULL;
  }
  if (has_header) return g_steal_pointer(&baseline);
  g_set_error(error, GATE_ERROR, 0,
              "%s is not a baseline: it does not start with '" HEADER "'; name another file", name);
  return NULL;
}

Baseline *baseline_parse(const char *name, const char *text, GError **error) {
  return parse(name, text, true, error);
}

static Baseline *read_file(const char *path, bool strict, GError **error) {
  g_autofree char *text = NULL;
  gsize length = 0;
  g_autoptr(GError) cause = NULL;
  if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
    g_set_error(error, GATE_ERROR, 0,
                "the baseline %s is missing or is not a file; create it with --write-baseline",
                path);
  } else if (!g_file_get_contents(path, &text, &length, &cause)) {
    g_set_error(error, GATE_ERROR, 0, "cannot read the baseline: %s", cause->message);
  } else if (strlen(text) != length) {
    g_set_error(error, GATE_ERROR, 0,
                "the baseline %s holds NUL bytes, as UTF-16 does; save it as UTF-8", path);
  } else {
    return parse(path, length || strict ? text : HEADER, strict, error);
  }
  return NULL;
}

Baseline *baseline_read(const char *path, GError **error) { return read_file(path, true, error); }

static char *line_of(const Finding *finding, const Rule *rule) {
  g_autofree char *key = fingerprint_key_under(finding, rule);
  g_autofree char *context = fingerprint_context(finding);
  return g_strjoin(" ", key, context, NULL);
}

static Listed *take_waiting(GHashTable *waiting, const Finding *finding, const Rule *rule,
                            bool by_context) {
  g_autofree char *text =
      by_context ? line_of(finding, rule) : fingerprint_key_under(finding, rule);
  GQueue *entries = g_hash_table_lookup(waiting, text);
  return entries ? g_queue_pop_head(entries) : NULL;
}

// Pairs unmatched entries with findings that are not yet in the set `old`.
static void match(Baseline *baseline, const GPtrArray *findings, bool by_context, GHashTable *old) {
  g_autoptr(GHashTable) waiting =
      g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_queue_free);
  for (guint i = 0; i < baseline->entries->len; i++) {
    Listed *entry = baseline->entries->pdata[i];
    if (entry->matched) continue;
    char *text = by_context ? entry->line : entry->key;
    if (!g_hash_table_contains(waiting, text)) g_hash_table_insert(waiting, text, g_queue_new());
    g_queue_push_tail(g_hash_table_lookup(waiting, text), entry);
  }
  for (guint i = 0; i < findings->len; i++) {
    Finding *finding = findings->pdata[i];
    if (g_hash_table_contains(old, finding)) continue;
    Listed *entry = take_waiting(waiting, finding, finding->rule, by_context);
    // The baseline may be older than the name's neutral form.
    if (!entry) entry = take_waiting(waiting, finding, &unmapped_rule, by_context);
    if (!entry) continue;
    entry->matched = true;
    g_hash_table_add(old, finding);
  }
}

guint baseline_apply(Baseline *baseline, GPtrArray *findings) {
  g_autoptr(GHashTable) old = g_hash_table_new(NULL, NULL);
  match(baseline, findings, true, old);
  match(baseline, findings, false, old);
  return gate_remove(findings, gate_is_in_set, old);
}

static bool is_covered(const Coverage *coverage, const char *name) {
  if (g_hash_table_contains(coverage->checked, name)) return true;
  g_autofree char *path = g_build_filename(coverage->root, name, NULL);
  return scope_holds(coverage->scope, name) && !g_file_test(path, G_FILE_TEST_EXISTS);
}

void paid_off_free(PaidOff *paid) {
  g_free(paid->file);
  g_free(paid->rule);
  g_free(paid->name);
  g_free(paid);
}

void baseline_list_paid_off(const Baseline *baseline, const Coverage *coverage, GPtrArray *list) {
  for (guint i = 0; i < baseline->entries->len; i++) {
    const Listed *entry = baseline->entries->pdata[i];
    if (entry->matched || !is_covered(coverage, entry->file)) continue;
    g_auto(GStrv) fields = g_strsplit(entry->key, " ", 3);
    PaidOff *paid = g_new(PaidOff, 1);
    *paid = (PaidOff){g_strdup(entry->file), g_strdup(fields[1]),
                      g_uri_unescape_string(fields[2], NULL)};
    g_ptr_array_add(list, paid);
  }
}

bool baseline_write(const char *path, const GPtrArray *findings, const Coverage *coverage,
                    GError **error) {
  g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
  g_autofree char *existing = realpath(path, NULL);
  g_autoptr(Baseline) old = existing ? read_file(path, false, error) : NULL;
  if (existing && !old) return false;
  for (guint i = 0; old && i < old->entries->len; i++) {
    const Listed *entry = old->entries->pdata[i];
    if (!is_covered(coverage, entry->file)) g_ptr_array_add(lines, g_strdup(entry->line));
  }
  for (guint i = 0; i < findings->len; i++) {
    const Finding *finding = findings->pdata[i];
    g_ptr_array_add(lines, line_of(finding, finding->rule));
  }
  g_ptr_array_sort(lines, compare_names);

  g_autoptr(GString) text = g_string_new(HEADER "\n");
  for (guint i = 0; i < lines->len; i++)
    g_string_append_printf(text, "%s\n", (char *)lines->pdata[i]);
  if (g_file_set_contents(existing ? existing : path, text->str, (gssize)text->len, error))
    return true;
  g_prefix_error(error, "cannot write the baseline %s; check its folder: ", path);
  return false;
}
