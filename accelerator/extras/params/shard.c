// Sharding is planned in full before the model changes. The plan checks the tensors of every stage,
// so that all processes fail alike instead of leaving some to wait for the rest.
#include "failure.h"
#include "families.h"
#include "split.h"
#include "stages.h"

#include <acc/process.h>

#include <fnmatch.h>
#include <stdlib.h>

// For one storage, kept at the index of its first name.
typedef struct {
  const accShardRule *rule; // NULL: replicate.
  const char *ruled_name;   // The name that the rule matched.
  Storage *part;            // NULL: it stays as it is.
} Decision;

typedef struct {
  Model *model;
  accShardOptions options;
  int stage, part, parts;
  bool has_custom_parts;
  int *stage_of; // For each name.
  Decision *decisions;
} Plan;

static accError_t find_own_place(Plan *plan) {
  accShardOptions *options = &plan->options;
  if (options->processCount == 0) {
    options->processIndex = accProcessIndex();
    options->processCount = accNumProcesses();
    if (options->processCount < 0) return FAIL_INVALID("%s", accProcessError());
  }
  if (options->processIndex < 0 || options->processIndex >= options->processCount)
    return FAIL_INVALID("there is no process %d among %d", options->processIndex,
                        options->processCount);
  if (options->stages == 0) options->stages = 1;
  if (options->stages < 0 || options->processCount % options->stages != 0)
    return FAIL_INVALID("%d processes do not divide into %d stages", options->processCount,
                        options->stages);
  plan->parts = options->processCount / options->stages;
  plan->stage = options->processIndex / plan->parts;
  plan->part = options->processIndex % plan->parts;
  return accSuccess;
}

// Sets *added_head if it has named the tied output head, which the last stage needs.
static accError_t choose_policy(Plan *plan, const char **added_head) {
  if (plan->options.ruleCount > 0) return plan->options.rules ? accSuccess : FAIL_NULL();
  const Family *family;
  TRY(family_recognise(plan->model, &family));
  bool has_stages = plan->options.stages > 1;
  if (!family && has_stages && plan->parts == 1) return accSuccess;
  if (!family) return FAIL_INVALID("the names are neither GPT-2's nor Llama's: supply a policy");
  plan->options.rules = family->rules;
  plan->options.ruleCount = family->rule_count;
  const Tensor *embedding = first_match(plan->model, family->embedding);
  if (!has_stages || !embedding || model_find(plan->model, family->head)) return accSuccess;
  TRY(accModelTie(plan->model, family->head, embedding->name));
  *added_head = family->head;
  return accSuccess;
}

static accError_t check_rules(const Plan *plan) {
  for (size_t i = 0; i < plan->options.ruleCount; i++) {
    const accShardRule *rule = &plan->options.rules[i];
    if (!rule->pattern) return FAIL_INVALID("rule %zu of the policy has no pattern", i);
    if ((unsigned)rule->action > accShardCustom || (unsigned)rule->stage > accStageLast ||
        rule->fused < 0 || (rule->action == accShardCustom && !rule->callback))
      return FAIL_INVALID("rule '%s' has a bad action, stage or `fused`, or lacks its callback",
                          rule->pattern);
    if (!rule->optional && !first_match(plan->model, rule->pattern))
      return FAIL_INVALID("rule '%s' matches no tensor: correct it, or mark it optional",
                          rule->pattern);
  }
  return accSuccess;
}

static const accShardRule *rule_for(const Plan *plan, const char *name) {
  for (size_t i = 0; i < plan->options.ruleCount; i++)
    if (fnmatch(plan->options.rules[i].pattern, name, 0) == 0) return &plan->options.rules[i];
  return NULL;
}

static bool same_split(const accShardRule *a, const accShardRule *b) {
  return a->action == b->action && (a->fused == b->fused || (a->fused <= 1 && b->fused <= 1)) &&
         a->callback == b->callback && a->userData == b->userData;
}

