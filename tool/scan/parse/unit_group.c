#include "scan/parse/unit_group.h"

#include "locate/files.h"
#include "scan/parse/cache.h"
#include "scan/parse/leading_headers.h"

// A group costs two parses of its headers: one for their facts, and one to precompile them.
enum { FEWEST_MEMBERS = 4 };

typedef struct {
  Unit *unit;
  GPtrArray *headers;
} Candidate;

static void clear_candidate(void *candidate) {
  g_ptr_array_unref(((Candidate *)candidate)->headers);
}

void unit_group_release(UnitGroup *group) {
  g_autofree char *folder = group->pch ? g_path_get_dirname(group->pch) : NULL;
  if (folder) path_remove(folder);
  g_clear_pointer(&group->pch, g_free);
  g_clear_pointer(&group->result, g_variant_unref);
}

static void free_group(void *data) {
  UnitGroup *group = data;
  unit_group_release(group);
  g_ptr_array_unref(group->headers);
  g_free(group);
}

static char *group_key(const Candidate *candidate, guint length) {
  g_autoptr(GChecksum) key = g_checksum_new(G_CHECKSUM_SHA256);
  unit_add_flags_to_key(candidate->unit, key);
  for (guint i = 0; i < length; i++)
    key_add(key, ((ProjectFile *)candidate->headers->pdata[i])->path);
  return g_strdup(g_checksum_get_string(key));
}

static UnitGroup *group_new(const GPtrArray *members, guint length) {
  const Candidate *first = members->pdata[0];
  UnitGroup *group = g_new(UnitGroup, 1);
  *group = (UnitGroup){.model = first->unit,
                       .headers = g_ptr_array_copy(first->headers, NULL, NULL),
                       .unfinished = members->len};
  g_ptr_array_set_size(group->headers, (int)length);
  for (guint i = 0; i < members->len; i++) ((Candidate *)members->pdata[i])->unit->group = group;
  return group;
}

// Groups the units that have no group yet by their first `length` headers.
static void add_groups(GPtrArray *groups, const GArray *candidates, guint length) {
  g_autoptr(GHashTable) alike =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
  for (guint i = 0; i < candidates->len; i++) {
    Candidate *candidate = &g_array_index(candidates, Candidate, i);
    if (candidate->unit->group || candidate->headers->len < length) continue;
    g_autofree char *key = group_key(candidate, length);
    if (!g_hash_table_contains(alike, key))
      g_hash_table_insert(alike, g_strdup(key), g_ptr_array_new());
    g_ptr_array_add(g_hash_table_lookup(alike, key), candidate);
  }
  GHashTableIter iterator;
  g_hash_table_iter_init(&iterator, alike);
  for (void *members; g_hash_table_iter_next(&iterator, NULL, &members);)
    if (((GPtrArray *)members)->len >= FEWEST_MEMBERS)
      g_ptr_array_add(groups, group_new(members, length));
}

GPtrArray *unit_groups_new(Codebase *codebase, const GPtrArray *units) {
  GPtrArray *groups = g_ptr_array_new_with_free_func(free_group);
  if (units->len < FEWEST_MEMBERS || codebase->request->parse_units_whole) return groups;
  g_autoptr(LeadingHeaders) finder = leading_headers_new(codebase);
  g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
  g_array_set_clear_func(candidates, clear_candidate);
  guint longest = 0;
  for (guint i = 0; i < units->len; i++) {
    Candidate candidate = {units->pdata[i], leading_headers_find(finder, units->pdata[i])};
    g_array_append_val(candidates, candidate);
    longest = MAX(longest, candidate.headers->len);
  }
  for (guint length = longest; length > 0; length--) add_groups(groups, candidates, length);
  return groups;
}

static void add_items(GVariantBuilder *list, GVariant *result, gsize part) {
  g_autoptr(GVariant) items = g_variant_get_child_value(result, part);
  for (gsize i = 0; i < g_variant_n_children(items); i++) {
    g_autoptr(GVariant) item = g_variant_get_child_value(items, i);
    g_variant_builder_add_value(list, item);
  }
}

GVariant *unit_group_complete(const UnitGroup *group, GVariant *rest) {
  GVariantBuilder whole;
  g_variant_builder_init(&whole, G_VARIANT_TYPE(PARSE_RESULT_TYPE));
  for (gsize part = 0; part < RESULT_FLAWS; part++) {
    g_autoptr(GVariant) list = g_variant_get_child_value(rest, part);
    g_variant_builder_open(&whole, g_variant_get_type(list));
    add_items(&whole, rest, part);
    add_items(&whole, group->result, part);
    g_variant_builder_close(&whole);
  }
  g_variant_builder_add(&whole, "u", parse_result_flaws(rest) | parse_result_flaws(group->result));
  return g_variant_ref_sink(g_variant_builder_end(&whole));
}
