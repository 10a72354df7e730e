// Each library gets one file of declarations, which every one of its headers includes.
#include "scan/parse/prelude.h"

#include <string.h>

static const char dialect[] =
    "#pragma once\n"
    "#include <math.h>\n#include <stddef.h>\n#include <stdlib.h>\n#include <string.h>\n"
    "#ifdef __CUDA__\n#define ACC_SPACE_(name) __attribute__((name))\n"
    "#else\n#define ACC_SPACE_(name)\n#endif\n"
    "#define __global__ ACC_SPACE_(global)\n#define __device__ ACC_SPACE_(device)\n"
    "#define __host__ ACC_SPACE_(host)\n#define __shared__ ACC_SPACE_(shared)\n"
    "#define __constant__ ACC_SPACE_(constant)\n#define __managed__ ACC_SPACE_(device)\n"
    "#define __forceinline__ inline\n#define __grid_constant__\n#define __launch_bounds__(...)\n"
    "#define __align__(n) __attribute__((aligned(n)))\n"
    "#define ACC_VECTORS_(T, name) typedef struct { T x; } name##1; \\\n"
    "  typedef struct { T x, y; } name##2; typedef struct { T x, y, z; } name##3; \\\n"
    "  typedef struct { T x, y, z, w; } name##4;\n"
    "ACC_VECTORS_(signed char, char) ACC_VECTORS_(unsigned char, uchar)\n"
    "ACC_VECTORS_(short, short) ACC_VECTORS_(unsigned short, ushort)\n"
    "ACC_VECTORS_(int, int) ACC_VECTORS_(unsigned, uint)\n"
    "ACC_VECTORS_(long, long) ACC_VECTORS_(unsigned long, ulong)\n"
    "ACC_VECTORS_(long long, longlong) ACC_VECTORS_(unsigned long long, ulonglong)\n"
    "ACC_VECTORS_(float, float) ACC_VECTORS_(double, double)\n"
    "#ifdef __cplusplus\n"
    "struct dim3 { unsigned x, y, z;\n"
    "  __host__ __device__ dim3(unsigned = 1, unsigned = 1, unsigned = 1); };\n"
    "#else\ntypedef uint3 dim3;\n#endif\n"
    "#ifdef __CUDA__\n"
    "#define __CUDACC__ 1\n"
    "extern const __device__ uint3 threadIdx, blockIdx, blockDim, gridDim;\n"
    "extern const __device__ int warpSize;\n"
    "extern \"C\" int __cudaPushCallConfiguration(dim3, dim3, size_t = 0, long = 0);\n"
    "extern \"C\" int cudaConfigureCall(dim3, dim3, size_t = 0, long = 0);\n"
    "#endif\n";

// Without these, a rewritten declaration would seem to declare the second macro's name.
static const char dynamic_shared[] = "#define ACC_EXTERN_SHARED extern __shared__\n"
                                     "#define ACC_SHARED_ARRAY(name, ...) name[] __VA_ARGS__\n";

// The declarations of the fields that the policy lists for `type`.
static GString *fields_of(const Entry *type) {
  GString *fields = g_string_new(NULL);
  gsize length = strlen(type->name);
  for (guint i = 0; i < type->policy->entries->len; i++) {
    const char *name = g_array_index(type->policy->entries, Entry, i).name;
    if (strncmp(name, type->name, length) == 0 && name[length] == '.')
      g_string_append_printf(fields, " int %s;", name + length + 1);
  }
  return fields;
}

static void declare_type(GString *text, const Entry *type) {
  g_autoptr(GString) fields = fields_of(type);
  if (fields->len)
    g_string_append_printf(text, "typedef struct %s {%s } %s;\n", type->name, fields->str,
                           type->name);
  else
    g_string_append_printf(text, "typedef long %s;\n", type->name);
}

