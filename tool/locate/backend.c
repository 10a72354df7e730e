#include "locate/backend.h"

#include "source/paths.h"

#include <stdlib.h>
#include <string.h>

static const BackendRow rows[BACKEND_COUNT] = {
    [BACKEND_CUDA] = {.name = "cuda",
                      .title = "CUDA",
                      .macro = "ACC_BACKEND_CUDA",
                      .kernel_compiler = KERNELS_BY_NVCC,
                      .uses_toolkit = true,
                      .runtime_library = "libcuda.so"},
    [BACKEND_CPU] = {.name = "cpu",
                     .title = "CPU",
                     .macro = "ACC_BACKEND_CPU",
                     .kernel_compiler = KERNELS_BY_HOST_COMPILER,
                     .runtime_library = "libacc_cpu.so",
                     .arch = 80},
    [BACKEND_HIP] = {.name = "hip",
                     .title = "HIP",
                     .macro = "ACC_BACKEND_HIP",
                     .kernel_compiler = KERNELS_BY_HIPCC,
                     .runtime_library = "libamdhip64.so",
                     .arch = 60},
};

const BackendRow *backend_row(Backend backend) { return &rows[backend]; }

bool backend_find(const char *name, Backend *backend) {
  for (Backend each = 0; each < BACKEND_COUNT; each++) {
    if (!g_str_equal(name, rows[each].name)) continue;
    *backend = each;
    return true;
  }
  return false;
}

char *backend_list_names(void) {
  const char *names[BACKEND_COUNT];
  for (Backend each = 0; each < BACKEND_COUNT; each++) names[each] = rows[each].name;
  qsort(names, BACKEND_COUNT, sizeof *names, compare_names);
  GString *list = g_string_new(names[0]);
  for (int i = 1; i < BACKEND_COUNT; i++)
    g_string_append_printf(list, "%s%s", i + 1 < BACKEND_COUNT ? ", " : " or ", names[i]);
  return g_string_free(list, FALSE);
}

bool backend_set_parse(const char *list, BackendSet *set, GError **error) {
  // g_strsplit gives no item for an empty list, which must be refused like any other unknown name.
  g_auto(GStrv) names = *list ? g_strsplit(list, ",", -1) : g_strdupv((char *[]){"", NULL});
  for (char **name = names; *name; name++) {
    Backend backend;
    if (!backend_find(g_strstrip(*name), &backend)) {
      g_autofree char *known = backend_list_names();
      g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                  "there is no backend '%s'; choose from %s", *name, known);
      return false;
    }
    *set |= 1U << backend;
  }
  return true;
}
