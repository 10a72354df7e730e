#include "verify/sandbox/scratch.h"

#include "verify/stage.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool is_within_any(const char *path, const GPtrArray *folders) {
  for (guint i = 0; i < folders->len; i++)
    if (path_is_within(path, folders->pdata[i])) return true;
  return false;
}

static void add_outermost(GPtrArray *paths, const char *path) {
  if (is_within_any(path, paths)) return;
  for (guint i = paths->len; i-- > 0;)
    if (path_is_within(paths->pdata[i], path)) g_ptr_array_remove_index(paths, i);
  g_ptr_array_add(paths, g_strdup(path));
}

static char *make_folder(const GPtrArray *tops, GError **error) {
  const char *const places[] = {g_get_tmp_dir(), "/tmp", "/var/tmp"};
  for (gsize i = 0; i < G_N_ELEMENTS(places); i++) {
    g_autofree char *place = path_resolve(places[i]);
    if (is_within_any(place, tops) ||
        !g_regex_match_simple("^[\\w/.+-]+\\z", place, G_REGEX_RAW, 0))
      continue;
    g_autofree char *path = g_build_filename(place, "acc-verify-XXXXXX", NULL);
    if (g_mkdtemp(path)) return g_steal_pointer(&path);
    g_set_error(error, VERIFY_ERROR, 0,
                "cannot make a scratch folder in %s: %s; set TMPDIR to another folder", place,
                g_strerror(errno));
    return NULL;
  }
  g_set_error(error, VERIFY_ERROR, 0,
              "no temporary folder lies outside the project; set TMPDIR, or narrow --root");
  return NULL;
}

Scratch *scratch_new(const GPtrArray *tops, GError **error) {
  char *path = make_folder(tops, error);
  if (!path) return NULL;
  Scratch *scratch = g_new(Scratch, 1);
  *scratch =
      (Scratch){path, g_build_filename(path, "tree", NULL), g_ptr_array_new_with_free_func(g_free),
                g_ptr_array_new_with_free_func(g_free),
                g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
  for (guint i = 0; i < tops->len; i++) scratch_add_top(scratch, tops->pdata[i]);
  return scratch;
}

void scratch_free(Scratch *scratch) {
  if (!scratch) return;
  g_free(scratch->path);
  g_free(scratch->tree);
  g_ptr_array_unref(scratch->tops);
  g_ptr_array_unref(scratch->borrowed);
  g_hash_table_unref(scratch->resolved);
  g_free(scratch);
}

void scratch_add_top(Scratch *scratch, const char *folder) { add_outermost(scratch->tops, folder); }

void scratch_borrow(Scratch *scratch, const char *path) { add_outermost(scratch->borrowed, path); }

bool scratch_is_in_top(const Scratch *scratch, const char *path) {
  return is_within_any(path, scratch->tops);
}

bool scratch_is_borrowed(const Scratch *scratch, const char *path) {
  return is_within_any(path, scratch->borrowed);
}

char *scratch_path(const Scratch *scratch, const char *path) {
  return g_strconcat(scratch->tree, path, NULL);
}

static bool is_separator(char c) { return c == '\0' || strchr(" \t\r\n=:;,([<>|&", c); }

// Whether the `/` at `slash` starts an absolute path. It does in "/src", -I/src and X=/src, but not
// in $(TOP)/src, "$top"/src or ./src.
static bool starts_path(const char *text, const char *slash) {
  if (*slash != '/' || slash[1] == '/') return false;
  const char *c = slash;
  while (c > text && strchr("\"'\\@", c[-1])) c--;
  const char *option_end = c;
  while (c > text && g_ascii_isalpha(c[-1])) c--;
  if (c != option_end) {
    if (c == text || c[-1] != '-') return false;
    while (c > text && strchr("\"'-", c[-1])) c--;
  }
  return c == text || is_separator(c[-1]);
}

// The path without the escapes of shells and Makefiles.
static char *unescape(const char *start, const char *end) {
  GString *path = g_string_new_len(start, end - start);
  g_string_replace(path, "'\\''", "'", 0);
  g_string_replace(path, "'\"'\"'", "'", 0);
  g_string_replace(path, "$$", "$", 0);
  g_string_replace(path, "\\", "", 0);
  return g_string_free(path, FALSE);
}

// Where the user's path goes through a symbolic link, the same spelling must work in the copy.
static void mirror_spelling(const Scratch *scratch, const char *spelling, const char *real) {
  g_autofree char *plain = g_canonicalize_filename(spelling, NULL);
  if (g_str_equal(plain, spelling) && g_str_equal(plain, real)) return;
  g_autofree char *as_spelled = scratch_path(scratch, spelling);
  g_autofree char *parent = g_path_get_dirname(as_spelled);
  g_autofree char *target = scratch_path(scratch, real);
  g_autofree char *real_parent = path_resolve(parent);
  if (!path_is_within(real_parent, scratch->tree) || g_mkdir_with_parents(parent, 0700) != 0)
    return;
  if (symlink(target, as_spelled) != 0) return; // An earlier path has made it.
}

// NULL if there is no such file. Dependency files name the same folders thousands of times.
static const char *resolve(const Scratch *scratch, const char *spelling) {
  char *real = g_hash_table_lookup(scratch->resolved, spelling);
  if (!real) {
    char buffer[PATH_MAX];
    real = g_strdup(realpath(spelling, buffer) ? buffer : "");
    g_hash_table_insert(scratch->resolved, g_strdup(spelling), real);
  }
  return *real ? real : NULL;
}

// Text does not say where a path ends, so each possible end is tried against the file system.
static bool leads_to_copy(const Scratch *scratch, const char *start) {
  enum { MISS_LIMIT = 32 }; // More separators than one file's name has.
  bool inside = false;
  int misses = 0;
  for (const char *end = start + 2; end[-1] && end[-1] != '\n' && end - start < PATH_MAX; end++) {
    if (*end != '/' && !is_separator(*end) && !strchr("\"')]}\\", *end)) continue;
    g_autofree char *spelling = g_strndup(start, (gsize)(end - start));
    if (!resolve(scratch, spelling)) {
      g_free(spelling);
      spelling = unescape(start, end);
    }
    const char *real = resolve(scratch, spelling);
    misses = real ? 0 : misses + 1;
    if (!real) {
      if (*end == '/' || misses > MISS_LIMIT) break;
    } else if (scratch_is_borrowed(scratch, real)) {
      return false;
    } else if (!inside && scratch_is_in_top(scratch, real)) {
      mirror_spelling(scratch, spelling, real);
      inside = true;
    }
  }
  return inside;
}

char *scratch_relocate(const Scratch *scratch, const char *text) {
  GString *moved = g_string_new(NULL);
  for (const char *c = text; *c; c++) {
    if (starts_path(text, c) && leads_to_copy(scratch, c)) g_string_append(moved, scratch->tree);
    g_string_append_c(moved, *c);
  }
  return g_string_free(moved, FALSE);
}

GStrv scratch_relocate_all(const Scratch *scratch, const char *const *words) {
  g_autoptr(GStrvBuilder) moved = g_strv_builder_new();
  for (; words && *words; words++) {
    g_autofree char *word = scratch_relocate(scratch, *words);
    g_strv_builder_add(moved, word);
  }
  return g_strv_builder_end(moved);
}

char *scratch_restore(const Scratch *scratch, const char *text) {
  GString *restored = g_string_new(text);
  g_string_replace(restored, scratch->tree, "", 0);
  return g_string_free(restored, FALSE);
}
