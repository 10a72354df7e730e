#include "gate/gate.h"

#include "gate/waivers.h"

guint gate_remove(GPtrArray *findings, bool (*matches)(const Finding *finding, const void *data),
                  const void *data) {
  gsize count = 0;
  g_autofree Finding **all = (Finding **)g_ptr_array_steal(findings, &count);
  for (gsize i = 0; i < count; i++) {
    if (matches(all[i], data))
      finding_free(all[i]);
    else
      g_ptr_array_add(findings, all[i]);
  }
  return (guint)count - findings->len;
}

bool gate_is_in_set(const Finding *finding, const void *set) {
  return g_hash_table_contains((GHashTable *)set, finding);
}

static bool is_allowed(const Finding *finding, const void *config) {
  return patterns_cover(((const Config *)config)->allow, finding->file->name);
}

static bool is_switched_off(const Finding *finding, const void *config) {
  return finding_is_of_any(finding, ((const Config *)config)->rules_off);
}

GateCounts gate_filter(const Config *config, const PolicySet *policies, const GPtrArray *files,
                       GPtrArray *findings) {
  g_autoptr(GHashTable) waived = g_hash_table_new(NULL, NULL);
  GPtrArray *faults = findings_new();
  findings_sort(findings);
  // Waivers go first, so that switching a rule off does not make its waivers unused.
  for (guint i = 0; i < files->len; i++)
    waivers_apply(files->pdata[i], policies, findings, waived, faults);

  GateCounts counts = {.waived = gate_remove(findings, gate_is_in_set, waived)};
  g_ptr_array_extend_and_steal(findings, faults);
  counts.allowed = gate_remove(findings, is_allowed, config);
  counts.switched_off = gate_remove(findings, is_switched_off, config);
  findings_sort(findings);
  return counts;
}
