#include "database/nvcc_options.h"

#include <stdbool.h>
#include <string.h>

const NvccOption nvcc_options[] = {
    {"generate-dependencies-with-compile", "MD", NVCC_TO_HOST, "-MD"},
    {"generate-nonsystem-dependencies-with-compile", "MMD", NVCC_TO_HOST, "-MMD"},
    {"dependency-output", "MF", NVCC_VALUE | NVCC_TO_HOST, "-MF "},
    {"generate-dependency-targets", "MP", NVCC_TO_HOST, "-MP"},
    {"pre-include", "include", NVCC_LIST | NVCC_TO_HOST, "-include "},
    {"library", "l", NVCC_LIST | NVCC_TO_HOST, "-l"},
    {"define-macro", "D", NVCC_LIST | NVCC_TO_HOST, "-D"},
    {"undefine-macro", "U", NVCC_LIST | NVCC_TO_HOST, "-U"},
    {"include-path", "I", NVCC_LIST | NVCC_TO_HOST, "-I"},
    {"system-include", "isystem", NVCC_LIST | NVCC_TO_HOST, "-isystem "},
    {"library-path", "L", NVCC_LIST | NVCC_TO_HOST, "-L"},
    {"profile", "pg", NVCC_TO_HOST, "-pg"},
    {"debug", "g", NVCC_TO_HOST, "-g"},
    {"optimize", "O", NVCC_VALUE | NVCC_TO_HOST, "-O"},
    {"ftemplate-backtrace-limit", "ftemplate-backtrace-limit", NVCC_VALUE | NVCC_TO_HOST,
     "-ftemplate-backtrace-limit="},
    {"ftemplate-depth", "ftemplate-depth", NVCC_VALUE | NVCC_TO_HOST, "-ftemplate-depth="},
    {"no-exceptions", "noeh", NVCC_TO_HOST, "-fno-exceptions"},
    {"shared", "shared", NVCC_TO_HOST, "-shared"},
    {"std", "std", NVCC_VALUE | NVCC_TO_HOST, "-std="},
    {"linker-options", "Xlinker", NVCC_LIST | NVCC_TO_HOST, "-Xlinker "},
    {"dependency-target-name", "MT", NVCC_VALUE | NVCC_TO_HOST, "-MT "},
    {"disable-warnings", "w", NVCC_TO_HOST, "-w"},
    {"Wreorder", "Wreorder", NVCC_TO_HOST, "-Wreorder"},
    {"Wno-deprecated-declarations", "Wno-deprecated-declarations", NVCC_TO_HOST,
     "-Wno-deprecated-declarations"},
    {"relocatable-link", "r", NVCC_TO_HOST, "-r"},
    {"frandom-seed", "frandom-seed", NVCC_VALUE | NVCC_TO_HOST, "-frandom-seed="},

    {"preprocess", "E", NVCC_DRIVER, NULL},
    {"generate-dependencies", "M", NVCC_DRIVER, NULL},
    {"generate-nonsystem-dependencies", "MM", NVCC_DRIVER, NULL},
    {"compile", "c", NVCC_DRIVER, NULL},
    {"device-c", "dc", NVCC_DRIVER, NULL},
    {"device-w", "dw", NVCC_DRIVER, NULL},
    {"device-link", "dlink", NVCC_DRIVER, NULL},
    {"link", "link", NVCC_DRIVER, NULL},
    {"lib", "lib", NVCC_DRIVER, NULL},
    {"run", "run", NVCC_DRIVER, NULL},
    {"output-file", "o", NVCC_VALUE | NVCC_DRIVER, NULL},
    {"output-directory", "odir", NVCC_VALUE | NVCC_DRIVER, NULL},
    {"compiler-bindir", "ccbin", NVCC_VALUE | NVCC_DRIVER, NULL},
    {"archiver-binary", "arbin", NVCC_VALUE | NVCC_DRIVER, NULL},
    {"device-debug", "G", NVCC_DRIVER, NULL},
    {"x", "x", NVCC_VALUE | NVCC_DRIVER, NULL},
    {"compiler-options", "Xcompiler", NVCC_LIST | NVCC_DRIVER, NULL},
    {"archive-options", "Xarchive", NVCC_LIST | NVCC_DRIVER, NULL},
    {"forward-unknown-to-host-compiler", "forward-unknown-to-host-compiler", NVCC_DRIVER, NULL},
    {"forward-unknown-to-host-linker", "forward-unknown-to-host-linker", NVCC_DRIVER, NULL},
    {"forward-unknown-opts", "forward-unknown-opts", NVCC_DRIVER, NULL},
    {"dryrun", "dryrun", NVCC_DRIVER, NULL},
    {"verbose", "v", NVCC_DRIVER, NULL},
    {"fdevice-syntax-only", "fdevice-syntax-only", NVCC_DRIVER, NULL},
    {"clean-targets", "clean", NVCC_DRIVER, NULL},
    {"run-args", "run-args", NVCC_LIST | NVCC_DRIVER, NULL},
    {"list-gpu-code", "code-ls", NVCC_DRIVER, NULL},
    {"list-gpu-arch", "arch-ls", NVCC_DRIVER, NULL},
    {"help", "h", NVCC_DRIVER, NULL},
    {"version", "V", NVCC_DRIVER, NULL},
    {"options-file", "optf", NVCC_LIST | NVCC_DRIVER, NULL},

    {"cuda", "cuda", NVCC_GPU_ONLY, NULL},
    {"cubin", "cubin", NVCC_DRIVER, NULL},
    {"fatbin", "fatbin", NVCC_DRIVER, NULL},
    {"ptx", "ptx", NVCC_DRIVER, NULL},
    {"optix-ir", "optix-ir", NVCC_GPU_ONLY, NULL},
    {"ltoir", "ltoir", NVCC_GPU_ONLY, NULL},
    {"qpp-config", "qpp-config", NVCC_VALUE | NVCC_GPU_ONLY, NULL},
    {"compile-as-tools-patch", "astoolspatch", NVCC_GPU_ONLY, NULL},
    {"relocatable-ptx", "reloc-ptx", NVCC_GPU_ONLY, NULL},

    {"objdir-as-tempdir", "objtemp", NVCC_NO_EFFECT, NULL},
    {"allow-unsupported-compiler", "allow-unsupported-compiler", NVCC_NO_EFFECT, NULL},
    {"cudart", "cudart", NVCC_VALUE | NVCC_NO_EFFECT, NULL},
    {"cudadevrt", "cudadevrt", NVCC_VALUE | NVCC_NO_EFFECT, NULL},
    {"libdevice-directory", "ldir", NVCC_VALUE | NVCC_NO_EFFECT, NULL},
    {"target-directory", "target-dir", NVCC_VALUE | NVCC_NO_EFFECT, NULL},
    {"use-local-env", "use-local-env", NVCC_NO_EFFECT, NULL},
    {"force-cl-env-setup", "force-cl-env-setup", NVCC_NO_EFFECT, NULL},
    {"generate-line-info", "lineinfo", NVCC_NO_EFFECT, NULL},
    {"optimization-info", "opt-info", NVCC_LIST | NVCC_NO_EFFECT, NULL},
    {"Ofast-compile", "Ofc", NVCC_VALUE | NVCC_NO_EFFECT, NULL},
    {"dopt", "dopt", NVCC_VALUE | NVCC_NO_EFFECT, NULL},
    {"dlink-time-opt", "dlto", NVCC_NO_EFFECT, NULL},
    {"lto", "lto", NVCC_NO_EFFECT, NULL},
    {"gen-opt-lto", "gen-opt-lto", NVCC_NO_EFFECT, NULL},
    {"no-host-device-initializer-list", "nohdinitlist", NVCC_NO_EFFECT, NULL},
    {"no-host-device-move-forward", "nohdmoveforward", NVCC_NO_EFFECT, NULL},
    {"expt-relaxed-constexpr", "expt-relaxed-constexpr", NVCC_NO_EFFECT, NULL},
    {"extended-lambda", "extended-lambda", NVCC_NO_EFFECT, NULL},
    {"expt-extended-lambda", "expt-extended-lambda", NVCC_NO_EFFECT, NULL},
    {"machine", "m", NVCC_VALUE | NVCC_NO_EFFECT, NULL},
    {"m64", "m64", NVCC_NO_EFFECT, NULL},
    {"ptxas-options", "Xptxas", NVCC_LIST | NVCC_NO_EFFECT, NULL},
    {"nvlink-options", "Xnvlink", NVCC_LIST | NVCC_NO_EFFECT, NULL},
    {"static-global-template-stub", "static-global-template-stub", NVCC_VALUE | NVCC_NO_EFFECT,
     NULL},
    {"device-entity-has-hidden-visibility", "device-entity-has-hidden-visibility",
     NVCC_VALUE | NVCC_NO_EFFECT, NULL},
    {"dont-use-profile", "noprof", NVCC_NO_EFFECT, NULL},
    {"threads", "t", NVCC_VALUE | NVCC_NO_EFFECT, NULL},
    {"split-compile", "split-compile", NVCC_VALUE | NVCC_NO_EFFECT, NULL},
    {"split-compile-extended", "split-compile-extended", NVCC_VALUE | NVCC_NO_EFFECT, NULL},
    {"fdevice-time-trace", "fdevice-time-trace", NVCC_VALUE | NVCC_NO_EFFECT, NULL},
    {"keep", "keep", NVCC_NO_EFFECT, NULL},
    {"keep-dir", "keep-dir", NVCC_VALUE | NVCC_NO_EFFECT, NULL},
    {"save-temps", "save-temps", NVCC_NO_EFFECT, NULL},
    {"time", "time", NVCC_VALUE | NVCC_NO_EFFECT, NULL},
    {"input-drive-prefix", "idp", NVCC_VALUE | NVCC_NO_EFFECT, NULL},
    {"dependency-drive-prefix", "ddp", NVCC_VALUE | NVCC_NO_EFFECT, NULL},
    {"drive-prefix", "dp", NVCC_VALUE | NVCC_NO_EFFECT, NULL},
    {"no-align-double", "no-align-double", NVCC_NO_EFFECT, NULL},
    {"no-device-link", "nodlink", NVCC_NO_EFFECT, NULL},
    {"gpu-architecture", "arch", NVCC_VALUE | NVCC_NO_EFFECT, NULL},
    {"gpu-code", "code", NVCC_LIST | NVCC_NO_EFFECT, NULL},
    {"generate-code", "gencode", NVCC_LIST | NVCC_NO_EFFECT, NULL},
    {"relocatable-device-code", "rdc", NVCC_VALUE | NVCC_NO_EFFECT, NULL},
    {"entries", "e", NVCC_LIST | NVCC_NO_EFFECT, NULL},
    {"maxrregcount", "maxrregcount", NVCC_VALUE | NVCC_NO_EFFECT, NULL},
    {"use_fast_math", "use_fast_math", NVCC_NO_EFFECT, NULL},
    {"ftz", "ftz", NVCC_VALUE | NVCC_NO_EFFECT, NULL},
    {"prec-div", "prec-div", NVCC_VALUE | NVCC_NO_EFFECT, NULL},
    {"prec-sqrt", "prec-sqrt", NVCC_VALUE | NVCC_NO_EFFECT, NULL},
    {"fmad", "fmad", NVCC_VALUE | NVCC_NO_EFFECT, NULL},
    {"extra-device-vectorization", "extra-device-vectorization", NVCC_NO_EFFECT, NULL},
    {"default-stream", "default-stream", NVCC_VALUE | NVCC_NO_EFFECT, NULL},
    {"keep-device-functions", "keep-device-functions", NVCC_NO_EFFECT, NULL},
    {"source-in-ptx", "src-in-ptx", NVCC_NO_EFFECT, NULL},
    {"restrict", "restrict", NVCC_NO_EFFECT, NULL},
    {"Wdefault-stream-launch", "Wdefault-stream-launch", NVCC_NO_EFFECT, NULL},
    {"Wmissing-launch-bounds", "Wmissing-launch-bounds", NVCC_NO_EFFECT, NULL},
    {"Wext-lambda-captures-this", "Wext-lambda-captures-this", NVCC_NO_EFFECT, NULL},
    {"Wno-deprecated-gpu-targets", "Wno-deprecated-gpu-targets", NVCC_NO_EFFECT, NULL},
    {"Werror", "Werror", NVCC_LIST | NVCC_NO_EFFECT, NULL},
    {"resource-usage", "res-usage", NVCC_NO_EFFECT, NULL},
    {"extensible-whole-program", "ewp", NVCC_NO_EFFECT, NULL},
    {"no-compress", "no-compress", NVCC_NO_EFFECT, NULL},
    {"display-error-number", "err-no", NVCC_NO_EFFECT, NULL},
    {"no-display-error-number", "no-err-no", NVCC_NO_EFFECT, NULL},
    {"diag-error", "diag-error", NVCC_LIST | NVCC_NO_EFFECT, NULL},
    {"diag-suppress", "diag-suppress", NVCC_LIST | NVCC_NO_EFFECT, NULL},
    {"diag-warn", "diag-warn", NVCC_LIST | NVCC_NO_EFFECT, NULL},
    {"host-linker-script", "hls", NVCC_VALUE | NVCC_NO_EFFECT, NULL},
    {"augment-host-linker-script", "aug-hls", NVCC_NO_EFFECT, NULL},
    {"brief-diagnostics", "brief-diag", NVCC_VALUE | NVCC_NO_EFFECT, NULL},
    {"jump-table-density", "jtd", NVCC_VALUE | NVCC_NO_EFFECT, NULL},
    {"device-stack-protector", "device-stack-protector", NVCC_VALUE | NVCC_NO_EFFECT, NULL},
    {"compress-mode", "compress-mode", NVCC_VALUE | NVCC_NO_EFFECT, NULL},
    {"sanitize", "sanitize", NVCC_VALUE | NVCC_NO_EFFECT, NULL},
    {"jobserver", "jobserver", NVCC_NO_EFFECT, NULL},

    // Builds use these, though nvcc --help does not list them.
    {"cudafe-options", "Xcudafe", NVCC_LIST | NVCC_NO_EFFECT, NULL},
    {"fatbin-options", "Xfatbin", NVCC_LIST | NVCC_NO_EFFECT, NULL},
    {"cicc-options", "Xcicc", NVCC_LIST | NVCC_NO_EFFECT, NULL},
    {"relaxed-constexpr", "relaxed-constexpr", NVCC_NO_EFFECT, NULL},
    {NULL, NULL, 0, NULL},
};

