// scan-facts MODE FILE...: scans the files, with the current folder as the root.
//   grouped, whole  Prints every fact, with or without precompiling the headers that units share.
//   compare         Prints what the parse and the tokens alone each say of all that both can
//   answer.
// A compile_commands.json in the current folder is used.
#include "locate/files.h"
#include "locate/installation.h"
#include "rewriters/core/registry.h"
#include "rewriters/edits/lane_memory.h"
#include "rewriters/edits/launch_syntax.h"

#include <stdio.h>

static void print_facts(const FileUses *file) {
  for (guint i = 0; i < file->facts->len; i++) {
    const Fact *fact = &g_array_index(file->facts, Fact, i);
    printf("%s %u %d %x %u-%u %" G_GINT64_MODIFIER "x %s\n", file->source->name, fact->offset,
           fact->kind, fact->traits, fact->start, fact->end, fact->identity, fact->text);
  }
}

typedef struct {
  const FileUses *parsed, *read;
} Views;

static void print_answers(Views views, int token, const char *question, int parsed, int read) {
  Position position =
      source_file_position(views.parsed->source, views.parsed->tokens->items[token].offset);
  printf("%s:%u:%u %s %d %d\n", views.parsed->source->name, position.line, position.column,
         question, parsed, read);
}

static int body_at(const FileUses *file, int token) {
  const Function *function = file_uses_function(file, token);
  return function ? function->close : -1;
}

static int name_at(const FileUses *file, int token) {
  const Function *function = file_uses_function(file, token);
  if (!function) return -1;
  // The parse names a destructor by its `~`.
  return function->name + tokens_is(file->tokens, function->name, "~");
}

static void compare_braces(Views views, int open) {
  print_answers(views, open, "extent", body_at(views.parsed, open), body_at(views.read, open));
  print_answers(views, open, "name", name_at(views.parsed, open), name_at(views.read, open));
  print_answers(views, open, "space", file_uses_space(views.parsed, open + 1),
                file_uses_space(views.read, open + 1));
  print_answers(views, open, "kernel", file_uses_is_in_kernel(views.parsed, open),
                file_uses_is_in_kernel(views.read, open));
}

static void compare_field(Views views, int field) {
  int parsed = expression_field_start(views.parsed, field),
      read = expression_field_start(views.read, field);
  print_answers(views, field, "object", parsed, read);
  if (parsed >= 0 && read >= 0)
    print_answers(views, field, "field-access",
                  expression_access(views.parsed, field, parsed, field),
                  expression_access(views.read, field, read, field));
}

static void compare_element(Views views, int name) {
  const Fact *fact = file_uses_fact(views.parsed, name, FACT_ELEMENT);
  ElementAccess read = element_access_read(views.read, name);
  // The tokens do not look into macros, and leave `*pointer` alone.
  if (read.last < 0 || !tokens_is(views.parsed->tokens, name, fact->text) ||
      !(fact->traits & (TRAIT_VOLATILE | TRAIT_SHARED)))
    return;
  print_answers(views, name, "element", tokens_find(views.parsed->tokens, fact->end - 1),
                read.last);
  print_answers(views, name, "element-access", element_access_read(views.parsed, name).kind,
                read.kind);
}

static void compare_launch(Views views, int opener) {
  LaunchedKernel parsed = launch_kernel(views.parsed, opener),
                 read = launch_kernel(views.read, opener);
  print_answers(views, opener, "launched", parsed.first, read.first);
  print_answers(views, opener, "indirect", parsed.indirect, read.indirect);
  print_answers(views, opener, "closer", launch_closer(views.parsed, opener),
                launch_closer(views.read, opener));
}

static void compare_views(Views views) {
  const Tokens *tokens = views.parsed->tokens;
  for (int i = 0; i < tokens->count; i++) {
    if (tokens->items[i].directive >= 0) continue;
    if (tokens_is(tokens, i, "{")) compare_braces(views, i);
    if (file_uses_fact(views.parsed, i, FACT_FIELD)) compare_field(views, i);
    if (file_uses_fact(views.parsed, i, FACT_ELEMENT)) compare_element(views, i);
    if (file_uses_fact(views.parsed, i, FACT_LAUNCH) && tokens_launch_opener(tokens, i))
      compare_launch(views, i);
  }
}

static void free_unparsed(void *file) {
  file_uses_free(((ScannedFile *)file)->uses);
  g_free(file);
}

// Each file gets a twin with no facts, whose neighbours are twins too.
static void compare(const Scan *scan) {
  g_autoptr(GHashTable) twins = g_hash_table_new_full(NULL, NULL, NULL, free_unparsed);
  for (guint i = 0; i < scan->files->len; i++) {
    ScannedFile *file = scan->files->pdata[i], twin = {.source = file->source};
    twin.uses = file->uses ? file_uses_new(file->source, NULL) : NULL;
    g_hash_table_insert(twins, file, g_memdup2(&twin, sizeof twin));
  }
  for (guint i = 0; i < scan->files->len; i++) {
    const ScannedFile *file = scan->files->pdata[i], *twin = g_hash_table_lookup(twins, file);
    if (!file->uses) continue;
    for (guint j = 0; j < file->uses->neighbours->len; j++) {
      ScannedFile *neighbour = g_hash_table_lookup(twins, file->uses->neighbours->pdata[j]);
      if (neighbour) g_ptr_array_add(twin->uses->neighbours, neighbour);
    }
    compare_views((Views){file->uses, twin->uses});
  }
}

static Scan *scan_files(ScanRequest request, char **names, GError **error) {
  g_autofree char *root = path_resolve(".");
  g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
  for (; *names; names++) g_ptr_array_add(paths, path_resolve(*names));
  g_autoptr(Database) database = database_load(".", NULL);
  g_autoptr(Toolkit) toolkit = NULL;
  if (!toolkit_find(NULL, &toolkit, error)) return NULL;
  request.root = root;
  request.paths = paths;
  request.database = database;
  request.toolkit = toolkit;
  return scan_run(&request, error);
}

int main(int count, char **arguments) {
  if (count < 3) return 2;
  g_autoptr(GError) error = NULL;
  g_autofree char *built_in = installation_path("share/acc-rewrite/policies");
  g_autofree char *cache = installation_cache_folder();
  g_autoptr(PolicySet) policies = policy_set_load(built_in, (const char *[]){NULL}, &error);
  bool compares = g_str_equal(arguments[1], "compare");
  ScanRequest request = {.policies = policies,
                         .rule_words = rules_words(),
                         .jobs = 2,
                         .cache_dir = compares ? cache : NULL,
                         .parse_units_whole = g_str_equal(arguments[1], "whole")};
  g_autoptr(Scan) scan = policies ? scan_files(request, arguments + 2, &error) : NULL;
  if (!scan) {
    fprintf(stderr, "%s\n", error->message);
    return 2;
  }
  if (compares) compare(scan);
  for (guint i = 0; !compares && i < scan->files->len; i++)
    if (((ScannedFile *)scan->files->pdata[i])->uses)
      print_facts(((ScannedFile *)scan->files->pdata[i])->uses);
  fprintf(stderr, "%u of %u units grouped\n", scan->grouped_units, scan->parsed_units);
  return scan->failures->len ? 2 : 0;
}
