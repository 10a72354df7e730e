#include "scan/parse/fact_gatherer.h"

#include "scan/parse/environment.h"

#include <string.h>

struct FactGatherer {
  Codebase *codebase;
  GVariant *words;
  Scan *scan;
  Cache *cache;
  Environment *environment;
  GChecksum *base_key;
  GHashTable *known_files; // Digests of the facts seen so far. Units mostly agree about a header.
};

FactGatherer *fact_gatherer_new(Codebase *codebase, const Vocabulary *vocabulary, Scan *scan) {
  FactGatherer *gatherer = g_new0(FactGatherer, 1);
  gatherer->codebase = codebase;
  gatherer->words = vocabulary_to_variant(vocabulary);
  gatherer->scan = scan;
  gatherer->known_files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  return gatherer;
}

void fact_gatherer_free(FactGatherer *gatherer) {
  if (!gatherer) return;
  environment_free(gatherer->environment);
  cache_free(gatherer->cache);
  if (gatherer->base_key) g_checksum_free(gatherer->base_key);
  g_hash_table_unref(gatherer->known_files);
  g_variant_unref(gatherer->words);
  g_free(gatherer);
}

static void start(FactGatherer *gatherer) {
  const ScanRequest *request = gatherer->codebase->request;
  gatherer->cache = cache_new(request->cache_dir);
  gatherer->environment = environment_new(request, gatherer->words, gatherer->cache);
  gatherer->base_key = g_checksum_new(G_CHECKSUM_SHA256);
  key_add(gatherer->base_key, environment_key(gatherer->environment));
  key_add(gatherer->base_key, request->root);
  g_checksum_update(gatherer->base_key, g_variant_get_data(gatherer->words),
                    (gssize)g_variant_get_size(gatherer->words));
  const GPtrArray *policies = policy_set_all(request->policies);
  for (guint i = 0; i < policies->len; i++)
    key_add_stamp(gatherer->base_key, ((Policy *)policies->pdata[i])->path);
}

static char *unit_key(const FactGatherer *gatherer, const Unit *unit) {
  g_autoptr(GChecksum) key = g_checksum_copy(gatherer->base_key);
  for (guint i = 0; i < unit->closure.files->len; i++) {
    ProjectFile *file = unit->closure.files->pdata[i];
    key_add(key, file->path);
    key_add(key, codebase_file_digest(file));
  }
  for (guint i = 0; i < unit->closure.outside->len; i++)
    key_add(key, unit->closure.outside->pdata[i]);
  return g_strdup(g_checksum_get_string(key));
}

static char *unit_slot(const FactGatherer *gatherer, const Unit *unit) {
  g_autofree char *identity = unit_identity(unit);
  return g_strconcat(identity, gatherer->codebase->request->toolkit ? "" : "-prelude", NULL);
}

// The project's files in the result, or NULL if one is no longer as the parser saw it.
static GPtrArray *files_of(Codebase *codebase, GVariant *result) {
  g_autoptr(GPtrArray) files = g_ptr_array_new();
  g_autoptr(GVariant) list = g_variant_get_child_value(result, RESULT_FILES);
  for (gsize i = 0; i < g_variant_n_children(list); i++) {
    const char *path = NULL, *digest = NULL;
    g_variant_get_child(list, i, "(^&ay&s*)", &path, &digest, NULL);
    ProjectFile *file = codebase_file(codebase, path);
    if (file && file->source && strcmp(digest, codebase_file_digest(file)) != 0) return NULL;
    g_ptr_array_add(files, file);
  }
  return g_steal_pointer(&files);
}

// `parsed` is of PARSED_FILE_TYPE.
static void add_facts(FactGatherer *gatherer, ProjectFile *file, GVariant *parsed) {
  char *digest = content_digest(g_variant_get_data(parsed), g_variant_get_size(parsed));
  if (!g_hash_table_add(gatherer->known_files, digest)) return;
  g_autoptr(GVariantIter) facts = NULL;
  g_variant_get(parsed, "(^&ay&sa" FACT_TYPE ")", NULL, NULL, &facts);
  guint8 kind = 0;
  for (Fact fact; g_variant_iter_next(facts, "(yuuuut^&ay)", &kind, &fact.traits, &fact.offset,
                                      &fact.start, &fact.end, &fact.identity, &fact.text);) {
    fact.kind = kind;
    fact.text = g_intern_string(fact.text);
    if (!file->facts) file->facts = g_array_new(FALSE, FALSE, sizeof(Fact));
    g_array_append_val(file->facts, fact);
  }
  if (file->facts) facts_sort(file->facts);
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
  bool relocatable = unit_is_relocatable(unit);
  for (guint i = 0; i < files->len; i++) {
    ProjectFile *file = files->pdata[i];
    if (!file->closures) file->closures = g_ptr_array_new();
    g_ptr_array_add(file->closures, files);
    file->relocatable |= relocatable;
    file->in_source_unit |= !unit->is_header;
  }
}

