#include "database/words.h"

#include "source/source_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

G_DEFINE_QUARK(acc_database_error, database_error)

// Whether the backslash at `at` quotes the character after it.
static bool is_escape(const char *at) {
  return at[0] == '\\' && at[1] && !g_ascii_isalnum(at[1]) && at[1] != '.' && at[1] != '_';
}

// The same inside `quote`, which is '\0' outside quotes. These are a shell's rules.
static bool is_escape_within(char quote, const char *at) {
  if (!quote) return is_escape(at);
  return quote == '"' && at[0] == '\\' && at[1] && strchr("\"\\$`", at[1]);
}

// Returns the end of the word, or NULL if a quote is left open.
static const char *read_word(const char *at, GString *word) {
  char quote = '\0';
  for (; *at && (quote || !g_ascii_isspace(*at)); at++) {
    if (*at == quote) {
      quote = '\0';
    } else if (!quote && (*at == '"' || *at == '\'')) {
      quote = *at;
    } else if (is_escape_within(quote, at)) {
      if (*++at != '\n') g_string_append_c(word, *at);
    } else {
      g_string_append_c(word, *at);
    }
  }
  return quote ? NULL : at;
}

GStrv words_split(const char *text, GError **error) {
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  g_autoptr(GString) word = g_string_new(NULL);
  for (const char *at = text; *at;) {
    if (g_ascii_isspace(*at) || (at[0] == '\\' && (at[1] == '\n' || at[1] == '\r'))) {
      at++;
      continue;
    }
    at = read_word(at, g_string_truncate(word, 0));
    if (!at) {
      g_set_error(error, DATABASE_ERROR, 0, "a quote is never closed; close it");
      return NULL;
    }
    g_strv_builder_add(words, word->str);
  }
  return g_strv_builder_end(words);
}

GStrv words_split_list(const char *text, bool holds_paths) {
  g_autoptr(GStrvBuilder) items = g_strv_builder_new();
  g_autoptr(GString) item = g_string_new(NULL);
  bool quoted = false;
  for (const char *at = text;; at++) {
    if (holds_paths ? is_escape(at) : at[0] == '\\' && at[1]) {
      g_string_append_c(item, *++at);
    } else if (*at && (quoted || *at != ',')) {
      if (*at == '"') quoted = !quoted;
      g_string_append_c(item, *at);
    } else {
      if (item->len) g_strv_builder_add(items, item->str);
      if (!*at) return g_strv_builder_end(items);
      g_string_truncate(item, 0);
    }
  }
}

// nvcc reads its options files by rules of its own: single quotes are plain characters, and a
// double quote survives only as \\\", which is then an escaped quote in the option's value.
static GStrv split_as_nvcc(const char *text, GError **error) {
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  g_autoptr(GString) word = g_string_new(NULL);
  bool quoted = false;
  for (const char *at = text;; at++) {
    if (!*at || (!quoted && g_ascii_isspace(*at))) {
      if (word->len) g_strv_builder_add(words, word->str);
      g_string_truncate(word, 0);
      if (!*at) break;
      continue;
    }
    if (is_escape(at))
      at++;
    else if (*at == '"')
      quoted = !quoted;
    bool follows_backslash = word->len > 0 && word->str[word->len - 1] == '\\';
    if (*at != '"' || follows_backslash) g_string_append_c(word, *at);
  }
  if (!quoted) return g_strv_builder_end(words);
  g_set_error(error, DATABASE_ERROR, 0, "a quote is never closed; close it");
  return NULL;
}

static char *absolute(const char *directory, const char *path) {
  g_autofree char *joined =
      g_path_is_absolute(path) ? g_strdup(path) : g_build_filename(directory, path, NULL);
  // After a symbolic link, only the file system knows where ".." leads.
  char *real = strstr(joined, "..") ? realpath(joined, NULL) : NULL;
  return real ? real : g_canonicalize_filename(joined, NULL);
}

char *words_resolve_path(const char *directory, const char *path) {
  g_autofree char *as_written = absolute(directory, path);
  if (!strchr(path, '\\') || g_file_test(as_written, G_FILE_TEST_EXISTS))
    return g_steal_pointer(&as_written);
  g_autofree char *turned = g_strdelimit(g_strdup(path), "\\", '/');
  return absolute(directory, turned);
}

// Returns the reason for a refusal, or NULL.
static char *read_bytes(const char *path, gsize size_limit, char **text, gsize *length) {
  struct stat status;
  if (stat(path, &status) != 0) return g_strdup(g_strerror(errno));
  if (!S_ISREG(status.st_mode)) return g_strdup("it is not a regular file");
  if ((gsize)status.st_size > size_limit)
    return g_strdup_printf("it is larger than the limit of %zu MiB", size_limit >> 20);
  return g_file_get_contents(path, text, length, NULL) ? NULL : g_strdup(g_strerror(errno));
}

