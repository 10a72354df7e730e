// One Python file as its rules see it, and the rules. Private to this folder.
#pragma once

#include "rewriters/core/finding.h"
#include "source/lexer.h"

#define ACCELERATOR "get_accelerator()"

typedef struct {
  const SourceFile *file;
  const Tokens *tokens;
  GHashTable *torch_names; // What the file calls torch.
  GHashTable *cuda_names;  // What it calls torch.cuda, or a name imported from there.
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

// Whether the token is a name that does not follow a dot.
bool module_starts_name(const Module *module, int index);
bool module_is_torch(const Module *module, int index);
// The first token of the logical line that holds `index`.
int module_line_start(const Module *module, int index);
// The first of `words` outside brackets on that line, or -1.
int module_find_on_line(const Module *module, int index, const char *words);
// What lies between the quotes of a string. NULL for a docstring, bytes or another kind of token.
char *module_string(const Module *module, int index);

extern const Rule torch_import_rule, torch_cuda_rule, tensor_cuda_rule, tensor_is_cuda_rule,
    device_string_rule;

// The index after the import statement that starts at `index`, or `index` if none does.
int imports_skip(const Tokens *tokens, int index);
// Reads and reports the import statement that starts at `index`.
void imports_check(Module *module, int index);

// Whether the token makes an attribute `is_cuda` of the program's own.
bool tensor_defines_is_cuda(const Module *module, int index);

// Each looks at one token.
void torch_cuda_check(const Module *module, int index);
void tensor_check(const Module *module, int index);
void device_string_check(const Module *module, int index);