static bool absorb(FactGatherer *gatherer, Unit *unit) {
  g_autoptr(GVariant) result = g_steal_pointer(&unit->result);
  g_autoptr(GPtrArray) files = result ? files_of(gatherer->codebase, result) : NULL;
  if (!files || files->len == 0) return false;
  g_autoptr(GVariant) list = g_variant_get_child_value(result, RESULT_FILES);
  for (guint i = 0; i < files->len; i++) {
    g_autoptr(GVariant) parsed = g_variant_get_child_value(list, i);
    if (files->pdata[i]) add_facts(gatherer, files->pdata[i], parsed);
  }
  join_closure(gatherer->codebase, unit, files);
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

static void keep_result(FactGatherer *gatherer, const Unit *unit) {
  // The note that the toolkit was rejected comes only from a parse. It must show on every run, so
  // such results are not cached.
  if (!unit->result || environment_rejected_toolkit(gatherer->environment)) return;
  g_autofree char *slot = unit_slot(gatherer, unit), *key = unit_key(gatherer, unit);
  g_auto(GStrv) folders = environment_search_path(gatherer->environment, unit);
  cache_store(gatherer->cache, slot, key, folders, unit->result);
}

static void finish_unit(FactGatherer *gatherer, Unit *unit) {
  gatherer->scan->parsed_units++;
  UnitGroup *group = g_steal_pointer(&unit->group);
  if (group && group->pch) gatherer->scan->grouped_units++;
  if (group && --group->unfinished == 0) unit_group_release(group);
  if (absorb(gatherer, unit) || !unit->file->reported) return;
  const char *reason =
      unit->failure ? unit->failure : "it or a header changed during the scan; run again";
  unit->file->parsed = true;
  if (!unit->file->failure)
    unit->file->failure =
        g_strdup_printf("cannot check %s: %s, or --exclude it", unit->file->name, reason);
}

static void precompile_group(void *group, void *environment) {
  environment_precompile(environment, group);
}

// For the units from `first` up to `end`.
static void precompile_groups(const FactGatherer *gatherer, const GPtrArray *units, guint first,
                              guint end, int jobs) {
  GThreadPool *pool = g_thread_pool_new(precompile_group, gatherer->environment, jobs, FALSE, NULL);
  for (guint i = first; i < end; i++) {
    UnitGroup *group = ((Unit *)units->pdata[i])->group;
    if (!group || group->attempted) continue;
    group->attempted = true;
    g_thread_pool_push(pool, group, NULL);
  }
  g_thread_pool_free(pool, FALSE, TRUE);
}

// Parses in batches, so that only a few results are in memory at a time. Each result is cached as
// soon as it arrives, so an interrupted scan keeps its work. The files get their facts in the order
// of `units`, so the outcome does not depend on -j.
static void parse_all(FactGatherer *gatherer, const GPtrArray *units) {
  const ScanRequest *request = gatherer->codebase->request;
  enum { BATCH_PER_JOB = 64 };
  int jobs = MAX(request->jobs, 1);
  g_autoptr(GAsyncQueue) done = g_async_queue_new();
  g_autoptr(GPtrArray) groups = unit_groups_new(gatherer->codebase, units);
  Workers workers = {gatherer->environment, done};
  GThreadPool *pool = g_thread_pool_new(parse_unit, &workers, jobs, FALSE, NULL);
  for (guint first = 0, end = 0; first < units->len; first = end) {
    end = MIN(first + (guint)jobs * BATCH_PER_JOB, units->len);
    precompile_groups(gatherer, units, first, end, jobs);
    for (guint i = first; i < end; i++) g_thread_pool_push(pool, units->pdata[i], NULL);
    for (guint i = first; i < end; i++) {
      keep_result(gatherer, g_async_queue_pop(done));
      if (request->progress) request->progress(i + 1, units->len);
    }
    for (guint i = first; i < end; i++) finish_unit(gatherer, units->pdata[i]);
  }
  g_thread_pool_free(pool, FALSE, TRUE);
}

bool fact_gatherer_run(FactGatherer *gatherer, const GPtrArray *units, GError **error) {
  if (units->len == 0) return true;
  if (!gatherer->environment) start(gatherer);
  g_autoptr(GPtrArray) missing = g_ptr_array_new();
  for (guint i = 0; i < units->len; i++) {
    Unit *unit = units->pdata[i];
    g_autofree char *slot = unit_slot(gatherer, unit), *key = unit_key(gatherer, unit);
    g_auto(GStrv) folders = environment_search_path(gatherer->environment, unit);
    unit->result = cache_load(gatherer->cache, slot, key, folders);
    if (absorb(gatherer, unit))
      gatherer->scan->cached_units++;
    else
      g_ptr_array_add(missing, unit);
  }

  bool was_rejected = environment_rejected_toolkit(gatherer->environment);
  if (!environment_prepare(gatherer->environment, missing, error)) return false;
  if (!was_rejected && environment_rejected_toolkit(gatherer->environment))
    g_ptr_array_add(gatherer->scan->notes,
                    g_strdup_printf("libclang cannot read the toolkit in %s, so names were matched "
                                    "against the policies alone; a newer libclang may read it",
                                    gatherer->codebase->request->toolkit->root));
  parse_all(gatherer, missing);
  return true;
}
