#include "scan/parse/parsing.h"

#include "scan/parse/environment.h"

#include <string.h>

struct Parsing {
  Codebase *codebase;
  GVariant *words;
  Scan *scan;
  Cache *cache;
  Environment *environment;
  GChecksum *base_key;
  GHashTable *known_facts; // Most facts of a header come again with each unit that includes it.
};

Parsing *parsing_new(Codebase *codebase, const Vocabulary *vocabulary, Scan *scan) {
  Parsing *parsing = g_new0(Parsing, 1);
  parsing->codebase = codebase;
  parsing->words = vocabulary_to_variant(vocabulary);
  parsing->scan = scan;
  parsing->known_facts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  return parsing;
}

void parsing_free(Parsing *parsing) {
  if (!parsing) return;
  environment_free(parsing->environment);
  cache_free(parsing->cache);
  if (parsing->base_key) g_checksum_free(parsing->base_key);
  g_hash_table_unref(parsing->known_facts);
  g_variant_unref(parsing->words);
  g_free(parsing);
}

static void start(Parsing *parsing) {
  const ScanRequest *request = parsing->codebase->request;
  parsing->cache = cache_new(request->cache_dir);
  parsing->environment = environment_new(request, parsing->words, parsing->cache);
  parsing->base_key = g_checksum_new(G_CHECKSUM_SHA256);
  key_add(parsing->base_key, environment_key(parsing->environment));
  key_add(parsing->base_key, request->root);
  g_checksum_update(parsing->base_key, g_variant_get_data(parsing->words),
                    (gssize)g_variant_get_size(parsing->words));
  const GPtrArray *policies = policy_set_all(request->policies);
  for (guint i = 0; i < policies->len; i++)
    key_add_stamp(parsing->base_key, ((Policy *)policies->pdata[i])->path);
}

static char *unit_key(const Parsing *parsing, const Unit *unit) {
  g_autoptr(GChecksum) key = g_checksum_copy(parsing->base_key);
  for (guint i = 0; i < unit->closure.files->len; i++) {
    ProjectFile *file = unit->closure.files->pdata[i];
    key_add(key, file->path);
    key_add(key, codebase_file_digest(file));
  }
  for (guint i = 0; i < unit->closure.outside->len; i++)
    key_add(key, unit->closure.outside->pdata[i]);
  return g_strdup(g_checksum_get_string(key));
}

static char *unit_slot(const Parsing *parsing, const Unit *unit) {
  g_autofree char *identity = unit_identity(unit);
  return g_strconcat(identity, parsing->codebase->request->toolkit ? "" : "-prelude", NULL);
}

// The project's files in the result, or NULL if one is no longer as the parser saw it.
static GPtrArray *files_of(Codebase *codebase, GVariant *result) {
  g_autoptr(GPtrArray) files = g_ptr_array_new();
  g_autoptr(GVariant) list = g_variant_get_child_value(result, RESULT_FILES);
  for (gsize i = 0; i < g_variant_n_children(list); i++) {
    const char *path = NULL, *digest = NULL;
    g_variant_get_child(list, i, "(^&ay&s)", &path, &digest);
    ProjectFile *file = codebase_file(codebase, path);
    if (file && file->source && strcmp(digest, codebase_file_digest(file)) != 0) return NULL;
    g_ptr_array_add(files, file);
  }
  return g_steal_pointer(&files);
}

static void add_facts(Parsing *parsing, GVariant *result, const GPtrArray *files) {
  g_autoptr(GVariant) facts = g_variant_get_child_value(result, RESULT_FACTS);
  for (gsize i = 0; i < g_variant_n_children(facts); i++) {
    guint8 kind = 0;
    guint32 index = 0;
    Fact fact;
    g_variant_get_child(facts, i, "(yuuu^&ay)", &kind, &index, &fact.offset, &fact.end, &fact.text);
    ProjectFile *file = index < files->len ? files->pdata[index] : NULL;
    if (!file) continue;
    char *key = g_strdup_printf("%p %d %u %s", (void *)file, kind, fact.offset, fact.text);
    if (!g_hash_table_add(parsing->known_facts, key)) continue;
    fact.kind = kind;
    fact.text = g_intern_string(fact.text);
    if (!file->facts) file->facts = g_array_new(FALSE, FALSE, sizeof(Fact));
    g_array_append_val(file->facts, fact);
  }
}

