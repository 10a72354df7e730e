#include "driver/modules/program_copy.h"

#include "locate/files.h"
#include "source/lexer.h"

#include <glib/gstdio.h>

typedef struct {
  const ProgramSources *sources;
  const ProgramOptions *options;
  const PolicySet *policies;
  const char *to;
  GHashTable *copies; // An original's path, to the name of its copy.
} Copier;

// Where a text is, and what the program calls it.
typedef struct {
  char *path, *name;
} Original;

static void original_clear(Original *original) {
  g_free(original->path);
  g_free(original->name);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Original, original_clear)

static Original given_source(const Copier *copier, int index) {
  return (Original){g_strdup_printf("%s/%d", copier->sources->folder, index),
                    g_strdup(copier->sources->names[index])};
}

static Original find_given(const Copier *copier, const char *name) {
  g_autofree char *wanted = g_canonicalize_filename(name, NULL);
  for (int i = 1; i < copier->sources->count; i++) {
    g_autofree char *given = g_canonicalize_filename(copier->sources->names[i], NULL);
    if (g_str_equal(given, wanted)) return given_source(copier, i);
  }
  return (Original){0};
}

static Original find_in(const Copier *copier, const char *folder, const char *header) {
  g_autofree char *name = g_build_filename(g_path_is_absolute(header) ? "" : folder, header, NULL);
  Original given = find_given(copier, name);
  if (given.path) return given;
  g_autofree char *path = path_resolve(name);
  if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) || path_is_within(path, "/usr/include"))
    return (Original){0};
  return (Original){g_steal_pointer(&path), g_steal_pointer(&name)};
}

// `beside` is the including file's name, or NULL if its folder is not searched.
static Original find_header(const Copier *copier, const char *header, const char *beside) {
  if (policy_set_header(copier->policies, header, "") || header_below_toolkit(header))
    return (Original){0};
  Original found = find_given(copier, header);
  g_autofree char *folder = beside ? g_path_get_dirname(beside) : NULL;
  if (!found.path && folder) found = find_in(copier, folder, header);
  for (guint i = 0; !found.path && i < copier->options->folders->len; i++)
    found = find_in(copier, copier->options->folders->pdata[i], header);
  return found;
}

static const char *copy_file(Copier *copier, const Original *original, bool is_program,
                             GError **error);

// Adds what stands for `spelling`, which is a header's name with its brackets or quotes.
static bool add_header_name(Copier *copier, const char *spelling, const char *beside, GString *text,
                            GError **error) {
  g_autofree char *header = g_strndup(spelling + 1, MAX(strlen(spelling), 2) - 2);
  g_auto(Original) found = find_header(copier, header, *spelling == '"' ? beside : NULL);
  const char *copy = found.path ? copy_file(copier, &found, false, error) : NULL;
  if (copy)
    g_string_append_printf(text, "\"%s\"", copy);
  else
    g_string_append(text, spelling);
  return copy || !found.path;
}

static bool add_pre_includes(Copier *copier, GString *text, GError **error) {
  for (guint i = 0; i < copier->options->pre_includes->len; i++) {
    g_autofree char *spelling =
        g_strdup_printf("\"%s\"", (char *)copier->options->pre_includes->pdata[i]);
    g_string_append(text, "#include ");
    if (!add_header_name(copier, spelling, ".", text, error)) return false;
    g_string_append_c(text, '\n');
  }
  return true;
}

static bool add_text(Copier *copier, const SourceFile *file, const char *beside, GString *text,
                     GError **error) {
  g_autofree char *escaped = g_strescape(file->name, NULL);
  g_string_append_printf(text, "#line 1 \"%s\"\n", escaped);
  g_autoptr(Tokens) tokens = tokens_new(file);
  gsize done = source_file_content_start(file);
  for (const Token *token = tokens->items; token < tokens->items + tokens->count; token++) {
    if (token->kind != TOKEN_HEADER_NAME) continue;
    g_string_append_len(text, file->text + done, (gssize)(token->offset - done));
    if (!add_header_name(copier, token->text, beside, text, error)) return false;
    done = token_end(token);
  }
  g_string_append(text, file->text + done);
  return true;
}

// Returns the copy's name, which the copier owns.
static const char *copy_file(Copier *copier, const Original *original, bool is_program,
                             GError **error) {
  char *copy = g_hash_table_lookup(copier->copies, original->path);
  if (copy) return copy;
  copy = is_program ? g_strdup("program.cu")
                    : g_strdup_printf("header%u.cuh", g_hash_table_size(copier->copies));
  g_hash_table_insert(copier->copies, g_strdup(original->path), copy);
  g_autoptr(SourceFile) file = source_file_read(original->path, original->name, error);
  g_autoptr(GString) text = g_string_new(NULL);
  bool looks_beside = !is_program || copier->options->searches_beside_source;
  if (!file || (is_program && !add_pre_includes(copier, text, error)) ||
      !add_text(copier, file, looks_beside ? original->name : NULL, text, error))
    return NULL;
  g_autofree char *path = g_build_filename(copier->to, copy, NULL);
  return g_file_set_contents_full(path, text->str, (gssize)text->len, G_FILE_SET_CONTENTS_NONE,
                                  0600, error)
             ? copy
             : NULL;
}

char *program_copy(const ProgramSources *sources, const ProgramOptions *options,
                   const PolicySet *policies, const char *to, GError **error) {
  g_autoptr(GHashTable) copies = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  Copier copier = {sources, options, policies, to, copies};
  g_auto(Original) program = given_source(&copier, 0);
  g_mkdir(to, 0700);
  const char *copy = copy_file(&copier, &program, true, error);
  return copy ? g_build_filename(to, copy, NULL) : NULL;
}