static accError_t decide(Plan *plan, size_t index) {
  const Tensor *tensor = &plan->model->tensors[index];
  const accShardRule *rule = rule_for(plan, tensor->name);
  plan->stage_of[index] = EVERY_STAGE;
  if (!rule) return accSuccess;
  if (rule->stage != accStageEvery)
    plan->stage_of[index] = rule->stage == accStageFirst ? 0 : plan->options.stages - 1;
  Decision *decision = &plan->decisions[tensor->storage->first_name];
  if (decision->rule && !same_split(decision->rule, rule))
    return FAIL_INVALID("'%s' and '%s' are tied: give them the same action in the policy",
                        decision->ruled_name, tensor->name);
  *decision = (Decision){.rule = rule, .ruled_name = tensor->name};
  plan->has_custom_parts |= rule->action == accShardCustom && plan->parts > 1;
  return split_check(tensor, rule, plan->parts);
}

static bool is_held(const Plan *plan, size_t index) {
  return plan->stage_of[index] == EVERY_STAGE || plan->stage_of[index] == plan->stage;
}

static accError_t take_parts(Plan *plan) {
  const char *partial_name = NULL;
  for (size_t i = 0; i < plan->model->count; i++) {
    const Tensor *tensor = &plan->model->tensors[i];
    Decision *decision = &plan->decisions[tensor->storage->first_name];
    bool splits = decision->rule && decision->rule->action != accShardReplicate;
    if (!partial_name && (!is_held(plan, i) || (splits && plan->parts > 1)))
      partial_name = tensor->name;
    if (splits && is_held(plan, i) && !decision->part)
      TRY(split_take(tensor, decision->rule, plan->part, plan->parts, &decision->part));
  }
  if (!partial_name) return accSuccess;
  plan->model->partial_name = strdup(partial_name);
  return plan->model->partial_name ? accSuccess : FAIL_MEMORY();
}

static accError_t make_plan(Plan *plan) {
  Model *model = plan->model;
  int stages = plan->options.stages;
  if (!plan->stage_of || !plan->decisions) return FAIL_MEMORY();
  TRY(check_rules(plan));
  model_mark_first_names(model);
  for (size_t i = 0; i < model->count; i++) TRY(decide(plan, i));
  if (stages > 1) {
    TRY(stages_assign_layers(model, plan->options.layers, stages, plan->stage_of));
    TRY(stages_report_ties(model, plan->stage_of, stages));
  }
  return take_parts(plan);
}

static void carry_out(const Plan *plan) {
  Model *model = plan->model;
  for (size_t i = model->count; i-- > 0;) {
    Tensor *tensor = &model->tensors[i];
    Storage *part = plan->decisions[tensor->storage->first_name].part;
    if (!is_held(plan, i)) {
      model_remove(model, tensor);
    } else if (part) {
      storage_unref(tensor->storage);
      tensor->storage = part;
      part->names++;
    }
  }
  model->sharded = true;
  model->process_index = plan->options.processIndex;
  model->process_count = plan->options.processCount;
  model->parts = plan->parts;
  model->has_custom_parts = plan->has_custom_parts;
}

static accError_t check_state(const Model *model) {
  const char *name = model->count > 0 ? model->tensors[0].name : "";
  if (model->sharded)
    return FAIL(accErrorIllegalState, "tensor '%s' is already sharded: open the model again",
                model->partial_name ? model->partial_name : name);
  if (model->has_map)
    return FAIL(accErrorIllegalState, "tensor '%s' is already placed: shard before the device map",
                name);
  return model_require_released(model, "sharding");
}

accError_t accModelShard(accModel_t model, const accShardOptions *options) {
  if (!model) return FAIL_NULL();
  Plan plan = {.model = model, .options = options ? *options : (accShardOptions){0}};
  const char *added_head = NULL;
  TRY(check_state(model));
  TRY(find_own_place(&plan));
  TRY(choose_policy(&plan, &added_head));

  size_t count = model->count;
  plan.stage_of = calloc(count + 1, sizeof *plan.stage_of);
  plan.decisions = calloc(count + 1, sizeof *plan.decisions);
  accError_t status = make_plan(&plan);
  if (status == accSuccess) {
    carry_out(&plan);
    model->added_head = added_head;
  } else {
    model_free_stage_ties(model);
    if (added_head) model_remove(model, model_find(model, added_head));
  }
  for (size_t i = 0; plan.decisions && i < count; i++) storage_unref(plan.decisions[i].part);
  free(plan.decisions);
  free(plan.stage_of);
  return status;
}
