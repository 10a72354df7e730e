// Strings that name a CUDA device: "cuda", "cuda:0", and the formats that build one.
#include "rewriters/python/rules.h"

const Rule device_string_rule = {
    "cuda-device-string", "Python: a literal \"cuda\" device",
    "The string is rewritten where it is certainly a device: as `device=` in a call, and as the\n"
    "argument of .to() or torch.device(). Elsewhere it may be a key or a choice, and is left.\n\n"
    "Before:\n    torch.ones(4, device=\"cuda:1\")\n\n"
    "After:\n    torch.ones(4, device=get_accelerator().device_name(1))\n"};

static bool is_device_argument(const Module *module, int index) {
  const Tokens *tokens = module->tokens;
  // In `"cuda" if torch.cuda.is_available() else "cpu"`, the two have to change together.
  if (tokens_is(tokens, index + 1, "if"))
    return module_is_torch(module, index + 2) && tokens_is(tokens, index + 4, "cuda") &&
           tokens_is(tokens, index + 6, "is_available") && tokens_is(tokens, index + 9, "else") &&
           tokens_is_any(tokens, index - 1, "= ( , return");
  return module_is_device_argument(module, index, index);
}

void device_string_check(const Module *module, int index) {
  g_autofree char *text = module_string(module, index);
  if (!text || !g_str_has_prefix(text, "cuda") ||
      !g_regex_match_simple("^cuda(:(\\d*|%[dis]|\\{.*\\}))?\\z", text, G_REGEX_RAW, 0))
    return;
  const char *colon = strchr(text, ':');
  const char *number = colon ? colon + 1 : "";
  bool is_fixed = !colon || g_str_equal(number, "0") || (*number >= '1' && *number <= '9');
  const char *name = colon ? "\"cuda:N\"" : "\"cuda\"";
  if (is_fixed && is_device_argument(module, index)) {
    g_autofree char *call = g_strdup_printf(ACCELERATOR ".device_name(%s)", number);
    module_rewrite(module, &device_string_rule, index, index, name, call, call);
  } else {
    module_report(module, &device_string_rule, index, index, name,
                  colon ? "for a device, use " ACCELERATOR ".device_name(index)"
                        : "for a device, use " ACCELERATOR ".device_name()");
  }
}
