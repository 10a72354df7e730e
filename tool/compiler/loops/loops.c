#include "compiler/loops/loops.h"

#include "compiler/loops/body.h"

// First make what is the same for all threads leave the loop over them, then vectorise that.
static const char hoisting_passes[] =
    "sroa,early-cse<memssa>,instcombine<no-verify-fixpoint>,simplifycfg,reassociate,"
    "loop-mssa(licm<allowspeculation>,simple-loop-unswitch<nontrivial>),simplifycfg,"
    "instcombine<no-verify-fixpoint>,loop(indvars,loop-deletion),simplifycfg";
static const char vectorising_passes[] =
    "loop-vectorize,instcombine<no-verify-fixpoint>,simplifycfg,slp-vectorizer,vector-combine,"
    "early-cse,loop-mssa(licm<allowspeculation>),adce,simplifycfg";

static void body_free(void *data) {
  Body *body = data;
  body_forget_analysis(body);
  g_hash_table_unref(body->ordered);
  g_hash_table_unref(body->unsteady);
  g_hash_table_unref(body->wait_needs);
  g_free((void *)body->region_at);
  g_ptr_array_unref(body->regions);
  g_ptr_array_unref(body->kept);
  g_free(body);
}

static Body *body_new(Unit *unit, Kernel *kernel) {
  Body *body = g_new(Body, 1);
  *body = (Body){.unit = unit,
                 .kernel = kernel,
                 .ordered = g_hash_table_new(NULL, NULL),
                 .unsteady = g_hash_table_new(NULL, NULL),
                 .wait_needs = g_hash_table_new_full(NULL, NULL, NULL, g_free),
                 .regions = g_ptr_array_new_with_free_func(region_free),
                 .kept = g_ptr_array_new_with_free_func(kept_free)};
  step_add(body);
  return body;
}

// Returns why the kernel has to run on fibers, or NULL.
static const char *transform(Body *body) {
  use_half_instructions(body);
  const char *obstacle = step_find_obstacle(body);
  if (obstacle) return obstacle;
  step_bind(body);
  relax_shared_accesses(body);
  unit_run_on_function(body->unit, body->step, LOOP_FORM_PASSES);
  take_turns_together(body);
  exchange_through_frame(body);
  body_analyse(body);
  allow_for_races(body);
  add_cuts(body);
  move_locals_to_slots(body);
  if (!find_regions(body)) return "it has too many waits in branches";
  recompute_after_waits(body);
  plan_storage(body);
  EACH_OF (Region *, region, body->regions) {
    guards_choose(body, region);
    Place place = exchange_finish(body, region);
    place.run = thread_loop_add(body, region);
    place.flat = region_is_flat(body, region);
    g_array_append_val(body->kernel->places, place);
  }
  guards_apply(body);
  make_resumable(body);
  divide_in_doubles(body->step);
  return NULL;
}

static void optimise_place(const Unit *unit, LLVMValueRef function) {
  unit_run_on_function(unit, function, hoisting_passes);
  make_extremes_reducible(function);
  unit_run_on_function(unit, function, vectorising_passes);
}

void make_loops(Unit *unit) {
  g_autoptr(GPtrArray) bodies = g_ptr_array_new_with_free_func(body_free);
  EACH_OF (Kernel *, kernel, unit->kernels)
    if (unit->options.debug || unit->options.sanitize_addresses)
      kernel->why_fibers = "it is built for a debugger or a sanitizer";
    else if (unit->options.check)
      kernel->why_fibers = "it is built for the checker";
    else
      g_ptr_array_add(bodies, body_new(unit, kernel));
  if (!bodies->len) return;

  unit_run_passes(unit, unit->device, "always-inline");
  EACH_OF (Body *, body, bodies) {
    body->kernel->why_fibers = transform(body);
    // With no callers left, an internal function that must be inlined is deleted.
    LLVMSetLinkage(body->step, LLVMInternalLinkage);
    ir_add_attribute(body->step, "alwaysinline");
  }
  unit_check(unit->device);
  unit_run_passes(unit, unit->device, "always-inline");
  EACH_OF (Body *, body, bodies)
    for (guint i = 0; i < body->kernel->places->len; i++)
      optimise_place(unit, g_array_index(body->kernel->places, Place, i).run);
}
