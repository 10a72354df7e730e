#include "rewriters/edits/needs.h"

#include "rewriters/edits/include_place.h"
#include "rewriters/edits/layer_groups.h"
#include "rewriters/edits/paired_test.h"
#include "rewriters/edits/reliance.h"
#include "scan/classify/include_graph.h"
#include "scan/classify/layers.h"

#include <string.h>

#define C_API_HEADER "acc/runtime_api.h"
#define IF_NAMES_IN_REACH "__has_include(<" NAMES_HEADER ">)"

// What the needs of one file are worked out from.
typedef struct {
  const RuleCheck *check;
  Provision *provision;
  const bool *relying; // See branches_relying_on_cuda.
  bool uses_c_api;
} Setting;

static bool relies_on_cuda(const Setting *setting, const Need *need) {
  return setting->relying[setting->check->file->outline->branch_of[need->token]];
}

// <acc/target.h> copies the toolkit's guards and versions as they are at the point where it is
// included. So it must follow any include that might define the macro which is tested at `token`.
// Returns the last such include, or -1.
static int last_unknown_include(const RuleCheck *check, int token) {
  const Outline *outline = check->file->outline;
  for (guint i = check->file->includes->len; i-- > 0;) {
    const IncludeUse *use = file_include(check->file, i);
    bool is_known = !strchr(use->name, '.') || g_str_has_prefix(use->name, "acc/") ||
                    g_str_has_prefix(use->name, "std") ||
                    (use->vendor && check_replacement(check, use->token));
    // An include in one branch says nothing to the other branches of its conditional.
    for (int branch = outline->branch_of[use->token]; branch;
         branch = outline_branch(outline, branch)->parent)
      is_known |= outline_branch(outline, branch)->end < token &&
                  token < outline_last_branch(outline, branch)->end;
    if (use->token < token && !is_known && include_is_directive(check->file, use))
      return use->token;
  }
  return -1;
}

static bool may_be_compiled_by(const RuleCheck *check, const Need *need, LayerKind kind) {
  for (guint i = 0; i < check->file->layers->len; i++) {
    const Layer *layer = check->file->layers->pdata[i];
    if (layer->kind == kind &&
        (kind == LAYER_VENDOR || g_hash_table_contains(layer->stand_ins, need->finding->name)) &&
        layer_may_compile(layer, check->file, need->token))
      return true;
  }
  return false;
}

// Returns false if the test needs no header.
static bool settle_test(const Setting *setting, Need *need) {
  const RuleCheck *check = setting->check;
  const FileUses *file = check->file;
  Finding *finding = need->finding;
  const char *settler = header_that_settles(check, finding);
  if (settler ? provision_reaches(setting->provision, file, settler, need->token)
              : file->layers->len &&
                    provision_reaches(setting->provision, file, TARGET_HEADER, need->token))
    return false;
  bool implicit = file->kernel_source && g_strcmp0(settler, RUNTIME_HEADER) == 0;
  if (settler && !implicit) need->floor = last_unknown_include(check, need->token);
  if (relies_on_cuda(setting, need) || g_str_has_prefix(finding->name, "ACC_")) return true;
  if (paired_test_write(check, finding)) return false;
  // A layer of stubs that defines the macro would make the paired test hold.
  bool stubbed = may_be_compiled_by(check, need, LAYER_STUBS);
  if (stubbed) need->header = NAMES_HEADER;
  need->condition = stubbed ? g_strdup(IF_NAMES_IN_REACH) : paired_test_for(finding);
  return true;
}

// <cuda_runtime.h> adds overloads to <cuda_runtime_api.h>, and so can change what a name means.
static bool units_use_c_api(const FileUses *file) {
  for (guint i = 0; !file->kernel_source && i < file->neighbours->len; i++) {
    const FileUses *other = file_uses_neighbour(file, i);
    for (guint j = 0; other && j < other->includes->len; j++) {
      const IncludeUse *use = file_include(other, j);
      if (g_strcmp0(use->entry ? use->entry->to : use->name, C_API_HEADER) == 0) return true;
    }
  }
  return false;
}

// Asks for one include at the top of the file, whatever the conditions around the use.
static void lift_out_of_conditions(const Setting *setting, Need *need) {
  need->condition =
      setting->relying[0] ? g_strdup("") : g_strdup_printf("__has_include(<%s>)", need->header);
}

// Returns false if the name needs no header.
static bool settle_name(const Setting *setting, Need *need) {
  const RuleCheck *check = setting->check;
  const FileUses *file = check->file;
  // This header includes nothing of CUDA's, so one include serves every build that can find it.
  if (g_str_equal(need->header, PTX_HEADER)) {
    bool is_in_macro = file->tokens->items[need->token].directive >= 0;
    if (is_in_macro || !token_is_unconditional(file, need->token))
      lift_out_of_conditions(setting, need);
    return true;
  }
  if (finding_is_of_groups(need->finding) && may_be_compiled_by(check, need, LAYER_VENDOR))
    need->header = NAMESPACES_HEADER;
  if (!finding_needs_only_names(check, need->finding)) return true;
  if (file->layers->len && provision_reaches(setting->provision, file, need->header, need->token))
    return false;
  // A macro needs its names only where it is used, and there CUDA's header has been included.
  bool implicit = file->kernel_source && g_str_equal(need->header, RUNTIME_HEADER);
  bool deferred = file->tokens->items[need->token].directive >= 0 && !implicit;
  bool stubbed = may_be_compiled_by(check, need, LAYER_STUBS);
  Spot definition;
  if (deferred || stubbed || may_be_compiled_by(check, need, LAYER_VENDOR) ||
      precedes_runtime_configuration(file, need->token, &definition))
    need->header = NAMES_HEADER;
  else if (setting->uses_c_api && g_str_equal(need->header, RUNTIME_HEADER))
    need->header = C_API_HEADER;
  if ((deferred || stubbed) && !relies_on_cuda(setting, need))
    need->condition = g_strdup(IF_NAMES_IN_REACH);
  return true;
}

// An include is usually added under a copy of the #if around the use. That copy would give the
// wrong answer if it came before the #define of a macro that it tests.
static void avoid_early_test(const Setting *setting, Need *need) {
  if (need->condition || need->floor >= 0 ||
      include_can_repeat_conditions(setting->check, need->token))
    return;
  if (!setting->relying[0] && !g_str_equal(need->header, TARGET_HEADER) &&
      finding_needs_only_names(setting->check, need->finding))
    need->header = NAMES_HEADER;
  lift_out_of_conditions(setting, need);
}

static void clear_need(void *need) { g_free(((Need *)need)->condition); }

GArray *needs_new(const RuleCheck *check, Provision *provision) {
  GArray *needs = g_array_new(FALSE, FALSE, sizeof(Need));
  g_array_set_clear_func(needs, clear_need);
  if (check->findings->len == 0) return needs;
  g_autofree bool *relying = branches_relying_on_cuda(check->file);
  Setting setting = {check, provision, relying, units_use_c_api(check->file)};
  for (guint i = 0; i < check->findings->len; i++) {
    Finding *finding = check->findings->pdata[i];
    if (!finding->header) continue;
    Need need = {finding, finding->header, NULL, check_token_of(check, finding), -1};
    bool is_test = g_str_equal(need.header, TARGET_HEADER);
    bool needs_header = is_test ? settle_test(&setting, &need) : settle_name(&setting, &need);
    if (!needs_header) continue;
    avoid_early_test(&setting, &need);
    g_array_append_val(needs, need);
  }
  return needs;
}
