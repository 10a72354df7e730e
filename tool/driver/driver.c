#include "driver/driver.h"

#include "database/host_options.h"
#include "driver/hip_command.h"
#include "driver/libraries.h"
#include "locate/vendored.h"

G_DEFINE_QUARK(acc_driver_error, driver_error)

Driver *driver_new(const char *backend_name, GError **error) {
  Backend backend;
  if (!backend_find(backend_name, &backend)) {
    g_autofree char *names = backend_list_names();
    g_set_error(error, DRIVER_ERROR, 0,
                "there is no backend '%s'; set --backend or ACC_BACKEND to %s", backend_name,
                names);
    return NULL;
  }
  g_autoptr(Driver) driver = g_new0(Driver, 1);
  driver->backend = backend_row(backend);
  driver->stand_in = installation_path(STAND_IN_FOLDER);
  KernelCompiler compiler = driver->backend->kernel_compiler;
  if (compiler == KERNELS_BY_HOST_COMPILER && !engine_read_choice(&driver->choice, error))
    return NULL;
  if (compiler != KERNELS_BY_HOST_COMPILER && switch_is_on(CHECK_VARIABLE)) {
    g_set_error(error, DRIVER_ERROR, 0,
                "the checker runs only on the CPU backend; use --backend=cpu, or leave out --check "
                "and unset " CHECK_VARIABLE);
    return NULL;
  }
  if (compiler == KERNELS_BY_HIPCC) {
    driver->rocm = hip_command_check_targets(error) ? rocm_find(error) : NULL;
    if (!driver->rocm) return NULL;
  }
  return toolkit_find(NULL, &driver->toolkit, error) ? g_steal_pointer(&driver) : NULL;
}

void driver_free(Driver *driver) {
  if (!driver) return;
  g_free(driver->stand_in);
  toolkit_free(driver->toolkit);
  rocm_free(driver->rocm);
  g_free(driver);
}

const char *driver_require_nvcc(const Driver *driver, GError **error) {
  if (driver->toolkit && driver->toolkit->nvcc) return driver->toolkit->nvcc;
  g_set_error(error, DRIVER_ERROR, 0,
              "the CUDA backend needs nvcc, and none was found; set ACC_CUDA_PATH to the toolkit's "
              "folder, or use --backend=cpu");
  return NULL;
}

static bool variable_leads_to_copy(const char *name) {
  g_auto(GStrv) folders = g_strsplit(g_getenv(name) ? g_getenv(name) : "", ":", -1);
  for (char **folder = folders; *folder; folder++)
    if (vendored_is_in(*folder)) return true;
  return false;
}

static bool leads_to_copy(const char *const *words) {
  while (*words) {
    HostArgument argument = host_argument_read(words);
    words += argument.word_count;
    bool is_folder = g_str_equal(argument.name, "-I") || g_str_equal(argument.name, "-isystem");
    if (is_folder && argument.value && vendored_is_in(argument.value)) return true;
  }
  return variable_leads_to_copy("CPATH");
}

void driver_add_own_headers(const Driver *driver, const char *const *words, GStrvBuilder *command) {
  if (!g_getenv(OWN_HEADERS_VARIABLE) && (driver->backend->uses_toolkit || !leads_to_copy(words)))
    return;
  // A compiler ignores -I for a folder that it also has as a system folder, as it has the
  // installation's include/. So this names another folder, which holds only a link to acc/.
  g_autofree char *folder = installation_path("libexec/acc-cc/interface");
  g_strv_builder_add_many(command, "-I", folder, NULL);
}

void driver_add_compile_options(const Driver *driver, GStrvBuilder *words) {
  g_autofree char *definition = g_strconcat("-D", driver->backend->macro, NULL);
  g_strv_builder_add(words, definition);
  g_autofree char *arch = g_strdup_printf("-DACC_CPU_CHOSEN_ARCH=%u0", driver->choice.arch);
  if (driver->choice.arch) g_strv_builder_add(words, arch);
  // The checker finds the lines of host code from its stack. A lone -g keeps a higher level.
  if (driver->choice.checks)
    g_strv_builder_add_many(words, "-DACC_CPU_CHECK", "-g", "-fno-optimize-sibling-calls", NULL);
  g_autofree char *include = installation_include_folder();
  if (include) g_strv_builder_add_many(words, "-isystem", include, NULL);
  if (driver->rocm) hip_command_add_headers(driver->rocm, words);
}

static void add_for_linker(GStrvBuilder *words, bool for_nvcc, const char *word) {
  g_autofree char *quoted = g_strdup_printf("\"%s\"", word);
  g_strv_builder_add_many(words, "-Xlinker", for_nvcc ? quoted : word, NULL);
}

void driver_add_link_options(const Driver *driver, bool for_nvcc, GStrvBuilder *words) {
  g_autofree char *folder = installation_path("lib");
  add_for_linker(words, for_nvcc, "--push-state");
  g_autofree char *checker = g_strconcat(folder, "/libacc_cpu_check.so", NULL);
  if (driver->choice.checks) {
    add_for_linker(words, for_nvcc, "--no-as-needed");
    add_for_linker(words, for_nvcc, checker);
  }
  add_for_linker(words, for_nvcc, "--as-needed");
  for (const Library *library = interface_libraries; library->name; library++) {
    g_autofree char *path = library_path(library, driver->backend);
    if (g_file_test(path, G_FILE_TEST_EXISTS)) add_for_linker(words, for_nvcc, path);
  }
  g_autofree char *runtime = g_strdup_printf("%s/libacc_%s.so", folder, driver->backend->name);
  if (g_file_test(runtime, G_FILE_TEST_EXISTS)) add_for_linker(words, for_nvcc, runtime);
  if (driver->rocm) hip_command_add_libraries(driver->rocm, words);
  add_for_linker(words, for_nvcc, "--pop-state");
  add_for_linker(words, for_nvcc, "-rpath");
  add_for_linker(words, for_nvcc, folder);
#ifdef ACC_LIBRARIES_ARE_SANITIZED
  // Sanitized libraries run only in a program that loads the sanitizers first.
  g_strv_builder_add(words, for_nvcc ? "-Xcompiler=-fsanitize=address,-fsanitize=undefined"
                                     : "-fsanitize=address,undefined");
#endif
}
