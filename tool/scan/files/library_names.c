#include "scan/files/library_names.h"

#include <string.h>

#define FOLDER "(\\S*[/\\\\])?"
#define LIBRARY                                                                                    \
  "(lib)?(cuda|cudart|cudla|cublas(Lt)?|cudnn(_[a-z_]+)?|cudss|cufftw?|cufile|cupti|curand|"       \
  "cusolver(Mg)?|cusparse(Lt)?|cutensor|nccl|npp(c|s|i[a-z]*)|nvblas|nvcomp|nvcuda|nvcuvid|"       \
  "nvEncodeAPI|nvfatbin|nvidia-[a-z-]+|nvinfer(_[a-z_]+)?|nvJitLink|nvjpeg|nvml|nvoptix|"          \
  "nvrtc(-builtins)?|nvshmem(_host)?|nvToolsExt|nvvm)"
// Windows has the word size and the version in the name: cudart64_12.dll.
#define WINDOWS_VERSION "(32|64)(_[0-9_%a-z]*)?"
#define EXTENSION "\\.(so|dll|dylib)\\S*"

char *string_content(const SourceFile *file, const Tokens *tokens, int token) {
  const Token *string = tokens_at(tokens, token);
  if (string->kind != TOKEN_LITERAL) return NULL;
  const char *last = file->text + token_end(string) - 1;
  const char *open = memchr(file->text + string->offset, '"', string->length - 1);
  return open && *last == '"' ? g_strndup(open + 1, (gsize)(last - open - 1)) : NULL;
}

bool is_nvidia_library(const char *text, bool bare) {
  if (!strstr(text, "cu") && !strstr(text, "nv") && !strstr(text, "nccl") && !strstr(text, "npp"))
    return false;
  static GRegex *pattern;
  if (g_once_init_enter(&pattern))
    g_once_init_leave(&pattern, g_regex_new("^" FOLDER LIBRARY "(?<named>" WINDOWS_VERSION
                                            "(" EXTENSION ")?|" EXTENSION ")?$",
                                            G_REGEX_RAW, 0, NULL));
  g_autoptr(GMatchInfo) match = NULL;
  if (!g_regex_match(pattern, text, 0, &match)) return false;
  g_autofree char *named = g_match_info_fetch_named(match, "named");
  return bare || (named && strpbrk(named, "._"));
}