// From "--name" and "-short_name" to the option.
static GHashTable *spellings(void) {
  static GHashTable *table;
  if (g_once_init_enter(&table)) {
    GHashTable *filled = g_hash_table_new(g_str_hash, g_str_equal);
    for (const NvccOption *option = nvcc_options; option->name; option++) {
      g_hash_table_insert(filled, g_strconcat("--", option->name, NULL), (void *)option);
      g_hash_table_insert(filled, g_strconcat("-", option->short_name, NULL), (void *)option);
    }
    g_once_init_leave(&table, filled);
  }
  return table;
}

static bool is_number(const char *text) { return *text && !text[strspn(text, "0123456789")]; }

// One-letter options may touch their values, but -march=native is not -m with "arch=native".
static bool may_join(char letter, const char *value) {
  return strchr("DUILlOo", letter) || (strchr("mt", letter) && is_number(value));
}

const NvccOption *nvcc_option_find(const char *word, const char **value) {
  *value = NULL;
  if (word[0] != '-' || !word[1]) return NULL;
  size_t length = strcspn(word, "=");
  g_autofree char *name = g_strndup(word, length);
  const NvccOption *option = g_hash_table_lookup(spellings(), name);
  if (option && !word[length]) return option;
  if (option) {
    *value = word + length + 1;
    return option->properties & NVCC_VALUE ? option : NULL;
  }
  if (!may_join(word[1], word + 2)) return NULL;
  *value = word + 2;
  return g_hash_table_lookup(spellings(), (char[]){'-', word[1], '\0'});
}
