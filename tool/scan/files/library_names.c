#include "scan/files/library_names.h"

#include <string.h>

#define FOLDER "(\\S*[/\\\\])?"
// Windows has the word size and the version in the name: cudart64_12.dll.
#define WINDOWS_VERSION "(32|64)(_[0-9_%a-z]*)?"
#define EXTENSION "\\.(so|dll|dylib)\\S*"

const char *const *nvidia_library_patterns(void) {
  // clang-format off
  static const char *const patterns[] = {
      "cublas(Lt|Mp)?", "cuda", "cudart", "cudla", "cudnn(_[a-z_]+)?", "cudss", "cufft(w|Mp)?",
      "cufile(_rdma)?", "cupti", "curand", "cusolver(Mg|Mp)?", "cusparse(Lt)?", "custatevec",
      "cutensor(Mg|net)?", "nccl", "nppc", "nppi[a-z]*", "npps", "nvblas", "nvcomp", "nvcuda",
      "nvcuvid", "nvEncodeAPI", "nvfatbin", "nvidia-[a-z-]+", "nvimgcodec", "nvinfer(_[a-z_]+)?",
      "nvJitLink", "nvjpeg(2k)?", "nvml", "nvofapi", "nvonnxparser", "nvoptix",
      "nvperf_(host|target)", "nvrtc(-builtins)?", "nvshmem(_host)?", "nvtiff", "nvToolsExt", "nvvm",
      NULL};
  // clang-format on
  return patterns;
}

static GRegex *library_regex_new(void) {
  g_autofree char *libraries = g_strjoinv("|", (char **)nvidia_library_patterns());
  g_autofree char *pattern =
      g_strconcat("^" FOLDER "(lib)?(", libraries,
                  ")(?<named>" WINDOWS_VERSION "(" EXTENSION ")?|" EXTENSION ")?$", NULL);
  return g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
}

char *string_content(const SourceFile *file, const Tokens *tokens, int token) {
  const Token *string = tokens_at(tokens, token);
  if (string->kind != TOKEN_LITERAL) return NULL;
  const char *last = file->text + token_end(string) - 1;
  const char *open = memchr(file->text + string->offset, '"', string->length - 1);
  if (!open || *last != '"') return NULL;
  if (open > file->text + string->offset && open[-1] == 'R') { // R"delimiter(content)delimiter"
    const char *bracket = memchr(open, '(', (gsize)(last - open));
    if (!bracket) return NULL;
    last -= bracket - open;
    open = bracket;
  }
  return open < last ? g_strndup(open + 1, (gsize)(last - open - 1)) : NULL;
}

bool is_nvidia_library(const char *text, bool bare) {
  if (!strstr(text, "cu") && !strstr(text, "nv") && !strstr(text, "nccl") && !strstr(text, "npp"))
    return false;
  static GRegex *pattern;
  if (g_once_init_enter(&pattern)) g_once_init_leave(&pattern, library_regex_new());
  g_autoptr(GMatchInfo) match = NULL;
  if (!g_regex_match(pattern, text, 0, &match)) return false;
  g_autofree char *named = g_match_info_fetch_named(match, "named");
  return bare || (named && strpbrk(named, "._"));
}
