#include "driver/hip_command.h"

#include "database/host_options.h"
#include "driver/kernel_options.h"
#include "driver/libraries.h"
#include "locate/files.h"
#include "locate/installation.h"
#include "locate/program.h"

// One GPU of each width of wavefront.
#define USUAL_TARGETS "gfx90a,gfx1030"
#define TARGET "gfx[0-9a-f]+(-[0-9a-z-]+)?(:[a-z]+[+-])*"

// Empty to let hipcc ask the machine.
static const char *targets(void) {
  const char *chosen = g_getenv(HIP_ARCH_VARIABLE);
  return chosen && *chosen ? chosen : rocm_has_gpu() ? "" : USUAL_TARGETS;
}

bool hip_command_check_targets(GError **error) {
  if (g_regex_match_simple("^(" TARGET "([,; ]+" TARGET ")*)?\\z", targets(), G_REGEX_RAW, 0))
    return true;
  g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
              "'%s' is not a list of AMD GPUs; set --hip-arch or " HIP_ARCH_VARIABLE
              " to names such as " USUAL_TARGETS,
              targets());
  return false;
}

void hip_command_add_headers(const Rocm *rocm, GStrvBuilder *command) {
  // hipcc puts ROCm's folder before any -isystem of the command's.
  g_autofree char *before = installation_path("include/acc/hip/before_rocm");
  g_strv_builder_add_many(command, "-I", before, NULL);
  g_autofree char *include = g_build_filename(rocm->root, "include", NULL);
  if (rocm->root) g_strv_builder_add_many(command, "-isystem", include, NULL);
}

static bool is_installed(const Rocm *rocm, const char *library) {
  g_autofree char *header = g_build_filename("include", library, NULL);
  return folder_holds(rocm->root ? rocm->root : "/usr", header);
}

// Links only those of ROCm's libraries that are installed. A source that uses another has already
// failed to compile.
void hip_command_add_libraries(const Rocm *rocm, GStrvBuilder *command) {
  g_autofree char *folder = g_build_filename(rocm->root, "lib", NULL);
  if (rocm->root)
    g_strv_builder_add_many(command, "-L", folder, "-Xlinker", "-rpath", "-Xlinker", folder, NULL);
  for (const Library *library = interface_libraries; library->name; library++)
    for (const char *const *name = library->hip_libraries; *name; name++) {
      g_autofree char *option = g_strconcat("-l", *name, NULL);
      if (is_installed(rocm, *name)) g_strv_builder_add(command, option);
    }
  g_strv_builder_add(command, "-lamdhip64");
}

// Whether an object or an archive of the link has `text` in it.
static bool inputs_mention(const char *const *words, const char *text) {
  g_autoptr(GPtrArray) folders = g_ptr_array_new();
  g_autoptr(GPtrArray) archives = g_ptr_array_new_with_free_func(g_free);
  for (HostArgument argument; *words; words += argument.word_count) {
    argument = host_argument_read(words);
    if (!argument.value) {
      if (g_regex_match_simple("\\.(o|obj|a)$", argument.name, G_REGEX_RAW, 0) &&
          file_mentions(argument.name, text))
        return true;
    } else if (g_str_equal(argument.name, "-L")) {
      g_ptr_array_add(folders, (char *)argument.value);
    } else if (g_str_equal(argument.name, "-l")) {
      g_ptr_array_add(archives, g_strdup_printf("lib%s.a", argument.value));
    }
  }
  for (guint archive = 0; archive < archives->len; archive++) {
    for (guint folder = 0; folder < folders->len; folder++) {
      g_autofree char *path =
          g_build_filename(folders->pdata[folder], archives->pdata[archive], NULL);
      if (file_mentions(path, text)) return true;
    }
  }
  return false;
}

// Clang keeps relocatable device code in sections that are named so.
static bool is_relocatable(const char *const *words) {
  return g_strv_contains(words, RELOCATABLE_OPTION) ||
         inputs_mention(words, "__CLANG_OFFLOAD_BUNDLE__hip");
}

bool hip_command_needs_own_link(const char *const *words, bool has_unbuilt_objects) {
  bool has_openmp = has_unbuilt_objects && g_strv_contains(words, "-fopenmp");
  return has_openmp || is_relocatable(words) || inputs_mention(words, "__kmpc_");
}

static void add_for_kernels(GStrvBuilder *command) {
  g_strv_builder_add_many(command, "-include", "acc/runtime.h", "-std=gnu++17", "-Wno-pass-failed",
                          NULL);
  kernel_options_add_for_clang(command);
}

// Only the linker of clang's own release can read its device code, but Debian's clang would run
// /usr/bin's. So -B names the folder of the right one.
static void add_for_device_link(const Rocm *rocm, GStrvBuilder *command) {
  // The object that holds the device code does not say that it needs no executable stack.
  g_strv_builder_add_many(command, "--hip-link", "-Wl,-z,noexecstack", NULL);
  g_autofree char *resources = program_output(
      (const char *[]){rocm->hipcc, "--offload-arch=gfx90a", "-print-resource-dir", NULL});
  g_autofree char *programs =
      resources ? g_strconcat("-B", g_strstrip(resources), "/../../../bin", NULL) : NULL;
  if (programs) g_strv_builder_add(command, programs);
}

void hip_command_start(const Rocm *rocm, const char *const *words, bool compiles,
                       GStrvBuilder *command) {
  g_strv_builder_add(command, rocm->hipcc);
  g_auto(GStrv) names = g_strsplit_set(targets(), ",; ", -1);
  for (char **name = names; *name; name++) {
    g_autofree char *option = g_strconcat("--offload-arch=", *name, NULL);
    if (**name) g_strv_builder_add(command, option);
  }
  // The build's options are GCC's.
  g_strv_builder_add_many(command, "-Qunused-arguments", "-Wno-unknown-warning-option",
                          "-Wno-ignored-optimization-argument", NULL);
  bool relocatable = is_relocatable(words);
  if (relocatable) g_strv_builder_add(command, "-fgpu-rdc");
  if (relocatable && !g_strv_contains(words, "-c")) add_for_device_link(rocm, command);
  if (compiles) add_for_kernels(command);
}
