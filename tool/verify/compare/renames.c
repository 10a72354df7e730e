#include "verify/compare/renames.h"

#include <jansson.h>
#include <string.h>

typedef struct {
  char *before, *after;
  bool has_name;
} Rename;

struct Renames {
  GArray *list;     // Of Rename.
  GHashTable *seen; // Of "before\nafter".
};

static void clear_rename(void *data) {
  g_free(((Rename *)data)->before);
  g_free(((Rename *)data)->after);
}

Renames *renames_new(void) {
  Renames *renames = g_new(Renames, 1);
  *renames = (Renames){g_array_new(FALSE, FALSE, sizeof(Rename)),
                       g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
  g_array_set_clear_func(renames->list, clear_rename);
  return renames;
}

void renames_free(Renames *renames) {
  if (!renames) return;
  g_array_unref(renames->list);
  g_hash_table_unref(renames->seen);
  g_free(renames);
}

void renames_add(Renames *renames, const char *before, const char *after) {
  // Whole lines, such as an added include, are never part of a macro's argument.
  if (strchr(before, '\n') || strchr(after, '\n') || g_str_equal(before, after) ||
      !g_hash_table_add(renames->seen, g_strconcat(before, "\n", after, NULL)))
    return;
  Rename rename = {g_strdup(before), g_strdup(after),
                   strpbrk(after, G_CSET_a_2_z G_CSET_A_2_Z) != NULL};
  g_array_append_val(renames->list, rename);
}

bool renames_save(const Renames *renames, const char *path) {
  json_t *pairs = json_array();
  for (guint i = 0; i < renames->list->len; i++) {
    const Rename *rename = &g_array_index(renames->list, Rename, i);
    json_array_append_new(pairs, json_pack("[ss]", rename->before, rename->after));
  }
  bool saved = json_dump_file(pairs, path, 0) == 0;
  json_decref(pairs);
  return saved;
}

Renames *renames_load(const char *path) {
  json_t *pairs = json_load_file(path, 0, NULL);
  Renames *renames = json_is_array(pairs) ? renames_new() : NULL;
  for (gsize i = 0; i < json_array_size(pairs); i++) {
    const char *before = NULL, *after = NULL;
    if (json_unpack(json_array_get(pairs, i), "[ss]", &before, &after) == 0)
      renames_add(renames, before, after);
  }
  json_decref(pairs);
  return renames;
}

// How far two strings have been matched.
typedef struct {
  gsize before, after;
  bool has_name;
} Progress;

static bool starts_inside_word(const char *text, gsize offset, const char *piece) {
  return offset > 0 && g_ascii_isalpha(*piece) &&
         (g_ascii_isalpha(text[offset - 1]) || text[offset - 1] == '_') &&
         !(offset > 1 && text[offset - 2] == '\\'); // The n of \n, in a literal.
}

static void push_once(GArray *pending, GHashTable *seen, Progress progress) {
  char *key = g_strdup_printf("%zu %zu %d", progress.before, progress.after, progress.has_name);
  if (g_hash_table_add(seen, key)) g_array_append_val(pending, progress);
}

bool renames_explain(const Renames *renames, const char *before, const char *after) {
  g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(Progress));
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  push_once(pending, seen, (Progress){0});
  for (guint next = 0; next < pending->len; next++) {
    for (Progress at = g_array_index(pending, Progress, next);; at.before++, at.after++) {
      for (guint i = 0; i < renames->list->len; i++) {
        const Rename *rename = &g_array_index(renames->list, Rename, i);
        if (g_str_has_prefix(after + at.after, rename->after) &&
            g_str_has_prefix(before + at.before, rename->before) &&
            !starts_inside_word(after, at.after, rename->after))
          push_once(pending, seen,
                    (Progress){at.before + strlen(rename->before), at.after + strlen(rename->after),
                               at.has_name || rename->has_name});
      }
      if (before[at.before] != after[at.after]) break;
      if (before[at.before]) continue;
      if (at.has_name) return true;
      break;
    }
  }
  return false;
}

// Matches every token that can hold a quote, so that none is taken for the start of a string.
// Group 1 is a plain string.
static GRegex *literal_regex(void) {
  return g_regex_new("(\"(?:[^\"\\\\\\n]++|\\\\.)*+\")|^#.*|R\"(\\w*)\\((?s:.*?)\\)\\2\"|"
                     "\\b\\d[\\w'.]*+|'(?:[^'\\\\\\n]|\\\\.)*+'",
                     G_REGEX_RAW | G_REGEX_MULTILINE | G_REGEX_OPTIMIZE, 0, NULL);
}

static GHashTable *list_strings(const GRegex *regex, const char *text) {
  GHashTable *strings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL)) {
    g_autofree char *string = g_match_info_fetch(match, 1);
    if (string && *string) g_hash_table_add(strings, g_steal_pointer(&string));
  }
  return strings;
}

static bool holds_new_name(const Renames *renames, const char *string) {
  for (guint i = 0; i < renames->list->len; i++) {
    const Rename *rename = &g_array_index(renames->list, Rename, i);
    if (rename->has_name && strstr(string, rename->after)) return true;
  }
  return false;
}

static const char *find_original(const Renames *renames, GHashTable *originals,
                                 const char *string) {
  if (g_hash_table_contains(originals, string) || !holds_new_name(renames, string)) return NULL;
  GHashTableIter each;
  g_hash_table_iter_init(&each, originals);
  for (void *original; g_hash_table_iter_next(&each, &original, NULL);)
    if (renames_explain(renames, original, string)) return original;
  return NULL;
}

GString *renames_restore_strings(const Renames *renames, const char *before, const char *after,
                                 GHashTable *restored) {
  g_autoptr(GRegex) regex = literal_regex();
  g_autoptr(GHashTable) originals = list_strings(regex, before);
  GString *text = g_string_new(NULL);
  int done = 0;
  g_autoptr(GMatchInfo) match = NULL;
  for (g_regex_match(regex, after, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL)) {
    g_autofree char *string = g_match_info_fetch(match, 1);
    const char *original = string ? find_original(renames, originals, string) : NULL;
    if (!original) continue;
    int start = 0, end = 0;
    g_match_info_fetch_pos(match, 1, &start, &end);
    g_string_append(g_string_append_len(text, after + done, start - done), original);
    done = end;
    g_hash_table_insert(restored, g_steal_pointer(&string), g_strdup(original));
  }
  return g_string_append(text, after + done);
}
