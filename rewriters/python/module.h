// One Python file as its rules see it. Private to this folder.
#pragma once

#include "rewriters/core/finding.h"
#include "source/lexer.h"

#define ACCELERATOR "get_accelerator()"

typedef struct {
  const SourceFile *file;
  const Tokens *tokens;
  GHashTable *torch_names; // What the file calls torch.
  GHashTable *torch_paths; // From each other name that it imports from torch to its dotted path.
  bool defines_cuda;       // It has a function `cuda`, which a call may mean.
  bool sets_is_cuda;       // It has an attribute `is_cuda` of its own.
  bool name_is_taken;      // It has a get_accelerator of its own.
  bool is_accelerator;     // It implements one, so a rewritten method would call itself.
  GPtrArray *findings;
} Module;

// Reports the tokens from `first` to `last`, with `advice` as the next step.
void module_report(const Module *module, const Rule *rule, int first, int last, const char *name,
                   const char *advice);
// The same, with an edit that replaces them with `text`. `shown` is the result, for the message.
Finding *module_rewrite(const Module *module, const Rule *rule, int first, int last,
                        const char *name, const char *text, const char *shown);

// Whether the dotted `path` is torch.cuda, or lies below it.
bool path_is_torch_cuda(const char *path);
// Whether the token is a name that does not follow a dot.
bool module_starts_name(const Module *module, int index);
bool module_is_torch(const Module *module, int index);
// The dotted path below torch for which the name at `index` was imported, or NULL.
const char *module_imported_path(const Module *module, int index);
// Whether the expression from `first` to `last` is a whole argument that PyTorch reads as a device.
bool module_is_device_argument(const Module *module, int first, int last);
// The first token of the dotted name that ends at `index`.
int module_dotted_start(const Module *module, int index);
// The first token of the logical line that holds `index`.
int module_line_start(const Module *module, int index);
// The first of `words` outside brackets on that line, or -1.
int module_find_on_line(const Module *module, int index, const char *words);
// What lies between the quotes of a string. NULL for a docstring, bytes or another kind of token.
char *module_string(const Module *module, int index);