static void declare(GString *text, const Entry *entry) {
  const char *name = entry->name;
  bool is_compiler_macro = entry->kind == ENTRY_CONSTANT && g_str_has_prefix(name, "__CUDA");
  if (entry->portable || strchr(name, ':') || is_compiler_macro) return;
  if (entry->kind == ENTRY_TYPE) declare_type(text, entry);
  if (entry->kind == ENTRY_FUNCTION) g_string_append_printf(text, "ACC_FUNCTION_(%s)\n", name);
  if (entry->kind == ENTRY_GUARD) g_string_append_printf(text, "#define %s\n", name);
  if (entry->kind == ENTRY_NAMESPACE)
    g_string_append_printf(text, "#ifdef __cplusplus\nnamespace %s {}\n#endif\n", name);
  if (entry->kind != ENTRY_CONSTANT) return;
  if (g_str_has_suffix(name, "_VERSION"))
    g_string_append_printf(text, "#define %s 13000\n", name);
  else if (g_str_has_suffix(name, "_CB") || g_str_has_suffix(name, "API")) // Calling conventions.
    g_string_append_printf(text, "#define %s\n", name);
  else
    g_string_append_printf(text, "enum { %s };\n", name);
}

static GString *file_text(GHashTable *files, const char *name) {
  GString *text = g_hash_table_lookup(files, name);
  if (text) return text;
  text = g_string_new("#pragma once\n");
  g_hash_table_insert(files, g_strdup(name), text);
  return text;
}

// So that the fields are still known once the type's name has been rewritten.
static void declare_neutral_type(GHashTable *files, const Entry *type, const char *library) {
  g_autoptr(GString) fields = fields_of(type);
  if (fields->len && type->to && type->header)
    g_string_append_printf(file_text(files, type->header), "#include <%s>\ntypedef %s %s;\n",
                           library, type->name, type->to);
}

static void add_policy(GHashTable *files, const Policy *policy) {
  g_autofree char *library = g_strdup_printf("acc-prelude-%s.h", policy->library);
  GString *declarations = file_text(files, library);
  g_string_append(declarations, "#ifdef __cplusplus\nextern \"C++\" {\n"
                                "#define ACC_FUNCTION_(f) long f(...);\n"
                                "#else\n#define ACC_FUNCTION_(f) long f();\n#endif\n");
  for (guint i = 0; i < policy->entries->len; i++) {
    const Entry *entry = &g_array_index(policy->entries, Entry, i);
    declare(declarations, entry);
    if (entry->kind == ENTRY_TYPE) declare_neutral_type(files, entry, library);
    if (entry->kind != ENTRY_HEADER || strchr(entry->name, '*')) continue;
    g_string_append_printf(file_text(files, entry->name), "#include <%s>\n", library);
    if (entry->to)
      g_string_append_printf(file_text(files, entry->to),
                             "#include <%s>\n#include <acc/target.h>\n", library);
  }
  g_string_append(declarations, "#ifdef __cplusplus\n}\n#endif\n");
  if (strcmp(policy->library, "runtime") == 0)
    g_string_prepend(declarations, "#include <acc-prelude-dialect.h>\n");
}

static void free_text(void *text) { g_string_free(text, TRUE); }

// An intact file keeps its stamp, which the cache depends on. Another run may be reading it.
static bool update_file(const char *path, const char *text, GError **error) {
  g_autofree char *old = NULL, *parent = g_path_get_dirname(path);
  gsize length = 0;
  if (g_file_get_contents(path, &old, &length, NULL) && length == strlen(text) &&
      strcmp(old, text) == 0)
    return true;
  g_mkdir_with_parents(parent, 0700);
  return g_file_set_contents_full(
      path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0600,
      error);
}

bool prelude_write(const PolicySet *policies, const char *folder, GError **error) {
  g_autoptr(GHashTable) files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_text);
  g_string_assign(file_text(files, "acc-prelude-dialect.h"), dialect);
  g_string_append(file_text(files, "acc-prelude-dialect.h"), dynamic_shared);
  g_string_append(file_text(files, PRELUDE_HEADER), "#include <acc-prelude-runtime.h>\n");
  const GPtrArray *all = policy_set_all(policies);
  for (guint i = 0; i < all->len; i++)
    if (((Policy *)all->pdata[i])->built_in) add_policy(files, all->pdata[i]);

  GHashTableIter iterator;
  g_hash_table_iter_init(&iterator, files);
  for (void *name, *text; g_hash_table_iter_next(&iterator, &name, &text);) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (!update_file(path, ((GString *)text)->str, error)) return false;
  }
  return true;
}