// The parse may have reached files that the text did not show, through a computed include.
static void join_closure(Codebase *codebase, Unit *unit, const GPtrArray *reached) {
  g_autoptr(GHashTable) known = g_hash_table_new(NULL, NULL);
  GPtrArray *files = unit->closure.files;
  for (guint i = 0; i < files->len; i++) g_hash_table_add(known, files->pdata[i]);
  for (guint i = 0; i < reached->len; i++) {
    ProjectFile *file = reached->pdata[i];
    if (!file) continue;
    file->parsed = true;
    if (!g_hash_table_add(known, file)) continue;
    g_ptr_array_add(files, file);
    codebase_note_include(unit->file, file);
    if (unit->file->reported) codebase_report_from(codebase, file, unit->search);
  }
  for (guint i = 0; i < files->len; i++) {
    ProjectFile *file = files->pdata[i];
    if (!file->closures) file->closures = g_ptr_array_new();
    g_ptr_array_add(file->closures, files);
    file->in_source_unit |= !unit->is_header;
  }
}

static bool absorb(Parsing *parsing, Unit *unit) {
  g_autoptr(GVariant) result = g_steal_pointer(&unit->result);
  g_autoptr(GPtrArray) files = result ? files_of(parsing->codebase, result) : NULL;
  if (!files || files->len == 0) return false;
  add_facts(parsing, result, files);
  join_closure(parsing->codebase, unit, files);
  return true;
}

typedef struct {
  const Environment *environment;
  GAsyncQueue *done; // Of Unit.
} Workers;

static void parse_unit(void *data, void *context) {
  Unit *unit = data;
  const Workers *workers = context;
  g_autoptr(GError) error = NULL;
  unit->result = environment_parse(workers->environment, unit, &error);
  if (error) unit->failure = g_strdup(error->message);
  g_async_queue_push(workers->done, unit);
}

static void keep_result(Parsing *parsing, const Unit *unit) {
  // Its note must show on every run, so a result from a rejected toolkit is not kept.
  if (!unit->result || environment_rejected_toolkit(parsing->environment)) return;
  g_autofree char *slot = unit_slot(parsing, unit), *key = unit_key(parsing, unit);
  cache_store(parsing->cache, slot, key, unit->result);
}

static void finish_unit(Parsing *parsing, Unit *unit) {
  parsing->scan->parsed_units++;
  if (absorb(parsing, unit) || !unit->file->reported) return;
  const char *reason =
      unit->failure ? unit->failure : "it or a header changed during the scan; run again";
  unit->file->parsed = true;
  if (!unit->file->failure)
    unit->file->failure =
        g_strdup_printf("cannot check %s: %s, or --exclude it", unit->file->name, reason);
}

// In batches, so that only a few results are in memory at a time. Each is cached as it comes, so an
// interrupted scan keeps its work, but they reach the files in an order that -j does not change.
static void parse_all(Parsing *parsing, const GPtrArray *units) {
  const ScanRequest *request = parsing->codebase->request;
  int jobs = MAX(request->jobs, 1);
  g_autoptr(GAsyncQueue) done = g_async_queue_new();
  Workers workers = {parsing->environment, done};
  GThreadPool *pool = g_thread_pool_new(parse_unit, &workers, jobs, FALSE, NULL);
  for (guint first = 0, end = 0; first < units->len; first = end) {
    end = MIN(first + (guint)jobs * 64, units->len);
    for (guint i = first; i < end; i++) g_thread_pool_push(pool, units->pdata[i], NULL);
    for (guint i = first; i < end; i++) {
      keep_result(parsing, g_async_queue_pop(done));
      if (request->progress) request->progress(i + 1, units->len);
    }
    for (guint i = first; i < end; i++) finish_unit(parsing, units->pdata[i]);
  }
  g_thread_pool_free(pool, FALSE, TRUE);
}

bool parsing_run(Parsing *parsing, const GPtrArray *units, GError **error) {
  if (units->len == 0) return true;
  if (!parsing->environment) start(parsing);
  g_autoptr(GPtrArray) missing = g_ptr_array_new();
  for (guint i = 0; i < units->len; i++) {
    Unit *unit = units->pdata[i];
    g_autofree char *slot = unit_slot(parsing, unit), *key = unit_key(parsing, unit);
    unit->result = cache_load(parsing->cache, slot, key);
    if (absorb(parsing, unit))
      parsing->scan->cached_units++;
    else
      g_ptr_array_add(missing, unit);
  }

  bool was_rejected = environment_rejected_toolkit(parsing->environment);
  if (!environment_prepare(parsing->environment, missing, error)) return false;
  if (!was_rejected && environment_rejected_toolkit(parsing->environment))
    g_ptr_array_add(parsing->scan->notes,
                    g_strdup_printf("libclang cannot read the toolkit in %s, so names were matched "
                                    "against the policies alone; a newer libclang may read it",
                                    parsing->codebase->request->toolkit->root));
  parse_all(parsing, missing);
  return true;
}