char *words_read_text(const char *path, const char *what, gsize size_limit, GError **error) {
  g_autofree char *text = NULL;
  gsize length = 0;
  g_autofree char *refusal = read_bytes(path, size_limit, &text, &length);
  if (text && (g_str_has_prefix(text, "\xFF\xFE") || g_str_has_prefix(text, "\xFE\xFF"))) {
    g_autofree char *wide = text;
    text = g_convert(wide, (gssize)length, "UTF-8", "UTF-16", NULL, &length, NULL);
  }
  if (!refusal && (!text || memchr(text, '\0', length))) refusal = g_strdup("it is not text");
  if (refusal || !text) {
    g_set_error(error, DATABASE_ERROR, 0,
                "cannot read the %s %s: %s; configure the build again to make it", what, path,
                refusal);
    return NULL;
  }
  gsize mark = byte_order_mark_length(text);
  if (mark) memmove(text, text + mark, length - mark + 1);
  return g_steal_pointer(&text);
}

typedef struct {
  const char *directory;
  bool for_nvcc;
  GStrvBuilder *result;
  gsize size; // Of all files so far. Bounds the work of files that name one another many times.
} Expansion;

static bool expand_words(Expansion *expansion, const char *const *words, int depth, GError **error);

typedef GStrv Splitter(const char *text, GError **error);

static bool expand_file(Expansion *expansion, const char *name, Splitter *split, int depth,
                        GError **error) {
  enum { COST_OF_OPENING = 4096 };
  g_autofree char *path = words_resolve_path(expansion->directory, name);
  // CMake writes C++ module maps only while it builds.
  if (g_str_has_suffix(path, ".modmap") && !g_file_test(path, G_FILE_TEST_EXISTS)) return true;
  if (depth > OPTIONS_FILE_DEPTH_LIMIT) {
    g_set_error(error, DATABASE_ERROR, 0,
                "options files nest more than %d deep at %s; check whether it names itself",
                OPTIONS_FILE_DEPTH_LIMIT, path);
    return false;
  }
  g_autofree char *text = words_read_text(path, "options file", OPTIONS_FILES_SIZE_LIMIT, error);
  if (!text) return false;
  expansion->size += MAX(strlen(text), COST_OF_OPENING);
  if (expansion->size > OPTIONS_FILES_SIZE_LIMIT) {
    g_set_error(error, DATABASE_ERROR, 0,
                "one command's options files pass the limit of %d MiB at %s; shorten them",
                OPTIONS_FILES_SIZE_LIMIT >> 20, path);
    return false;
  }
  g_auto(GStrv) words = split(text, error);
  if (!words) g_prefix_error(error, "in the options file %s, ", path);
  return words && expand_words(expansion, (const char *const *)words, depth, error);
}

// If `**word` is nvcc's option for options files, steps over it and returns its value.
static const char *take_file_list(const char *const **word) {
  const char *text = **word;
  if (g_str_has_prefix(text, "--options-file=") || g_str_has_prefix(text, "-optf="))
    return strchr(text, '=') + 1;
  if ((g_str_equal(text, "--options-file") || g_str_equal(text, "-optf")) && (*word)[1])
    return *++*word;
  return NULL;
}

// Words such as @loader_path/lib after one of these belong to another program.
static bool forwards_next(const char *word) {
  return g_str_equal(word, "-Xlinker") || g_str_equal(word, "--linker-options");
}

static bool expand_words(Expansion *expansion, const char *const *words, int depth,
                         GError **error) {
  for (const char *const *word = words; *word; word++) {
    const char *list = expansion->for_nvcc ? take_file_list(&word) : NULL;
    if (list) {
      g_auto(GStrv) names = words_split_list(list, true);
      for (char **name = names; *name; name++)
        if (!expand_file(expansion, *name, split_as_nvcc, depth + 1, error)) return false;
    } else if (**word == '@' && (*word)[1]) {
      if (!expand_file(expansion, *word + 1, words_split, depth + 1, error)) return false;
    } else {
      if (forwards_next(*word) && word[1]) g_strv_builder_add(expansion->result, *word++);
      g_strv_builder_add(expansion->result, *word);
    }
  }
  return true;
}

GStrv words_expand_files(const char *const *words, const char *directory, bool for_nvcc,
                         GError **error) {
  g_autoptr(GStrvBuilder) result = g_strv_builder_new();
  Expansion expansion = {directory, for_nvcc, result, 0};
  return expand_words(&expansion, words, 0, error) ? g_strv_builder_end(result) : NULL;
}
