// compile-kernels: makes one object of the two passes that clang has made over a kernel source.
// acc-cc runs it. It exits with 1 and one line for a source that it cannot compile.
#include "compiler/check/check.h"
#include "compiler/device/device.h"
#include "compiler/host/host.h"
#include "compiler/loops/loops.h"

#include <llvm-c/Support.h>
#include <stdio.h>

static void set_llvm_options(void) {
  static const char *const options[] = {
      "compile-kernels",
      // Told that threads are independent, it would reorder one thread's own accesses.
      "-enable-interleaved-mem-accesses=false",
      // Rows of threads are too short for a second vector loop.
      "-enable-epilogue-vectorization=false",
      // A store that some threads skip is made lane by lane. By default a loop may have only one.
      "-vectorize-num-stores-pred=32",
      // This would verify the device's IR, which is valid only once it has one address space.
      "-disable-auto-upgrade-debug-info"};
  LLVMParseCommandLineOptions(G_N_ELEMENTS(options), options, NULL);
}

// The thread of most kernels that have loops runs only on a processor without AVX2.
static void finish_threads(Unit *unit, const GPtrArray *functions) {
  EACH_OF (LLVMValueRef, function, functions) {
    prepare_for_fibers(unit, function);
    if (unit->options.debug) show_indices(unit, function);
  }
  EACH_OF (Kernel *, kernel, unit->kernels) {
    if (kernel->why_fibers || kernel->least_loop_threads) continue;
    ir_add_attribute(kernel->thread, "noinline");
    ir_add_attribute(kernel->thread, "optnone");
  }
}

static bool compile(Unit *unit, const char *output, const char *listing, GError **error) {
  if (!connect_openmp(unit, error)) return false;
  retarget(unit);
  prepare_stand_ins(unit);
  if (!add_bridges(unit, error) || !select_device_code(unit, error) ||
      !connect_launches(unit, error))
    return false;
  add_shared_stand_ins(unit);
  pass_classes_by_address(unit);
  use_device_arithmetic(unit);
  translate_ptx(unit);
  choose_vector_math(unit);
  add_threads(unit);
  plan_inlining(unit);
  plan_for_bulk(unit);
  if (unit->options.check)
    add_checks(unit);
  else if (unit->options.lockstep)
    keep_lockstep_early(unit);
  simplify_device_code(unit);
  use_vector_math(unit);
  if (!link_device_calls(unit, error)) return false;
  // The checker reports the races that the first forgives. Both options have run the second.
  if (!unit->options.check && !unit->options.lockstep) {
    order_warp_stores(unit);
    keep_lockstep(unit);
  }

  g_autoptr(GPtrArray) for_fibers = g_ptr_array_new();
  EACH_FUNCTION (function, unit->device)
    if (!LLVMIsDeclaration(function)) g_ptr_array_add(for_fibers, function);
  make_loops(unit);
  finish_threads(unit, for_fibers);
  add_records(unit);
  if (unit->options.check) add_check_record(unit);
  if (unit->options.module) drop_host_code(unit);
  if (listing) LLVMPrintModuleToFile(unit->device, listing, &(char *){NULL});
  return write_object(unit, output, error);
}

int main(int argc, char **argv) {
  gboolean relocatable = false, debug = false, sanitize = false, module = false, check = false;
  gboolean lockstep = false;
  g_autofree char *level = NULL;
  g_autofree char *listing = NULL;
  const GOptionEntry entries[] = {
      {"relocatable", 0, 0, G_OPTION_ARG_NONE, &relocatable, "As nvcc's -rdc=true", NULL},
      {"module", 0, 0, G_OPTION_ARG_NONE, &module, "As nvcc's -cubin: no host code", NULL},
      {"debug", 0, 0, G_OPTION_ARG_NONE, &debug, "Do not optimise device code", NULL},
      {"sanitize", 0, 0, G_OPTION_ARG_NONE, &sanitize, "Add AddressSanitizer's checks", NULL},
      {"check", 0, 0, G_OPTION_ARG_NONE, &check, "Add the calls of the checker", NULL},
      {"lockstep", 0, 0, G_OPTION_ARG_NONE, &lockstep, "Treat shared memory as volatile", NULL},
      {"level", 0, 0, G_OPTION_ARG_STRING, &level, "Optimise host code as -OLEVEL does", "LEVEL"},
      {"listing", 0, 0, G_OPTION_ARG_FILENAME, &listing, "Write the device's final IR", "FILE"},
      G_OPTION_ENTRY_NULL};
  g_autoptr(GOptionContext) context = g_option_context_new("HOST.bc DEVICE.bc OBJECT");
  g_option_context_add_main_entries(context, entries, NULL);
  g_option_context_set_strict_posix(context, true);
  g_autoptr(GError) error = NULL;
  if (!g_option_context_parse(context, &argc, &argv, &error) || argc != 4 || !level ||
      !g_regex_match_simple("^[0-3sz]$", level, 0, 0)) {
    g_autofree char *help = g_option_context_get_help(context, true, NULL);
    fputs(help, stderr);
    return 2;
  }
  set_llvm_options();
  Options options = {relocatable, debug, sanitize, module, check, lockstep, level[0]};
  g_autoptr(Unit) unit = unit_new(argv[1], argv[2], options, &error);
  if (unit && compile(unit, argv[3], listing, &error)) return 0;
  fprintf(stderr, "error: %s\n", error->message);
  return 1;
}
